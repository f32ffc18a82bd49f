"""Answers the requests that start, open, change, save, list, copy or delete projects."""

import shutil
from contextlib import suppress
from dataclasses import replace
from itertools import chain, count
from pathlib import PurePosixPath
from typing import Any

from flask import Blueprint, Response, abort, request, send_file

from deckgen.files import bundled_specs
from deckgen.messages import listed
from deckgen.web import limits
from deckgen.web.forms.menus import menus
from deckgen.web.previews.thumbnails import check_picture
from deckgen.web.routes.transfers import sent_file, sent_json, sent_project, zip_response
from deckgen.web.storage.archive import open_bundled, open_project, project_members
from deckgen.web.storage.project import Project, as_list
from deckgen.web.storage.store import DAYS_IN_THE_BIN, UPLOADS, Kept, Store

_PNG = b"\x89PNG\r\n\x1a\n"


def add_routes(api: Blueprint, store: Store) -> None:
    api.add_url_rule("/menus", "menus", menus)

    @api.get("/project")
    def current() -> dict[str, Any]:
        kept = store.current()
        return {"id": kept.id, "name": kept.project.name, "spec": kept.project.values}

    @api.get("/projects/<project_id>")
    @api.get("/projects/current")
    def one(project_id: str = "") -> dict[str, Any]:
        kept = store.kept(project_id) if project_id else store.current()
        version = {"name": kept.project.name, "spec": kept.project.values, "ids": kept.project.ids}
        return version | {"id": kept.id, "revision": kept.revision, "deleted": kept.is_deleted}

    @api.post("/new")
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

    @api.post("/open")
    def open_saved() -> dict[str, Any]:
        with sent_file(store, limits.MAX_REQUEST_BYTES) as file, store.scratch() as scratch:
            return switch_to(store.add(*open_project(file, scratch)))

    @api.post("/projects/<project_id>/open")
    def switch_to(project_id: str) -> dict[str, Any]:
        store.open(project_id)
        return one(project_id)

    @api.put("/projects/<project_id>")
    def save(project_id: str) -> dict[str, Any]:
        """If it is not `taken`, the page merges its change with the project that it gets back."""
        revision, name = sent_json().get("revision"), str(sent_json().get("save", ""))
        taken = store.save(project_id, sent_project(), revision, name)
        return one(project_id) | {"taken": taken}

    @api.post("/projects/<project_id>/<any(files, pictures):kind>")
    def upload(project_id: str, kind: str) -> dict[str, Any]:
        with sent_file(store) as file:
            if kind == "pictures":
                check_picture(file)
            return {"path": store.add_file(project_id, file)}

    @api.get("/projects/<project_id>/zip")
    def saved_zip(project_id: str) -> Response:
        files, project = store.files(project_id), store.kept(project_id).project
        return zip_response(f"{project.name}.zip", project_members(project, files))

    @api.get("/projects")
    def shelf() -> dict[str, Any]:
        projects = [_on_shelf(kept, store) for kept in store.all()]
        return {"projects": projects, "days": DAYS_IN_THE_BIN}

    def renamed(project_id: str) -> Project:
        named, project = sent_project(), store.kept(project_id).project
        return replace(project, name=named.name, values=project.values | named.values)

    @api.post("/projects/<project_id>/rename")
    def rename(project_id: str) -> dict[str, Any]:
        store.save(project_id, renamed(project_id))
        return {}

    @api.post("/projects/<project_id>/copy")
    def copy(project_id: str) -> dict[str, Any]:
        with store.scratch() as scratch:
            files = shutil.copytree(store.files(project_id), scratch / "files")
            copy_id = store.add(renamed(project_id), files)
        with suppress(FileNotFoundError):
            shutil.copyfile(store.thumbnail(project_id), store.thumbnail(copy_id))
        return {"id": copy_id}

    @api.delete("/projects/<project_id>")
    def delete(project_id: str) -> dict[str, Any]:
        store.delete(project_id)
        return {}

    @api.post("/projects/<project_id>/restore")
    def restore(project_id: str) -> dict[str, Any]:
        store.restore(project_id)
        return {}

    @api.delete("/bin")
    def empty_bin() -> dict[str, Any]:
        store.empty_bin()
        return {}

    @api.put("/projects/<project_id>/thumbnail")
    def keep_thumbnail(project_id: str) -> dict[str, Any]:
        """The page shrinks a preview that it has, so that a list of decks lays nothing out."""
        if not request.data.startswith(_PNG):
            abort(400, "a thumbnail is a PNG")
        store.thumbnail(project_id).write_bytes(request.data)
        return {}

    @api.get("/projects/<project_id>/thumbnail")
    def thumbnail(project_id: str) -> Response:
        path = store.thumbnail(project_id)
        return send_file(path, "image/png") if path.exists() else abort(404, "no thumbnail yet")


def _on_shelf(kept: Kept, store: Store) -> dict[str, Any]:
    return {
        "id": kept.id,
        "name": kept.project.name,
        "spec": {key: value for key, value in kept.project.values.items() if key == "title"},
        "about": _first_symbols(kept.project.open_deck().values.get("symbols")),
        "changed": kept.changed,
        "deleted": kept.is_deleted,
        "pictured": store.thumbnail(kept.id).exists(),
    }


def _first_symbols(entries: Any) -> str:
    """Their names as the spec has them, so that a list of decks reads no files."""
    names = []
    for entry in as_list(entries):
        while isinstance(entry, dict | list):
            named = isinstance(entry, dict) and entry.get("caption")
            entry = named or next(iter(entry.values() if isinstance(entry, dict) else entry), "")
        names.append(PurePosixPath(entry).stem if entry.startswith(UPLOADS) else entry)
    return listed(names, most=3)
