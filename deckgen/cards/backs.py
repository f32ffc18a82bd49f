"""Draws the back of every card, from a title or a picture.

Nothing runs along the cut and the design carries on beyond it, so that drift does not show.
"""

import itertools
import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from deckgen.artwork.drawing.masks import pill_mask, standard_box
from deckgen.artwork.symbol import ART_SIZE, Look
from deckgen.cards.colour_scheme import ColourScheme, badge
from deckgen.cards.deck import card_outline
from deckgen.cards.ink import ink_points
from deckgen.cards.ornaments import big_words, pattern, rosette
from deckgen.packing import CardShape
from deckgen.scene import (
    WHITE,
    Box,
    Colour,
    Group,
    Node,
    Shape,
    Stamp,
    Stroke,
    Transform,
    group,
    placed,
    rectangle,
)
from deckgen.text import Font, Style, text_width

_LOGO_MARGIN, _PHOTO_MARGIN = 0.07, 0.045  # of the card's shorter side
_PLATE_MARGIN, _CONFETTI_PITCH = 0.06, 1 / 10.5
_HEAD_MARGIN = 1.5  # mm inside the cut, as backs drift
_Place = tuple[float, float, float]  # the length of a picture's longer side, and its middle


class Inscription(NamedTuple):
    """What a back says. `font` is the user's."""

    title: str
    text: str = ""
    font: Font | None = None


class BackPicture(NamedTuple):
    """A picture that `covers` the card is cropped to it. Any other stands whole on a colour.

    So does one whose `heads`, given as points round them, no crop can keep clear. If it
    `is_photo`, it then stands on the pattern, with a white border.
    """

    look: Look
    covers: bool
    ink: Colour  # its mean colour
    focus: tuple[float, float] = (0.5, 0.5)  # the point to keep in view, as shares of its sides
    heads: Sequence[Sequence[float]] = ()
    is_photo: bool = False


def pattern_back(card: CardShape, overrun: float, scheme: ColourScheme, words: Inscription) -> Node:
    """Around the origin, reaching `overrun` beyond the cut."""
    side = min(card.width, card.height)
    radius = side * (0.3 if card.width == card.height else 0.34)
    badge_y, badge_radius = radius * (-0.93 if words.text else 0.93), side * 0.065

    def is_free(x: float, y: float, size: float) -> bool:
        beside_badge = not scheme.letter or math.hypot(x, y - badge_y) > badge_radius + size + 1
        return beside_badge and math.hypot(x, y) > radius * 1.06 + size

    nodes = [pattern(card_outline(card, overrun), scheme, side * _CONFETTI_PITCH, is_free)]
    nodes.append(rosette(scheme, radius, words.title, words.font, 1.1 if words.text else 2))
    if words.text:
        ribbon = _plate_box(card, radius * 0.68, side * 0.13)
        nodes.append(plate(ribbon, scheme, words._replace(title="")))
    if scheme.letter:
        nodes.append(placed(badge(scheme, badge_radius), 0, badge_y))
    return group(nodes)


def picture_back(
    card: CardShape,
    overrun: float,
    scheme: ColourScheme,
    picture: BackPicture,
    words: Inscription,
    top: float = -math.inf,
) -> Node:
    """Any words go on a plate at the foot, and the mark then moves to the top.

    A cut-out, and any face, stays below the height `top`.
    """
    outline, side = card_outline(card, overrun), min(card.width, card.height)
    height = side * (0.1 * bool(words.title) + 0.08 * bool(words.text) + 0.02)
    is_round, has_words = card.kind in ("circle", "hexagon"), bool(words.title or words.text)
    mark = Box(0, (card.height / 2 - side * 0.13) * (-1) ** has_words, 0, 0).inset(-side * 0.065)
    top = mark.bottom if scheme.letter and has_words else top
    plate_top = card.height / 2 - side * (0.17 if is_round else 0.07) - height
    floor = plate_top if has_words else mark.y if scheme.letter else card.height

    def is_free(x: float, y: float, size: float) -> bool:
        return not scheme.letter or math.dist((x, y), mark.centre) > mark.width / 2 + size + 1

    clearest = max((scheme.colour, scheme.ground.mixed(WHITE, 0.8)), key=picture.ink.contrast)
    nodes: list[Node] = [Shape(outline, scheme.ground if scheme.is_chosen else clearest)]
    if covering := _covering_place(card, picture, top, floor):
        # The picture fits the cut, so that none of it is lost to the overrun.
        nodes = [Shape(outline, WHITE), placed(_mirrored(picture.look, covering[0]), *covering[1:])]
    elif picture.is_photo:
        # The plate moves down to leave more room, and the photo's border rests on it.
        plate_top += side * 0.035 * is_round
        floor = plate_top + side * _PHOTO_MARGIN / 2 if has_words else floor
        picture = picture._replace(look=_mounted(picture.look))
        nodes = [pattern(outline, scheme, side * _CONFETTI_PITCH, is_free)]
    size, x, y = covering or _whole_place(card, picture, top, floor)
    nodes.append(placed(picture.look.drawing, x, y, size / ART_SIZE))
    if has_words:
        nodes.append(plate(_plate_box(card, plate_top, height), scheme, words))
    if scheme.letter:
        nodes.append(placed(badge(scheme, mark.width / 2), *mark.centre))
    return group(nodes, outline)


