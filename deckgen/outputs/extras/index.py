"""Sets every symbol on cards, with its name and all its faces, in the order of the names."""

import math

from deckgen.artwork.symbol import Symbol
from deckgen.cards.deck import Deck
from deckgen.outputs.extras.panel import SMALLEST_TYPE, Leaf, Panel
from deckgen.outputs.guide.symbol_list import faces_in_a_row, tile_name
from deckgen.pages.card_figures import alphabetical, aspect, paper_for
from deckgen.pages.frame import INK, PageContext
from deckgen.scene import Box, Node, Shape, rectangle
from deckgen.text import Style, paragraph, text_width, wrap

_GAP = 1.2
_LEAST_TYPE = 0.108  # points for each mm of the card's size: 8 on the usual cards
_PICTURE, _ROW = 4.2, 3.0  # in ems: the height of a picture alone, and of words or several faces
_ZOOMS = (1.6, 1.4, 1.25, 1.1, 1)  # the largest is taken that costs no card


def index_leaves(deck: Deck, context: PageContext, panel: Panel) -> list[Leaf]:
    least = max(SMALLEST_TYPE, _LEAST_TYPE * math.sqrt(panel.card.area_within(0)))
    return min((_leaves(deck, context, panel, least * zoom) for zoom in _ZOOMS), key=len)


def _leaves(deck: Deck, context: PageContext, panel: Panel, size: float) -> list[Leaf]:
    symbols = sorted(deck.symbols, key=lambda symbol: alphabetical(symbol.name))
    style = context.users(Style(size, colour=INK, leading=1.05))
    art = style.em * (_ROW if all(map(_is_grouped, symbols)) else _PICTURE)
    widest = max(_tile_width(symbol, art, style, context) for symbol in symbols)
    width = min(widest, panel.width(panel.top, art * 2))
    lines = max(len(wrap(tile_name(s, context), width, style)) * _is_named(s) for s in symbols)
    lines = 2 if any(map(_fills_its_tile, symbols)) else min(lines, 2)
    height = min(art + lines * style.line_height + _GAP / 2, (panel.bottom - panel.top) * 0.8)
    rows = _rows(panel, width, height)
    count = math.ceil(len(symbols) / sum(places for _, places in rows))
    leaves = []
    for number in range(count):
        part = symbols[number * len(symbols) // count : (number + 1) * len(symbols) // count]
        tiles = zip(part, _tiles(rows, len(part), panel, height), strict=True)
        nodes = [node for each in tiles for node in _entry(*each, art, style, deck, context)]
        heading = context.language.say("The symbols") + f" {number + 1}/{count}" * (count > 1)
        leaves.append(Leaf(heading, nodes))
    return leaves


def _is_named(symbol: Symbol) -> bool:
    """A word or a caption says its own name, and a camera's name for a photo says nothing."""
    is_written = symbol.shows_its_name or any(k.lettering == symbol.name for k in symbol.faces)
    return not is_written and any(look.has_name for look in symbol.faces)


def _fills_its_tile(symbol: Symbol) -> bool:
    """A picture with no name under it takes the name's room too."""
    return not (_is_named(symbol) or _is_grouped(symbol))


def _is_grouped(symbol: Symbol) -> bool:
    return len(symbol.faces) > 1 or symbol.faces[0].is_word


def _tile_width(symbol: Symbol, art: float, style: Style, context: PageContext) -> float:
    """Enough for every face, and for a name on two lines."""
    if _fills_its_tile(symbol):
        return 1.4 * art
    faces = sum(min(max(aspect(look) / 2.4, 1), 2.5) + 0.4 for look in symbol.faces) * art
    name = tile_name(symbol, context) if _is_named(symbol) else ""
    longest = max(text_width(word, style) for word in name.split(" "))
    return max(faces - 0.2 * art, longest * 0.92, text_width(name, style) / 1.8)


def _rows(panel: Panel, width: float, height: float) -> list[tuple[float, int]]:
    """Each row's top and how many tiles it holds, spread as far as costs no tile."""
    room, pitch = panel.bottom - panel.top, height + _GAP

    def spaced(count: int, step: float) -> list[tuple[float, int]]:
        tops = (panel.top + (step - pitch) / 2 + row * step for row in range(count))
        rows = [(top, int((panel.width(top, height) + _GAP) / (width + _GAP))) for top in tops]
        return [row for row in rows if row[1]]

    count = int((room + _GAP) / pitch)
    spare = (room + _GAP - count * pitch) / count
    steps = (pitch + spare * quarters / 4 for quarters in range(4, -1, -1))
    best = max((spaced(count, step) for step in steps), key=lambda rows: sum(n for _, n in rows))
    return best or [(panel.top, 1)]


def _tiles(rows: list[tuple[float, int]], count: int, panel: Panel, height: float) -> list[Box]:
    """The fullest rows give up the places that are not needed, the narrowest first."""
    places = [each for _, each in rows]
    narrowness = [-panel.width(top, height) for top, _ in rows]
    while sum(places) > count:
        places[max(range(len(places)), key=lambda row: (places[row], narrowness[row], row))] -= 1
    used = [(top, across) for (top, _), across in zip(rows, places, strict=True) if across]
    pitch = min((panel.width(top, height) + _GAP) / across for top, across in used)
    return [
        Box((place - across / 2) * pitch + _GAP / 2, top, pitch - _GAP, height)
        for top, across in used
        for place in range(across)
    ]


def _entry(
    symbol: Symbol, tile: Box, art: float, style: Style, deck: Deck, context: PageContext
) -> list[Node]:
    art = tile.height if _fills_its_tile(symbol) else art
    box, paper = tile._replace(height=min(art, tile.height * 0.95)), paper_for(deck)
    is_grouped = _is_grouped(symbol)
    tint = paper.mixed(INK, 0.05) if is_grouped else paper
    spare = 0 if is_grouped else max(0, box.width - 1.3 * art)
    box = box._replace(x=box.x + spare / 2, width=box.width - spare)
    nodes: list[Node] = [Shape(rectangle(box, art / 6), tint)]
    room = box.inset(art / (8 if is_grouped else 30))
    nodes += faces_in_a_row(symbol.faces, room, style.size * 1.6, paper, context, deck.sides.match)
    if _is_named(symbol):
        name, height = tile_name(symbol, context), tile.bottom - box.bottom
        x, y, width = tile.x, box.bottom + _GAP / 3, tile.width
        block = paragraph(name, x, y, width, style, "centre", height=height, users_text=True)
        nodes.append(block.drawing)
    return nodes
