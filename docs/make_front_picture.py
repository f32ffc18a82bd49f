"""Draws the README's picture from real builds.

python docs/make_front_picture.py
"""

from pathlib import Path
from typing import Any

from deckgen.cards.deck import card_face, card_outline
from deckgen.outputs.printout import Printout
from deckgen.pipeline.plan import plan
from deckgen.pipeline.render import render, render_deck
from deckgen.pipeline.reporter import Reporter
from deckgen.scene import WHITE, Box, Colour, Node, Page, Shape, group, placed, rectangle
from deckgen.spec.reader import load_spec
from deckgen.writers import rasterise

TABLE = Colour(31, 78, 121)
WIDTH, HEIGHT = 370, 202
PITCH = 95


def printed(name: str, indices: set[int], **overrides: Any) -> Printout:
    planned = plan(load_spec(name, overrides=overrides), Reporter())
    return render_deck(planned.decks[0], Reporter(), indices)


def fronts(name: str, indices: set[int], **overrides: Any) -> list[Node]:
    deck = printed(name, indices, **overrides).deck
    return [group([card_face(deck, card)], card_outline(deck.shape)) for card in deck.cards]


def back() -> Node:
    options = {"backs": "pattern", "back_colour": "teal", "back_text": "With love"}
    deck = printed("dobble", set(), title="Our zoo", print=options)
    return group([deck.back(0)], card_outline(deck.deck.shape))


def worksheet(name: str, sheet: Any) -> Node:
    spec = load_spec(name, overrides={"worksheets": [sheet]})
    page = render(plan(spec, Reporter()), Reporter()).handouts.pages[0]
    return group([Shape(rectangle(Box(0, 0, page.width, page.height)), WHITE), *page.children])


def main() -> None:
    cards = [*fronts("dobble", {0, 5}), back()]
    cards += fronts("vocabulary", {3}, card={"border": "gold"})
    cards += fronts("fractions", {1}, design={"name": "dobble", "per_card": "5"})
    cards += fronts("telling-the-time", {1})
    nodes = [Shape(rectangle(Box(0, 0, WIDTH, HEIGHT)), TABLE)]
    for place, card in enumerate(cards):
        row, column = divmod(place, 3)
        nodes.append(placed(card, 54 + PITCH * column, 53.5 + PITCH * row))
    nodes.append(placed(worksheet("picture-words", "bingo"), 297, 8.5, 0.3, 1.5))
    nodes.append(placed(worksheet("sprouts", "sprouts-puzzles"), 295, 105, 0.3, -1.5))
    picture = rasterise(Page(WIDTH, HEIGHT, tuple(nodes)), 110)
    picture.save(Path(__file__).parent / "images/cards.png", optimize=True)


if __name__ == "__main__":
    main()
