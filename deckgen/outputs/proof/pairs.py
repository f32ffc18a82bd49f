"""Finds the pairs that look most alike, and draws them in a row for each way of seeing them."""

import functools
from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

import numpy as np
from PIL import Image

from deckgen.artwork.checks import likeness
from deckgen.artwork.checks.quality import thumbnail
from deckgen.artwork.symbol import ART_SIZE, Look
from deckgen.outputs.look_pixels import look_pixels
from deckgen.outputs.printout import Printout
from deckgen.outputs.proof.colour_vision import GREY, USUAL, VISIONS, Vision
from deckgen.outputs.proof.tiles import PrintedFace
from deckgen.pages.card_figures import printable
from deckgen.pages.fitting import batched
from deckgen.pages.frame import INK, RULE, STRONG, PageContext
from deckgen.pages.strips import Strip, prose, stacked
from deckgen.pixels import encoded
from deckgen.scene import WHITE, Bitmap, Box, Colour, Node, Shape, placed, rectangle
from deckgen.text import Style, paragraph

_ACROSS, _ROWS = 4, 2
_GAP, _NAME_HEIGHT = 2.5, 5.5
_COMPARED, _SHOWN = 64, 220  # pixels
_NAME = Style(7, colour=INK, leading=1.05)


class Pair(NamedTuple):
    """`turn` is how many degrees clockwise the second turns to be most like the first."""

    first: PrintedFace
    second: PrintedFace
    turn: float


def pair_strips(
    printout: Printout, faces: Sequence[PrintedFace], context: PageContext, width: float
) -> Iterator[Strip]:
    pixels, say = functools.cache(look_pixels), context.language.say
    ground, pictures = printout.deck.background, [face for face in faces if not face.look.is_word]

    @functools.cache
    def seen(vision: Vision, look: Look) -> Node:
        if vision == USUAL:
            return look.drawing
        png = encoded(vision.picture(pixels(look, _SHOWN)), "PNG")
        return Bitmap(png, "png", Box.around(0, 0, ART_SIZE, ART_SIZE))

    for vision in [GREY] if printout.is_grey else VISIONS:
        small = (vision.picture(pixels(face.look, _COMPARED)) for face in pictures)
        if pairs := _closest_pairs(pictures, small, vision.colour(ground)):
            draw = functools.partial(seen, vision)
            yield _block(say(vision.name), pairs, draw, vision.colour(ground), context, width)
    # A word's colour may change from card to card, so only its letters count.
    words = [face for face in faces if face.look.is_word]
    if pairs := _closest_pairs(words, (_letters(face.look) for face in words), WHITE):
        title = say("Words, by their spelling and shape")
        yield _block(title, pairs, lambda look: look.drawing, ground, context, width)


def _closest_pairs(
    faces: Sequence[PrintedFace], pictures: Iterable[Image.Image], ground: Colour
) -> list[Pair]:
    """The closest first. Words go by their spelling too. Two faces of one symbol are no pair."""
    if len(faces) < 2:
        return []
    sampled = likeness.against(np.stack(list(map(likeness.centred, pictures))), ground)
    apart, turns = likeness.differences(sampled, [face.angle for face in faces])
    symbols = np.array([face.symbol for face in faces])
    firsts, seconds = np.nonzero(symbols[:, None] < symbols)
    distances = apart[firsts, seconds]
    if faces[0].look.is_word:
        names = [face.look.name for face in faces]
        spellings = (
            SequenceMatcher(None, names[a], names[b]) for a, b in zip(firsts, seconds, strict=True)
        )
        distances += [1 - spelling.ratio() for spelling in spellings]
    closest = np.argsort(distances.round(4), kind="stable")[: _ACROSS * _ROWS]
    return [
        Pair(faces[one], faces[other], float(turns[one, other]) * 360 / likeness.SPOKES)
        for one, other in zip(firsts[closest], seconds[closest], strict=True)
    ]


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
    tiles = Box(0, 0, width, height).cells(_ACROSS, 1, _GAP)
    for row in batched(pairs, _ACROSS):
        nodes: list[Node] = []
        for pair, tile in zip(row, tiles, strict=False):
            nodes.append(Shape(rectangle(tile, 2), ground, RULE))
            halves = zip(pair[:2], tile.cells(2, 1), (0, pair.turn), strict=True)
            for face, half, turn in halves:
                size = _size_within(face.look, turn, half.inset(1.5))
                nodes.append(placed(draw(face.look), *half.centre, size / ART_SIZE, turn))
                name, room = printable(face.look.name, context), half.inset(0.4)
                place = room.x, height + 0.5, room.width
                block = paragraph(name, *place, style, "centre", height=5.2, users_text=True)
                nodes.append(block.drawing)
        strips.append(Strip(nodes, height + _NAME_HEIGHT, space=0.6))
    return stacked(*strips)


def _size_within(look: Look, turn: float, box: Box) -> float:
    rows, columns = np.nonzero(look.mask)
    ink = columns + 0.5 - look.mask.shape[1] / 2 + 1j * (rows + 0.5 - look.mask.shape[0] / 2)
    ink = ink * np.exp(1j * np.radians(turn)) / max(look.mask.shape)
    across, down = (2 * np.abs(part).max(initial=0.01) for part in (ink.real, ink.imag))
    return float(min(box.width / across, box.height / down))
