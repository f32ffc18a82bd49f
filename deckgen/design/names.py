"""Looks up a typed name as a game or a catalogue entry, or says why it is neither."""

import re
import unicodedata
from math import isqrt

from deckgen.design import advice
from deckgen.design.catalogue import CATALOGUE, EVERY_DECK, GAMES, Entry
from deckgen.design.existence import Answer, Verdict, design_verdict, plane_verdict
from deckgen.errors import DeckgenError, Problem, did_you_mean
from deckgen.messages import either, option, worded

_OTHER_SPELLINGS = {"moebee": "mobee", "mobee-twin": "twin", "spot-it": "dobble"}


def plain_name(name: str) -> str:
    """`Møbee` is `mobee`, and `Plane 57` is `plane-57`."""
    letters = unicodedata.normalize("NFKD", name.casefold().replace("ø", "o"))
    plain = "-".join(re.findall(r"[^\W\d_]+|\d+", re.sub(r"[\u0300-\u036f]", "", letters)))
    return _OTHER_SPELLINGS.get(plain, plain)


def named_entries(name: str, symbols: int | None = None) -> list[Entry]:
    """The decks of that name: several only for an all-subsets deck, which keeps many rules."""
    plain = plain_name(name)
    if found := [entry for entry in EVERY_DECK if entry.name == plain]:
        return found
    family, _, cards = plain.partition("-")
    members = [entry for entry in EVERY_DECK if entry.family == family]
    if members and re.fullmatch(r"[0-9]{1,6}", cards):
        raise _missing_member(plain, members, int(cards), symbols)
    known = ["auto", *GAMES, *(entry.name for entry in CATALOGUE)]
    names = "Use dobble, mobee, twin, auto, or a name from `deckgen designs`."
    what = f"there is no design called `{name}`"
    cure = did_you_mean(plain, known) + either(names, page="Choose one from the menu.")
    raise DeckgenError(Problem(what, cure, key="design.name"))


def _missing_member(
    name: str, members: list[Entry], cards: int, symbols: int | None
) -> DeckgenError:
    family, root = members[0].family, isqrt(cards)
    biplane_size = (1 + isqrt(max(0, 8 * cards - 7))) // 2
    offers = sorted(members, key=lambda entry: abs(entry.cards - cards))[:3]
    if family == "plane" and root * root + root + 1 == cards:
        verdict = plane_verdict(root)
        offers = advice.nearest(2, 1, root + 1)
    elif family == "affine" and root * root == cards and root > 1:
        verdict = design_verdict(2, cards, root, 1)
    elif family == "mobius" and root * root + 1 == cards and root > 1:
        verdict = design_verdict(3, cards, root + 1, 1)
    elif family == "biplane" and biplane_size * (biplane_size - 1) == 2 * cards - 2 > 2:
        verdict = design_verdict(2, cards, biplane_size, 2)
    else:
        reason = worded("choose a bigger deck and keep {} of it", option("cards", cards))
        verdict = Verdict(Answer.ABSENT, reason)
    return advice.no_such_deck(f"`{name}` is " + str(verdict), offers, "design.name", symbols)
