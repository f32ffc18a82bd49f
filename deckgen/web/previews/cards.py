"""Draws cards and worksheets for the page, from the PDF that they would be in."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from typing import Any, TypeVar
from unicodedata import normalize

from deckgen.artwork.symbol import ART_SIZE, Look
from deckgen.cards.deck import Card, Deck
from deckgen.errors import DeckgenError, Problem
from deckgen.outputs.play import ink_rows, mark_place, screen_deck
from deckgen.outputs.printout import PILE_NUMERALS, Printout
from deckgen.outputs.single_cards import card_pages
from deckgen.pipeline.plan import plan, plan_deck
from deckgen.pipeline.plans import DeckPlan
from deckgen.pipeline.render import render, render_deck
from deckgen.pipeline.reporter import Reporter
from deckgen.pipeline.sides import spoken
from deckgen.scene import Group, Node, Page, Stamp
from deckgen.spec.card import CardLayout
from deckgen.spec.reader import Spec
from deckgen.web.previews.outline import design_json
from deckgen.web.previews.thumbnails import ART_CACHE, Recent, webp_address
from deckgen.writers import rasterise

_CARD_PIXELS = 720
_PAGE_PIXELS = 1300
_ARRANGED_PIXELS, _SYMBOL_PIXELS = 900, 480
_MOST_PAGES = 24
_Item = TypeVar("_Item")

_recent = Recent[str](150)


def card_previews(
    spec: Spec, index: int, wanted: Sequence[int], reporter: Reporter
) -> dict[str, Any]:
    """The cards, and any backs: one for each pile."""
    planned = plan_deck(spec, index, reporter)
    printout = _laid_out(planned, wanted, reporter)
    deck, pages = printout.deck, [page for _, page in card_pages(printout)]
    pages_in_turn = with_progress(pages, "Drawing the cards", reporter)
    pictures = [_card_picture(printout, page, _CARD_PIXELS) for page in pages_in_turn]
    return {
        "design": design_json(deck.design),
        "width": deck.shape.width,
        "proportions": deck.shape.width / deck.shape.height,
        "cards": [
            {
                "index": card.index,
                "pile": card.pile,
                "changed": bool(planned.revision and card.index in planned.revision.changed),
                "picture": picture,
                "marks": _marks_json(deck, card, planned.spec),
            }
            for card, picture in zip(deck.cards, pictures, strict=False)
        ],
        "backs": pictures[len(deck.cards) :],
        "pile_names": [_pile_name(deck, pile) for pile in range(deck.piles)],
    }


def play_preview(
    spec: Spec, index: int, wanted: Sequence[int], reporter: Reporter
) -> dict[str, Any]:
    return screen_deck(_laid_out(plan_deck(spec, index, reporter), wanted, reporter))


def arranged_card(spec: Spec, number: int, own: CardLayout, reporter: Reporter) -> dict[str, Any]:
    """The empty card and its symbols, drawn apart, with the seed and pins that the page proposes.

    Pins that break a rule give way.
    """
    layout = spec.settings.layout.model_copy(update={"cards": {number: own}})
    spec = replace(spec, settings=spec.settings.model_copy(update={"layout": layout}))
    planned = plan_deck(spec, 0, reporter)
    if not 0 < number <= len(planned.choice.design.cards):
        raise DeckgenError(Problem(f"there is no card {number}", "Choose another."))
    printout = _laid_out(planned, [number - 1], reporter)
    shape, (card,) = printout.deck.shape, printout.deck.cards
    empty = Page.around(printout.front(replace(card, marks=()), 0), shape.width, shape.height)
    marks = _marks_json(printout.deck, card, spec)
    for shown, mark in zip(marks, card.marks, strict=True):
        shown["picture"] = _card_picture(printout, _alone(mark.look), _SYMBOL_PIXELS)
    keys = {f"layout.cards.{number}.pin.{place}" for place in range(len(own.pin))}
    return {
        "width": shape.width,
        "height": shape.height,
        "empty": _card_picture(printout, empty, _ARRANGED_PIXELS),
        "marks": marks,
        "gave_way": any(message.key in keys for message in reporter.messages),
    }


def _laid_out(planned: DeckPlan, wanted: Sequence[int], reporter: Reporter) -> Printout:
    """With those of the `wanted` cards that the deck has."""
    only = {card for card in wanted if 0 <= card < len(planned.choice.design.cards)}
    return render_deck(planned, reporter, only, ART_CACHE)


def _alone(look: Look) -> Page:
    rows, columns = look.mask.shape
    cell = ART_SIZE / max(rows, columns)
    return Page.around(look.drawing, columns * cell, rows * cell)


def _pile_name(deck: Deck, pile: int) -> str:
    """With its side, unless the piles go by the order of the faces."""
    side = f": {spoken(deck.sides, deck.sides.shown[pile])}" if deck.symbols[0].shown else ""
    return f"Pile {PILE_NUMERALS[pile]}{side}"


def sheet_previews(spec: Spec, reporter: Reporter) -> dict[str, Any]:
    game = render(plan(spec, reporter), reporter, ART_CACHE)
    pages = [page for part in (game, *game.decks) for page in part.handouts.pages]
    answers = [page for part in (game, *game.decks) for page in part.handouts.answers]
    return {
        "pages": _page_pictures(pages, "Drawing the pages", reporter),
        "answers": _page_pictures(answers, "Drawing the answers", reporter),
    }


def _marks_json(deck: Deck, card: Card, spec: Spec) -> list[dict[str, Any]]:
    """Where each symbol lies, in shares of the card's width and height. `size` is in mm."""
    own = spec.settings.layout.cards.get(card.index + 1)
    pinned = [pin.symbol for pin in own.pin] if own else []
    marks = []
    for mark in card.marks:
        names = {mark.look.name, *(face.name for face in deck.symbols[mark.symbol].faces)}
        pin_name = next((name for name in pinned if normalize("NFC", name) in names), None)
        marks.append(
            {
                "symbol": mark.symbol,
                "name": mark.look.name,
                **mark_place(mark, deck.shape),
                "size": mark.placement.diameter,
                "pinned": pin_name is not None,
                "pin_name": pin_name or mark.look.name,
                "ink": ink_rows(mark.look.mask),
            }
        )
    return marks


