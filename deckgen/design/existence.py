"""Says why the catalogue lacks a deck: it is impossible, an open problem, or merely absent.

In design theory's letters there are v cards, each symbol is on k of them, and any t share λ.
Only a theorem makes a deck impossible: everything else is open or merely not in the catalogue.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from math import comb, isqrt

from deckgen.design.fields import prime_power
from deckgen.design.wording import rule
from deckgen.messages import counted

_BRC = "the Bruck–Ryser–Chowla theorem"
_BIGGEST_STUDIED = 200  # Symbols a card; beyond it no verdict is worth the wait.


class Answer(Enum):
    IMPOSSIBLE = "impossible"
    OPEN = "an open problem"
    ABSENT = "not in the catalogue"


@dataclass(frozen=True)
class Verdict:
    answer: Answer
    reason: str = ""

    def __str__(self) -> str:
        return self.answer.value + (": " + self.reason if self.reason else "")


_ABSENT = Verdict(Answer.ABSENT, "such a deck may exist, but deckgen has no construction for it")


def plane_verdict(order: int) -> Verdict:
    """On the full Dobble deck with `order` + 1 symbols a card."""
    needs = f"the full deck of {order * order + order + 1:,} cards would be a projective plane"
    if order == 1:
        return Verdict(Answer.ABSENT, "it would have only 3 cards, and goes by `pairs-3`")
    if order < 1:
        return _impossible("the same symbol would be on every card")
    if order > _BIGGEST_STUDIED:
        return _ABSENT
    if prime_power(order):
        return Verdict(Answer.ABSENT, f"the plane of order {order} exists, but deckgen stops at 23")
    if order == 10 or not _passes_bruck_ryser_chowla(order * order + order + 1, order + 1, 1):
        proof = "Lam, Thiel and Swiercz's computer search" if order == 10 else _BRC
        return _impossible(f"{needs}, and there is no plane of order {order} (by {proof})")
    return Verdict(Answer.OPEN, f"{needs} of order {order}, and nobody knows whether one exists")


def design_verdict(t: int, v: int, k: int, lam: int) -> Verdict:
    """On a t-(v, k, λ) design."""
    for i in range(t):
        if lam * comb(v - i, t - i) % comb(k - i, t - i):
            what = "symbols" if i == 0 else "symbols a card" if i == 1 else f"symbols on {i} cards"
            return _impossible(f"{v} cards would need a fractional number of {what}")
    symbols = lam * comb(v, t) // comb(k, t)
    if symbols < v:
        return _impossible(f"{v} cards cannot do with {symbols} symbols (Fisher's inequality)")
    if (t, v, k, lam) == (3, 11, 5, 2):
        return _impossible("a deck of 11 cards, each symbol on 5, is known not to exist")
    if t > 2:
        derived = design_verdict(t - 1, v - 1, k - 1, lam)
        if derived.answer is not Answer.IMPOSSIBLE:
            return _ABSENT
        return _impossible(
            f"one card's symbols would make a deck of the other {v - 1} cards in which "
            f"{rule(t - 1, lam)}, but {derived.reason}"
        )
    per_card = symbols * k // v
    if symbols == v:
        return _symmetric_verdict(k, lam)
    if per_card == k + lam and lam <= 2:
        # Such a design always extends to a symmetric one (for λ = 2, by Hall and Connor).
        whole = _symmetric_verdict(per_card, lam)
        if whole.answer is not Answer.ABSENT:
            return Verdict(whole.answer, f"{v} cards would extend to a full deck; {whole.reason}")
    return _ABSENT


def request_verdict(flip: int, shared: int, per_card: int | None, cards: int | None) -> Verdict:
    """On a rule, perhaps with a card size and a number of cards."""
    if per_card is None or max(per_card, flip, shared) > _BIGGEST_STUDIED:
        return _ABSENT
    # Each further card turned up must rule out a symbol, or some symbol is on every card.
    if per_card < (fewest := flip + shared - 1):
        return _impossible(
            f"with fewer than {fewest} symbols a card, the same symbol would be on every card"
        )
    if cards is not None and (flip, shared) == (2, 1):
        most = per_card * (per_card - 1) + 1
        if cards > most:
            return _impossible(
                f"each of a card's {per_card} symbols can be on only "
                f"{counted(per_card - 1, 'other card')}, so {most} cards is the limit"
            )
        return plane_verdict(per_card - 1) if cards == most > 3 else _ABSENT
    sizes = [(v, k) for v, k in _even_sizes(flip, shared, per_card) if cards in (None, v)]
    if not sizes and cards is not None:
        return _ABSENT
    return _kindest([design_verdict(flip, v, k, shared) for v, k in reversed(sizes)])


def _even_sizes(t: int, lam: int, per_card: int) -> Iterator[tuple[int, int]]:
    """Each (v, k) that gives `per_card`. By Fisher's inequality k is at most `per_card`."""
    v = t + 1
    for k in range(t, per_card + 1):
        wanted = per_card * comb(k - 1, t - 1)
        while lam * comb(v - 1, t - 1) < wanted:
            v += 1
        if v > k and lam * comb(v - 1, t - 1) == wanted:
            yield v, k


def _kindest(verdicts: list[Verdict]) -> Verdict:
    possible = [verdict for verdict in verdicts if verdict.answer is not Answer.IMPOSSIBLE]
    if possible:
        return min(possible, key=lambda verdict: verdict.answer is Answer.OPEN)
    reasons = "; ".join(verdict.reason for verdict in verdicts[:3])
    if len(verdicts) > 3:
        reasons += "; and smaller decks fail too"
    return _impossible(
        "if every symbol is to be used equally often, "
        + (reasons or "no whole number of cards makes the counts add up")
    )


def _symmetric_verdict(k: int, lam: int) -> Verdict:
    if lam == 1 and k > 2:
        return plane_verdict(k - 1)
    v = k * (k - 1) // lam + 1
    if _passes_bruck_ryser_chowla(v, k, lam):
        return _ABSENT
    return _impossible(f"a deck of {v} cards and {v} symbols is ruled out by {_BRC}")


def _passes_bruck_ryser_chowla(v: int, k: int, lam: int) -> bool:
    order = k - lam
    if v % 2 == 0:
        return isqrt(order) ** 2 == order
    # x² = order·y² ± λ·z² must have a solution; by Holzer's bound a small one, if any.
    signed = lam if v % 4 == 1 else -lam
    reach = range(max(order, lam) + 1)
    totals = (order * y * y + signed * z * z for y in reach for z in reach if y or z)
    return any(total >= 0 and isqrt(total) ** 2 == total for total in totals)


def _impossible(reason: str) -> Verdict:
    return Verdict(Answer.IMPOSSIBLE, reason)
