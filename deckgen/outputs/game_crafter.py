"""Exports pictures for The Game Crafter's Circle Deck, scaled from cards of any diameter."""

import math

import numpy as np

from deckgen.cards.ink import card_ink
from deckgen.errors import DeckgenError, Problem
from deckgen.messages import either, note, worded
from deckgen.outputs.loose_cards import Drawing, by_pack, filling, loose_cards
from deckgen.outputs.printout import FilesAndMessages, PrintJob, Printout
from deckgen.scene import Page, placed

_FOLDER = "game-crafter"
_DPI = 300
_SIDE, _CUT_RADIUS, _SAFE_RADIUS = (pixels * 25.4 / _DPI for pixels in (1125, 525, 487))
_INK_ERROR = 0.005  # of the card's width: ink is measured at the middle of small cells


def check(job: PrintJob) -> None:
    shape = job.shape
    if shape.kind != "circle":
        what = f"The Game Crafter's Circle Deck is round, and these cards are {shape.kind}s"
        pngs = either("`--format png`", page="the download's PNG files")
        cure = worded("Set {card.shape: circle}, or use {} with {print.bleed} instead.", pngs)
        raise DeckgenError(Problem(what, cure, key="print.export"))


def files(printout: Printout) -> FilesAndMessages:
    deck = printout.deck
    reach = max(float(np.hypot(*card_ink(card).T).max()) for card in deck.cards)
    if deck.numbered:
        reach = max(reach, math.hypot(*deck.number_spot[:2]) + deck.number_spot[2])
    to_size = 2 * _CUT_RADIUS / deck.shape.width
    scale = min(to_size, _SAFE_RADIUS / (reach + _INK_ERROR * deck.shape.width))

    def page(drawing: Drawing, scale: float) -> Page:
        filled = filling(drawing, deck.shape, _SIDE / scale, _SIDE / scale)
        return Page.around(placed(filled, 0, 0, scale), _SIDE, _SIDE)

    cards = loose_cards(printout)
    packs = by_pack(cards)
    pages = {c.stem: page(c.front, to_size if c.pack.is_extra else scale) for c in cards}
    pages |= {f"back{pack.suffix}": page(pack.back, to_size) for pack in packs}
    yield from (printout.png(_FOLDER, stem, each, _DPI) for stem, each in pages.items())
    steps = [
        "Add a Circle Deck to your game. Upload back.png as its back and the rest as its faces.",
        "The pictures are 1125 × 1125 pixels in sRGB, with every symbol inside the safe circle.",
        "Compare one with The Game Crafter's current template before you order.",
    ]
    if deck.piles or len(packs) > 1:
        steps[:1] = [
            "Add a Circle Deck to your game, and give each face its back:",
            *(
                f"back{pack.suffix}.png: {', '.join(card.stem for card in own)}"
                for pack, own in packs.items()
            ),
        ]
    yield printout.read_me(_FOLDER, steps)
    scaled = f"For The Game Crafter's 3.5 in cards, the symbols are at {scale:.0%} of their size."
    yield note(scaled)
