"""Names the likely causes of a broken listing, rather than hundreds of faulty pairs."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from deckgen.design.checking.repair import Edit, Workbench
from deckgen.design.listings.listing import Listing
from deckgen.design.rules import Rule, lacking_one_symbol
from deckgen.design.verifier import faulty_sets
from deckgen.design.wording import quoted, sets_of
from deckgen.errors import Problem
from deckgen.inputs.table import usual
from deckgen.messages import counted, either

_MOST_FAULTS_STUDIED = 20_000
_MOST_FAULTS_MENDED = 3_000
_MOST_OF_A_KIND = 12
_EXAMPLES = 5
_WOULD_MEND = "would mend the deck"


def diagnose(listing: Listing, rule: Rule) -> Iterator[Problem]:
    if not listing.doubled and (short := lacking_one_symbol(listing.cards, rule)):
        what = f"{listing.name(*short)} are a symbol short; one new symbol on them {_WOULD_MEND}"
        yield listing.problem(what, "Check whether a symbol was left out altogether.", short[0])
        return
    cards = {i: set(card) for i, card in enumerate(listing.cards) if i not in listing.copies}
    places = list(cards)
    found = faulty_sets([listing.cards[index] for index in places], rule.flip, rule.shared)
    faults = {tuple(places[i] for i in group) for group, _ in islice(found, _MOST_FAULTS_STUDIED)}
    bench = Workbench(cards, faults, rule.flip, rule.shared)
    edits = _likely_edits(bench) if len(faults) < _MOST_FAULTS_MENDED else []
    for edit in edits:
        bench.apply(edit)
    doubled = [index for index in listing.doubled if index in cards]
    changes: dict[tuple[str | None, str | None], list[Edit]] = {}
    for edit in sorted(edits, key=lambda edit: edit.card):
        # A symbol that takes the place of a doubled one is told with that one.
        if edit.old is not None or edit.card not in doubled:
            changes.setdefault((edit.old, edit.new), []).append(edit)
    alone = not bench.faults and len(listing.copies) + len(doubled) + len(changes) == 1
    yield from _few(listing, [_copy(listing, index) for index in listing.copies], "repeated cards")
    twice = [_doubled(listing, index, edits, alone) for index in doubled]
    yield from _few(listing, twice, "cards with a symbol twice")
    yield from (_change(listing, same, alone) for same in changes.values())
    if bench.faults:
        total = len(bench.faults) if len(faults) < _MOST_FAULTS_STUDIED else rule.faults
        yield from _unexplained(listing, bench, rule, total)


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


def _would(alone: bool, mends: int) -> str:
    return _WOULD_MEND if alone else f"would mend {counted(mends, 'fault')}"


def _copy(listing: Listing, index: int) -> Problem:
    original = listing.copies[index]
    what = f"{listing.name(index)} is a repeat of {listing.name(original)}"
    line = listing.rows[original].line
    return listing.problem(f"{what} (line {line})" if line else what, "Remove one of them.", index)


def _doubled(listing: Listing, index: int, edits: list[Edit], alone: bool) -> Problem:
    what = f"{listing.name(index)} has {quoted(listing.doubled[index])} twice"
    if added := [edit for edit in edits if edit.card == index and edit.old is None]:
        new = quoted([edit.new or "" for edit in added])
        what += f"; {new} in place of one {_would(alone, sum(edit.mends for edit in added))}"
    return listing.problem(what, "" if added else "Remove the repeat.", index)


def _change(listing: Listing, edits: list[Edit], alone: bool) -> Problem:
    old, new = edits[0].old, edits[0].new
    where = listing.name(*(edit.card for edit in edits))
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


def _unexplained(listing: Listing, bench: Workbench, rule: Rule, total: int) -> Iterator[Problem]:
    """Clues to the `total` faults that no edit mends, and some examples."""
    worst, count = bench.blame().most_common(1)[0]
    if count == total > 1:
        what = f"{listing.name(worst)} is in all {sets_of(total, rule.flip)} at fault"
        cure = "Check it symbol by symbol: without it the others keep the rule."
        yield listing.problem(what, cure, worst)
    uses = Counter(symbol for card in bench.cards.values() for symbol in card)
    normal = usual(uses.values())
    overused = [symbol for symbol in listing.symbols if uses[symbol] >= 1.5 * normal > 3]
    for symbol in overused if len(overused) < 3 else ():
        what = f"`{symbol}` is on {uses[symbol]} cards, but most symbols on {normal}"
        cure = "Check whether two different symbols have been given this name."
        yield listing.problem(what, cure)
    for group in sorted(bench.faults)[:_EXAMPLES]:
        common = sorted(set.intersection(*(bench.cards[index] for index in group)))
        shares = f"{counted(len(common), 'symbol')}: {quoted(common)}" if common else "no symbol"
        yield listing.problem(f"{listing.name(*group)} share {shares}", "", group[-1])
    if total > _EXAMPLES:
        what = f"the rule is broken by {sets_of(total - _EXAMPLES, rule.flip)} besides these"
        yield listing.problem(what, _general_cure(listing, bench, rule, count < total))


def _general_cure(listing: Listing, bench: Workbench, rule: Rule, widespread: bool) -> str:
    order = listing.per_card - 1
    is_plane = (rule.flip, rule.shared, len(listing.symbols)) == (2, 1, order**2 + order + 1)
    if is_plane and any(order % divisor == 0 for divisor in range(2, order)):
        why = f"Generators that count modulo {order} make decks like this, as {order} is not prime."
        see = f"`deckgen designs --per-card {listing.per_card}` shows the decks that work."
        return f"{why} " + either(see)
    most = [card for card, _ in bench.blame().most_common(3)]
    return f"Start with {listing.name(*most)}, which are in most of them." if widespread else ""
