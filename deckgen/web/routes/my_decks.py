"""Answers My decks: lists the projects, and copies, deletes and restores them."""

import shutil
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from flask import Blueprint, Response, abort, request, send_file

from deckgen.messages import listed
from deckgen.web.routes.transfers import sent_project
from deckgen.web.storage.project import Project, as_list
from deckgen.web.storage.store import DAYS_IN_THE_BIN, UPLOADS, Kept, Store

_PNG = b"\x89PNG\r\n\x1a\n"


def _first_symbols(entries: Any) -> str:
    """Their names as the spec has them, so that a list of decks reads no files."""
    names = []
    for entry in as_list(entries):
        while isinstance(entry, dict | list):
            named = isinstance(entry, dict) and entry.get("caption")
            entry = named or next(iter(entry.values() if isinstance(entry, dict) else entry), "")
        names.append(PurePosixPath(entry).stem if entry.startswith(UPLOADS) else entry)
    return listed(names, most=3)


def my_decks_routes(store: Store) -> Blueprint:
    routes = Blueprint("shelf", __name__)

    def described(kept: Kept) -> dict[str, Any]:
        return {
            "id": kept.id,
            "name": kept.project.name,
            "spec": {key: value for key, value in kept.project.values.items() if key == "title"},
            "about": _first_symbols(kept.project.open_deck().values.get("symbols")),
            "changed": kept.changed,
            "deleted": kept.is_deleted,
            "pictured": store.thumbnail(kept.id).exists(),
        }

    @routes.get("/projects")
    def shelf() -> dict[str, Any]:
        return {"projects": list(map(described, store.all())), "days": DAYS_IN_THE_BIN}

    def renamed(project_id: str) -> Project:
        named, project = sent_project(), store.project(project_id)
        return replace(project, name=named.name, values=project.values | named.values)

    @routes.post("/projects/<project_id>/rename")
    def rename(project_id: str) -> dict[str, Any]:
        store.save(project_id, renamed(project_id))
        return {}

    @routes.post("/projects/<project_id>/copy")
    def copy(project_id: str) -> dict[str, Any]:
        with store.scratch() as scratch:
            files = shutil.copytree(store.files(project_id), scratch / "files")
            copy_id = store.add(renamed(project_id), files)
        with suppress(FileNotFoundError):
            shutil.copyfile(store.thumbnail(project_id), store.thumbnail(copy_id))
        return {"id": copy_id}

    @routes.delete("/projects/<project_id>")
    def delete(project_id: str) -> dict[str, Any]:
        store.delete(project_id)
        return {}

    @routes.post("/projects/<project_id>/restore")
    def restore(project_id: str) -> dict[str, Any]:
        store.restore(project_id)
        return {}

    @routes.delete("/bin")
    def empty_bin() -> dict[str, Any]:
        store.empty_bin()
        return {}

    @routes.put("/projects/<project_id>/thumbnail")
    def keep_thumbnail(project_id: str) -> dict[str, Any]:
        """The page shrinks a preview that it has, so that a list of decks lays nothing out."""
        if not request.data.startswith(_PNG):
            abort(400, "a thumbnail is a PNG")
        store.thumbnail(project_id).write_bytes(request.data)
        return {}

    @routes.get("/projects/<project_id>/thumbnail")
    def thumbnail(project_id: str) -> Response:
        path = store.thumbnail(project_id)
        return send_file(path, "image/png") if path.exists() else abort(404, "no thumbnail yet")

    return routes
