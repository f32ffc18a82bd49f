"""Advises on a request that cannot be met, or could be bettered, and offers other decks."""

from deckgen.design import fitting
from deckgen.design.catalogue import CATALOGUE, GAMES, Entry, best, spec_value, with_rule
from deckgen.design.existence import Verdict, plane_verdict
from deckgen.design.fitting import Fit
from deckgen.design.wording import rule
from deckgen.errors import DeckgenError, Problem
from deckgen.messages import Message, Offer, counted, note

MOST_PER_CARD = 30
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
    found = (best([entry for entry in decks if entry.per_card == size]) for size in sizes[:3])
    return list(filter(None, found))


def no_such_deck(
    subject: str,
    verdict: Verdict,
    decks: list[Entry],
    key: str,
    have: int | None = None,
    per_card: int | None = None,
) -> DeckgenError:
    """`have` is how many symbols there are, and `per_card` the card size that was asked for."""
    offers = [entry_offer(entry, have) for entry in decks]
    usable = [entry.per_card for entry in decks if have is None or entry.symbols <= have]
    one_rule = len({(entry.flip, entry.shared) for entry in decks}) == 1
    if one_rule and per_card not in usable:
        offers += _cut_down(decks[0].flip, decks[0].shared, per_card, have, free=not usable)
    offers.sort(key=lambda offer: offer.needs_more)
    problem = Problem(f"{subject} is " + str(verdict), "The nearest decks that exist:", key=key)
    return DeckgenError(problem.offering(*offers))


def _cut_down(
    flip: int, shared: int, per_card: int | None, have: int | None, free: bool
) -> list[Offer]:
    """What `auto` can make when no whole deck has that card size, or so few symbols."""
    offers = []
    if per_card and per_card <= _MOST_CUT_DOWN:
        sizes = range(per_card, per_card + 1)
        if fit := fitting.best_fit(flip, shared, sizes, have):
            offer, remark = fit_offer(fit, fixed=True), fit.size
            remark += f"; {counted(fit.padding, 'symbol')} just for padding" if fit.padding else ""
            # Without `cards`, a spec that names no symbols would ask for a whole deck again.
            offers.append(Offer("design", f"{offer.value[:-1]}, cards: {fit.cards}}}", remark))
    if free and (fit := fitting.best_fit(flip, shared, fitting.card_sizes(flip, shared), have)):
        offers.append(fit_offer(fit, fixed=False))
    return offers


def too_few_symbols(
    what: str, needed: int, have: int, flip: int, shared: int, per_card: int | None
) -> DeckgenError:
    """`what` says how many are needed and why; the cure says what `have` are enough for."""
    fixed = per_card and fitting.best_fit(flip, shared, range(per_card, per_card + 1), have)
    free = fitting.best_fit(flip, shared, fitting.card_sizes(flip, shared), have)
    offers = [fit_offer(free, fixed=False)] if free else []
    if fixed and not (free and free.per_card == fixed.per_card):
        offers.append(fit_offer(fixed, fixed=True))
    if not free and (pairs := fitting.best_fit(2, 1, fitting.card_sizes(2, 1), have)):
        offers.append(Offer("design", "auto", f"{pairs.size}; {rule(2, 1)}"))
    cure = f"Add {counted(needed - have, 'more symbol')}"
    cure += f", or choose a deck that {have} are enough for:" if offers else "."
    there = "is only 1" if have == 1 else f"are only {have}" if have else "are none"
    return DeckgenError(
        Problem(f"{what}, but there {there}", cure, key="symbols").offering(*offers)
    )


def growth_notes(
    fit: Fit, sizes: range, symbols: int, free: bool, noun: str = "picture"
) -> list[Message]:
    """What a few more symbols would give, and what fuller cards would."""
    flip, shared = fit.flip, fit.shared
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
    return notes + (fuller_deck_notes(flip, shared, fit.cards, symbols) if free else [])


def fuller_deck_notes(flip: int, shared: int, cards: int, symbols: int) -> list[Message]:
    """The biggest deck beyond the card size at which `auto` stops."""
    sizes = range(fitting.card_sizes(flip, shared).stop, MOST_PER_CARD + 1)
    # Only a size whose catalogue decks are within reach is worth the search.
    promising = {
        entry.per_card
        for entry in with_rule(flip, shared, CATALOGUE)
        if entry.per_card in sizes and entry.cards > cards and entry.symbols * 0.9 <= symbols
    }
    found = (
        fitting.best_fit(flip, shared, range(size, size + 1), symbols)
        for size in sorted(promising)[-2:]
    )
    bigger = max(filter(None, found), key=lambda fit: fit.cards, default=None)
    if bigger is None or bigger.cards <= cards:
        return []
    return [note("there is a bigger deck with fuller cards", "design", fit_offer(bigger, True))]


def no_plane_notes(per_card: int) -> list[Message]:
    """Why there is no Dobble deck with that many symbols a card, if there is none."""
    if per_card < 3 or GAMES["dobble"].deck(per_card):
        return []
    return [note(f"`dobble` with {per_card} a card is {plane_verdict(per_card - 1)}")]


def entry_offer(entry: Entry, have: int | None = None) -> Offer:
    remark = f"{entry.size}; {rule(entry.flip, entry.shared)}"
    lacking = 0 if have is None else max(0, entry.symbols - have)
    remark += f"; needs {counted(lacking, 'more symbol')}" if lacking else ""
    return Offer("design", spec_value(entry), remark, needs_more=bool(lacking))


def fit_offer(fit: Fit, fixed: bool) -> Offer:
    keys = []
    if (fit.flip, fit.shared) != (2, 1):
        keys += [f"flip: {fit.flip}", f"shared: {fit.shared}"]
    if fixed:
        keys.append(f"per_card: {fit.per_card}")
    return Offer("design", f"{{name: auto, {', '.join(keys)}}}" if keys else "auto", fit.size)
