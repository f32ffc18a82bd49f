"""Reports on anyone's listing of cards, and makes a `Design` of one that keeps its rule."""

import os
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import comb

from deckgen.design.checking.completion import missing_cards
from deckgen.design.checking.diagnosis import diagnose
from deckgen.design.listings import READINGS, Listing, Options, read_listing
from deckgen.design.lookup import check_numbers, padding_notes
from deckgen.design.rules import MAX_SETS, nearest_rule
from deckgen.design.trimming import keep_cards
from deckgen.design.verifier import Design, checked_sentence, faulty_sets
from deckgen.design.wording import quoted, sets_of
from deckgen.errors import DeckgenError, Problem, Problems
from deckgen.inputs import ListOptions
from deckgen.inputs.table import usual
from deckgen.messages import counted, listed, note, worded

_MOST_FLIP = 12


@dataclass(frozen=True)
class Report:
    """What `verify` found. `how` says how the listing was read, and `checked` what was checked.

    `cards` and `symbols` are counts. `problems` gives the likely causes if the deck is not valid.
    `missing_cards` would complete a Dobble deck.
    """

    valid: bool
    flip: int
    shared: int
    cards: int
    symbols: int
    per_card: int
    how: str
    checked: str
    problems: tuple[Problem, ...]
    notes: tuple[str, ...]
    missing_cards: tuple[tuple[str, ...], ...]


def verify(
    listing: str | os.PathLike[str] | Iterable[Iterable[object]],
    *,
    flip: int | None = None,
    shared: int | None = None,
    read_as: str | None = None,
) -> Report:
    """Check a deck, given as a file's path or as a sequence of cards, each a sequence of symbols.

    Whichever of `flip` and `shared` is not given is worked out. `read_as` is "rows", "columns",
    "matrix", "matrix-rows" or "matrix-columns".
    A broken deck gives a report that is not `valid`; an unreadable one raises DeckgenError.
    """
    return _report(_read(listing, Options(flip, shared, read_as)))


def design_from_file(
    path: str | os.PathLike[str],
    *,
    flip: int | None = None,
    shared: int | None = None,
    cards: int | None = None,
    read_as: str | None = None,
    lists: ListOptions | None = None,
) -> Design:
    """The deck that a listing holds, with its own words. Raises DeckgenError if it is broken."""
    problems = Problems()
    with problems.collect("design.file"):
        check_numbers(cards=cards)
        listing = _read(path, Options(flip, shared, read_as, lists or ListOptions()))
        report = _report(listing)
        if not report.valid:
            summary = listing.problem(f"the deck breaks its rule: {report.checked}")
            raise DeckgenError(
                replace(summary, cure=f"It was read as {report.how}."), *report.problems
            )
        if warning := _no_game_note(listing):
            raise DeckgenError(listing.problem(warning, "Add cards that do not have it."))
    problems.raise_if_any()
    names = tuple(listing.symbols)
    number = {name: index for index, name in enumerate(names)}
    indexed = tuple(tuple(number[name] for name in card) for card in listing.cards)
    design = keep_cards(Design("file", report.flip, report.shared, indexed, (), names), cards)
    notes = (f"{os.path.basename(path)} was read as {report.how}", *_size_notes(listing))
    return design.saying(*map(note, notes), *listing.doubts, *padding_notes(design))


def _read(source: object, options: Options) -> Listing:
    flip, read_as = options.flip, options.read_as
    check_numbers(flip=flip, shared=options.shared)
    if read_as not in (None, *READINGS):
        what = worded("{read_as} cannot be {}", repr(read_as))
        cure = f"Use {listed([f'`{reading}`' for reading in READINGS], last='or')}."
        raise DeckgenError(Problem(what, cure, key="design.read_as"))
    if (flip or 0) > _MOST_FLIP:
        what = worded("{flip} cannot be {}", flip)
        raise DeckgenError(Problem(what, f"The limit is {_MOST_FLIP}.", key="design.flip"))
    return read_listing(source, options)


def _report(listing: Listing) -> Report:
    cards, options = listing.cards, listing.options
    _check_workload(listing, options.flip or 2)
    rule = nearest_rule(cards, options.flip, options.shared)
    flip, shared = rule.flip, rule.shared
    repeat = _first_repeat(listing)
    valid = not repeat and not any(faulty_sets(cards, flip, shared))
    checked = checked_sentence(len(cards), flip, shared)
    if rule.faults:
        do = "does" if rule.faults == 1 else "do"
        checked = f"{sets_of(rule.sets, flip)} checked: {rule.faults:,} {do} not share exactly "
        checked += counted(shared, "symbol") + f", and {repeat}" * bool(repeat)
    elif repeat:
        checked = f"{sets_of(rule.sets, flip)} checked: {repeat}"
    missing = missing_cards(cards, listing.symbols) if valid and (flip, shared) == (2, 1) else ()
    notes = [_no_game_note(listing), *_size_notes(listing), _unmatched_note(listing, flip)]
    notes = notes if valid else []
    notes += [f"{doubt.text} (`{doubt.offers[0].key}` in a spec)" for doubt in listing.doubts]
    return Report(
        valid=valid,
        flip=flip,
        shared=shared,
        cards=len(cards),
        symbols=len(listing.symbols),
        per_card=usual(map(len, cards)),
        how=listing.how,
        checked=checked,
        problems=() if valid else tuple(diagnose(listing, rule)),
        notes=tuple(filter(None, notes)),
        missing_cards=missing,
    )


def _first_repeat(listing: Listing) -> str:
    """A symbol twice on a card matches twice, and so does a card with its copy."""
    firsts: dict[frozenset[str], int] = {}
    for index, card in enumerate(listing.cards):
        if twice := [symbol for symbol, count in Counter(card).items() if count > 1]:
            return f"card {listing.label(index)} has {quoted(twice)} more than once"
        if (first := firsts.setdefault(frozenset(card), index)) != index:
            return f"card {listing.label(index)} repeats card {listing.label(first)}"
    return ""


def _check_workload(listing: Listing, flip: int) -> None:
    sets = comb(len(listing.cards), flip)
    if sets == 0:
        what = f"there are only {len(listing.cards)} cards, so {flip} cannot be turned up together"
        raise listing.options.error(what, worded("Check {flip}."))
    if sets > MAX_SETS:
        what = (
            f"the listing is too big: {sets_of(sets, flip)} to check, and the limit is {MAX_SETS:,}"
        )
        raise listing.options.error(what, worded("Check {flip}, or list fewer cards."))


def _no_game_note(listing: Listing) -> str:
    everywhere = [name for name in listing.cards[0] if all(name in card for card in listing.cards)]
    if not everywhere:
        return ""
    verb = "is" if len(everywhere) == 1 else "are"
    return f"{quoted(everywhere)} {verb} on every card, which keeps the rule but is no game"


def _size_notes(listing: Listing) -> list[str]:
    size = usual(map(len, listing.cards))
    odd = [
        f"card {listing.label(index)} has {len(card)}"
        for index, card in enumerate(listing.cards)
        if len(card) != size
    ]
    return [f"most cards have {counted(size, 'symbol')}, but {listed(odd, 4)}"] if odd else []


def _unmatched_note(listing: Listing, flip: int) -> str:
    uses = Counter(symbol for card in listing.cards for symbol in card)
    rare = [symbol for symbol, count in uses.items() if count < flip]
    return f"on too few cards ever to match: {quoted(rare)}" if rare else ""
