"""Draws a deck's symbols as rows of named tiles, in alphabetical order, with every face."""

import itertools
import re
from collections.abc import Sequence

from deckgen.artwork.symbol import Look, Symbol
from deckgen.cards.deck import Deck
from deckgen.outputs.guide.theme import PALE
from deckgen.pages.card_figures import alphabetical, aspect, icon, paper_for, printable
from deckgen.pages.fitting import batched
from deckgen.pages.frame import INK, SOFT_INK, PageContext
from deckgen.pages.match_words import match_sign
from deckgen.pages.strips import Strip
from deckgen.scene import WHITE, Box, Colour, Node, Shape, Stroke, placed, rectangle
from deckgen.spec.sides import SAME, MatchSection
from deckgen.text import Style, label, paragraph, text_width

_NAME = Style(7.5, colour=INK, leading=1.1)
_GAP = 1.5
_ART_HEIGHT = 11.5
_WORD_SIZE = 15.0
_NAME_HEIGHT = 6.0
_LOW_ART, _LOW_NAME, _SHORT_NAME = 9.5, 4.2, 20
_MOST_COLUMNS = 10
# So few faces still fit on one page when they are drawn larger.
_FEW, _FEW_ZOOM = 48, 1.24


def symbol_rows(deck: Deck, context: PageContext, width: float, alone: bool = True) -> list[Strip]:
    """Symbols with as many faces share a grid, so that one with many does not widen them all."""
    rows = []
    zoom = _FEW_ZOOM if alone and sum(len(symbol.faces) for symbol in deck.symbols) <= _FEW else 1
    in_order = sorted(deck.symbols, key=lambda symbol: (_kind(symbol), alphabetical(symbol.name)))
    for (count, wordy), alike in itertools.groupby(in_order, _kind):
        faces_a_row = _MOST_COLUMNS - 3 * wordy + (count > 1) + (wordy and count > 2)
        columns = max(1, int(faces_a_row / zoom / count))
        for symbols in batched(list(alike), columns):
            row = _row(symbols, columns, deck, context, width / zoom)
            nodes = [placed(node, 0, 0, zoom) for node in row.nodes]
            rows.append(Strip(nodes, row.height * zoom, row.space * zoom))
    return rows


def _kind(symbol: Symbol) -> tuple[int, bool]:
    return len(symbol.pile_faces), any(look.is_word for look in symbol.faces)


def _row(
    symbols: Sequence[Symbol], columns: int, deck: Deck, context: PageContext, width: float
) -> Strip:
    # Tiles with several faces are wide, so short names need only one line.
    is_low = all(len(s.faces) > 1 and len(s.name) <= _SHORT_NAME for s in symbols)
    art_height, name_height = (_LOW_ART, _LOW_NAME) if is_low else (_ART_HEIGHT, _NAME_HEIGHT)
    if all(symbol.shows_its_name for symbol in symbols):
        art_height, name_height = _ART_HEIGHT, 1.5
    height = 1.5 + art_height + name_height
    tiles = Box(0, 0, width, height).cells(columns, 1, _GAP)
    paper, style, nodes = paper_for(deck), context.users(_NAME), list[Node]()
    for symbol, tile in zip(symbols, tiles, strict=False):
        nodes.append(Shape(rectangle(tile, 2), stroke=Stroke(PALE, 0.6)))
        art = tile.inset(1.5)._replace(height=art_height)
        nodes.append(Shape(rectangle(art.inset(-0.6), 1.5), paper))
        nodes += faces_in_a_row(symbol.faces, art, _WORD_SIZE, paper, context, deck.sides.match)
        if symbol.shows_its_name or symbol.is_camera_named:
            continue
        name, room = tile_name(symbol, context), name_height - 0.1
        left, across = tile.x + 0.6, tile.width - 1.2
        block = paragraph(name, left, 0, across, style, "centre", height=room, users_text=True)
        top = height - (name_height + block.height) / 2
        nodes.append(Strip([block.drawing], 0).at(0, top))
    return Strip(nodes, height, space=_GAP)


def faces_in_a_row(
    looks: Sequence[Look],
    box: Box,
    word_size: float,
    paper: Colour,
    context: PageContext,
    match: MatchSection = SAME,
) -> list[Node]:
    """Words share one type size, which is `word_size` points if there is room."""
    if not match.is_same and len(looks) == 1:
        looks = [*looks] * len(looks[0].sides)  # as in 10 + 10
    lettering = context.users(Style(word_size, bold=True))
    widths = [aspect(look) * box.height for look in looks]
    for place, look in enumerate(looks):
        if look.is_word:
            widths[place] = min(widths[place], text_width(printable(look.name, context), lettering))
    gap = min(box.height * 0.55, box.width / (3 * len(looks)))
    gaps = gap * (len(looks) - 1)
    shrink = min(1, (box.width - gaps) / sum(widths))
    sign = Style(gap * 2.7, colour=max((SOFT_INK, WHITE), key=paper.contrast))
    x = box.centre[0] - (sum(widths) * shrink + gaps) / 2
    baseline = box.centre[1] + sign.em / 3
    nodes: list[Node] = []
    for look, width in zip(looks, widths, strict=True):
        if nodes:
            nodes.append(label(match_sign(match, looks), x - gap / 2, baseline, sign, "centre"))
        nodes.append(icon(look, Box(x, box.y, width * shrink, box.height)))
        x += width * shrink + gap
    return nodes


def tile_name(symbol: Symbol, context: PageContext) -> str:
    """A file's name may have no spaces, and on one line it would shrink past reading."""
    name = printable(symbol.name, context)
    return re.sub(r"\S{21,}", lambda run: re.sub(r"(?<=[_-])(?=\w)", " ", run[0]), name)
