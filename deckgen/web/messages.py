"""The pipeline's problems and remarks as the page shows them: with no keys, and no own paths."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from deckgen.errors import Problem
from deckgen.messages import Message, Offer
from deckgen.spec.overrides import override_value
from deckgen.web.forms.form import labelled
from deckgen.web.storage.store import UPLOADS


def plain(text: str, home: Path) -> str:
    """`home` is the store's: a path inside it is cut down to what the user knows it by."""
    slash = re.escape(os.sep)
    inner = rf"(deck-\w+{slash}(files{slash})?|scratch-\w+{slash}(unpacked{slash})?)"
    text = re.sub(rf"{re.escape(str(home))}{slash}{inner}", "", text)
    return re.sub(rf"(?<![\w/\\-]){UPLOADS}[/\\]", "", text)


def problems_json(problems: Iterable[Problem], home: Path) -> list[dict[str, Any]]:
    return [_problem_json(problem, home) for problem in problems]


def messages_json(messages: Iterable[Message], home: Path) -> dict[str, Any]:
    """`notes` and `warnings` are the texts alone."""
    shown = [_message_json(message, home) for message in messages if message.kind != "summary"]
    texts = {f"{k}s": [m["text"] for m in shown if m["kind"] == k] for k in ("note", "warning")}
    return texts | {"messages": shown}


def _problem_json(problem: Problem, home: Path) -> dict[str, Any]:
    # Among the symbols a problem quotes the user's own words, and any of them may be `seed`.
    quotes_words = "symbols" in (problem.key or "symbols").split(".")
    what, named = _for_page(problem.what, problem, home, advice=not quotes_words)
    cure, advised = _for_page(problem.advice, problem, home, advice=True)
    return {
        "what": what,
        "cure": cure,
        "options": named | advised,
        "offers": _offers(problem.offers),
        "key": problem.key,
        "place": plain(_place(problem), home),
    }


def _message_json(message: Message, home: Path) -> dict[str, Any]:
    text, named = _for_page(message.text, message, home, advice=False)
    about = {"kind": message.kind, "key": message.key, "offers": _offers(message.offers)}
    return about | {"text": text, "options": named}


def _for_page(
    text: str, said: Problem | Message, home: Path, advice: bool
) -> tuple[str, dict[str, str]]:
    for phrase, instead in said.on_page.items():
        text = text.replace(phrase, instead)
    return labelled(plain(text, home).strip(), said.key, advice)


def _offers(offers: Iterable[Offer]) -> list[dict[str, Any]]:
    """The page has no spec to paste a line into, so it makes each a button."""
    return [
        {"changes": {offer.key: override_value(offer.key, offer.value)}, "about": offer.about}
        for offer in offers
    ]


def _place(problem: Problem) -> str:
    """A key's field says where it is better than its line in a spec that nobody sees."""
    if not problem.file or (problem.key and problem.file.endswith(".yaml")):
        return ""
    return f"{problem.file}, line {problem.line}" if problem.line else problem.file
