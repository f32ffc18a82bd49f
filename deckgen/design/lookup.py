"""Finds the `Design` that a request asks for: by name, rule, size or the symbols at hand."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from math import inf, isqrt

from deckgen.design import advice, fitting
from deckgen.design.catalogue import AUTO, CATALOGUE, EVERY_DECK, GAMES, Entry, best, with_rule
from deckgen.design.existence import Answer, Verdict, design_verdict, plane_verdict, request_verdict
from deckgen.design.trimming import keep_cards
from deckgen.design.verifier import Design
from deckgen.design.wording import rule
from deckgen.errors import DeckgenError, Problem, Problems, did_you_mean
from deckgen.messages import Message, Offer, counted, either, note, option, worded

_LOWEST = {"flip": 2, "shared": 1, "per_card": 1, "cards": 1, "symbols": 0}
_OTHER_SPELLINGS = {"moebee": "mobee", "mobee-twin": "twin", "spot-it": "dobble"}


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
    return Request(name, flip, shared, per_card, cards, symbols).design()


@dataclass(frozen=True)
class Request:
    """As `find_design`. `noun` is what the notes call a symbol. `auto` uses the first `needed`."""

    name: str
    flip: int | None = None
    shared: int | None = None
    per_card: int | None = None
    cards: int | None = None
    symbols: int | None = None
    noun: str = "picture"
    needed: int = 0

    def design(self) -> Design:
        check_numbers(**{key: getattr(self, key) for key in _LOWEST})
        name, have, notes = _plain_name(str(self.name)), self.symbols, list[Message]()
        if name == AUTO:
            entry, notes = self._auto(self.flip or 2, self.shared or 1)
        elif name in GAMES:
            entry = self._game_deck(name)
        else:
            entry = self._agreeing(name, self._named_decks(name), self.per_card)
        flip, shared = entry.flip, entry.shared
        whole = Design(entry.name, flip, shared, entry.symbols_by_card)
        design = keep_cards(whole, self.cards, have)
        if have is not None and (needed := design.symbol_count) > have:
            why = f"for {len(design.cards)} cards of {design.per_card} in which"
            what = f"`{name}` needs {needed} symbols {why} {rule(flip, shared)}"
            raise advice.too_few_symbols(what, needed, have, flip, shared, design.per_card)
        return design.saying(*padding_notes(design), *notes)

    def _game_deck(self, name: str) -> Entry:
        usual = self._agreeing(name, [GAMES[name].default], None)
        flip, shared, per_card = usual.flip, usual.shared, self.per_card
        if per_card is None:
            return usual
        if entry := best(GAMES[name].decks, per_card):
            return entry
        if name == "dobble":
            verdict = plane_verdict(per_card - 1)
        elif entry := best(with_rule(flip, shared), per_card):
            return entry
        else:
            verdict = request_verdict(flip, shared, per_card, None)
        what = f"`{name}` with {counted(per_card, 'symbol')} a card is {verdict}"
        decks = advice.nearest(flip, shared, per_card)
        raise advice.no_such_deck(what, decks, "design.per_card", self.symbols, per_card)

    def _named_decks(self, name: str) -> list[Entry]:
        """There are several only for an all-subsets deck, which keeps many rules."""
        if found := [entry for entry in EVERY_DECK if entry.name == name]:
            return found
        family, _, cards = name.partition("-")
        members = [entry for entry in EVERY_DECK if entry.family == family]
        if members and re.fullmatch(r"[0-9]{1,6}", cards):
            verdict, decks = _missing_member(members, int(cards))
            what = f"`{name}` is " + str(verdict)
            raise advice.no_such_deck(what, decks, "design.name", self.symbols)
        known = [AUTO, *GAMES, *(entry.name for entry in CATALOGUE)]
        names = "Use dobble, mobee, twin, auto, or a name from `deckgen designs`."
        what = f"there is no design called `{self.name}`"
        cure = did_you_mean(name, known) + either(names, page="Choose one from the menu.")
        raise DeckgenError(Problem(what, cure, key="design.name"))

    def _agreeing(self, name: str, entries: list[Entry], per_card: int | None) -> Entry:
        """The first of the named decks that the other keys do not contradict."""
        asked = {"flip": self.flip, "shared": self.shared, "per_card": per_card}

        def clashes(entry: Entry) -> list[Problem]:
            return [
                Problem(
                    f"`{name}` has " + option(key, getattr(entry, key)) + f", not {value}",
                    worded("Remove {}, or use {name: auto} to choose a deck by it.", option(key)),
                    key=f"design.{key}",
                )
                for key, value in asked.items()
                if value not in (None, getattr(entry, key))
            ]

        entry = min(entries, key=lambda entry: len(clashes(entry)))
        if problems := clashes(entry):
            raise DeckgenError(*problems)
        return entry

    def _auto(self, flip: int, shared: int) -> tuple[Entry, list[Message]]:
        per_card, symbols, notes = self.per_card, self.symbols, []
        # Whoever has the symbols for a full plane will wonder why they did not get one.
        if (flip, shared) == (2, 1) and per_card and (symbols or inf) > per_card * (per_card - 1):
            notes += advice.no_plane_notes(per_card)
        if symbols is None and (entry := self._whole_deck(flip, shared)):
            return entry, notes
        if (symbols is None and self.cards is None) or (per_card or 0) > fitting.MOST_PER_CARD:
            raise self._refusal(flip, shared)
        fit = self._fitted_deck(flip, shared)
        if symbols is None or self.cards:
            return fit, notes
        is_short = fit.symbols < self.needed
        if is_short and (whole := fitting.fit_using(flip, shared, per_card, self.needed, symbols)):
            if fit.cards > whole.cards:
                offer = Offer("design.all_symbols", "false", fit.size)
                notes.append(note("leaving some out would give more cards", "design", offer))
            fit = whole
        return fit, notes + advice.growth_notes(fit, per_card, symbols, self.noun)

    def _whole_deck(self, flip: int, shared: int) -> Entry | None:
        decks = [entry for entry in with_rule(flip, shared) if entry.cards >= (self.cards or 0)]
        if self.per_card:
            return best(decks, self.per_card)
        smallest = min((entry.per_card for entry in decks), default=0)
        most = max(smallest, fitting.comfortable_per_card(flip))
        return best(entry for entry in decks if entry.per_card <= most)

    def _fitted_deck(self, flip: int, shared: int) -> Entry:
        """The best for the symbols. Its cards are fuller than usual if `cards` calls for that."""
        wanted, sizes = self.cards or 0, [self.per_card]
        if self.per_card is None and wanted:
            sizes += range(fitting.card_sizes(flip, shared).stop, fitting.MOST_PER_CARD + 1)
        needs: list[int] = []  # The symbols in each deck that has enough cards.
        for size in sizes:
            fit = fitting.best_fit(flip, shared, size, self.symbols)
            if fit and fit.cards >= wanted:
                return fit
            fits = fitting.fits(flip, shared, fitting.card_sizes(flip, shared, size))
            needs += [fit.symbols for fit in fits if fit.cards >= wanted]
            if needs and (flip, shared) == (2, 1):
                break  # Fuller cards only need more symbols.
        if not needs or self.symbols is None:
            raise self._refusal(flip, shared)
        deck = f"a deck of {wanted} cards" if wanted else "the smallest deck"
        deck += f" with {self.per_card} a card" if self.per_card else ""
        what = f"{deck} in which {rule(flip, shared)} needs {min(needs)} symbols"
        raise advice.too_few_symbols(what, min(needs), self.symbols, flip, shared, self.per_card)

    def _refusal(self, flip: int, shared: int) -> DeckgenError:
        deck = f"a deck of {self.cards:,} cards" if self.cards else "a full deck"
        deck += f" with {self.per_card} a card" if self.per_card else ""
        verdict = request_verdict(flip, shared, self.per_card, self.cards)
        what = f"{deck} in which {rule(flip, shared)} is {verdict}"
        key = "cards" if self.cards else "per_card"
        if not with_rule(flip, shared):
            key = "shared" if with_rule(flip, 1) else "flip"
        decks = advice.nearest(flip, shared, self.per_card, self.cards)
        return advice.no_such_deck(what, decks, f"design.{key}", self.symbols, self.per_card)


def _plain_name(name: str) -> str:
    """`Møbee` is `mobee`, and `Plane 57` is `plane-57`."""
    letters = unicodedata.normalize("NFKD", name.casefold().replace("ø", "o"))
    plain = "-".join(re.findall(r"[^\W\d_]+|\d+", re.sub(r"[\u0300-\u036f]", "", letters)))
    return _OTHER_SPELLINGS.get(plain, plain)


def _missing_member(members: list[Entry], cards: int) -> tuple[Verdict, list[Entry]]:
    """Why a family has no deck of that many cards, and the nearest decks."""
    family, root = members[0].family, isqrt(cards)
    biplane_size = (1 + isqrt(max(0, 8 * cards - 7))) // 2
    nearest = sorted(members, key=lambda entry: abs(entry.cards - cards))[:3]
    if family == "plane" and root * root + root + 1 == cards:
        return plane_verdict(root), advice.nearest(2, 1, root + 1)
    if family == "affine" and root * root == cards and root > 1:
        return design_verdict(2, cards, root, 1), nearest
    if family == "mobius" and root * root + 1 == cards and root > 1:
        return design_verdict(3, cards, root + 1, 1), nearest
    if family == "biplane" and biplane_size * (biplane_size - 1) == 2 * cards - 2 > 2:
        return design_verdict(2, cards, biplane_size, 2), nearest
    reason = worded("choose a bigger deck and keep {} of it", option("cards", cards))
    return Verdict(Answer.ABSENT, reason), nearest


def check_numbers(**numbers: int | None) -> None:
    problems = Problems()
    for key, value in numbers.items():
        if value is not None and (type(value) is not int or value < _LOWEST[key]):
            cure = f"Give a whole number, {_LOWEST[key]} or more."
            place = key if key == "symbols" else f"design.{key}"
            problems.add(Problem(f"`{key}` cannot be {value!r}", cure, key=place))
    problems.raise_if_any()


def padding_notes(design: Design) -> tuple[Message, ...]:
    uses = Counter(symbol for card in design.cards for symbol in card)
    padding = sum(count < design.flip for count in uses.values())
    if not padding:
        return ()
    verbs = "is padding: it fills a card but never matches"
    if padding > 1:
        verbs = "are padding: they fill the cards but never match"
    return (note(f"{padding} of the {design.symbol_count} symbols {verbs}"),)