def _page_pictures(pages: Sequence[Page], stage: str, reporter: Reporter) -> dict[str, Any]:
    shown = with_progress(pages[:_MOST_PAGES], stage, reporter)
    pictures = [_picture(page, _PAGE_PIXELS, clear=False) for page in shown]
    return {"pictures": pictures, "count": len(pages)}


def with_progress(items: Sequence[_Item], stage: str, reporter: Reporter) -> Iterator[_Item]:
    on_progress = reporter.stage(stage)
    for done, item in enumerate(items):
        on_progress(done, len(items))
        yield item


def _card_picture(printout: Printout, page: Page, pixels: int) -> str:
    """Clear round what is drawn. Most changes leave most cards alone, so recent ones are kept."""
    page = printout.inked(page)
    key = page.width, page.height, pixels, tuple(map(_by_value, page.children))
    picture = _recent[key] = _recent.get(key) or _picture(page, pixels, clear=True)
    return picture


def _by_value(node: Node) -> Hashable:
    """Two stamps of one drawing are not equal, and each preview makes new ones."""
    if isinstance(node, Stamp):
        return _by_value(node.drawing)
    if isinstance(node, Group):
        return replace(node, children=()), tuple(map(_by_value, node.children))
    return node


def _picture(page: Page, pixels: int, clear: bool) -> str:
    """The address of a picture with that many `pixels` along its longer side."""
    image = rasterise(page, pixels / max(page.width, page.height) * 25.4, transparent=clear)
    return webp_address(image)
