"""Answers the requests for the pictures on the symbols' tiles and in their editor."""

import json
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, request

from deckgen.artwork.pictures.file import PictureFile
from deckgen.artwork.pictures.framing import heads_in, people_frames
from deckgen.errors import DeckgenError
from deckgen.files import FileScope
from deckgen.spec.symbols import FaceEntry, SymbolEntry
from deckgen.web.previews.face_pictures import FacePainter
from deckgen.web.previews.thumbnails import DECODERS, whole_picture
from deckgen.web.storage.project import Project
from deckgen.web.storage.store import Store

_A_DAY = 86_400
_OPTIONS = ("image", "crop", "focus", "zoom", "edge", "caption")
_EDITOR_PIXELS = 360
_PROJECT = "/projects/<project_id>"


def picture_routes(store: Store) -> Blueprint:
    routes = Blueprint("pictures", __name__)

    @routes.get(f"{_PROJECT}/tile")
    def tile(project_id: str) -> Response:
        painter, entry = _asked_for(store.files(project_id))
        return _kept(painter.draw(painter.read(entry)).picture)

    @routes.get(f"{_PROJECT}/face")
    def face(project_id: str) -> dict[str, Any]:
        painter, entry = _asked_for(store.files(project_id))
        drawn = painter.draw(painter.read(entry), _EDITOR_PIXELS)
        record = drawn.look.record
        facts = {key: record.get(key) for key in ("frame", "shape", "caption")}
        return facts | {"picture": drawn.address, "framed_on": drawn.look.framed_on}

    @routes.get(f"{_PROJECT}/kinds")
    def kinds(project_id: str) -> dict[str, Any]:
        painter, entry = _asked_for(store.files(project_id))
        return {"kinds": painter.kinds(entry)}

    @routes.get(f"{_PROJECT}/whole")
    def whole(project_id: str) -> Response:
        return _kept(whole_picture(_upload(store.files(project_id))))

    @routes.get(f"{_PROJECT}/<any(heads, people):wanted>")
    def people(project_id: str, wanted: str) -> dict[str, Any]:
        """The `heads` were counted when the photo was framed. Finding `people` is a closer look."""
        file = _upload(store.files(project_id))
        if file.is_svg():
            return {"heads": 0, "people": []}
        if wanted == "heads":
            return {"heads": len(DECODERS.submit(heads_in, file).result())}
        rows = DECODERS.submit(people_frames, file).result()
        return {"people": [frame.sides for row in rows for frame in row]}

    return routes


def _kept(picture: bytes) -> Response:
    headers = {"Cache-Control": f"private, max-age={_A_DAY}"}
    return Response(picture, mimetype="image/webp", headers=headers)


def _upload(files: Path) -> PictureFile:
    written = request.args.get("image", "")
    file = PictureFile(FileScope(files, files).existing(written, "picture"), written)
    file.size()  # refuses a file that is over the limit
    return file


def _asked_for(files: Path) -> tuple[FacePainter, FaceEntry]:
    """`entry` is a face as a spec has it, and `deck` is what the spec says of every face."""
    options = {key: request.args[key] for key in _OPTIONS if key in request.args}
    values = _json("deck") | {"symbols": [_json("entry") | options]}
    spec = Project.from_json({"name": "face", "spec": values}).spec(files)
    if not spec.is_sound("symbols"):
        raise DeckgenError(*spec.problems)
    entry = next(iter(spec.settings.symbols or ()), None)
    if not isinstance(entry, SymbolEntry) or (entry.word or entry.image) is None:
        abort(400, "a face is a word or a picture")
    return FacePainter(spec, request.args.get("number", 0, int)), entry


def _json(name: str) -> dict[str, Any]:
    try:
        given = json.loads(request.args.get(name, "{}"))
    except (ValueError, RecursionError):
        given = None
    return given if isinstance(given, dict) else abort(400, f"`{name}` must be a JSON object")
