"""A request that cannot be met, or could be bettered, becomes advice with lines to paste."""

from __future__ import annotations

from collections.abc import Iterable

from deckgen.design import fitting
from deckgen.design.catalogue import CATALOGUE, GAMES, Entry, best, spec_value, with_rule
from deckgen.design.existence import Verdict, plane_verdict
from deckgen.design.fitting import Fit
from deckgen.design.wording import counted, rule
from deckgen.errors import DeckgenError, Problem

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
    offers: list[Entry],
    key: str,
    have: int | None = None,
    per_card: int | None = None,
) -> DeckgenError:
    """`have` is how many symbols there are, and `per_card` the card size that was asked for."""
    lines = [entry_line(entry, have) for entry in offers]
    usable = [entry.per_card for entry in offers if have is None or entry.symbols <= have]
    one_rule = len({(entry.flip, entry.shared) for entry in offers}) == 1
    if one_rule and per_card not in usable:
        lines += _cut_down(offers[0].flip, offers[0].shared, per_card, have, free=not usable)
    cure = "The nearest decks that exist:\n" + paste_lines(lines)
    return DeckgenError(Problem(f"{subject} is {verdict}", cure, key=key))


def _cut_down(
    flip: int, shared: int, per_card: int | None, have: int | None, free: bool
) -> list[tuple[str, str]]:
    """What `auto` can make when no whole deck has that card size, or so few symbols."""
    lines = []
    if per_card and per_card <= _MOST_CUT_DOWN:
        sizes = range(per_card, per_card + 1)
        if fit := fitting.best_fit(flip, shared, sizes, have):
            value, remark = fit_line(fit, fixed=True)
            remark += f"; {counted(fit.padding, 'symbol')} just for padding" if fit.padding else ""
            # Without `cards`, a spec that names no symbols would ask for a whole deck again.
            lines.append((f"{value[:-1]}, cards: {fit.cards}}}", remark))
    if free and (fit := fitting.best_fit(flip, shared, fitting.card_sizes(flip, shared), have)):
        lines.append(fit_line(fit, fixed=False))
    return lines


def too_few_symbols(
    what: str, needed: int, have: int, flip: int, shared: int, per_card: int | None
) -> DeckgenError:
    """`what` says how many are needed and why; the cure says what `have` are enough for."""
    fixed = per_card and fitting.best_fit(flip, shared, range(per_card, per_card + 1), have)
    free = fitting.best_fit(flip, shared, fitting.card_sizes(flip, shared), have)
    lines = [fit_line(free, fixed=False)] if free else []
    if fixed and not (free and free.per_card == fixed.per_card):
        lines.append(fit_line(fixed, fixed=True))
    if not free and (pairs := fitting.best_fit(2, 1, fitting.card_sizes(2, 1), have)):
        lines.append(("auto", f"{pairs.size}; {rule(2, 1)}"))
    cure = f"Add {counted(needed - have, 'more symbol')}"
    cure += (
        f", or choose a deck that {have} are enough for:\n{paste_lines(lines)}" if lines else "."
    )
    there = "is only 1" if have == 1 else f"are only {have}" if have else "are none"
    return DeckgenError(Problem(f"{what}, but there {there}", cure, key="symbols"))


def growth_notes(
    fit: Fit, sizes: range, symbols: int, free: bool, noun: str = "picture"
) -> list[str]:
    """What a few more symbols would give, and what fuller cards would."""
    flip, shared = fit.flip, fit.shared
    notes = []
    within_reach = [
        other
        for other in fitting.fits(flip, shared, sizes)
        if symbols < other.symbols <= symbols + max(3, symbols // 8)
        and other.cards >= max(fit.cards * _MUCH_BIGGER, fit.cards + 2)
    ]
    if within_reach:
        bigger = max(within_reach, key=lambda o: (o.cards - fit.cards) / (o.symbols - symbols))
        more = bigger.symbols - symbols
        gives = "gives" if more == 1 else "give"
        notes.append(f"{counted(more, f'more {noun}')} {gives} {bigger.cards} cards")
    return notes + (fuller_deck_notes(flip, shared, fit.cards, symbols) if free else [])


def fuller_deck_notes(flip: int, shared: int, cards: int, symbols: int) -> list[str]:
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
    return [
        f"`per_card: {bigger.per_card}` gives a bigger deck with fuller cards: "
        f"{bigger.cards} cards from {bigger.symbols} symbols"
    ]


def no_plane_notes(per_card: int) -> list[str]:
    """Why there is no Dobble deck with that many symbols a card, if there is none."""
    if per_card < 3 or GAMES["dobble"].deck(per_card):
        return []
    return [f"`dobble` with {per_card} a card is {plane_verdict(per_card - 1)}"]


def entry_line(entry: Entry, have: int | None = None) -> tuple[str, str]:
    remark = f"{entry.size}; {rule(entry.flip, entry.shared)}"
    if have is not None and entry.symbols > have:
        remark += f"; needs {counted(entry.symbols - have, 'more symbol')}"
    return spec_value(entry), remark


def fit_line(fit: Fit, fixed: bool) -> tuple[str, str]:
    keys = []
    if (fit.flip, fit.shared) != (2, 1):
        keys += [f"flip: {fit.flip}", f"shared: {fit.shared}"]
    if fixed:
        keys.append(f"per_card: {fit.per_card}")
    return f"{{name: auto, {', '.join(keys)}}}" if keys else "auto", fit.size


def paste_lines(offers: Iterable[tuple[str, str]]) -> str:
    lines = list(offers)
    width = max(len(value) for value, _ in lines)
    return "\n".join(f"design: {value:<{width}}  # {remark}" for value, remark in lines)
