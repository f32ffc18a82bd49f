"""Answers the requests that come before symbols are added: lists, their pictures, lost files."""

from collections.abc import Iterator, Sequence
from typing import Any

from flask import Blueprint, abort, request
from pydantic import BaseModel, ValidationError

from deckgen.artwork import LIST_SUFFIXES, PICTURE_SUFFIXES
from deckgen.artwork.reading.dictionary import DICTIONARY_LANGUAGES, PICTURE_LANGUAGES
from deckgen.artwork.reading.library import Library
from deckgen.artwork.reading.picture_search import row_pictures
from deckgen.artwork.reading.senses import Written, senses_of, with_translations
from deckgen.artwork.reading.sets import bundled_picture
from deckgen.files import FileScope
from deckgen.inputs import ListOptions
from deckgen.inputs.text import code_pages_for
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
        code_pages = code_pages_for(given.pop("languages", "").split())
        options = ListOptions(**dict(_checked(ListsSection, given)), code_pages=code_pages)
        with store.scratch() as inbox:
            return list_table(receive(inbox, limits.MAX_FILE_BYTES), options)

    @routes.post("/list/pictures")
    def pictures() -> dict[str, Any]:
        sought = _checked(_Sought, sent_json())
        return _pictures(sought, store.libraries.all()) | {"languages": PICTURE_LANGUAGES}

    @routes.post("/list/languages")
    def languages() -> dict[str, Any]:
        sought = _checked(_Sought, sent_json())
        return {"languages": column_languages(sought.rows, sought.likely)}

    @routes.post("/projects/<project_id>/missing")
    def missing(project_id: str) -> dict[str, Any]:
        files = store.files(project_id)
        paths = [path for path in dict.fromkeys(_paths(sent_json())) if not bundled_picture(path)]
        return {"paths": [path for path in paths if not FileScope(files, files).find(path)]}

    return routes


def _checked(model: type[BaseModel], given: dict[str, Any]) -> Any:
    try:
        return model.model_validate(given)
    except ValidationError:
        abort(400, "the list cannot be read in that way")


def _pictures(sought: _Sought, libraries: Sequence[Library]) -> dict[str, Any]:
    """By the column and the language that the dictionary knows best; the others translate it.

    `order` has the rows that their pictures show best first.
    """
    rows = sought.rows
    width = max([1, *map(len, rows)])
    columns = [["".join(row[: i + 1][-1:]) for row in rows] for i in range(width)]
    likely = [sought.likely] * (sought.likely in PICTURE_LANGUAGES)
    codes = [sought.language] if sought.language else dict.fromkeys([*likely, *PICTURE_LANGUAGES])
    most, language, words = -1, "", columns[0]
    for code in codes:
        if code not in DICTIONARY_LANGUAGES and 3 * most > len(rows):
            break  # The other languages are slow to load.
        for column in columns:
            if (count := sum(bool(senses_of(word, code)) for word in column)) > most:
                most, language, words = count, code, column
    languages = column_languages(rows, language)
    written = [
        with_translations(Written(word, language), map(Written, row, languages))
        for word, row in zip(words, rows, strict=True)
    ]
    found = row_pictures(written, libraries)
    ranks = {number: each.rank for number, each in enumerate(found) if each}
    pictures = [each and each.shown for each in found]
    order = sorted(ranks, key=ranks.__getitem__)
    upright = [each.shown for each in found if each and each.is_upright]
    about = {"language": language, "words": words}
    return about | {"pictures": pictures, "order": order, "upright": upright}


def _paths(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        value = [each for key, each in value.items() if key not in ("word", "caption", "title")]
    if isinstance(value, list):
        for each in value:
            yield from _paths(each)
    elif isinstance(value, str) and value.lower().endswith(_FILE_SUFFIXES):
        yield value
