"""Answers the requests about lists and symbols: their tables, pictures, tiles and lost files."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from flask import Blueprint, request
from pydantic import BaseModel

from deckgen.artwork.pictures.file import PICTURE_SUFFIXES
from deckgen.artwork.reading.dictionary import DICTIONARY_LANGUAGES, PICTURE_LANGUAGES
from deckgen.artwork.reading.library import Library
from deckgen.artwork.reading.picture_search import row_pictures
from deckgen.artwork.reading.senses import Written, likeliest_language, senses_of, with_translations
from deckgen.artwork.reading.sets import bundled_picture
from deckgen.artwork.reading.sources import LIST_SUFFIXES
from deckgen.files import FileScope
from deckgen.inputs.table import ListOptions
from deckgen.inputs.text import code_pages_for
from deckgen.spec.lists import ListsSection
from deckgen.web.previews.list_table import list_table
from deckgen.web.previews.outline import outline
from deckgen.web.previews.tiles import repeats
from deckgen.web.routes.transfers import checked, sent_file, sent_json, sent_project
from deckgen.web.storage.project import as_list, texts_in
from deckgen.web.storage.store import Store

_FILE_SUFFIXES = (*PICTURE_SUFFIXES, *LIST_SUFFIXES, ".ttf", ".otf", ".ttc")
_UNREADABLE = "the list cannot be read in that way"


class _Sought(BaseModel):
    """Each row has one symbol's words. Without a `language`, `likely` wins a tie."""

    rows: list[list[str]]
    language: str = ""
    likely: str = ""


def add_routes(api: Blueprint, store: Store) -> None:
    @api.post("/list")
    def table() -> dict[str, Any]:
        given = {key: value for key, value in request.args.items() if key != "name"}
        code_pages = code_pages_for(given.pop("languages", "").split())
        section = checked(ListsSection, given, _UNREADABLE)
        with sent_file(store) as file:
            return list_table(file, ListOptions(**dict(section), code_pages=code_pages))

    @api.post("/list/pictures")
    def pictures() -> dict[str, Any]:
        return _pictures(checked(_Sought, sent_json(), _UNREADABLE), store.libraries.all())

    @api.post("/list/languages")
    def languages() -> dict[str, Any]:
        sought = checked(_Sought, sent_json(), _UNREADABLE)
        return {"languages": _column_languages(sought.rows, sought.likely)}

    @api.post("/projects/<project_id>/outline")
    def outlined(project_id: str) -> dict[str, Any]:
        return outline(sent_project(), store.files(project_id), store.home)

    @api.post("/projects/<project_id>/repeats")
    def repeated(project_id: str) -> dict[str, Any]:
        sent = sent_json()
        deck, added = sent_project().open_deck(), as_list(sent.get("added"))
        spec = deck.cards_part().spec(store.files(project_id))
        return {"repeats": repeats(added, {} if sent.get("instead") else deck.values, spec)}

    @api.post("/projects/<project_id>/missing")
    def missing(project_id: str) -> dict[str, Any]:
        scope = FileScope(store.files(project_id), store.files(project_id))
        texts = texts_in(sent_json(), lambda key: key not in ("word", "caption", "title"))
        paths = dict.fromkeys(text for text in texts if text.lower().endswith(_FILE_SUFFIXES))
        return {"paths": [p for p in paths if not (bundled_picture(p) or scope.find(p))]}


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
    languages = _column_languages(rows, language)
    written = [
        with_translations(Written(word, language), map(Written, row, languages))
        for word, row in zip(words, rows, strict=True)
    ]
    found = row_pictures(written, libraries)
    ranks = {number: each.rank for number, each in enumerate(found) if each}
    pictures = [each and each.shown for each in found]
    order = sorted(ranks, key=ranks.__getitem__)
    upright = [each.shown for each in found if each and each.is_upright]
    about = {"language": language, "words": words, "languages": PICTURE_LANGUAGES}
    return about | {"pictures": pictures, "order": order, "upright": upright}


def _column_languages(rows: Sequence[Sequence[str]], likely: str) -> list[str]:
    """For each column, the language that knows most of its words; "" if that is few."""
    columns = zip_longest(*rows, fillvalue="")
    likeliest = (likeliest_language(words, likely) for words in columns)
    found = [code if known > len(rows) // 10 + 1 else "" for code, known in likeliest]
    while found and not found[-1]:
        found.pop()
    return found
