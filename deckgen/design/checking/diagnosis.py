"""Names the likely causes of a broken listing, rather than hundreds of faulty pairs."""

from collections import Counter
from itertools import islice

from deckgen.design.checking.repair import Edit, Group, Workbench
from deckgen.design.listings import Listing
from deckgen.design.rules import Rule, lacking_one_symbol
from deckgen.design.verifier import faulty_sets
from deckgen.design.wording import quoted, sets_of
from deckgen.errors import Problem
from deckgen.inputs.table import usual
from deckgen.messages import counted, either, listed

_MOST_FAULTS_STUDIED = 20_000
_MOST_FAULTS_MENDED = 3_000
_MOST_OF_A_KIND = 12
_EXAMPLES = 5


def diagnose(listing: Listing, rule: Rule) -> list[Problem]:
    doubles = any(len(set(card)) < len(card) for card in listing.cards)
    if not doubles and (lacking := lacking_one_symbol(listing.cards, rule)):
        return [_lost_symbol(listing, lacking)]
    cards, copies = _without_copies(listing)
    places = list(cards)
    found = faulty_sets([listing.cards[index] for index in places], rule.flip, rule.shared)
    faults = {tuple(places[i] for i in group) for group, _ in islice(found, _MOST_FAULTS_STUDIED)}
    bench = Workbench(cards, faults, rule.flip, rule.shared)
    edits = _likely_edits(bench) if len(faults) < _MOST_FAULTS_MENDED else []
    for edit in edits:
        bench.apply(edit)
    doubled = {
        index: [symbol for symbol, count in Counter(card).items() if count > 1]
        for index, card in enumerate(listing.cards)
        if len(set(card)) < len(card) and index in cards
    }
    changes: dict[tuple[str | None, str | None], list[Edit]] = {}
    for edit in sorted(edits, key=lambda edit: edit.card):
        if edit.old is None and doubled.get(edit.card):
            continue  # Told with the doubled symbol, whose place it takes.
        changes.setdefault((edit.old, edit.new), []).append(edit)
    alone = not bench.faults and len(copies) + len(doubled) + len(changes) == 1
    problems = _few(listing, [_copy(listing, *pair) for pair in copies], "repeated cards")
    twice = [_doubled(listing, *item, edits, alone) for item in doubled.items()]
    problems += _few(listing, twice, "cards with a symbol twice")
    problems += [_change(listing, same, alone) for same in changes.values()]
    if bench.faults:
        total = len(bench.faults) if len(faults) < _MOST_FAULTS_STUDIED else rule.faults
        problems += _unexplained(listing, bench, rule, total)
    return problems


def _lost_symbol(listing: Listing, short: list[int]) -> Problem:
    what = (
        f"{_cards(listing, short)} are a symbol short; one new symbol on them would mend the deck"
    )
    return listing.problem(what, "Check whether a symbol was left out altogether.", short[0])


def _without_copies(listing: Listing) -> tuple[dict[int, set[str]], list[tuple[int, int]]]:
    first: dict[frozenset[str], int] = {}
    firsts = [first.setdefault(frozenset(card), index) for index, card in enumerate(listing.cards)]
    copies = [(index, original) for index, original in enumerate(firsts) if index != original]
    return {index: set(card) for card, index in first.items()}, copies


