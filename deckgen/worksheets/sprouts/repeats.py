"""Remembers the games that a build has printed, so that no pupil meets one twice."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, field

from deckgen.pages.frame import PageContext
from deckgen.spec.sheets import SheetSection
from deckgen.sprouts.game import Position
from deckgen.sprouts.game.region import either_way
from deckgen.sprouts.solver.notation import lands_of


@dataclass(frozen=True)
class Printed:
    """What the pupil with this `version` has met. Pages with no version go to every pupil."""

    version: str = ""
    shown: dict[Hashable, set[str]] = field(default_factory=dict)

    @staticmethod
    def before(sheet: SheetSection, context: PageContext) -> Printed:
        """An entry with its own seed must not change with its neighbours."""
        return Printed(context.version, context.shown if sheet.seed is None else {})

    def has_game(self, position: Position) -> bool:
        """Whether one that plays the same way was printed, however it looked."""
        return self._has(lands_of(position))

    def has_figure(self, position: Position) -> bool:
        """Whether the same lines were printed, dead ones too, however bent or lettered."""
        return self._has(_figure(position))

    def add(self, position: Position) -> None:
        for key in (lands_of(position), _figure(position)):
            self.shown.setdefault(key, set()).add(self.version)

    def _has(self, key: Hashable) -> bool:
        versions = self.shown.get(key, set())
        return bool(versions & {"", self.version} if self.version else versions)


def _figure(position: Position) -> Hashable:
    def lives_round(walk: tuple[int, ...]) -> tuple[int, ...]:
        return either_way([position.lives[spot] for spot in walk])

    regions = (tuple(sorted(map(lives_round, region.boundaries))) for region in position.regions)
    return position.surface, tuple(sorted(regions))
