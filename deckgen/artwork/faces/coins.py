"""Draws a sum of money as plain coins and notes with their values. None is a real one's design."""

import math
import re
from dataclasses import replace
from typing import NamedTuple

from deckgen.artwork.drawing.masks import Art, enclosing
from deckgen.artwork.faces.face import ArtOptions
from deckgen.artwork.faces.figure import Figure, centred_text, on_tray
from deckgen.artwork.formulas.amounts import amounts
from deckgen.artwork.formulas.typesetting import DIGIT_HEIGHT
from deckgen.artwork.symbol import ART_SIZE
from deckgen.scene import Box, Colour, Node, Shape, Stroke, circle, grey, rectangle

MOST_PIECES = 16


class _Currency(NamedTuple):
    """The values are in pence or cents."""

    small_sign: str
    coins: tuple[int, ...]
    notes: tuple[int, ...]


_CURRENCIES = {
    "£": _Currency("p", (1, 2, 5, 10, 20, 50, 100, 200), (500, 1000, 2000, 5000)),
    "€": _Currency("c", (1, 2, 5, 10, 20, 50, 100, 200), (500, 1000, 2000, 5000, 10000, 20000)),
    "$": _Currency("¢", (1, 5, 10, 25), (100, 500, 1000, 2000, 5000, 10000)),
}
_COPPER, _SILVER, _GOLD, _PAPER = map(Colour.from_hex, ("eda878", "d5dade", "f7d154", "b5e0b8"))
_DARK = grey(0.1)
_EM, _STEP = 0.41, 1.04  # of a coin's width


class Purse(NamedTuple):
    sign: str
    pieces: tuple[int, ...]


class Coins(Figure[Purse]):
    kind = "coins"
    max_angle = 30
    takes = (
        f"a sum in £, € or $ that up to {MOST_PIECES} coins and notes make, such as `£1.35`, "
        "`2,50 €`, `40¢` or `20p + 20p + 5p`"
    )

    @classmethod
    def value_of(cls, word: str, language: str) -> Purse | None:
        """Each term of a sum is paid apart, with the fewest pieces."""
        signs = set(re.findall("[£€$]", word)) or {
            sign for sign, currency in _CURRENCIES.items() if currency.small_sign in word
        }
        if len(signs) != 1:
            return None
        sign, pieces = signs.pop(), list[int]()
        currency = _CURRENCIES[sign]
        for term in word.split("+"):
            whole = [a for a in amounts(term.strip()) if a.number.denominator == 1 and a.number > 0]
            if not whole or whole[0].unit not in (("p",) if sign == "£" else ("c", "¢")):
                return None
            left = int(max(whole).number)  # `£1,500` is not how anyone writes £1.50
            for value in reversed(currency.coins + currency.notes):
                count, left = divmod(left, value)
                pieces += [value] * min(count, MOST_PIECES + 1)
        fits = len(pieces) <= MOST_PIECES
        return Purse(sign, tuple(sorted(pieces, reverse=True))) if fits else None

    def draw(self, ink: Colour, options: ArtOptions) -> Art:
        sign, pieces = self.value
        currency = _CURRENCIES[sign]
        widths = [2 if value in currency.notes else 1 for value in pieces]
        across = max(widths[0], math.ceil(math.sqrt(sum(widths))))
        nodes: list[Node] = []
        boxes, column, row = [], 0, 0
        for value, width in zip(pieces, widths, strict=True):
            if column + width > across:
                column, row = 0, row + 1
            box = Box(column * _STEP, row * _STEP, width, 1)
            label = f"{value}{currency.small_sign}" if value < 100 else f"{sign}{value // 100}"
            metal = _COPPER if value < 5 else _SILVER if value < 100 else _GOLD
            fill = _PAPER if width > 1 else metal
            outline = rectangle(box.inset(0.05), 0.05) if width > 1 else circle(*box.centre, 0.48)
            nodes.append(Shape(outline, fill, Stroke(fill.mixed(_DARK, 0.55), 0.04)))
            nodes.append(centred_text(label, box.centre, _EM, _DARK, options))
            boxes.append(box)
            column += width
        tray = enclosing(boxes).inset(-0.1)
        numerals = DIGIT_HEIGHT * _EM * ART_SIZE / max(tray.width, tray.height)
        return replace(on_tray(nodes, tray, ink), letter_height=numerals)
