"""Draws a time as a clock with hands and numerals."""

import math
from dataclasses import replace

from deckgen.artwork.drawing.masks import Art, figure_art
from deckgen.artwork.faces.face import ArtOptions
from deckgen.artwork.faces.figure import Figure, centred_text, whole_number
from deckgen.artwork.formulas.amounts import Reading
from deckgen.artwork.formulas.times import Time, times
from deckgen.artwork.formulas.typesetting import DIGIT_HEIGHT
from deckgen.artwork.symbol import ART_SIZE
from deckgen.scene import WHITE, Box, Colour, Node, Shape, Stroke, circle, grey, line, placed

# Lengths are shares of the dial's radius.
_RIM = 0.08
_NUMERALS_AT, _NUMERAL_EM = 0.745, 0.33
_HOUR_HAND, _MINUTE_HAND = 0.35, 0.59
_DARK, _RED = grey(0.1), Colour.from_hex("d01c1f")


class Clock(Figure[Time]):
    kind = "clock"
    max_angle = 0
    takes = "a time, such as `3:30`, `15.05`, `7h45`, `4 pm` or `quarter to six`"

    @classmethod
    def value_of(cls, word: str, language: str) -> Time | None:
        found = times(word if whole_number(word, 0, 24) is None or times(word) else f"{word}:00")
        return found[0].on_a_clock[0] if found else None

    def readings(self, decimal_marks: str) -> list[Reading]:
        return [*self.value.on_a_clock]

    def draw(self, ink: Colour, options: ArtOptions) -> Art:
        """Only the rim takes the ink: pupils tell the hands apart by colours that never change."""
        nodes: list[Node] = [Shape(circle(0, 0, 1 + _RIM), ink), Shape(circle(0, 0, 1), WHITE)]
        for minute in range(60):
            start, width = (0.945, 0.014) if minute % 5 else (0.925, 0.036)
            tick = Shape(line(0, -start, 0, -1), stroke=Stroke(_DARK, width, cap="butt"))
            nodes.append(placed(tick, 0, 0, angle=6 * minute))
        for hour in range(1, 13):
            angle, out = math.tau * hour / 12, _NUMERALS_AT - 0.02 * (hour in (10, 11))
            at = out * math.sin(angle), -out * math.cos(angle)
            nodes.append(centred_text(str(hour), at, _NUMERAL_EM, _DARK, options))
        for length, pen, degrees in (
            (_HOUR_HAND, Stroke(_DARK, 0.125), self.value.minutes / 2),
            (_MINUTE_HAND, Stroke(_RED, 0.07), self.value.minutes * 6),
        ):
            nodes.append(placed(Shape(line(0, 0, 0, -length), stroke=pen), 0, 0, angle=degrees))
        nodes.append(Shape(circle(0, 0, 0.085), _DARK))
        dial = Box(-1, -1, 2, 2).inset(-_RIM)
        numerals = DIGIT_HEIGHT * _NUMERAL_EM * ART_SIZE / dial.width
        return replace(figure_art(nodes, [dial], None, is_round=True), letter_height=numerals)
