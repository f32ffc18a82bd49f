"""Reads the values and files that a request sends, and sends zips back."""

import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any

from flask import Response, abort, request, send_file

from deckgen.web.storage.names import file_name
from deckgen.web.storage.project import Project


def sent_json() -> dict[str, Any]:
    try:
        given = request.get_json()
    except RecursionError:
        given = None
    if not isinstance(given, dict):
        abort(400, "the request must be a JSON object")
    return given


def sent_project() -> Project:
    return Project.from_json(sent_json())


def sent_name() -> str:
    return file_name(request.args.get("name", ""))


def receive(folder: Path, most_bytes: int) -> Path:
    """The body as a file in `folder`, named as the user knows it."""
    request.max_content_length = most_bytes
    path = folder / sent_name()
    with path.open("wb") as file:
        shutil.copyfileobj(request.stream, file)
    return path


def zip_response(name: str, write: Callable[[IO[bytes]], None]) -> Response:
    file = tempfile.TemporaryFile()  # noqa: SIM115 - the response closes it
    try:
        write(file)
    except BaseException:
        file.close()
        raise
    file.seek(0)
    return send_file(file, "application/zip", as_attachment=True, download_name=name)
