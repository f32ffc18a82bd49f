"""Words problems, notes and warnings for the page, which has fields where a spec has keys."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from deckgen.errors import Problem, amended
from deckgen.messages import Message, Offer, parts_of
from deckgen.spec.overrides import override_value
from deckgen.web.forms.form import field_for
from deckgen.web.storage.project import Project
from deckgen.web.storage.store import UPLOADS


def _plain(text: str, home: Path) -> str:
    """`home` is the store's: a path inside it is cut down to what the user knows it by."""
    slash = re.escape(os.sep)
    inner = rf"(deck-\w+{slash}(files{slash})?|scratch-\w+{slash}(unpacked{slash})?)"
    text = re.sub(rf"{re.escape(str(home))}{slash}{inner}", "", text)
    return re.sub(rf"(?<![\w/\\-]){UPLOADS}[/\\]", "", text)


def problems_json(problems: Iterable[Problem], home: Path) -> list[dict[str, Any]]:
    return [
        _said(each, home, what=each.what, cure=each.cure) | {"place": _plain(_place(each), home)}
        for each in map(_of_deck, problems)
    ]


def messages_json(messages: Iterable[Message], home: Path) -> dict[str, Any]:
    """`notes` and `warnings` are the texts alone."""
    shown = [
        _said(m, home, text=m.text) | {"kind": m.kind} for m in messages if m.kind != "summary"
    ]
    texts = {f"{k}s": [m["text"] for m in shown if m["kind"] == k] for k in ("note", "warning")}
    return texts | {"messages": shown}


@contextmanager
def naming_deck(project: Project) -> Iterator[None]:
    """In a boxed set, the problems that are raised inside say that they are the open deck's."""
    number = project.deck + 1 if "decks" in project.values else None
    with amended(lambda problem: _of_deck(problem, number)):
        yield


def _of_deck(problem: Problem, number: int | None = None) -> Problem:
    """A wrong value in the spec names its deck by its key alone."""
    if in_deck := re.match(r"decks\.(\d+)\.", problem.key or ""):
        number = int(in_deck[1]) + 1
    if problem.deck or not number:
        return problem
    return replace(problem, what=f"deck {number}: " + problem.what, deck=number)


def page_words(text: str, about: str | None = None) -> str:
    return "".join(part["words"] for part in _parts(text, about))


def _said(said: Problem | Message, home: Path, **texts: str) -> dict[str, Any]:
    """Each of `texts` whole, and again in `parts`, for the page to link to what they name."""
    parts = {
        name: [part | {"words": _plain(part["words"], home)} for part in _parts(text, said.key)]
        for name, text in texts.items()
    }
    whole = {name: "".join(part["words"] for part in parts[name]).strip() for name in texts}
    # The page has no spec to paste a line into, so it makes each offer a button.
    offers = [
        {"changes": {offer.key: override_value(offer.key, offer.value)}, "about": offer.about}
        for offer in (*said.offers, *_advice_as_offers(said))
        if not offer.needs_more
    ]
    deck = said.deck and said.deck - 1
    return whole | {"key": said.key, "deck": deck, "offers": offers, "parts": parts}


def _parts(text: str, about: str | None) -> Iterator[dict[str, str]]:
    for part in parts_of(text):
        if part.option and (field := field_for(part.option, part.value, about)):
            yield {"words": f"`{field[0]}`", "option": field[1]}
        elif part.option:  # a whole section, which has no field
            yield {"words": part.option}
        elif part.picture:
            yield {"words": part.for_page, "picture": part.picture}
        elif part.for_page:
            yield {"words": part.for_page}


def _advice_as_offers(said: Problem | Message) -> Iterator[Offer]:
    """Each value that is advised. In a problem's cure, that is any option with a value."""
    for part in parts_of(said.cure if isinstance(said, Problem) else said.text):
        name, value = part.advised_for, part.words
        if not name and part.value and isinstance(said, Problem):
            name, value = part.option, part.value
        if name and (field := field_for(name, value, said.key)):
            yield Offer(field[1], value, field[0])


def _place(problem: Problem) -> str:
    """A key's field says where it is better than its line in a spec that nobody sees."""
    if not problem.file or (problem.key and problem.file.endswith(".yaml")):
        return ""
    return f"{problem.file}, line {problem.line}" if problem.line else problem.file
