"""Draws the pairs that look most alike, in a row for each way of seeing them."""

import functools
import io
from collections.abc import Callable, Iterator, Sequence

import numpy as np
from PIL import Image

from deckgen.artwork.checks.quality import thumbnail
from deckgen.artwork.symbol import ART_SIZE, Look
from deckgen.outputs.look_pixels import look_pixels
from deckgen.outputs.proof.colour_vision import USUAL, Vision
from deckgen.outputs.proof.facts import Pair, Printed, closest_pairs
from deckgen.pages.card_figures import printable
from deckgen.pages.frame import INK, RULE, STRONG, PageContext
from deckgen.pages.strips import Strip, prose, stacked
from deckgen.scene import WHITE, Bitmap, Box, Colour, Node, Shape, placed, rectangle
from deckgen.text import Style, paragraph

_ACROSS, _ROWS = 4, 2
_GAP, _NAME_HEIGHT = 2.5, 5.5
_COMPARED, _SHOWN = 64, 220  # pixels
_NAME = Style(7, colour=INK, leading=1.05)


def pair_strips(
    faces: Sequence[Printed],
    visions: Sequence[Vision],
    ground: Colour,
    context: PageContext,
    width: float,
) -> Iterator[Strip]:
    pixels, say, most = functools.cache(look_pixels), context.language.say, _ACROSS * _ROWS
    pictures = [face for face in faces if not face.look.is_word]

    @functools.cache
    def seen(vision: Vision, look: Look) -> Node:
        if vision == USUAL:
            return look.drawing
        file = io.BytesIO()
        vision.picture(pixels(look, _SHOWN)).save(file, "PNG")
        return Bitmap(file.getvalue(), "png", Box(0, 0, 0, 0).inset(-ART_SIZE / 2))

    for vision in visions:
        small = (vision.picture(pixels(face.look, _COMPARED)) for face in pictures)
        if pairs := closest_pairs(pictures, small, vision.colour(ground), most):
            draw = functools.partial(seen, vision)
            yield _block(say(vision.name), pairs, draw, vision.colour(ground), context, width)
    # A word's colour may change from card to card, so only its letters count.
    words = [face for face in faces if face.look.is_word]
    if pairs := closest_pairs(words, (_letters(face.look) for face in words), WHITE, most):
        title = say("Words, by their spelling and shape")
        yield _block(title, pairs, lambda look: look.drawing, ground, context, width)


def _letters(look: Look) -> Image.Image:
    black = Image.new("RGBA", look.mask.shape[::-1])
    black.putalpha(Image.fromarray(look.mask.astype(np.uint8) * 255))
    return thumbnail(black)


def _block(
    title: str,
    pairs: Sequence[Pair],
    draw: Callable[[Look], Node],
    ground: Colour,
    context: PageContext,
    width: float,
) -> Strip:
    strips, style = [prose(title, width, STRONG, space=2.5)], context.users(_NAME)
    height = width / _ACROSS / 2.7
    for start in range(0, len(pairs), _ACROSS):
        nodes: list[Node] = []
        tiles = Box(0, 0, width, height).cells(_ACROSS, 1, _GAP)
        for pair, tile in zip(pairs[start:], tiles, strict=False):
            nodes.append(Shape(rectangle(tile, 2), ground, RULE))
            halves = zip(pair[:2], tile.cells(2, 1), (0, pair.turn), strict=True)
            for face, half, turn in halves:
                size = _size_within(face.look, turn, half.inset(1.5))
                nodes.append(placed(draw(face.look), *half.centre, size / ART_SIZE, turn))
                name, room = printable(face.look.name, context), half.inset(0.4)
                place = room.x, height + 0.5, room.width
                nodes.append(
                    paragraph(name, *place, style, "centre", height=5.2, users_text=True).drawing
                )
        strips.append(Strip(nodes, height + _NAME_HEIGHT, space=0.6))
    return stacked(*strips)


def _size_within(look: Look, turn: float, box: Box) -> float:
    rows, columns = np.nonzero(look.mask)
    ink = columns + 0.5 - look.mask.shape[1] / 2 + 1j * (rows + 0.5 - look.mask.shape[0] / 2)
    ink = ink * np.exp(1j * np.radians(turn)) / max(look.mask.shape)
    across, down = (2 * np.abs(part).max(initial=0.01) for part in (ink.real, ink.imag))
    return float(min(box.width / across, box.height / down))
