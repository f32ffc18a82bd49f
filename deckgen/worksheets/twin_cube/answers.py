"""Makes the teacher's pages on the cube deck: its symbols, proof, cards and relatives."""

from collections.abc import Sequence

from deckgen.artwork.symbol import Symbol
from deckgen.cards.deck import Deck
from deckgen.design.cube import SKEW_PAIRS
from deckgen.pages.card_figures import card_figure, icon, paper_for
from deckgen.pages.frame import BODY, BORDER, INK, STRONG
from deckgen.pages.strips import Strip, prose, stacked
from deckgen.pages.widgets import badge, centred, heading_strip, outline
from deckgen.scene import Box, Colour, Node
from deckgen.text import Language, Style, label, paragraph
from deckgen.worksheets.twin_cube import facts
from deckgen.worksheets.twin_cube.cubes import cube, grid, symbol_cube


def symbol_strips(
    symbols: Sequence[Symbol], paper: Colour, language: Language, width: float
) -> list[Strip]:
    """A cube for each symbol, over its number and, if the deck has enough `symbols`, its look."""

    def row(numbers: range) -> Strip:
        nodes: list[Node] = []
        for number, cell in zip(numbers, Box(0, 0, width, 26).cells(6, 1, 2), strict=False):
            nodes.append(symbol_cube(cell, number))
            nodes.append(centred(str(number + 1), cell.x + (4 if symbols else 12), 31))
            if symbols:
                box = Box(cell.x + 8, 27, cell.width - 11, 8)
                nodes.append(icon(symbols[number].looks[0], box, paper))
        return Strip(nodes, 35, space=3.5)

    skew = len(SKEW_PAIRS)
    return [
        heading_strip(language.say("The 24 skew pairs: one symbol each"), width),
        *(row(range(start, start + 6)) for start in range(0, skew, 6)),
        stacked(
            heading_strip(language.say("The two tetrahedra: two symbols each"), width),
            row(range(skew, len(facts.BLOCKS))),
        ),
    ]


def proof_strips(language: Language, width: float) -> list[Strip]:
    say = language.say
    reasons = (
        say(
            "An L on a face. Keep either of its edges: "
            "just one edge at the third corner is skew to it."
        ),
        say(
            "An edge and a far corner. Of the three edges at that corner, "
            "one is parallel to the edge and two are skew to it."
        ),
        say(
            "No two of the corners share an edge, so no skew pair covers them. "
            "They lie on one tetrahedron, which has two symbols."
        ),
    )
    strips = [heading_strip(say("Why any three cards share exactly two symbols"), width)]
    for case, reason in zip(facts.CASES, reasons, strict=True):
        first, *others = Box(width - 108, 0, 108, 30).cells(3, 1, 9)
        nodes = [paragraph(reason, 0, 2, width - 114, BODY, height=32).drawing, cube(first, case)]
        nodes.append(centred(facts.spelt(case), first.centre[0], 33))
        for sign, box, symbol in zip("→+", others, facts.symbols_on(case), strict=True):
            nodes += [centred(sign, box.x - 4.5, 15), symbol_cube(box, symbol)]
            nodes.append(centred(str(symbol + 1), box.centre[0], 33))
        strips.append(Strip(nodes, 35, space=4))
    finished = grid(facts.BLOCKS, width, 7)
    return [*strips, stacked(heading_strip(say("The finished grid"), width), finished)]


def card_strips(deck: Deck, language: Language, width: float) -> list[Strip]:
    """Only for the cube deck itself."""
    area = Box(0, 0, width, 90)
    nodes: list[Node] = []
    for card, letter, box in zip(deck.cards, facts.LETTERS, area.cells(4, 2, 2), strict=True):
        nodes.append(card_figure(deck, card, box, paper_for(deck)))
        nodes.append(badge(letter, box.x + 2.6, box.y + 2.6, radius=2.6))
    return [stacked(heading_strip(language.say("The cards"), width), Strip(nodes, area.height, 3))]


def other_solutions(language: Language, width: float) -> list[Strip]:
    half, copies = facts.solutions()
    text = language.say(
        "Apart from renaming the cards there are exactly four solutions, as a search of every "
        "possibility shows. Each is made of two decks of 14 symbols in which any three cards share "
        "one. Below, a symbol is written as its four cards. Take the first row and any one other; "
        "a boxed symbol is in both, so it is doubled. The solution with 2 doubled symbols is the "
        "cube deck with its cards renamed."
    )
    rows = [_blocks(language.say("The first 14 symbols"), half, [], width)]
    for doubled, copy in copies.items():
        title = language.count(
            "14 more, with {n} doubled symbol", "14 more, with {n} doubled symbols", doubled
        )
        rows.append(_blocks(title, copy, half, width))
    heading = heading_strip(language.say("The other solutions"), width)
    return [stacked(heading, prose(text, width, space=1), *rows)]


def _blocks(
    title: str, blocks: Sequence[facts.Block], boxed: Sequence[facts.Block], width: float
) -> Strip:
    nodes = [label(title, 0, 3, STRONG, width=width)]
    for block, cell in zip(blocks, Box(0, 5, width, 6).cells(len(blocks), 1, 1), strict=True):
        nodes.append(centred(facts.spelt(block), *cell.centre, Style(9, colour=INK)))
        if block in boxed:
            nodes.append(outline(cell, BORDER, 1))
    return Strip(nodes, 11, space=3)
