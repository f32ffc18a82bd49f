"""Tells the page which sides a deck's symbols have, and which language each column is in."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from deckgen.artwork.reading.senses import likeliest_language
from deckgen.artwork.sides import Side, Sides
from deckgen.pages.match_words import match_sentence
from deckgen.pipeline.sides import spoken
from deckgen.text import load_language


def sides_json(sides: Sides) -> dict[str, Any]:
    """`names` are the ways in which a spec may name a side."""

    def described(number: int, side: Side) -> dict[str, Any]:
        name, label = sides.name(side), spoken(sides, side)
        names = [name, label, str(number), side.language, side.kind]
        return {"name": name, "label": label, "names": [each.lower() for each in names]}

    def pair(is_written: bool) -> list[str]:
        usual = sides.sheet_pair(is_written) if sides.all else ()
        return [sides.name(side) if side in sides.all else "name" for side in usual]

    headings = {side.rank: side.heading for side in sides.all if side.is_word and side.heading}
    return {
        "all": [described(*each) for each in enumerate(sides.all, 1)],
        "shown": list(map(sides.name, sides.shown)),
        "pair": pair(is_written=False),
        "written": pair(is_written=True),
        "headings": [headings.get(rank, "") for rank in range(max(headings, default=-1) + 1)],
        "match": match_sentence(sides.match, load_language("en")),
    }


def column_languages(rows: Sequence[Sequence[str]], likely: str) -> list[str]:
    """For each column, the language that knows most of its words; "" if that is few."""
    columns = zip_longest(*rows, fillvalue="")
    likeliest = (likeliest_language(words, likely) for words in columns)
    found = [code if known > len(rows) // 10 + 1 else "" for code, known in likeliest]
    while found and not found[-1]:
        found.pop()
    return found
