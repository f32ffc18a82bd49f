"""Exports pictures for The Game Crafter's Circle Deck, scaled from cards of any diameter."""

import math

import numpy as np

from deckgen.cards.deck import full_face
from deckgen.cards.ink import card_ink
from deckgen.errors import DeckgenError, Problem
from deckgen.messages import either, note, worded
from deckgen.outputs.output import Made, Output, PrintJob, Rendered
from deckgen.outputs.single_cards import card_stem, centred_page
from deckgen.scene import placed

_FOLDER = "game-crafter"
_DPI = 300
_SIDE, _CUT_RADIUS, _SAFE_RADIUS = (pixels * 25.4 / _DPI for pixels in (1125, 525, 487))
_INK_ERROR = 0.005  # of the card's width: ink is measured at the middle of small cells


def _check(job: PrintJob) -> None:
    shape = job.shape
    if shape.kind != "circle":
        what = f"The Game Crafter's Circle Deck is round, and these cards are {shape.kind}s"
        pngs = either("`--format png`", page="the download's PNG files")
        cure = worded("Set {card.shape: circle}, or use {} with {print.bleed} instead.", pngs)
        raise DeckgenError(Problem(what, cure, key="print.export"))


def _files(rendered: Rendered) -> Made:
    printed = rendered.printed
    deck = printed.deck
    reach = max(float(np.hypot(*card_ink(card).T).max()) for card in deck.cards)
    if deck.numbered:
        reach = max(reach, math.hypot(*deck.number_spot[:2]) + deck.number_spot[2])
    to_size = 2 * _CUT_RADIUS / deck.shape.width
    scale = min(to_size, _SAFE_RADIUS / (reach + _INK_ERROR * deck.shape.width))
    side = _SIDE / scale
    drawings = {
        card_stem(printed, card): placed(full_face(deck, card, side, side), 0, 0, scale)
        for card in deck.cards
    }
    for pile in printed.piles:
        back = printed.full_back(_SIDE / to_size, _SIDE / to_size, pile.number)
        drawings[f"back{pile.suffix}"] = placed(back, 0, 0, to_size)
    files = [
        printed.png(_FOLDER, stem, centred_page(_SIDE, _SIDE, drawing), _DPI)
        for stem, drawing in drawings.items()
    ]
    steps = [
        "Add a Circle Deck to your game. Upload back.png as its back and the rest as its faces.",
        "The pictures are 1125 × 1125 pixels in sRGB, with every symbol inside the safe circle.",
        "Compare one with The Game Crafter's current template before you job.",
    ]
    if deck.piles:
        steps[:1] = [
            "Add a Circle Deck to your game, and give each face the back of its pile:",
            *(
                f"back{pile.suffix}.png: {', '.join(card_stem(printed, c) for c in pile.cards)}"
                for pile in printed.piles
            ),
        ]
    scaled = f"For The Game Crafter's 3.5 in cards, the symbols are at {scale:.0%} of their size."
    return [*files, printed.read_me(_FOLDER, steps), note(scaled)]


OUTPUT = Output(lambda job: job.exports("game-crafter"), _files, _check, preview="shop")
