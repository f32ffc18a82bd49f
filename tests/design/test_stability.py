"""Which symbol is on which card is a promise: people reprint lost cards. Never update a digest."""

import hashlib

import pytest

from deckgen.design import find_design
from deckgen.design.catalogue import CATALOGUE, EVERY_DECK

RULES = [(2, 1), (2, 2), (2, 3), (3, 1), (3, 2), (3, 3), (4, 1), (4, 2), (4, 3), (5, 2)]
REQUESTS = {
    "catalogue": [{"name": entry.name} for entry in CATALOGUE],
    "subsets": [{"name": e.name, "flip": e.flip} for e in EVERY_DECK if e not in CATALOGUE],
    "by rule": [{"flip": flip, "shared": shared} for flip, shared in RULES],
    "auto": [{"flip": t, "shared": s, "symbols": n} for t, s in RULES for n in range(8, 68)],
    "auto per card": [
        {"per_card": k, "symbols": n} for k in range(3, 13) for n in range(3 * k, 101, 3)
    ],
    "auto per card, other rules": [
        {"flip": t, "shared": s, "per_card": k, "symbols": n}
        for t, s in RULES[1:]
        for k in (7, 10, 16)
        for n in (50, 70, 120)
    ],
    "kept cards": [
        *({"name": "dobble", "cards": n} for n in (20, 30, 50, 55)),
        {"name": "dobble", "per_card": 6, "cards": 30},
        {"name": "mobee", "cards": 7},
        {"name": "twin", "cards": 6},
        {"symbols": 40, "cards": 24},
    ],
}
DIGESTS = {
    "catalogue": "f594ede6b55a0e1b",
    "subsets": "4f5ccfcacb7d2ef1",
    "by rule": "f063e0e79c88711d",
    "auto": "8b6ded092b34996d",
    "auto per card": "6812ab93f72b495f",
    "auto per card, other rules": "3e65e17bf78ee359",
    "kept cards": "28b6b0afd28af415",
}


def digest(requests):
    decks = [find_design(**request).cards for request in requests]
    return hashlib.sha256(repr(decks).encode()).hexdigest()[:16]


@pytest.mark.parametrize("group", REQUESTS)
def test_decks_are_dealt_as_they_always_were(group):
    assert digest(REQUESTS[group]) == DIGESTS[group]
