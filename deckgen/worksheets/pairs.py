"""Chooses the two sides that a worksheet sets against each other, and each symbol's pair."""

import math
import random
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from deckgen.artwork.drawing.inks import caption_ink
from deckgen.artwork.faces import ArtOptions
from deckgen.artwork.faces.text import Word
from deckgen.artwork.sides import WORD, Side, Sides
from deckgen.artwork.symbol import ART_SIZE, Look, Symbol
from deckgen.cards.deck import Deck
from deckgen.errors import DeckgenError, Problem, under_key
from deckgen.messages import Message, counted, note, some_of, warning, worded
from deckgen.pages.card_figures import are_for_beginners, paper_for, printable
from deckgen.pages.frame import PageContext
from deckgen.pages.match_words import match_sentence
from deckgen.scene import Page, Stamp
from deckgen.spec.deck_sheets import Pairing
from deckgen.spec.sheets import SheetSection
from deckgen.worksheets import WORKSHEET_TYPES
from deckgen.worksheets.lesson_plan import class_question
from deckgen.worksheets.worksheet import PAGE_SECONDS, Activity, Worksheet

MOST_PAIRS = 60


class Pair(NamedTuple):
    """`symbol` counts through the deck's symbols and then the spare ones."""

    symbol: int
    first: Look
    second: Look

    @property
    def record(self) -> dict[str, Any]:
        return {"symbol": self.symbol, "faces": [self.first.name, self.second.name]}


class ChosenPairs:
    """A worksheet's `pairs`, in the user's order: `least` to `most`, or the sheet's own `count`.

    What a pupil is to write must pass `can_answer`. `left_out` has the names of unfit symbols.
    `why` says why two things match, and is empty if they are the same thing.
    """

    def __init__(
        self,
        sheet: Pairing,
        deck: Deck,
        context: PageContext,
        most: int = MOST_PAIRS,
        least: int = 2,
        can_answer: Callable[[Look], bool] = lambda look: True,
        one_side_will_do: bool = False,
    ) -> None:
        self._sheet, self._deck, self.context = sheet, deck, context
        self._symbols, self._can_answer = (*deck.symbols, *context.spares), can_answer
        self._is_written = WORKSHEET_TYPES[sheet.type].is_written
        self.chance, self.paper = random.Random(context.seed), paper_for(deck)
        self.messages: tuple[Message, ...] = ()
        self.sides = self._sides()
        self.pairs = self._at_most(most, self._at_least(least, one_side_will_do))
        self.firsts = [pair.first for pair in self.pairs]
        self.seconds = [pair.second for pair in self.pairs]
        self.are_for_beginners = are_for_beginners(self.firsts + self.seconds, context)
        self.why = match_sentence(deck.sides.match_between(*self.sides), context.language)

    def letter_height(self, usual: float) -> float:
        return 2 * usual if self.are_for_beginners else usual

    def instruction(self, *sentences: str) -> str:
        language, written = self.context.language, self.sides[1]
        what = ""
        if self._is_written and (written.heading or written.language not in ("", language.code)):
            label = self._deck.sides.label(written, language)
            what = label and language.say("What to write: {side}.", side=label)
        return " ".join(filter(None, [self.why, *sentences, what]))

    def in_pages(self, per_page: int) -> list[list[Pair]]:
        """Shuffled, and shared evenly among as few pages as will hold them."""
        shuffled = self.chance.sample(self.pairs, len(self.pairs))
        count = math.ceil(len(shuffled) / per_page)
        return [shuffled[page::count] for page in range(count)]

    def worksheet(
        self, title: str, minutes: int, pages: list[Page], answers: list[Page], **record: object
    ) -> Worksheet:
        table = self._deck.sides
        names = [table.name(side) if side in table.all else "name" for side in self.sides]
        ask = class_question(self._deck, [pair.symbol for pair in self.pairs], self.context)
        credits = [str(look.credit) for look in self.firsts + self.seconds if look.credit]
        record = {"sides": names, "left_out": list(self.left_out), **record}
        activity = Activity(title, minutes, ask, pages)
        return Worksheet([activity], answers, record, credits, self.messages)

    def _sides(self) -> tuple[Side, ...]:
        table = self._deck.sides
        if self._sheet.sides or self._sheet.faces:
            return _asked_sides(self._sheet, table, self._is_written)
        usual = table.sheet_pair(self._is_written)
        if not self._is_written or table.match.is_same:
            return usual
        # Either half of a match may be the answer: a crossword has no room for `3` or `s`.
        looks = [look for s in self._symbols for look in s.all_faces if self._can_answer(look)]
        words = [usual[1], *(side for side in table.all if side.is_word)]
        written = max(words, key=lambda side: sum(side in look.sides for look in looks))
        return usual[::-1] if written == usual[0] else (usual[0], written)

    def _at_least(self, least: int, one_side_will_do: bool) -> list[Pair]:
        """Every pair that can be asked. Raises DeckgenError if they are too few."""
        symbols, table, kind = self._symbols, self._deck.sides, self._sheet.type
        found = [self._faces(symbol) for symbol in symbols]
        pairs = [
            Pair(number, first, second)
            for number, (first, second) in enumerate(found)
            if first and second and self._is_fit(first, second)
        ]
        lone = [symbol for symbol, faces in zip(symbols, found, strict=True) if None in faces]
        # A spec from before `sides` must still build, so it may set a face against itself.
        is_older = not (self._sheet.sides or self._is_written or table.by_name)
        is_one_sided = one_side_will_do and len(table.all) == 1
        if len(pairs) < least and (is_older or is_one_sided):
            if lone and not is_one_sided:
                text = f"{kind} asks nothing of {some_of([s.name for s in lone])}, which it "
                self.messages += (warning(text + "sets against themselves. " + _cure(lone)),)
            pairs = [
                Pair(number, first or second or own, second or first or own)
                for number, (first, second) in enumerate(found)
                for own in symbols[number].all_faces[:1]
            ]
        used = {pair.symbol for pair in pairs}
        self.left_out = tuple(each.name for n, each in enumerate(symbols) if n not in used)
        if self.left_out and len(pairs) < least:
            lack = f"needs {least} pairs and has {len(pairs)}" if pairs else "has nothing to ask"
            why = "have only one side" if lone else "make no answers for it"
            what = f"{kind} {lack}, as these symbols {why}: {some_of(self.left_out)}"
            raise DeckgenError(Problem(what, _cure(lone)))
        self.messages += left_off(kind, self.left_out)
        return pairs

    def _at_most(self, most: int, pairs: list[Pair]) -> list[Pair]:
        if count := self._sheet.count:
            # A test is fair only if every version asks the same things.
            seed = self.context.first_seed if self._is_written else self.context.seed
            return sorted(random.Random(seed).sample(pairs, min(len(pairs), count)))
        if len(pairs) > most:
            text = f"{self._sheet.type} uses the first {most} of {len(pairs)} symbols: "
            self.messages += (note(text + worded("{count} changes that")),)
        return pairs[:most]

    def _is_fit(self, first: Look, second: Look) -> bool:
        """Nothing stands in for what is written, nor, in the usual pair, for what is taught."""
        if self._is_written and not (self.sides[1] in second.sides and self._can_answer(second)):
            return False
        table, taught = self._deck.sides, self._deck.sides.usual_pair[0]
        is_usual = table.match.is_same and not (self._sheet.sides or self._sheet.faces)
        needs_taught = is_usual and (taught.heading or table.chosen)
        return not needs_taught or taught in first.sides + second.sides

    def _faces(self, symbol: Symbol) -> list[Look | None]:
        """A picture with nothing to set against it has its name, unless that is a camera's."""
        faces, numbers = symbol.all_faces, self._sheet.faces
        picked = self._deck.sides.pick(faces, self.sides)
        if numbers and max(numbers) <= len(faces) and not symbol.shown:
            picked = [faces[number - 1] for number in numbers]
        shown = [look and _without_giveaway(look, symbol) for look in picked]
        are_nameable = all(look.has_name and not look.is_word for look in faces)
        if are_nameable and (None in shown or WORD in self.sides):
            place = self.sides.index(WORD) if WORD in self.sides else shown.index(None)
            shown[1 - place] = shown[1 - place] or shown[place]
            shown[place] = self._name(symbol.name)
        return shown

    def _name(self, name: str) -> Look:
        options = ArtOptions(ART_SIZE, self.paper, self.context.font, rotation=0)
        text = printable(name, self.context, longest=None)
        art = Word(text).draw(caption_ink(self.paper), options)
        drawing, height = Stamp(art.drawing), art.letter_height
        return Look(name, True, drawing, art.mask, face=1, letter_height=height, lettering=text)


