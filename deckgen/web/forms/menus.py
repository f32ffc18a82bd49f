"""Lists what the page offers to choose from: sets, games, examples, languages and options."""

import functools
import re
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from babel import Locale

from deckgen.artwork.pictures.file import PICTURE_SUFFIXES
from deckgen.artwork.reading.sets import bundled_sets
from deckgen.artwork.reading.sources import LIST_SUFFIXES
from deckgen.design.catalogue import GAMES
from deckgen.files import bundled_specs
from deckgen.inputs.formats import OTHER_FORMATS
from deckgen.inputs.word_list import SMALLEST_DECK
from deckgen.spec.settings import REPLACED_WHOLE, DeckSettings
from deckgen.text import available_languages, load_language
from deckgen.web import limits
from deckgen.web.forms.form import form_schema
from deckgen.web.forms.labels import CHOICES, OWN_DECKS
from deckgen.web.storage.project import Project
from deckgen.worksheets import WORKSHEET_TYPES

# What the decks in one box have in common, unless one of them says otherwise.
_OF_THE_SET = re.compile(r"language|font|card\.(shape|size)|print\.(?!only).*")


@functools.cache
def menus() -> dict[str, Any]:
    examples = {name: Project.from_file(path).values for name, path in bundled_specs().items()}
    schema = form_schema()
    return {
        "schema": schema,
        "sets": list(_sets()),
        "examples": {name: values.get("title", name) for name, values in examples.items()},
        "example_symbols": [each["symbols"] for each in examples.values() if "symbols" in each],
        "languages": {
            code: (Locale(code).get_display_name() or code).capitalize()
            for code in available_languages()
        },
        "titles": {code: load_language(code).say("My deck") for code in available_languages()},
        "owners": dict(_owners(schema)),
        "games": list(_games()),
        "worksheets": [asdict(kind) | {"type": name} for name, kind in WORKSHEET_TYPES.items()],
        "other_formats": {
            suffix: f"It is {kind}. {cure}" for suffix, (kind, cure) in OTHER_FORMATS.items()
        },
        "suffixes": {"pictures": PICTURE_SUFFIXES, "lists": LIST_SUFFIXES},
        "limits": {"file": limits.MAX_FILE_BYTES, "total": limits.MAX_TOTAL_BYTES},
    }


def _owners(schema: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Whom a change of each option is for in a boxed set: the `set`, or the open `deck`.

    A deck's `own` option is not taken from the top level either.
    """
    for name in DeckSettings.model_fields:
        section = schema["$defs"].get(f"{name.title()}Section", {})
        options = () if name in REPLACED_WHOLE else section.get("properties", ())
        for key in [f"{name}.{inner}" for inner in options] or [name]:
            whose = "set" if _OF_THE_SET.fullmatch(key) else "deck"
            yield key, "own" if key in ("title", "worksheets") else whose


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
        if len(found.symbols) >= SMALLEST_DECK:  # a smaller set only completes another
            art = next(art for art in found.symbols.values() if art not in taken)
            taken.add(art)
            about = {"title": found.title, "description": found.description}
            yield about | {"name": name, "art": art, "count": len(found.symbols)}
