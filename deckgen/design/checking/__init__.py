"""Reports on anyone's listing of cards, and makes a `Design` of one that keeps its rule."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from math import comb

from deckgen.design.checking.completion import missing_cards
from deckgen.design.checking.diagnosis import diagnose
from deckgen.design.listings import read_listing
from deckgen.design.listings.listing import READINGS, Listing, Options
from deckgen.design.lookup import check_numbers, padding_notes
from deckgen.design.rules import MAX_SETS, nearest_rule
from deckgen.design.trimming import keep_cards
from deckgen.design.verifier import Design, checked_sentence, faulty_sets
from deckgen.design.wording import quoted, sets_of
from deckgen.errors import DeckgenError, Problem, Problems
from deckgen.inputs.table import ListOptions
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
            what, how = f"the deck breaks its rule: {report.checked}", report.how
            raise DeckgenError(listing.problem(what, f"It was read as {how}."), *report.problems)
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
    check_numbers(flip=options.flip, shared=options.shared)
    flip, read_as = options.flip or 2, options.read_as
    if read_as not in (None, *READINGS):
        what = worded("{read_as} cannot be {}", repr(read_as))
        cure = f"Use {listed([f'`{reading}`' for reading in READINGS], last='or')}."
        raise DeckgenError(Problem(what, cure, key="design.read_as"))
    if flip > _MOST_FLIP:
        what = worded("{flip} cannot be {}", flip)
        raise DeckgenError(Problem(what, f"The limit is {_MOST_FLIP}.", key="design.flip"))
    listing = read_listing(source, options)
    cards, flip = len(listing.cards), listing.options.flip or 2  # The file may state its rule.
    if cards < flip:
        what = f"there are only {cards} cards, so {flip} cannot be turned up together"
        raise listing.options.error(what, worded("Check {flip}."))
    if (sets := comb(cards, flip)) > MAX_SETS:
        what = f"the listing is too big: {sets_of(sets, flip)} to check, and the limit is "
        cure = worded("Check {flip}, or list fewer cards.")
        raise listing.options.error(f"{what}{MAX_SETS:,}", cure)
    return listing


def _report(listing: Listing) -> Report:
    cards, options = listing.cards, listing.options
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
    rare = [symbol for symbol, count in listing.uses.items() if count < flip]
    unmatched = f"on too few cards ever to match: {quoted(rare)}" if rare else ""
    notes = [_no_game_note(listing), *_size_notes(listing), unmatched] if valid else []
    for doubt in listing.doubts:
        notes.append(doubt.text + (f" (`{doubt.offers[0].key}` in a spec)" if doubt.offers else ""))
    return Report(
        valid=valid,
        flip=flip,
        shared=shared,
        cards=len(cards),
        symbols=len(listing.symbols),
        per_card=listing.per_card,
        how=listing.how,
        checked=checked,
        problems=() if valid else tuple(diagnose(listing, rule)),
        notes=tuple(filter(None, notes)),
        missing_cards=missing,
    )


def _first_repeat(listing: Listing) -> str:
    """A symbol twice on a card matches twice, and so does a card with its copy."""
    for index in range(len(listing.cards)):
        if index in listing.doubled:
            return f"{listing.name(index)} has {quoted(listing.doubled[index])} more than once"
        if index in listing.copies:
            return f"{listing.name(index)} repeats {listing.name(listing.copies[index])}"
    return ""


def _no_game_note(listing: Listing) -> str:
    everywhere = [name for name in listing.cards[0] if all(name in card for card in listing.cards)]
    if not everywhere:
        return ""
    verb = "is" if len(everywhere) == 1 else "are"
    return f"{quoted(everywhere)} {verb} on every card, which keeps the rule but is no game"


def _size_notes(listing: Listing) -> list[str]:
    size, sizes = listing.per_card, map(len, listing.cards)
    odd = [f"{listing.name(i)} has {own}" for i, own in enumerate(sizes) if own != size]
    return [f"most cards have {counted(size, 'symbol')}, but {listed(odd, 4)}"] if odd else []
