"""A spec to pictures of its cards or worksheets, drawn from the PDF that they would be in."""

from __future__ import annotations

import base64
import io
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from deckgen.cards.deck import Card, Deck
from deckgen.pipeline.decks import ArtCache, make_deck
from deckgen.pipeline.planning import Plan, located, make_plan
from deckgen.pipeline.printing import plan_printing
from deckgen.pipeline.printing.handout_files import on_handout_paper, white_deck, worksheet_deck
from deckgen.pipeline.reporting import Reporter
from deckgen.pipeline.worksheets import make_handouts, stand_in_choice
from deckgen.scene import Page
from deckgen.spec.loading import Spec
from deckgen.web.outline import design_json
from deckgen.web.thumbnails import webp
from deckgen.writers import rasterise

_CARD_PIXELS = 720
_PAGE_PIXELS = 1300
_MOST_PAGES = 24
_INK_CELLS = 24
_CARDS_ALONE = {
    "bleed": 0.0,
    "cut": "none",
    "only": (),
    "export": (),
    "box": False,
    "calibration": False,
    "cut_contour": False,
}


def card_previews(
    spec: Spec, wanted: Sequence[int], cache: ArtCache, reporter: Reporter
) -> dict[str, Any]:
    """Those of the `wanted` cards that the deck has, and the back if it has one."""
    plan = make_plan(spec, reporter)
    if plan.choice is None:
        return {"cards": []}
    only = {index for index in wanted if 0 <= index < len(plan.choice.design.cards)}
    with located(spec):
        deck = make_deck(plan, plan.choice, reporter, only=only, cache=cache)
        if only and spec.settings.print.ink == "grey":
            deck = white_deck(plan, plan.choice, deck, reporter)
        pictures = _card_pictures(plan, deck, reporter)
    return {
        "design": design_json(deck.design),
        "proportions": deck.shape.width / deck.shape.height,
        "cards": [
            {"index": card.index, "picture": picture, "marks": _marks(deck, card)}
            for card, picture in zip(deck.cards, pictures, strict=False)
        ],
        "back": next(iter(pictures[len(deck.cards) :]), None),
    }


def worksheet_previews(spec: Spec, cache: ArtCache, reporter: Reporter) -> dict[str, Any]:
    plan = make_plan(spec, reporter)
    with located(spec):
        deck = None
        if choice := plan.choice or stand_in_choice(plan):
            deck = make_deck(plan, choice, reporter, cache=cache)
            deck = worksheet_deck(plan, choice, deck, reporter)
        handouts = make_handouts(on_handout_paper(plan, reporter), deck, reporter)
    return {
        "pages": _page_pictures(handouts.pages, "Drawing the pages", reporter),
        "answers": _page_pictures(handouts.answers, "Drawing the answers", reporter),
    }


def _card_pictures(plan: Plan, deck: Deck, reporter: Reporter) -> list[str]:
    """The PNG files that a build would write, cards then back, at a screen's resolution."""
    spec, on_progress = plan.spec, reporter.stage("Drawing the cards")
    dpi = round(_CARD_PIXELS / max(deck.shape.width, deck.shape.height) * 25.4)
    section = spec.settings.print.model_copy(update={"dpi": dpi, **_CARDS_ALONE})
    printing = plan_printing(deck, section, plan.setting, spec.scope, spec.name, {"png"})
    reporter.warn(*printing.warnings)
    pictures = []
    for done, file in enumerate(printing.files):
        on_progress(done, len(printing.files))
        pictures.append(_address(Image.open(io.BytesIO(file.content()))))
    return pictures


def _marks(deck: Deck, card: Card) -> list[dict[str, Any]]:
    """Where to click for each symbol, in shares of the card's width and height."""
    width, height = deck.shape.width, deck.shape.height
    marks = []
    for mark in card.marks:
        rows, columns = mark.look.mask.shape
        at, step = mark.placement, mark.placement.size / max(rows, columns)
        marks.append(
            {
                "symbol": mark.symbol,
                "name": mark.look.name,
                "x": 0.5 + at.x / width,
                "y": 0.5 + at.y / height,
                "width": columns * step / width,
                "height": rows * step / height,
                "angle": at.angle,
                "ink": _coarse(mark.look.mask),
            }
        )
    return marks


def _coarse(mask: NDArray[np.bool_]) -> list[str]:
    """Rows of 0 and 1. Symbols nest, so their boxes alone would not say which was clicked."""
    image = Image.fromarray(mask.astype(np.uint8) * 255)
    cells = np.asarray(image.resize((_INK_CELLS, _INK_CELLS), Image.Resampling.BOX)) > 0
    return ["".join(str(int(cell)) for cell in row) for row in cells]


def _page_pictures(pages: Sequence[Page], stage: str, reporter: Reporter) -> dict[str, Any]:
    shown, on_progress, pictures = pages[:_MOST_PAGES], reporter.stage(stage), []
    for done, page in enumerate(shown):
        on_progress(done, len(shown))
        dpi = _PAGE_PIXELS / max(page.width, page.height) * 25.4
        pictures.append(_address(rasterise(page, dpi)))
    return {"pictures": pictures, "count": len(pages)}


def _address(image: Image.Image) -> str:
    return "data:image/webp;base64," + base64.b64encode(webp(image)).decode("ascii")