def _mounted(photo: Look) -> Look:
    """With round corners and a white border."""
    box = standard_box(*photo.mask.shape[::-1])
    rim = rectangle(box, corner := 0.12 * min(box.width, box.height))
    mount = group([Shape(rim, WHITE, Stroke(WHITE, ART_SIZE / 30)), group([photo.drawing], rim)])
    return replace(photo, drawing=Stamp(mount), mask=pill_mask(box, corner))


def picture_place(card: CardShape, picture: BackPicture) -> _Place:
    """On a back with nothing else."""
    anywhere = -math.inf, math.inf
    return _covering_place(card, picture, *anywhere) or _whole_place(card, picture, *anywhere)


def _whole_place(card: CardShape, picture: BackPicture, top: float, floor: float) -> _Place:
    """As large as it can stand uncropped, between the heights `top` and `floor`."""
    x, y = ink_points(picture.look).T
    margin = (_PHOTO_MARGIN if picture.is_photo else _LOGO_MARGIN) * min(card.width, card.height)
    for size in np.linspace(max(card.width, card.height), 1, 100):
        down = min(0, floor - margin / 2 - y.max() * size)
        is_inside = card.depth(x * size, y * size + down).min() >= margin
        if is_inside and y.min() * size + down >= top + margin / 2:
            break
    return float(size), 0, float(down)


def _covering_place(
    card: CardShape, picture: BackPicture, top: float, floor: float
) -> _Place | None:
    """As near to its focus as leaves every head inside the cut, and between `top` and `floor`."""
    if not picture.covers:
        return None
    rows, columns = picture.look.mask.shape
    sides = np.array([columns, rows]) * max(card.width / columns, card.height / rows)
    spare = (sides - (card.width, card.height)) / 2
    heads = (np.reshape(picture.heads, (-1, 2)) - 0.5) * sides
    wished = (0.5 - np.array(picture.focus)) * sides
    if len(heads):
        wished = -(heads.min(axis=0) + heads.max(axis=0)) / 2
    wished = wished.clip(-spare, spare)
    others = sorted(np.linspace(-spare, spare, 41), key=lambda shift: math.dist(shift, wished))
    for shift in (wished, *others):
        x, y = (heads + shift).T
        if np.all((card.depth(x, y) >= _HEAD_MARGIN) & (top <= y) & (y <= floor)):
            return float(sides.max()), float(shift[0]), float(shift[1])
    return None


def plate(box: Box, scheme: ColourScheme, words: Inscription) -> Node:
    """The title over the text, on white, so that they can be read whatever lies behind."""
    lines = [(text, share) for text, share in ((words.title, 5), (words.text, 4)) if text]
    padding, whole = box.height * 0.35, sum(share for _, share in lines)
    room = box.width - 2 * padding
    nodes, top, widest = [], box.y + box.height * 0.1, box.height
    for text, share in lines:
        style = Style(20, text == lines[0][0], scheme.deep, 1.05, words.font)
        height = box.height * 0.8 * share / whole
        most = min(height * 0.85, box.width * share * 0.023) / style.em
        drawn = big_words(text, style, partial(_scale_within, room, height, most))
        nodes.append(placed(drawn, box.centre[0], top + height / 2))
        top, widest = top + height, max(widest, min(room, text_width(text, style) * most))
    snug = box._replace(x=box.centre[0] - widest / 2 - padding, width=widest + 2 * padding)
    rim = Stroke(scheme.deep, box.width / 130)
    return group([Shape(rectangle(snug, padding), WHITE, rim), *nodes])


def _scale_within(width: float, height: float, most: float, wide: float, tall: float) -> float:
    return min(width / wide, height / tall, most)


def _plate_box(card: CardShape, top: float, height: float) -> Box:
    """As wide as the card allows at that height."""
    side = min(card.width, card.height)
    halves = np.linspace(side * 0.42, 0, 100)
    # The plate's corners are rounded, so it reaches furthest a little above its foot.
    clear = card.depth(halves, np.array(top + height * 0.75)) >= _PLATE_MARGIN * side
    half = float(halves[clear.argmax()])
    return Box(-half, top, 2 * half, height)


def _mirrored(picture: Look, size: float) -> Node:
    """What lies beyond the picture's edges: its reflection."""
    rows, columns = picture.mask.shape
    # A hair short, so that no white seam shows between the picture and its reflection.
    width, height = (size * side / max(rows, columns) - 0.3 for side in (columns, rows))
    scale = size / ART_SIZE
    tiles = []
    for i, j in itertools.product((-1, 0, 1), repeat=2):
        flip = Transform(scale * (-1) ** i, 0, 0, scale * (-1) ** j, i * width, j * height)
        tiles += [Group((picture.drawing,), flip)] if i or j else []
    return group(tiles)
