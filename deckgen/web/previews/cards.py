"""Draws cards and worksheets for the page, from the PDF that they would be in."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Any
from unicodedata import normalize

from deckgen.artwork.faces.face import ArtCache
from deckgen.cards.deck import Card, Deck
from deckgen.outputs.play import ink_rows, mark_place, screen_deck
from deckgen.outputs.printed_deck import PILE_NUMERALS
from deckgen.outputs.single_cards import card_pages
from deckgen.pipeline.plan import plan, plan_deck
from deckgen.pipeline.render import render, render_deck
from deckgen.pipeline.reporter import Reporter
from deckgen.pipeline.sides import spoken
from deckgen.scene import Group, Node, Page, Stamp
from deckgen.spec.reader import Spec
from deckgen.web.previews.outline import design_json
from deckgen.web.previews.thumbnails import webp, webp_address
from deckgen.writers import rasterise

_CARD_PIXELS = 720
_PAGE_PIXELS = 1300
_MOST_PAGES = 24
_MOST_RECENT = 150

_recent: dict[Hashable, str] = {}


def card_previews(
    spec: Spec, index: int, wanted: Sequence[int], cache: ArtCache, reporter: Reporter
) -> dict[str, Any]:
    """Those of the `wanted` cards that the deck has, and any backs: one for each pile."""
    planned = plan_deck(spec, index, reporter)
    only = {card for card in wanted if 0 <= card < len(planned.choice.design.cards)}
    printed = render_deck(planned, reporter, only, cache).printed
    deck, pages = printed.deck, [printed.inked(page) for _, page in card_pages(printed)]
    on_progress, pictures = reporter.stage("Drawing the cards"), []
    for done, page in enumerate(pages):
        on_progress(done, len(pages))
        pictures.append(card_picture(page, _CARD_PIXELS))
    backs = pictures[len(deck.cards) :]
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
                "marks": marks_json(deck, card, planned.spec),
            }
            for card, picture in zip(deck.cards, pictures, strict=False)
        ],
        "backs": backs,
        "pile_names": [_pile_name(deck, pile) for pile in range(deck.piles)],
    }


def play_preview(
    spec: Spec, index: int, wanted: Sequence[int], cache: ArtCache, reporter: Reporter
) -> dict[str, Any]:
    planned = plan_deck(spec, index, reporter)
    only = set(wanted).intersection(range(len(planned.choice.design.cards)))
    return screen_deck(render_deck(planned, reporter, only, cache).printed)


def _pile_name(deck: Deck, pile: int) -> str:
    """With its side, unless the piles go by the order of the faces."""
    side = f": {spoken(deck.sides, deck.sides.shown[pile])}" if deck.symbols[0].shown else ""
    return f"Pile {PILE_NUMERALS[pile]}{side}"


def worksheet_previews(spec: Spec, cache: ArtCache, reporter: Reporter) -> dict[str, Any]:
    game = render(plan(spec, reporter), reporter, cache=cache)
    handouts = [part.handouts for part in (game, *game.decks)]
    pages, answers = (
        [p for h in handouts for p in h.pages],
        [p for h in handouts for p in h.answers],
    )
    return {
        "pages": _page_pictures(pages, "Drawing the pages", reporter),
        "answers": _page_pictures(answers, "Drawing the answers", reporter),
    }


def marks_json(deck: Deck, card: Card, spec: Spec) -> list[dict[str, Any]]:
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
    shown, on_progress, pictures = pages[:_MOST_PAGES], reporter.stage(stage), []
    for done, page in enumerate(shown):
        on_progress(done, len(shown))
        pictures.append(_picture(page, _PAGE_PIXELS, clear=False))
    return {"pictures": pictures, "count": len(pages)}


def card_picture(page: Page, pixels: int) -> str:
    """Clear round what is drawn. Most changes leave most cards alone, so recent ones are kept."""
    key = page.width, page.height, pixels, tuple(map(_by_value, page.children))
    picture = _recent[key] = _recent.pop(key, "") or _picture(page, pixels, clear=True)
    if len(_recent) > _MOST_RECENT:
        del _recent[next(iter(_recent))]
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
    return webp_address(webp(image))
