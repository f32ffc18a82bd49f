"""Finds the `Design` that a request asks for: by name, rule, size or the symbols at hand."""

from collections import Counter
from dataclasses import dataclass, replace
from math import inf

from deckgen.design import advice, fitting
from deckgen.design.catalogue import GAMES, Entry, Game, best, cards_of, with_rule
from deckgen.design.existence import plane_verdict, request_verdict
from deckgen.design.names import named_entries, plain_name
from deckgen.design.trimming import even_subset, renumbered
from deckgen.design.verifier import Cards, Design
from deckgen.design.wording import rule
from deckgen.errors import DeckgenError, Problem, Problems
from deckgen.messages import Message, Offer, counted, note, option, worded

_LOWEST = {"flip": 2, "shared": 1, "per_card": 1, "cards": 1, "symbols": 0}


@dataclass(frozen=True)
class _Request:
    flip: int
    shared: int
    per_card: int | None
    cards: int | None
    needed: int = 0

    def refusal(self, symbols: int | None) -> DeckgenError:
        subject = f"a deck of {self.cards:,} cards" if self.cards else "a full deck"
        subject += f" with {self.per_card} a card" if self.per_card else ""
        subject += f" in which {rule(self.flip, self.shared)}"
        verdict = request_verdict(self.flip, self.shared, self.per_card, self.cards)
        key = "cards" if self.cards else "per_card"
        if not with_rule(self.flip, self.shared):
            key = "shared" if with_rule(self.flip, 1) else "flip"
        offers = advice.nearest(self.flip, self.shared, self.per_card, self.cards)
        return advice.no_such_deck(
            subject, verdict, offers, f"design.{key}", symbols, self.per_card
        )


def find_design(
    name: str = "auto",
    *,
    flip: int | None = None,
    shared: int | None = None,
    per_card: int | None = None,
    cards: int | None = None,
    symbols: int | None = None,
) -> Design:
    """The deck that was asked for, checked in full. Raises DeckgenError if there is none.

    `name` is dobble, mobee, twin, auto or a name from `deckgen designs`. Any `flip` cards have
    `shared` symbols in common. `cards` keeps only that many. `symbols` is how many symbols there
    are to use: `auto` makes the most cards of them, and without it takes a whole catalogue deck.
    """
    return choose_design(name, flip, shared, per_card, cards, symbols, "picture")


def choose_design(
    name: str,
    flip: int | None,
    shared: int | None,
    per_card: int | None,
    cards: int | None,
    symbols: int | None,
    noun: str,
    needed: int = 0,
) -> Design:
    """As `find_design`. `noun` is what the notes call a symbol. `auto` uses the first `needed`."""
    check_numbers(flip=flip, shared=shared, per_card=per_card, cards=cards, symbols=symbols)
    plain = plain_name(str(name))
    if plain == "auto":
        design = _auto(_Request(flip or 2, shared or 1, per_card, cards, needed), symbols, noun)
    elif plain in GAMES:
        design = _whole(_game_deck(GAMES[plain], flip, shared, per_card, symbols))
    else:
        design = _whole(_agreeing(plain, named_entries(str(name), symbols), flip, shared, per_card))
    design = keep_cards(design, cards, symbols)
    if symbols is not None and design.symbol_count > symbols:
        why = f"for {len(design.cards)} cards of {design.per_card} in which"
        what = f"`{plain}` needs {design.symbol_count} symbols {why} "
        what += rule(design.flip, design.shared)
        raise advice.too_few_symbols(
            what, design.symbol_count, symbols, design.flip, design.shared, design.per_card
        )
    return design.saying(*padding_notes(design), *design.messages)


def check_numbers(**numbers: int | None) -> None:
    problems = Problems()
    for key, value in numbers.items():
        if value is not None and (type(value) is not int or value < _LOWEST[key]):
            cure = f"Give a whole number, {_LOWEST[key]} or more."
            place = key if key == "symbols" else f"design.{key}"
            problems.add(Problem(f"`{key}` cannot be {value!r}", cure, key=place))
    problems.raise_if_any()


def keep_cards(design: Design, count: int | None, symbols: int | None = None) -> Design:
    """`count` of the design's cards, with symbol use as even as can be found."""
    if count is None or count == len(design.cards):
        return design
    if count > len(design.cards):
        raise _more_cards_than_there_are(design, count, symbols)
    kept = _playable(design.cards, count)
    if not kept:
        fewest = next(n for n in range(count, len(design.cards) + 1) if _playable(design.cards, n))
        what = f"with only {counted(count, 'card')}, one symbol would be on every card"
        raise DeckgenError(Problem(what, f"Keep at least {fewest} cards.", key="design.cards"))
    cards, former = renumbered(kept)
    names = design.symbol_names and tuple(design.symbol_names[symbol] for symbol in former)
    return replace(design, cards=cards, symbol_names=names)


def _playable(cards: Cards, count: int) -> Cards:
    """The most even `count` cards; none, if they would all have one symbol."""
    kept = tuple(cards[index] for index in even_subset(cards, count))
    return () if set(kept[0]).intersection(*kept) else kept


def padding_notes(design: Design) -> tuple[Message, ...]:
    uses = Counter(symbol for card in design.cards for symbol in card)
    padding = sum(count < design.flip for count in uses.values())
    if not padding:
        return ()
    verbs = "is padding: it fills a card but never matches"
    if padding > 1:
        verbs = "are padding: they fill the cards but never match"
    return (note(f"{padding} of the {design.symbol_count} symbols {verbs}"),)


