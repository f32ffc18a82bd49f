"""Advises on a request that cannot be met, or could be bettered, and offers other decks."""

from deckgen.design import fitting
from deckgen.design.catalogue import CATALOGUE, GAMES, Entry, best, spec_value, with_rule
from deckgen.design.existence import plane_verdict
from deckgen.design.fitting import MOST_PER_CARD, best_fit, card_sizes
from deckgen.design.wording import rule
from deckgen.errors import DeckgenError, Problem
from deckgen.messages import Message, Offer, counted, note

_MOST_CUT_DOWN = 16  # Symbols a card; beyond it the search would hold up a refusal.
_MUCH_BIGGER = 1.15


def nearest(flip: int, shared: int, per_card: int | None, cards: int | None = None) -> list[Entry]:
    """The best deck of that card size and of the sizes either side, or decks of like rules."""
    decks = with_rule(flip, shared, CATALOGUE) or with_rule(flip, shared)
    if not decks:
        rules = dict.fromkeys((entry.flip, entry.shared) for entry in CATALOGUE)
        closest = sorted(rules, key=lambda other: (abs(other[0] - flip), abs(other[1] - shared)))
        return [nearest(*other, per_card)[0] for other in closest[:3]]
    wanted = per_card or fitting.comfortable_per_card(flip)
    if per_card is None and cards is not None:
        enough = [entry.per_card for entry in decks if entry.cards >= cards]
        wanted = min(enough, default=max(entry.per_card for entry in decks))
    sizes = sorted({entry.per_card for entry in decks}, key=lambda size: (abs(size - wanted), size))
    return [entry for size in sizes[:3] if (entry := best(decks, size))]


def no_such_deck(
    what: str, decks: list[Entry], key: str, have: int | None, per_card: int | None = None
) -> DeckgenError:
    """Offers `decks`, and what `auto` can cut if none has that card size, or so few symbols."""
    offers = [entry_offer(entry, have) for entry in decks]
    usable = [entry.per_card for entry in decks if entry.is_within(have)]
    (flip, shared), *other_rules = {(entry.flip, entry.shared) for entry in decks}
    is_cut = not other_rules and per_card and per_card not in usable and per_card <= _MOST_CUT_DOWN
    if is_cut and (fit := best_fit(flip, shared, per_card, have)):
        # Without `cards`, a spec that names no symbols would ask for a whole deck again.
        offer = fit_offer(fit, "per_card", "cards")
        padding = f"; {counted(fit.padding, 'symbol')} just for padding" if fit.padding else ""
        offers.append(Offer("design", offer.value, offer.about + padding))
    if not (other_rules or usable) and (fit := best_fit(flip, shared, None, have)):
        offers.append(fit_offer(fit))
    offers.sort(key=lambda offer: offer.needs_more)
    return DeckgenError(Problem(what, "The nearest decks that exist:", key=key).offering(*offers))


def too_few_symbols(
    what: str, needed: int, have: int, flip: int, shared: int, per_card: int | None
) -> DeckgenError:
    """`what` says how many are needed and why; the cure says what `have` are enough for."""
    fixed = per_card and best_fit(flip, shared, per_card, have)
    free = best_fit(flip, shared, None, have)
    offers = [fit_offer(free)] if free else []
    if fixed and not (free and free.per_card == fixed.per_card):
        offers.append(fit_offer(fixed, "per_card"))
    if not free and (pairs := best_fit(2, 1, None, have)):
        offers.append(Offer("design", "auto", f"{pairs.size}; {rule(2, 1)}"))
    cure = f"Add {counted(needed - have, 'more symbol')}"
    cure += f", or choose a deck that {have} are enough for:" if offers else "."
    there = "is only 1" if have == 1 else f"are only {have}" if have else "are none"
    problem = Problem(f"{what}, but there {there}", cure, key="symbols")
    return DeckgenError(problem.offering(*offers))


def growth_notes(fit: Entry, per_card: int | None, symbols: int, noun: str) -> list[Message]:
    """What a few more symbols would give, and what fuller cards would unless `per_card` is set."""
    flip, shared = fit.flip, fit.shared
    sizes = card_sizes(flip, shared, per_card)
    notes = []
    is_biggest = fit == fitting.whole_plane(flip, shared, sizes[-1], symbols)
    within_reach = [
        other
        for other in ([] if is_biggest else fitting.fits(flip, shared, sizes))
        if symbols < other.symbols <= symbols + max(3, symbols // 8)
        and other.cards >= max(fit.cards * _MUCH_BIGGER, fit.cards + 2)
    ]
    if within_reach:
        bigger = max(within_reach, key=lambda o: (o.cards - fit.cards) / (o.symbols - symbols))
        more = bigger.symbols - symbols
        gives = "gives" if more == 1 else "give"
        notes.append(note(f"{counted(more, f'more {noun}')} {gives} {bigger.cards} cards"))
    fuller = None if per_card else _fuller_deck(fit, symbols)
    if fuller and fuller.cards > fit.cards:
        offer = fit_offer(fuller, "per_card")
        notes.append(note("there is a bigger deck with fuller cards", "design", offer))
    return notes


def _fuller_deck(fit: Entry, symbols: int) -> Entry | None:
    """The biggest deck beyond the card size at which `auto` stops."""
    sizes = range(card_sizes(fit.flip, fit.shared).stop, MOST_PER_CARD + 1)
    # Only a size whose catalogue decks are within reach is worth the search.
    promising = {
        entry.per_card
        for entry in with_rule(fit.flip, fit.shared, CATALOGUE)
        if entry.per_card in sizes and entry.cards > fit.cards and entry.symbols * 0.9 <= symbols
    }
    found = (best_fit(fit.flip, fit.shared, size, symbols) for size in sorted(promising)[-2:])
    return max(filter(None, found), key=lambda other: other.cards, default=None)


def no_plane_notes(per_card: int) -> list[Message]:
    """Why there is no Dobble deck with that many symbols a card, if there is none."""
    if per_card < 3 or best(GAMES["dobble"].decks, per_card):
        return []
    return [note(f"`dobble` with {per_card} a card is {plane_verdict(per_card - 1)}")]


def entry_offer(entry: Entry, have: int | None = None) -> Offer:
    remark = f"{entry.size}; {rule(entry.flip, entry.shared)}"
    lacking = 0 if have is None else max(0, entry.symbols - have)
    remark += f"; needs {counted(lacking, 'more symbol')}" if lacking else ""
    return Offer("design", spec_value(entry), remark, needs_more=bool(lacking))


def fit_offer(fit: Entry, *fixed: str) -> Offer:
    """Asks `auto` for the deck's rule, and for those of its figures that are `fixed`."""
    keys = fixed if (fit.flip, fit.shared) == (2, 1) else ("flip", "shared", *fixed)
    settings = ", ".join(f"{key}: {getattr(fit, key)}" for key in keys)
    return Offer("design", f"{{name: auto, {settings}}}" if keys else "auto", fit.size)
