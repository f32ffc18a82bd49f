"""Narrows the catalogue to what someone has or wants, as a table to choose from."""

from collections.abc import Sequence
from itertools import groupby

from deckgen.design import advice, fitting
from deckgen.design.catalogue import CATALOGUE, EVERY_DECK, Entry, spec_value
from deckgen.design.lookup import check_numbers, find_design
from deckgen.design.wording import rule
from deckgen.messages import Message, offer_lines

COLUMNS = ("Name", "Cards", "Symbols", "Per card", "Also known as")


def matching_decks(
    flip: int | None = None,
    shared: int | None = None,
    symbols: int | None = None,
    per_card: int | None = None,
) -> list[Entry]:
    """The whole decks that fit, by rule and then from the emptiest cards to the fullest."""
    check_numbers(flip=flip, shared=shared, symbols=symbols, per_card=per_card)

    def fits(entry: Entry) -> bool:
        asked = (flip, entry.flip), (shared, entry.shared), (per_card, entry.per_card)
        affordable = symbols is None or entry.symbols <= symbols
        return affordable and all(wanted in (None, actual) for wanted, actual in asked)

    found = list(filter(fits, CATALOGUE))
    if not found and (flip or shared):
        found = list(filter(fits, EVERY_DECK))
    if not found:
        # Raises with the reason and the nearest decks, unless `auto` can cut one to fit.
        find_design(flip=flip, shared=shared, per_card=per_card, symbols=symbols)
    return sorted(found, key=lambda e: (e.flip, e.shared, e.per_card, -e.cards, e.symbols))


def best_for(
    symbols: int, flip: int | None, shared: int | None, per_card: int | None
) -> tuple[Entry, str, list[Message]] | None:
    """What `auto` makes of that many symbols, the line that asks for it, and its notes."""
    if (per_card or 0) > fitting.MOST_PER_CARD:
        return None
    if (fit := fitting.best_fit(flip or 2, shared or 1, per_card, symbols)) is None:
        return None
    offer = advice.fit_offer(fit, "per_card") if per_card else advice.fit_offer(fit)
    return fit, offer_lines([offer])[0], advice.growth_notes(fit, per_card, symbols, "picture")


def tables(decks: Sequence[Entry]) -> list[tuple[str, list[tuple[str, ...]]]]:
    """For each rule, its heading and a row of `COLUMNS` for each deck."""
    return [
        (rule(*key).capitalize(), [_row(entry) for entry in group])
        for key, group in groupby(decks, key=lambda entry: (entry.flip, entry.shared))
    ]


def _row(entry: Entry) -> tuple[str, ...]:
    alias = "" if spec_value(entry) == entry.name else spec_value(entry)
    return entry.name, str(entry.cards), str(entry.symbols), str(entry.per_card), alias