def pairs_cost(sheet: Pairing, per_page: int, most: int = MOST_PAIRS, work: float = 0) -> float:
    """Each page has a back or a page of answers, and may take `work` seconds to work out."""
    assert isinstance(sheet, SheetSection)
    pages = math.ceil((sheet.count or most) / per_page)
    return (2 * PAGE_SECONDS + work) * pages * sheet.versions


def left_off(kind: str, names: Sequence[str]) -> tuple[Message, ...]:
    text = f"{kind} leaves off {counted(len(names), 'symbol')} that it cannot ask about"
    return (warning(f"{text}: {some_of(names, most=30)}"),) if names else ()


def _cure(lone: Sequence[Symbol]) -> str:
    """`lone` are the symbols that have only one side."""
    if not lone:
        return worded("Choose other {sides}, or another type.")
    if not any(symbol.faces[0].is_word for symbol in lone):
        return "Rename the pictures, or give them captions."
    return worded(
        "Give the words a second column, such as a translation, or add `picture` to {words.draw}."
    )


def _asked_sides(sheet: Pairing, table: Sides, is_written: bool) -> tuple[Side, ...]:
    names = [] if any(side.is_word for side in table.all) else [WORD]
    every = (*table.all, *names)
    if sheet.sides:
        with under_key("sides"):
            one, other = (
                WORD if names and name in ("name", str(len(every))) else table.find(name)
                for name in sheet.sides
            )
        if one == other or (is_written and not other.is_word):
            what = "is on both sides" if one == other else "is not something that pupils can write"
            cure = worded("Under {sides}, give what is shown and then what goes with it.")
            raise DeckgenError(Problem(f"`{sheet.sides[1]}` {what}", cure, key="sides"))
        return one, other
    numbers = sheet.faces or ()
    if max(numbers) > (most := max(2, len(table.all))):
        what = f"no symbol has a face {max(numbers)}"
        raise DeckgenError(Problem(what, f"Faces are numbered from 1 to {most}.", key="faces"))
    return tuple(every[min(number, len(every)) - 1] for number in numbers)


def _without_giveaway(look: Look, symbol: Symbol) -> Look:
    """Drops a caption that says what the other face does."""
    others = {face.name.casefold() for face in symbol.all_faces if face is not look}
    gives_away = not others or look.lettering.casefold() in others
    return look.uncaptioned if look.uncaptioned and gives_away else look
