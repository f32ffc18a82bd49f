"""Computes what the cube's answers show: the three cases, and the other solutions."""

import functools
import itertools

from deckgen.design import find_design
from deckgen.design.cube import EDGES, cube_blocks

Block = tuple[int, ...]

LETTERS = "ABCDEFGH"
BLOCKS = cube_blocks()
CARDS = [[symbol for symbol, block in enumerate(BLOCKS) if card in block] for card in range(8)]


def triples_with(edges: int) -> list[Block]:
    """Three corners hold two edges (an L), one (and a far corner) or none (a tetrahedron's)."""
    return [
        triple
        for triple in itertools.combinations(range(8), 3)
        if sum(pair in EDGES for pair in itertools.combinations(triple, 2)) == edges
    ]


CASES = [triples_with(edges)[0] for edges in (2, 1, 0)]


def symbols_on(triple: Block) -> list[int]:
    return [symbol for symbol, block in enumerate(BLOCKS) if set(triple) <= set(block)]


def spelt(block: Block) -> str:
    return "".join(LETTERS[card] for card in block)


@functools.cache
def solutions() -> tuple[list[Block], dict[int, list[Block]]]:
    """The 14 symbols of the deck in which three cards share one, and a relabelled copy to add
    to it for each number of doubled symbols that can come about."""
    cards = find_design(flip=3, shared=1, per_card=7).cards
    half = sorted(tuple(at for at, card in enumerate(cards) if s in card) for s in range(14))
    copies: dict[int, list[Block]] = {}
    # The deck's own symmetries take any three cards to any other three, so those may stay put.
    for rest in itertools.permutations(range(3, 8)):
        order = (0, 1, 2, *rest)
        copy = sorted(tuple(sorted(order[card] for card in block)) for block in half)
        copies.setdefault(len(set(copy) & set(half)), copy)
    return half, dict(sorted(copies.items()))
