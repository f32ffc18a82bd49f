"""Draws faces upright in the boxes of a worksheet, with words in letters of one size."""

from collections.abc import Iterable, Sequence

from deckgen.artwork.drawing.inks import caption_ink
from deckgen.artwork.drawing.lettering import turns_into_another
from deckgen.artwork.symbol import Look
from deckgen.pages.card_figures import aspect, fitting_scale
from deckgen.scene import WHITE, Box, Colour, Node, Shape, group, placed, rectangle

_WIDE = 1.6


def are_wide(looks: Sequence[Look]) -> bool:
    """Whether they would rather have an oblong than a square."""
    return sum(aspect(look) > _WIDE for look in looks) * 4 > len(looks)


class Painter:
    """Draws in boxes the size of `box`. Capitals are no higher than `tallest`.

    What `is_cut_out` may be picked up either way round, so its 6s and 9s are underlined.
    """

    def __init__(
        self,
        looks: Iterable[Look],
        box: Box,
        paper: Colour,
        tallest: float,
        is_cut_out: bool = False,
    ) -> None:
        self._room = box.inset(max(1.5, min(box.width, box.height) * 0.08))
        self._paper, self._is_cut_out = paper, is_cut_out
        sizes = ((look, _letters(look)) for look in looks)
        heights = sorted(fitting_scale(look, self._room) * size for look, size in sizes if size)
        self._letters = min(tallest, heights[len(heights) // 4]) if heights else tallest

    def __call__(self, look: Look, box: Box) -> Node:
        scale = fitting_scale(look, self._room)
        if size := _letters(look):
            scale = min(scale, self._letters / size)
        nodes: list[Node] = [placed(look.drawing, *box.centre, scale)]
        if self._paper != WHITE:
            nodes.insert(0, Shape(rectangle(box.inset(0.8), 1.5), self._paper))
        if size and self._is_cut_out and look.name.isdecimal() and turns_into_another(look.name):
            (x, y), height = box.centre, size * scale
            bar = Box(x - height * aspect(look) / 2, y + height * 0.6, height * aspect(look), 0.6)
            nodes.append(Shape(rectangle(bar, 0.3), look.ink or caption_ink(self._paper)))
        return group(nodes)


def _letters(look: Look) -> float | None:
    return look.letter_height if look.is_word else None
