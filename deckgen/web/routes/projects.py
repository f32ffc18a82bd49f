"""Answers the requests that read, change, start, open or save a project."""

from dataclasses import replace
from functools import partial
from itertools import chain, count
from typing import Any

from flask import Blueprint, Response, abort, request

from deckgen.files import bundled_specs
from deckgen.web import limits
from deckgen.web.forms.menus import menus
from deckgen.web.previews.outline import outline
from deckgen.web.previews.thumbnails import check_picture
from deckgen.web.previews.tiles import repeats
from deckgen.web.routes.transfers import receive, sent_json, sent_name, sent_project, zip_response
from deckgen.web.storage.archive import open_bundled, open_project, write_project
from deckgen.web.storage.project import Project, as_list
from deckgen.web.storage.store import Store

_ZIP_OVERHEAD = 10_000_000
MAX_REQUEST_BYTES = limits.MAX_TOTAL_BYTES + _ZIP_OVERHEAD


def project_routes(store: Store) -> Blueprint:
    routes = Blueprint("project", __name__)
    routes.add_url_rule("/menus", "menus", menus)

    @routes.get("/project")
    def current() -> dict[str, Any]:
        project_id, project = store.current()
        return {"id": project_id, "name": project.name, "spec": project.values}

    @routes.get("/projects/<project_id>")
    @routes.get("/projects/current")
    def one(project_id: str = "") -> dict[str, Any]:
        project_id = project_id or store.current()[0]
        kept = store.kept(project_id)
        version = {"name": kept.project.name, "spec": kept.project.values, "ids": kept.project.ids}
        return version | {"id": project_id, "revision": kept.revision, "deleted": kept.is_deleted}

    @routes.post("/new")
    def new() -> dict[str, Any]:
        example = sent_json().get("example")
        path = example and (bundled_specs().get(str(example)) or abort(404, "no such example"))
        with store.scratch() as scratch:
            project, files = open_bundled(path, scratch) if path else (Project.sample(), None)
            if "title" in project.values:  # with no title, the name is printed and must stay
                taken = {kept.project.name for kept in store.all()}
                names = chain([project.name], (f"{project.name}-{n}" for n in count(2)))
                project = replace(project, name=next(name for name in names if name not in taken))
            return switch_to(store.add(project, files))

    @routes.post("/open")
    def open_saved() -> dict[str, Any]:
        with store.scratch() as inbox, store.scratch() as scratch:
            opened = open_project(receive(inbox, MAX_REQUEST_BYTES), sent_name(), scratch)
            return switch_to(store.add(*opened))

    @routes.post("/projects/<project_id>/open")
    def open_kept(project_id: str) -> dict[str, Any]:
        return switch_to(project_id)

    def switch_to(project_id: str) -> dict[str, Any]:
        store.open(project_id)
        return one(project_id)

    @routes.put("/projects/<project_id>")
    def save(project_id: str) -> dict[str, Any]:
        """If it is not `taken`, the page merges its change with the project that it gets back."""
        sent = sent_json()
        taken = store.save(
            project_id, sent_project(), sent.get("revision"), str(sent.get("save", ""))
        )
        return one(project_id) | {"taken": taken}

    @routes.post("/projects/<project_id>/outline")
    def outlined(project_id: str) -> dict[str, Any]:
        return outline(sent_project(), store.files(project_id), store.home)

    @routes.post("/projects/<project_id>/repeats")
    def repeated(project_id: str) -> dict[str, Any]:
        sent = sent_json()
        deck, added = sent_project().open_deck(), as_list(sent.get("added"))
        spec = deck.cards_part().spec(store.files(project_id))
        return {"repeats": repeats(added, {} if sent.get("instead") else deck.values, spec)}

    @routes.post("/projects/<project_id>/<any(files, pictures):kind>")
    def upload(project_id: str, kind: str) -> dict[str, Any]:
        limits.check_file(sent_name(), request.content_length or 0)
        with store.scratch() as inbox:
            received = receive(inbox, limits.MAX_FILE_BYTES)
            if kind == "pictures":
                check_picture(received)
            return {"path": store.add_file(project_id, received.name, received)}

    @routes.get("/projects/<project_id>/zip")
    def saved_zip(project_id: str) -> Response:
        files, project = store.files(project_id), store.project(project_id)
        return zip_response(f"{project.name}.zip", partial(write_project, project, files))

    return routes