def _likely_edits(bench: Workbench) -> list[Edit]:
    """All the edits if a few mend the deck; otherwise only those that are plainly right."""
    trial = bench.copy()
    edits = trial.repair()
    kinds = {(edit.old, edit.new) for edit in edits}
    rewritten = max(Counter(edit.card for edit in edits).values(), default=0) > 2
    if not trial.faults and not rewritten and len(kinds) <= max(2, len(bench.cards) // 3):
        return edits
    return [edit for edit in edits if edit.is_misspelling and not edit.breaks]


def _few(listing: Listing, problems: list[Problem], kind: str) -> list[Problem]:
    if len(problems) <= _MOST_OF_A_KIND + 1:
        return problems
    more = listing.problem(f"there are {len(problems) - _MOST_OF_A_KIND:,} more {kind}")
    return [*problems[:_MOST_OF_A_KIND], more]


def _cards(listing: Listing, indices: list[int] | Group) -> str:
    return f"card{'s' if len(indices) > 1 else ''} {listed([listing.label(i) for i in indices])}"


def _would(alone: bool, mends: int) -> str:
    return "would mend the deck" if alone else f"would mend {counted(mends, 'fault')}"


def _copy(listing: Listing, index: int, original: int) -> Problem:
    same = f"card {listing.label(original)}"
    if listing.lines and listing.lines[original]:
        same += f" (line {listing.lines[original]})"
    what = f"card {listing.label(index)} is a repeat of {same}"
    return listing.problem(what, "Remove one of them.", index)


def _doubled(
    listing: Listing, index: int, symbols: list[str], edits: list[Edit], alone: bool
) -> Problem:
    what = f"card {listing.label(index)} has {quoted(symbols)} twice"
    added = [edit for edit in edits if edit.card == index and edit.old is None]
    if not added:
        return listing.problem(what, "Remove the repeat.", index)
    new = quoted([edit.new or "" for edit in added])
    what += f"; {new} in place of one {_would(alone, sum(edit.mends for edit in added))}"
    return listing.problem(what, "", index)


def _change(listing: Listing, edits: list[Edit], alone: bool) -> Problem:
    old, new = edits[0].old, edits[0].new
    where = _cards(listing, [edit.card for edit in edits])
    would = _would(alone, sum(edit.mends - edit.breaks for edit in edits))
    if old is None:
        what = f"`{new}` seems to be missing from {where}; adding it {would}"
    elif new is None:
        what = f"`{old}` does not belong on {where}; removing it {would}"
    elif sum(old in card for card in listing.cards) == len(edits):
        often = "once" if len(edits) == 1 else f"only {len(edits)} times"
        what = f"`{old}` appears {often}; `{new}` there {would} ({where})"
    else:
        what = f"`{old}` does not belong on {where}; `{new}` there {would}"
    return listing.problem(what, "", edits[0].card)


def _unexplained(listing: Listing, bench: Workbench, rule: Rule, total: int) -> list[Problem]:
    problems = []
    worst, count = bench.blame().most_common(1)[0]
    if count == total > 1:
        what = f"card {listing.label(worst)} is in all {sets_of(total, rule.flip)} at fault"
        cure = "Check it symbol by symbol: without it the others keep the rule."
        problems.append(listing.problem(what, cure, worst))
    problems += _overused(listing, bench)
    problems += [_fault(listing, bench, group, rule) for group in sorted(bench.faults)[:_EXAMPLES]]
    if total > _EXAMPLES:
        what = f"the rule is broken by {sets_of(total - _EXAMPLES, rule.flip)} besides these"
        problems.append(listing.problem(what, _general_cure(listing, bench, rule, count < total)))
    return problems


def _overused(listing: Listing, bench: Workbench) -> list[Problem]:
    uses = Counter(symbol for card in bench.cards.values() for symbol in card)
    normal = usual(uses.values())
    suspects = [symbol for symbol in listing.symbols if uses[symbol] >= 1.5 * normal > 3]
    cure = "Check whether two different symbols have been given this name."
    return [
        listing.problem(
            f"`{symbol}` is on {uses[symbol]} cards, but most symbols on {normal}", cure
        )
        for symbol in (suspects if len(suspects) < 3 else [])
    ]


def _fault(listing: Listing, bench: Workbench, group: Group, rule: Rule) -> Problem:
    common = sorted(set.intersection(*(bench.cards[index] for index in group)))
    shares = f"{counted(len(common), 'symbol')}: {quoted(common)}" if common else "no symbol"
    return listing.problem(f"{_cards(listing, group)} share {shares}", "", group[-1])


def _see_designs(listing: Listing) -> str:
    per_card = usual(map(len, listing.cards))
    return either(f"`deckgen designs --per-card {per_card}` shows the decks that work.")


def _general_cure(listing: Listing, bench: Workbench, rule: Rule, widespread: bool) -> str:
    order = usual(map(len, listing.cards)) - 1
    composite = any(order % divisor == 0 for divisor in range(2, order))
    if (
        (rule.flip, rule.shared) == (2, 1)
        and composite
        and len(listing.symbols) == order**2 + order + 1
    ):
        return (
            f"Generators that count modulo {order} make decks like this, as {order} is not prime. "
            + _see_designs(listing)
        )
    most = [card for card, _ in bench.blame().most_common(3)]
    return f"Start with {_cards(listing, most)}, which are in most of them." if widespread else ""
