"""Builds decks for the pairs rule in which each symbol is on two or three cards.

Give every pair of cards a symbol and each card has one for every other card. Merging the three
symbols of three cards into one takes a symbol off each, so merge until the cards are small enough.
"""

from itertools import combinations

from deckgen.design.families.blocks import Block, Blocks, in_order
from deckgen.design.stable import StableRandom


def triples_needed(cards: int, per_card: int) -> int | None:
    """How many merges it takes, if there is room for that many (by Schönheim's bound)."""
    needed = -(-cards * (cards - 1 - per_card) // 3)
    room = cards * ((cards - 1) // 2) // 3 - (cards % 6 == 5)
    return needed if 0 < needed <= room else None


def pairs_and_triples(cards: int, triples: int) -> Blocks:
    """That many triples, spread evenly over the cards, and every pair that they miss.

    Stinson's hill climb: add a random triple whenever that displaces at most one other.
    """
    random = StableRandom(cards)
    each, extra = divmod(3 * triples, cards)
    wanted = [each + (card < extra) for card in range(cards)]
    # For each card, the triple that it shares with each other card.
    joined: list[dict[int, Block]] = [{} for _ in range(cards)]
    while short := [card for card in range(cards) if len(joined[card]) < 2 * wanted[card]]:
        x = random.pick(short)
        strangers = [card for card in range(cards) if card != x and card not in joined[x]]
        y = strangers.pop(random.below(len(strangers)))
        z = random.pick(strangers)
        if z in joined[y]:
            displaced = [joined[y][z]]
        else:
            full = [card for card in (y, z) if card not in short]
            displaced = [joined[card][random.pick(list(joined[card]))] for card in full]
        if len(displaced) > 1:
            continue
        for a, b in (pair for triple in displaced for pair in combinations(triple, 2)):
            del joined[a][b], joined[b][a]
        for a, b in combinations((x, y, z), 2):
            joined[a][b] = joined[b][a] = (x, y, z)
    return in_order({joined[a].get(b, (a, b)) for a, b in combinations(range(cards), 2)})
