"""Answers the requests for pictures: on the symbols' tiles, in their editor, and in libraries."""

import json
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, request, send_file
from PIL.Image import Image

from deckgen.artwork.drawing.loader import load_picture
from deckgen.artwork.pictures.file import PictureFile
from deckgen.artwork.pictures.framing import heads_in, people_frames
from deckgen.artwork.reading.dictionary import PICTURE_LANGUAGES
from deckgen.artwork.reading.library import MAX_LIBRARY_BYTES
from deckgen.artwork.reading.picture_search import search_pictures
from deckgen.artwork.reading.sets import bundled_picture
from deckgen.errors import DeckgenError
from deckgen.files import FileScope
from deckgen.outputs.look_pixels import look_pixels
from deckgen.spec.symbols import FaceEntry, SymbolEntry
from deckgen.web.previews.face_pictures import FacePainter
from deckgen.web.previews.thumbnails import (
    DECODERS,
    TILE_PIXELS,
    millimetres,
    webp,
    webp_address,
    whole_picture,
)
from deckgen.web.routes.transfers import sent_file, sent_json
from deckgen.web.storage.project import Project
from deckgen.web.storage.store import Store

_A_DAY = 86_400
_OPTIONS = ("image", "crop", "focus", "zoom", "edge", "caption")
_EDITOR_PIXELS = 360
_MOST_FOUND = 60
_PROJECT = "/projects/<project_id>"


def add_routes(api: Blueprint, store: Store) -> None:
    libraries = store.libraries

    @api.get(f"{_PROJECT}/tile")
    def tile(project_id: str) -> Response:
        painter, entry = _asked_for(store.files(project_id))
        _, picture = painter.draw(painter.read(entry))
        return _cached(picture)

    @api.get(f"{_PROJECT}/face")
    def face(project_id: str) -> dict[str, Any]:
        painter, entry = _asked_for(store.files(project_id))
        look, picture = painter.draw(painter.read(entry), _EDITOR_PIXELS)
        facts = {key: look.record.get(key) for key in ("frame", "shape", "caption")}
        return facts | {"picture": webp_address(picture), "framed_on": look.framed_on}

    @api.get(f"{_PROJECT}/kinds")
    def kinds(project_id: str) -> dict[str, Any]:
        painter, entry = _asked_for(store.files(project_id))
        return {"kinds": painter.kinds(entry)}

    @api.get(f"{_PROJECT}/whole")
    def whole(project_id: str) -> Response:
        return _cached(whole_picture(_upload(store.files(project_id))))

    @api.get(f"{_PROJECT}/<any(heads, people):wanted>")
    def people(project_id: str, wanted: str) -> dict[str, Any]:
        """The `heads` were counted when the photo was framed. Finding `people` is a closer look."""
        file = _upload(store.files(project_id))
        if file.is_svg():
            return {"heads": 0, "people": []}
        if wanted == "heads":
            return {"heads": len(DECODERS.submit(heads_in, file).result())}
        rows = DECODERS.submit(people_frames, file).result()
        return {"people": [frame.sides for row in rows for frame in row]}

    @api.get("/art")
    def art() -> Response:
        name = request.args.get("name", "")
        file = libraries.find(name).file(FileScope(Path())) or bundled_picture(f"{name}\ufe0f")
        if not file:
            abort(404, "no such art")
        if file.bundled and file.path.suffix == ".svg":
            return send_file(file.path, "image/svg+xml", max_age=_A_DAY)
        look = DECODERS.submit(load_picture, file, millimetres(TILE_PIXELS)).result()
        return Response(webp(look_pixels(look, TILE_PIXELS)), mimetype="image/webp")

    @api.get("/art/search")
    def search() -> dict[str, Any]:
        """In the words' own language first, then in any."""
        text, language = request.args.get("text", ""), request.args.get("language")
        kept = libraries.all()
        own = search_pictures(text, language, kept) if language in PICTURE_LANGUAGES else []
        hits = (own or search_pictures(text, None, kept))[:_MOST_FOUND]
        return {"found": [{"image": hit.found.shown, "word": hit.word} for hit in hits]}

    @api.route("/libraries", methods=["GET", "POST", "DELETE"])
    def listed() -> dict[str, Any]:
        if request.method == "POST":
            with sent_file(store, MAX_LIBRARY_BYTES) as file:
                libraries.add(file)
        elif request.method == "DELETE":
            libraries.remove(request.args.get("name", ""))
        return {"libraries": {each.shown: len(each.picture_files) for each in libraries.all()}}

    @api.post("/projects/<project_id>/library-pictures")
    def copy_from_libraries(project_id: str) -> dict[str, Any]:
        names = sent_json().get("images")
        if not isinstance(names, list):
            abort(400, "`images` must be a list")
        return {"folders": libraries.copy([str(name) for name in names], store.files(project_id))}


def _cached(picture: Image) -> Response:
    headers = {"Cache-Control": f"private, max-age={_A_DAY}"}
    return Response(webp(picture), mimetype="image/webp", headers=headers)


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
