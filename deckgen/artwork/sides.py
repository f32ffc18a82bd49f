"""Treats a deck's symbols as a table, with a named side for each way of showing a row.

German, English and picture are sides. Cards and worksheets ask for a symbol's face by its side,
so the order in which that symbol's faces were written decides nothing.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Protocol, TypeVar

from deckgen.errors import DeckgenError, Problem
from deckgen.messages import listed, worded
from deckgen.spec.sides import SAME, MatchSection
from deckgen.text import Language
from deckgen.text.language import language_named


@dataclass(frozen=True)
class Side:
    """Two rows' faces are on one side if they have the same `rank` within the same `family`.

    The family is `word` for text and formulas, and otherwise the `kind` of drawing. Sides that
    are drawn from one written word share its `cell`.
    """

    family: str
    rank: int = 0
    kind: str = field(default="", compare=False)
    cell: int = field(default=0, compare=False)
    heading: str = field(default="", compare=False)
    language: str = field(default="", compare=False)

    @property
    def is_word(self) -> bool:
        return self.family == "word"


WORD, PICTURE = Side("word", kind="text"), Side("picture", kind="picture")


class _OnSides(Protocol):
    @property
    def sides(self) -> tuple[Side, ...]: ...


AnyFace = TypeVar("AnyFace", bound=_OnSides)


@dataclass(frozen=True)
class Sides:
    """`shown` are those on the cards, in the piles' order. The spec may have `chosen` them.

    Unless it goes `by_name`, it may have been stored before sides had names.
    """

    all: tuple[Side, ...] = ()
    shown: tuple[Side, ...] = ()
    match: MatchSection = SAME
    chosen: bool = False
    by_name: bool = False

    @classmethod
    def of(cls, rows: Iterable[Sequence[_OnSides]], match: MatchSection = SAME) -> Sides:
        """Every side that the rows have, in the order that most of them follow."""
        seen: dict[Side, list[tuple[int, Side]]] = {}
        for row in rows:
            for place, side in enumerate(side for face in row for side in face.sides):
                seen.setdefault(side, []).append((place, side))
        in_order = sorted(seen.values(), key=lambda uses: fmean(place for place, _ in uses))
        sides = tuple(next((s for _, s in uses if s.heading), uses[0][1]) for uses in in_order)
        return cls(sides, sides, match)

    def name(self, side: Side) -> str:
        """The first of its heading, language, kind and number that tells it from the rest."""
        number = self.all.index(side)
        for trait in ("heading", "language", "kind"):
            names = [getattr(each, trait) for each in self.all]
            if names[number] and names.count(names[number]) == 1:
                return str(names[number])
        return str(number + 1)

    def label(self, side: Side, language: Language) -> str:
        """What a printed page calls it. Words with no heading or language have no such name."""
        side = self.all[self.all.index(side)]
        if side.heading or side.is_word:
            return side.heading or language.name_of(side.language)
        return language.say("Picture")

    def find(self, name: str) -> Side:
        sought = name.strip().casefold()
        found = [
            *(side for side in self.all if side.heading.casefold() == sought),
            *(side for number, side in enumerate(self.all, 1) if str(number) == sought),
            *(side for side in self.all if sought in (side.language, side.kind, side.family)),
        ]
        if not found and (code := language_named(sought)):
            found = [side for side in self.all if side.language == code]
        if sought and found:
            return found[0]
        cure = worded(
            "Their sides are {}. {words.draw} adds a side, and {words.language} names the columns.",
            listed([f"`{self.name(side)}`" for side in self.all], most=12),
        )
        raise DeckgenError(Problem(f"the symbols have no side `{name}`", cure))

    @property
    def usual_pair(self) -> tuple[Side, ...]:
        """The side that is being taught, and the one that a question sets against it."""
        if self.chosen and self.shown[1:]:
            return self.shown[:2]
        taught = min(self.shown, key=lambda side: not side.is_word)
        others = [side for side in self.all if side != taught]
        return (taught, *sorted(others, key=lambda side: side.is_word)[-1:])

    def sheet_pair(self, is_written: bool) -> tuple[Side, ...]:
        """The usual pair in a worksheet's order: a picture first, and what pupils write last.

        Where the symbols are only pictures, their names make a second side, which is `WORD`.
        """
        words = [side for side in self.all if side.is_word] or [WORD]
        taught, other = (*self.usual_pair, words[0])[:2]
        if not is_written:
            return tuple(sorted((taught, other), key=lambda side: side.is_word))
        if taught.is_word:
            return other, taught
        return taught, other if other.is_word else words[0]

    def pick(self, faces: Sequence[AnyFace], wanted: Sequence[Side]) -> list[AnyFace | None]:
        """A row's face for each side. One that it lacks falls back on a side not yet picked."""
        picked: list[AnyFace | None] = []
        for side in wanted:
            own = next((face for face in faces if side in face.sides), None)
            # `hotel` against `hotel` asks nothing, though 10 against 10 does.
            picked.append(None if self.match.is_same and own in picked else own)
        if not self.match.is_same and self.match_between(wanted[0], wanted[-1]).is_same:
            return picked  # `s` cannot stand in for the picture of `sun`
        for place, own in enumerate(picked):
            # 7 may stand in for its own dots, but not for the 13 that it is to be added to.
            taken = [] if self.match.is_same else [f.sides[0].cell for f in picked if f]
            free = (f for f in faces if f not in picked and f.sides[0].cell not in taken)
            picked[place] = own or next(free, None)
        return picked

    def match_between(self, one: Side, other: Side) -> MatchSection:
        return SAME if one.cell == other.cell else self.match
