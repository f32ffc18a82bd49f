"""Answers the requests that search and show pictures by name, and that add the user's libraries."""

from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, request, send_file

from deckgen.artwork.drawing.loader import load_picture
from deckgen.artwork.reading.dictionary import PICTURE_LANGUAGES
from deckgen.artwork.reading.library import MAX_LIBRARY_BYTES
from deckgen.artwork.reading.picture_search import search_pictures
from deckgen.artwork.reading.sets import bundled_picture
from deckgen.files import FileScope
from deckgen.outputs.look_pixels import look_pixels
from deckgen.web.previews.thumbnails import DECODERS, TILE_PIXELS, millimetres, webp
from deckgen.web.routes.transfers import receive, sent_json
from deckgen.web.storage.store import Store

_A_DAY = 86_400
_MOST_FOUND = 60


def library_routes(store: Store) -> Blueprint:
    routes, libraries = Blueprint("libraries", __name__), store.libraries

    @routes.get("/art")
    def art() -> Response:
        name = request.args.get("name", "")
        file = libraries.find(name).file(FileScope(Path())) or bundled_picture(f"{name}\ufe0f")
        if not file:
            abort(404, "no such art")
        if file.bundled and file.path.suffix == ".svg":
            return send_file(file.path, "image/svg+xml", max_age=_A_DAY)
        look = DECODERS.submit(load_picture, file, millimetres(TILE_PIXELS)).result()
        return Response(webp(look_pixels(look, TILE_PIXELS)), mimetype="image/webp")

    @routes.get("/art/search")
    def search() -> dict[str, Any]:
        """In the words' own language first, then in any."""
        text, language = request.args.get("text", ""), request.args.get("language")
        kept = libraries.all()
        own = search_pictures(text, language, kept) if language in PICTURE_LANGUAGES else []
        hits = (own or search_pictures(text, None, kept))[:_MOST_FOUND]
        return {"found": [{"image": hit.found.shown, "word": hit.word} for hit in hits]}

    @routes.route("/libraries", methods=["GET", "POST", "DELETE"])
    def listed() -> dict[str, Any]:
        if request.method == "POST":
            with store.scratch() as inbox:
                libraries.add(receive(inbox, MAX_LIBRARY_BYTES))
        elif request.method == "DELETE":
            libraries.remove(request.args.get("name", ""))
        return {"libraries": {each.shown: len(each.picture_files) for each in libraries.all()}}

    @routes.post("/projects/<project_id>/library-pictures")
    def copy(project_id: str) -> dict[str, Any]:
        names = sent_json().get("images")
        if not isinstance(names, list):
            abort(400, "`images` must be a list")
        return {"folders": libraries.copy([str(name) for name in names], store.files(project_id))}

    return routes
