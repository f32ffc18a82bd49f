"""Lays out one card with the seed and pins that the page proposes, before the page keeps them."""

from dataclasses import replace
from typing import Any, NamedTuple

from flask import abort
from pydantic import ValidationError

from deckgen.artwork import ART_SIZE, Look
from deckgen.artwork.faces.face import ArtCache
from deckgen.errors import DeckgenError, Problem
from deckgen.outputs.printed_deck import PrintedDeck
from deckgen.pipeline.plan import plan_deck
from deckgen.pipeline.render import render_deck
from deckgen.pipeline.reporter import Reporter
from deckgen.scene import Page
from deckgen.spec.card import CardLayout
from deckgen.spec.reader import Spec
from deckgen.web.previews.cards import card_picture, marks_json

_CARD_PIXELS, _SYMBOL_PIXELS = 900, 480


class Arrangement(NamedTuple):
    number: int
    own: CardLayout


def read_arrangement(sent: dict[str, Any]) -> Arrangement:
    if not isinstance(number := sent.get("number"), int):
        abort(400, "cards are given by number")
    try:
        return Arrangement(number, CardLayout.model_validate(sent.get("own")))
    except ValidationError:
        abort(400, "that is no place for a symbol")


def arranged_card(
    spec: Spec, wanted: Arrangement, cache: ArtCache, reporter: Reporter
) -> dict[str, Any]:
    """The empty card and its symbols, drawn apart. Pins that break a rule give way."""
    number, own = wanted
    spec = _with(spec, number, own)
    printed = _laid_out(spec, number, cache, reporter)
    deck, (card,) = printed.deck, printed.deck.cards
    empty = printed.front(replace(card, marks=()), 0)

    def picture(page: Page, pixels: int) -> str:
        return card_picture(printed.inked(page), pixels)

    keys = {f"layout.cards.{number}.pin.{place}" for place in range(len(own.pin))}
    marks = zip(card.marks, marks_json(deck, card, spec), strict=True)
    return {
        "width": deck.shape.width,
        "height": deck.shape.height,
        "empty": picture(Page.around(empty, deck.shape.width, deck.shape.height), _CARD_PIXELS),
        "marks": [
            shown | {"picture": picture(_alone(mark.look), _SYMBOL_PIXELS)} for mark, shown in marks
        ],
        "gave_way": any(message.key in keys for message in reporter.messages),
    }


def _with(spec: Spec, number: int, own: CardLayout) -> Spec:
    layout = spec.settings.layout.model_copy(update={"cards": {number: own}})
    return replace(spec, settings=spec.settings.model_copy(update={"layout": layout}))


def _laid_out(spec: Spec, number: int, cache: ArtCache, reporter: Reporter) -> PrintedDeck:
    planned = plan_deck(spec, 0, reporter)
    if not 0 < number <= len(planned.choice.design.cards):
        raise DeckgenError(Problem(f"there is no card {number}", "Choose another."))
    return render_deck(planned, reporter, {number - 1}, cache).printed


def _alone(look: Look) -> Page:
    rows, columns = look.mask.shape
    cell = ART_SIZE / max(rows, columns)
    return Page.around(look.drawing, columns * cell, rows * cell)
