"""Works out the rule that some cards follow, or most nearly follow."""

from collections import Counter
from dataclasses import dataclass
from math import comb

from deckgen.design.verifier import AnyCards, faulty_sets, overlaps

MAX_SETS = 2_000_000
_MOST_FLIP_GUESSED = 5
_MOST_FAULTS_TRACED = 20_000


@dataclass(frozen=True)
class Rule:
    flip: int
    shared: int
    faults: int
    sets: int

    @property
    def misfit(self) -> float:
        """The share of sets of cards that break the rule."""
        return self.faults / self.sets if self.sets else 1.0


def nearest_rule(cards: AnyCards, flip: int | None, shared: int | None) -> Rule:
    """The best fit that agrees with `flip` and `shared`, where they are given.

    A deck made for three cards at a time usually keeps some rule for pairs as well, so of rules
    that fit equally well, the one that turns up most cards is the one meant.
    """
    found: list[Rule] = []
    for size in [flip] if flip else range(2, _MOST_FLIP_GUESSED + 1):
        sets = comb(len(cards), size)
        if not 0 < sets <= MAX_SETS or (found and sets == 1):
            break
        tally = Counter(count for _, counts in overlaps(cards, size) for count in counts)
        commonest = min((n for n in tally if n), key=lambda n: (-tally[n], n), default=1)
        if found and not shared and commonest >= found[-1].shared:
            break  # Another card rules nothing out, so this is no new rule.
        count = shared or commonest
        found.append(Rule(size, count, sets - tally[count], sets))
        if commonest <= (shared or 1):
            break
    if len(found) > 1 and all(0 < rule.faults < _MOST_FAULTS_TRACED for rule in found):
        return min(reversed(found), key=lambda rule: _cards_at_fault(cards, rule))
    unknown = Rule(flip or 2, shared or 1, 0, 0)
    return min(reversed(found), key=lambda rule: rule.misfit, default=unknown)


def lacking_one_symbol(cards: AnyCards, rule: Rule) -> list[int]:
    """The short cards, if one new symbol on them all would mend the deck."""
    fullest = max(map(len, cards), default=0)
    short = [index for index, card in enumerate(cards) if len(card) < fullest]
    if not rule.faults or comb(len(short), rule.flip) != rule.faults:
        return []
    new = object()
    mended = [[*card, new] if len(card) < fullest else card for card in cards]
    return [] if any(faulty_sets(mended, rule.flip, rule.shared)) else short


def _cards_at_fault(cards: AnyCards, rule: Rule) -> int:
    """About how many cards would have to go: a fairer measure than sets, between two flips."""
    faults = [group for group, _ in faulty_sets(cards, rule.flip, rule.shared)]
    removed = 0
    while faults:
        ((worst, _),) = Counter(card for group in faults for card in group).most_common(1)
        faults = [group for group in faults if worst not in group]
        removed += 1
    return removed
