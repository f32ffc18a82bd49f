"""Finds a few changes, of one symbol each, that mend a broken deck or most of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import combinations, product
from math import comb

from deckgen.design.verifier import Group
from deckgen.inputs.table import usual

_MOST_EDITS = 24
_MOST_SETS_A_CARD = 3_000
_SUSPECT_CARDS = 6
_SUSPECT_SYMBOLS = 4
_ALIKE = 0.7


@dataclass(frozen=True)
class Edit:
    """On one card, `old` goes and `new` comes; either may be None."""

    card: int
    old: str | None
    new: str | None
    mends: int
    breaks: int

    @property
    def likeness(self) -> float:
        if self.old is None or self.new is None:
            return 0.0
        return SequenceMatcher(None, self.old.casefold()[:60], self.new.casefold()[:60]).ratio()

    @property
    def is_misspelling(self) -> bool:
        return self.likeness >= _ALIKE and not any(map(str.isdigit, self.new or ""))


class Workbench:
    """A deck under repair, with the sets of cards that still break the rule."""

    def __init__(self, cards: dict[int, set[str]], faults: set[Group], flip: int, shared: int):
        self.cards = {index: set(card) for index, card in cards.items()}
        self.faults = set(faults)
        self._flip, self._shared = flip, shared
        self._size = usual(map(len, cards.values()))

    def repair(self) -> list[Edit]:
        """Make the best edit again and again, while one mends more than it breaks."""
        edits: list[Edit] = []
        if comb(len(self.cards) - 1, self._flip - 1) > _MOST_SETS_A_CARD:
            return edits
        while self.faults and len(edits) < _MOST_EDITS:
            uses = Counter(symbol for card in self.cards.values() for symbol in card)
            options = [edit for card in self._suspects(uses) for edit in self._edits(card, uses)]
            best = max(options, key=lambda edit: self._merit(edit, uses), default=None)
            if best is None or best.mends <= best.breaks:
                break
            for edit in self._renaming(best, uses) or [best]:
                self.apply(edit)
                edits.append(edit)
        return edits

    def copy(self) -> Workbench:
        return Workbench(self.cards, self.faults, self._flip, self._shared)

    def apply(self, edit: Edit) -> None:
        card = self.cards[edit.card]
        card -= {edit.old}
        card |= {edit.new} if edit.new else set()
        self.faults = {group for group in self.faults if edit.card not in group}
        for others, common in self._others(edit.card):
            if len(common & card) != self._shared:
                self.faults.add(tuple(sorted((*others, edit.card))))

    def blame(self) -> Counter[int]:
        return Counter(card for group in sorted(self.faults) for card in group)

    def _renaming(self, best: Edit, uses: Counter[str]) -> list[Edit]:
        """If `best` only begins to undo a name misspelt on several cards, the edits that do."""
        if best.new is None:
            return []
        for old in sorted(self.cards[best.card], key=lambda symbol: (uses[symbol], symbol))[:2]:
            holders = [index for index, card in self.cards.items() if old in card]
            if len(holders) < 2 or any(best.new in self.cards[index] for index in holders):
                continue
            trial = self.copy()
            for index in holders:
                trial.apply(Edit(index, old, best.new, 0, 0))
            mends = len(self.faults - trial.faults)
            if trial.faults <= self.faults and mends > best.mends:
                return [Edit(index, old, best.new, mends // len(holders), 0) for index in holders]
        return []

    def _suspects(self, uses: Counter[str]) -> list[int]:
        blame = self.blame()

        def suspicion(index: int) -> tuple[int, bool, int]:
            card = self.cards[index]
            rarest = min((uses[symbol] for symbol in card), default=0)
            return -blame[index], len(card) == self._size, rarest

        return sorted(blame, key=suspicion)[:_SUSPECT_CARDS]

    def _others(self, index: int) -> Iterator[tuple[Group, set[str]]]:
        """Each set of other cards that could be turned up with this one, and what they share."""
        for others in combinations(sorted(self.cards.keys() - {index}), self._flip - 1):
            yield others, set.intersection(*(self.cards[other] for other in others))

    def _edits(self, index: int, uses: Counter[str]) -> Iterator[Edit]:
        card = self.cards[index]
        surpluses = [
            (common, len(common & card) - self._shared) for _, common in self._others(index)
        ]
        gain: Counter[str] = Counter()
        for common, surplus in surpluses:
            for symbol in common:
                helps = surplus > 0 if symbol in card else surplus < 0
                gain[symbol] += 1 if helps else -(surplus == 0)
        olds = sorted(card, key=lambda symbol: (-gain[symbol], uses[symbol], symbol))
        news = sorted(gain.keys() - card, key=lambda symbol: (-gain[symbol], symbol))
        for old, new in product([None, *olds[:_SUSPECT_SYMBOLS]], [None, *news[:_SUSPECT_SYMBOLS]]):
            mends = breaks = 0
            for common, surplus in surpluses:
                after = surplus + (new in common) - (old in common)
                mends += abs(after) < abs(surplus)
                breaks += abs(after) > abs(surplus)
            if mends:
                yield Edit(index, old, new, mends, breaks)

    def _merit(self, edit: Edit, uses: Counter[str]) -> tuple[int, int, float, int]:
        size = len(self.cards[edit.card]) + (edit.new is not None) - (edit.old is not None)
        before = abs(len(self.cards[edit.card]) - self._size)
        rarity = -uses[edit.old] if edit.old else 0
        return edit.mends - edit.breaks, before - abs(size - self._size), edit.likeness, rarity
