"""Records who wins from n spots on the plane, as far as others have published it."""

from typing import NamedTuple

# The mod 6 pattern is a conjecture: it is used only as far as it has been checked.
_NORMAL_CHECKED = frozenset({*range(1, 45), 47, 53})
_MISERE_KNOWN_TO = 20
_MISERE_FIRST_WINS = frozenset({1, 5, 6, 10, 11, 12, 16, 17, 18})


class Published(NamedTuple):
    first_wins: bool
    source: str


def published(spots: int, misere: bool) -> Published | None:
    if misere:
        known = spots <= _MISERE_KNOWN_TO
        return Published(spots in _MISERE_FIRST_WINS, "OEIS A164950") if known else None
    if spots not in _NORMAL_CHECKED:
        return None
    source = "Applegate, Jacobson and Sleator, 1991" if spots <= 11 else "Lemoine and Viennot, 2011"
    return Published(spots % 6 in (3, 4, 5), source)
