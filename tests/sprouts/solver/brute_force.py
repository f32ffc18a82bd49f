"""A player that tries every move to the end: no lands, no notation, no bounds, no move order."""

from itertools import count
from typing import NamedTuple


class Facts(NamedTuple):
    nimber: int
    wins_misere: bool
    shortest: int
    longest: int

    def wins(self, misere):
        return self.wins_misere if misere else self.nimber > 0


def facts(state, options, seen):
    if state not in seen:
        after = [facts(option, options, seen) for option in options(state)]
        nimbers = {option.nimber for option in after}
        seen[state] = Facts(
            next(value for value in count() if value not in nimbers),
            not after or not all(option.wins_misere for option in after),
            min((option.shortest + 1 for option in after), default=0),
            max((option.longest + 1 for option in after), default=0),
        )
    return seen[state]
