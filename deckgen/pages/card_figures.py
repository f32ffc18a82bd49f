"""Draws a deck's cards and symbols as figures on a page: scaled, ringed and named."""

import math
import re
import unicodedata
from collections.abc import Collection, Sequence

import numpy as np

from deckgen.artwork.symbol import ART_SIZE, Look
from deckgen.cards.deck import Card, Deck, Mark, card_art, card_outline
from deckgen.pages.fitting import scale_to_fit
from deckgen.pages.frame import BODY, BORDER, INK, PageContext
from deckgen.scene import (
    WHITE,
    Box,
    Colour,
    Node,
    Path,
    Shape,
    Stroke,
    Transform,
    group,
    placed,
    polygon,
    rectangle,
)
from deckgen.text import missing_characters

_RING_POINTS = 72
_RING_CLEARANCE = 1.3
_LONGEST_NAME = 60
_BEGINNERS = re.compile(r"[a-zA-Z]{1,2}|1?\d|20")  # letters, sounds and the first numbers


def faces_shown(cards: Sequence[Card], symbol: int) -> list[Look]:
    """The different faces that `symbol` has on these cards."""
    looks = (mark.look for card in cards for mark in card.marks if mark.symbol == symbol)
    return list({look.face: look for look in looks}.values())


def match_of(cards: Sequence[Card]) -> list[int]:
    return sorted(set(cards[0].symbols).intersection(*(card.symbols for card in cards)))


def printable(name: str, context: PageContext, longest: int | None = _LONGEST_NAME) -> str:
    """A file's name may be very long, or hold characters that no font at hand can draw."""
    if longest and len(name) > longest:
        name = name[: longest - 1] + "…"
    for character in missing_characters(name, context.users(BODY).fonts):
        name = name.replace(character, "?")
    return name


def alphabetical(name: str) -> str:
    """A key to sort by: accents and case aside, and with 9 before 10."""
    letters = unicodedata.normalize("NFD", name.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), plain)


def aspect(look: Look) -> float:
    """Width over height."""
    rows, columns = look.mask.shape
    return float(columns / rows)


def are_for_beginners(looks: Sequence[Look], context: PageContext) -> bool:
    """Whether the pupils are likely to be learning to read or count, and so need large print."""
    simple = [look for look in looks if look.is_counted or _BEGINNERS.fullmatch(look.lettering)]
    return bool(context.font and context.font.is_school) or len(simple) >= 0.4 * len(looks)


def paper_for(deck: Deck) -> Colour:
    """White, unless the symbols were made for a dark card and might vanish on it."""
    return WHITE if deck.is_pale else deck.background


def icon(look: Look, box: Box, paper: Colour = WHITE) -> Node:
    """`look` upright in the middle of `box`, on a tile if its paper is not the page's."""
    tile = [] if paper == WHITE else [Shape(rectangle(box, min(1.5, box.height / 4)), paper)]
    room = box.inset(min(box.width, box.height) * 0.08) if tile else box
    return group([*tile, placed(look.drawing, *box.centre, fitting_scale(look, room))])


def fitting_scale(look: Look, room: Box) -> float:
    ratio = aspect(look)
    return min(room.width / min(ratio, 1), room.height * max(ratio, 1)) / ART_SIZE


def card_scale(deck: Deck, box: Box) -> float:
    return scale_to_fit(deck.shape.width, deck.shape.height, box)


def card_figure(
    deck: Deck,
    card: Card,
    box: Box,
    paper: Colour,
    ringed: Collection[int] = (),
    *,
    edge: Stroke = BORDER,
    ink: Colour = INK,
    veiled: bool = False,
) -> Node:
    """The card as large as `box` allows, with a ring round each of the `ringed` symbols.

    If it is `veiled`, the other symbols are paler.
    """
    scale = card_scale(deck, box)
    onto_page = Transform.placing(*box.centre, scale)
    outline = card_outline(deck.shape).transformed(onto_page)
    nodes: list[Node] = [
        Shape(outline, paper, edge),
        placed(card_art(deck, card), *box.centre, scale),
    ]
    if veiled:
        match = Card(card.index, tuple(mark for mark in card.marks if mark.symbol in ringed))
        nodes.append(Shape(outline, paper, edge, fill_opacity=0.5))
        nodes.append(placed(card_art(deck, match), *box.centre, scale))
    for mark in card.marks:
        if mark.symbol in ringed:
            ring = _ring(mark, _RING_CLEARANCE / scale).transformed(onto_page)
            nodes += [Shape(ring, stroke=Stroke(WHITE, 1.5)), Shape(ring, stroke=Stroke(ink, 0.8))]
    return group(nodes)


def _ring(mark: Mark, clearance: float) -> Path:
    """A loop round the ink's convex hull: a circle round a long word would take in others."""
    mask, at = mark.look.mask, mark.placement
    rows = np.flatnonzero(mask.any(axis=1))
    first = mask[rows].argmax(axis=1)
    last = mask.shape[1] - mask[rows, ::-1].argmax(axis=1)
    ends = np.column_stack([np.concatenate([first, last]), np.tile(rows + 0.5, 2)])
    ink = (ends - np.array(mask.shape[::-1]) / 2) * at.size / max(mask.shape)
    angles = np.linspace(0, math.tau, _RING_POINTS, endpoint=False)
    outwards = np.column_stack([np.cos(angles), np.sin(angles)])
    loop = ink[(ink @ outwards.T).argmax(axis=0)] + outwards * clearance
    return polygon(map(tuple, loop.tolist())).transformed(
        Transform.placing(at.x, at.y, 1, at.angle)
    )
