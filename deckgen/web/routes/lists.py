"""Answers the requests that come before symbols are added: lists, their pictures, lost files."""

from collections.abc import Iterator
from typing import Any

from flask import Blueprint, abort, request
from pydantic import BaseModel, ValidationError

from deckgen.artwork import LIST_SUFFIXES, PICTURE_SUFFIXES
from deckgen.artwork.reading.dictionary import DICTIONARY_LANGUAGES, PICTURE_LANGUAGES, find_picture
from deckgen.files import FileScope
from deckgen.inputs import ListOptions
from deckgen.spec.lists import ListsSection
from deckgen.web import limits
from deckgen.web.previews.list_table import list_table
from deckgen.web.previews.sides import column_languages
from deckgen.web.routes.transfers import receive, sent_json, sent_name
from deckgen.web.storage.store import Store

_FILE_SUFFIXES = (*PICTURE_SUFFIXES, *LIST_SUFFIXES, ".ttf", ".otf", ".ttc")


class _Sought(BaseModel):
    """Each row has one symbol's words. Without a `language`, `likely` wins a tie."""

    rows: list[list[str]]
    language: str = ""
    likely: str = ""


def list_routes(store: Store) -> Blueprint:
    routes = Blueprint("lists", __name__)

    @routes.post("/list")
    def table() -> dict[str, Any]:
        limits.check_file(sent_name(), request.content_length or 0)
        given = {key: value for key, value in request.args.items() if key != "name"}
        options = ListOptions(**dict(_checked(ListsSection, given)))
        with store.scratch() as inbox:
            return list_table(receive(inbox, limits.MAX_FILE_BYTES), options)

    @routes.post("/list/pictures")
    def pictures() -> dict[str, Any]:
        return _pictures(_checked(_Sought, sent_json())) | {"languages": PICTURE_LANGUAGES}

    @routes.post("/list/languages")
    def languages() -> dict[str, Any]:
        sought = _checked(_Sought, sent_json())
        return {"languages": column_languages(sought.rows, sought.likely)}

    @routes.post("/projects/<project_id>/missing")
    def missing(project_id: str) -> dict[str, Any]:
        files = store.files(project_id)
        paths = dict.fromkeys(_paths(sent_json()))
        return {"paths": [path for path in paths if not FileScope(files, files).find(path)]}

    return routes


def _checked(model: type[BaseModel], given: dict[str, Any]) -> Any:
    try:
        return model.model_validate(given)
    except ValidationError:
        abort(400, "the list cannot be read in that way")


def _pictures(sought: _Sought) -> dict[str, Any]:
    """By the column and the language that find the most."""
    rows = sought.rows
    width = max([1, *map(len, rows)])
    columns = [["".join(row[: i + 1][-1:]) for row in rows] for i in range(width)]
    likely = [sought.likely] * (sought.likely in PICTURE_LANGUAGES)
    codes = [sought.language] if sought.language else dict.fromkeys([*likely, *PICTURE_LANGUAGES])
    best: dict[str, Any] = {}
    most = -1
    for code in codes:
        if code not in DICTIONARY_LANGUAGES and 3 * most > len(rows):
            break  # The other languages are slow to load.
        for words in columns:
            found = [find_picture(word, code) for word in words]
            if (count := sum(map(bool, found))) > most:
                best, most = {"language": code, "words": words, "pictures": found}, count
    return best


def _paths(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        value = [each for key, each in value.items() if key not in ("word", "caption", "title")]
    if isinstance(value, list):
        for each in value:
            yield from _paths(each)
    elif isinstance(value, str) and value.lower().endswith(_FILE_SUFFIXES):
        yield value
