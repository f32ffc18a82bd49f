"""What the page offers to choose from: sets, examples, languages and every option of a spec."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from babel import Locale

from deckgen.artwork import LIST_SUFFIXES, PICTURE_SUFFIXES, bundled_sets
from deckgen.design.catalogue import GAMES
from deckgen.files import bundled_specs
from deckgen.text import available_languages
from deckgen.web import limits
from deckgen.web.forms.form import form_schema
from deckgen.web.forms.labels import CHOICES, OWN_DECKS
from deckgen.web.storage.project import Project
from deckgen.worksheets import WORKSHEET_TYPES

_SMALLEST_DECK = 7  # symbols; a smaller set is only there to complete another


@functools.cache
def menus() -> dict[str, Any]:
    specs = bundled_specs().items()
    examples = {name: Project.from_file(path, path.name).values for name, path in specs}
    return {
        "schema": form_schema(),
        "sets": list(_sets()),
        "examples": {name: values.get("title", name) for name, values in examples.items()},
        "example_symbols": [each["symbols"] for each in examples.values() if "symbols" in each],
        "languages": {
            code: (Locale(code).get_display_name() or code).capitalize()
            for code in available_languages()
        },
        "games": list(_games()),
        "worksheets": [asdict(kind) | {"type": name} for name, kind in WORKSHEET_TYPES.items()],
        "suffixes": {"pictures": PICTURE_SUFFIXES, "lists": LIST_SUFFIXES},
        "limits": {"file": limits.MAX_FILE_BYTES, "total": limits.MAX_TOTAL_BYTES},
    }


def _games() -> Iterator[dict[str, Any]]:
    """`needs` is how many symbols the deck of that name takes."""
    for name, game in GAMES.items():
        title, deck = CHOICES["design.name"].get(name, name.capitalize()), game.default
        rule = {"flip": deck.flip, "shared": deck.shared, "needs": deck.symbols}
        yield rule | {"name": name, "title": title, "own_deck": OWN_DECKS.get(name)}


def _sets() -> Iterator[dict[str, Any]]:
    """Each is shown by its best symbol that no earlier set has taken."""
    taken: set[str] = set()
    for name, found in bundled_sets().items():
        if len(found.symbols) >= _SMALLEST_DECK:
            art = next(art for art in found.symbols.values() if art not in taken)
            taken.add(art)
            about = {"title": found.title, "description": found.description}
            yield about | {"name": name, "art": art, "count": len(found.symbols)}
