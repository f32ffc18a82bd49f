"""Reads the values and files that a request sends, and sends zips back."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from flask import Response, abort, request, send_file
from pydantic import BaseModel, ValidationError

from deckgen.web import limits
from deckgen.web.storage.archive import Members, write_zip
from deckgen.web.storage.names import file_name
from deckgen.web.storage.project import Project
from deckgen.web.storage.store import Store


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


def checked(model: type[BaseModel], given: object, refusal: str) -> Any:
    try:
        return model.model_validate(given)
    except ValidationError:
        abort(400, refusal)


@contextmanager
def sent_file(store: Store, most_bytes: int | None = None) -> Iterator[Path]:
    """The body as a temporary file, named as the user knows it. The usual limit is one upload's."""
    name = file_name(request.args.get("name", ""))
    if most_bytes is None:
        limits.check_file(name, request.content_length or 0)
    request.max_content_length = most_bytes or limits.MAX_FILE_BYTES
    with store.scratch() as inbox:
        with (inbox / name).open("wb") as file:
            shutil.copyfileobj(request.stream, file)
        yield inbox / name


def zip_response(name: str, members: Members) -> Response:
    file = tempfile.TemporaryFile()  # noqa: SIM115 - the response closes it
    try:
        write_zip(file, members)
    except BaseException:
        file.close()
        raise
    file.seek(0)
    return send_file(file, "application/zip", as_attachment=True, download_name=name)