def _whole(entry: Entry) -> Design:
    return Design(entry.name, entry.flip, entry.shared, cards_of(entry))


def _game_deck(
    game: Game, flip: int | None, shared: int | None, per_card: int | None, symbols: int | None
) -> Entry:
    usual = _agreeing(game.name, [game.default], flip, shared, None)
    if per_card is None:
        return usual
    if entry := game.deck(per_card):
        return entry
    if game.name == "dobble":
        verdict = plane_verdict(per_card - 1)
    elif any(other.per_card == per_card for other in with_rule(usual.flip, usual.shared)):
        return _catalogue_deck(_Request(usual.flip, usual.shared, per_card, None)) or usual
    else:
        verdict = request_verdict(usual.flip, usual.shared, per_card, None)
    offers = advice.nearest(usual.flip, usual.shared, per_card)
    subject = f"`{game.name}` with {counted(per_card, 'symbol')} a card"
    raise advice.no_such_deck(subject, verdict, offers, "design.per_card", symbols, per_card)


def _agreeing(
    name: str, entries: list[Entry], flip: int | None, shared: int | None, per_card: int | None
) -> Entry:
    """The first of the named decks that the other keys do not contradict."""
    asked = {"flip": flip, "shared": shared, "per_card": per_card}

    def clashes(entry: Entry) -> list[str]:
        return [key for key, value in asked.items() if value not in (None, getattr(entry, key))]

    entry = min(entries, key=lambda entry: len(clashes(entry)))
    problems = [
        Problem(
            f"`{name}` has " + option(key, getattr(entry, key)) + f", not {asked[key]}",
            worded("Remove {}, or use {name: auto} to choose a deck by it.", option(key)),
            key=f"design.{key}",
        )
        for key in clashes(entry)
    ]
    if problems:
        raise DeckgenError(*problems)
    return entry


def _catalogue_deck(request: _Request) -> Entry | None:
    decks = with_rule(request.flip, request.shared)
    decks = [entry for entry in decks if entry.cards >= (request.cards or 0)]
    if request.per_card is not None:
        return best([entry for entry in decks if entry.per_card == request.per_card])
    smallest = min((entry.per_card for entry in decks), default=0)
    most = max(smallest, fitting.comfortable_per_card(request.flip))
    return best([entry for entry in decks if entry.per_card <= most])


def _auto(request: _Request, symbols: int | None, noun: str) -> Design:
    flip, shared, per_card = request.flip, request.shared, request.per_card
    notes = []
    # Whoever has the symbols for a full plane will wonder why they did not get one.
    if (flip, shared) == (2, 1) and per_card and (symbols or inf) > per_card * (per_card - 1):
        notes += advice.no_plane_notes(per_card)
    if symbols is None and (entry := _catalogue_deck(request)):
        return _whole(entry).saying(*notes)
    if (symbols is None and request.cards is None) or (per_card or 0) > advice.MOST_PER_CARD:
        raise request.refusal(symbols)
    sizes = fitting.card_sizes(flip, shared, per_card)
    fit = _fit(request, sizes, symbols)
    if symbols is not None and request.cards is None:
        needed = request.needed if fit.symbols < request.needed else 0
        if needed and (whole := fitting.fit_using(flip, shared, per_card, needed, symbols)):
            if fit.cards > whole.cards:
                offer = Offer("design.all_symbols", "false", fit.size)
                notes.append(note("leaving some out would give more cards", "design", offer))
            fit = whole
        notes += advice.growth_notes(fit, sizes, symbols, per_card is None, noun)
    return Design(fit.name, flip, shared, fit.build()).saying(*notes)


def _fit(request: _Request, sizes: range, symbols: int | None) -> fitting.Fit:
    """The best deck of those card sizes; fuller cards too, if free and `cards` calls for them."""
    flip, shared, wanted = request.flip, request.shared, request.cards or 0
    attempts = [sizes]
    if request.per_card is None and request.cards:
        attempts += [range(size, size + 1) for size in range(sizes.stop, advice.MOST_PER_CARD + 1)]
    enough_cards: list[fitting.Fit] = []
    for attempt in attempts:
        fit = fitting.best_fit(flip, shared, attempt, symbols)
        if fit and fit.cards >= wanted:
            return fit
        enough_cards += [fit for fit in fitting.fits(flip, shared, attempt) if fit.cards >= wanted]
        if enough_cards and (flip, shared) == (2, 1):
            break  # Fuller cards only need more symbols.
    if not enough_cards or symbols is None:
        raise request.refusal(symbols)
    least = min(enough_cards, key=lambda fit: fit.symbols)
    deck = f"a deck of {wanted} cards" if wanted else "the smallest deck"
    deck += f" with {request.per_card} a card" if request.per_card else ""
    what = f"{deck} in which {rule(flip, shared)} needs {least.symbols} symbols"
    raise advice.too_few_symbols(what, least.symbols, symbols, flip, shared, request.per_card)


def _more_cards_than_there_are(design: Design, count: int, symbols: int | None) -> DeckgenError:
    what = f"this deck has only {len(design.cards)} cards, so it cannot keep {count:,}"
    cure = worded("Use {} or fewer.", option("cards", len(design.cards)))
    bigger = [entry for entry in with_rule(design.flip, design.shared) if entry.cards >= count]
    if bigger and design.symbol_names is None:
        offer = min(bigger, key=lambda entry: (entry.per_card, -entry.cards))
        problem = Problem(what, cure + " Or start from a bigger deck:", key="design.cards")
        return DeckgenError(problem.offering(advice.entry_offer(offer, symbols)))
    return DeckgenError(Problem(what, cure, key="design.cards"))
