"""Chooses the two sides that a worksheet sets against each other, and each symbol's pair."""

from __future__ import annotations

import itertools
import math
import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from deckgen.artwork import ArtOptions
from deckgen.artwork.drawing.inks import caption_ink
from deckgen.artwork.faces.text import Word
from deckgen.artwork.sides import WORD, Side, Sides
from deckgen.artwork.symbol import ART_SIZE, Look, Symbol
from deckgen.cards.deck import Deck
from deckgen.errors import DeckgenError, Problem, under_key
from deckgen.messages import Message, counted, note, some_of, warning, worded
from deckgen.pages.card_figures import are_for_beginners, paper_for, printable
from deckgen.pages.frame import Frame, PageContext
from deckgen.pages.match_words import match_sentence
from deckgen.scene import Box, Colour, Node, Page, Stamp
from deckgen.spec.deck_sheets import Pairing
from deckgen.spec.sheets import SheetSection
from deckgen.worksheets import WORKSHEET_TYPES
from deckgen.worksheets.class_question import class_question
from deckgen.worksheets.worksheet import PAGE_SECONDS, Activity, Cost, Worksheet

Item = TypeVar("Item")

MOST_PAIRS = 60


class Needs(NamedTuple):
    """What a type asks of its pairs: `least` to `most` of them, unless its `count` allows more.

    What a pupil is to write must pass `can_answer`.
    """

    most: int = MOST_PAIRS
    least: int = 2
    can_answer: Callable[[Look], bool] = lambda look: True
    one_side_will_do: bool = False


_USUAL = Needs()


class Pair(NamedTuple):
    """`symbol` counts through the deck's symbols and then the spare ones."""

    symbol: int
    first: Look
    second: Look

    @property
    def record(self) -> dict[str, Any]:
        return {"symbol": self.symbol, "faces": [self.first.name, self.second.name]}


@dataclass(frozen=True)
class ChosenPairs:
    """The pairs that a worksheet uses, in the user's order. `left_out` are symbols' names."""

    pairs: tuple[Pair, ...]
    sides: tuple[Side, ...]
    left_out: tuple[str, ...]
    messages: tuple[Message, ...]
    is_written: bool
    deck: Deck
    context: PageContext

    @property
    def firsts(self) -> list[Look]:
        return [pair.first for pair in self.pairs]

    @property
    def seconds(self) -> list[Look]:
        return [pair.second for pair in self.pairs]

    @property
    def paper(self) -> Colour:
        return paper_for(self.deck)

    @property
    def are_for_beginners(self) -> bool:
        return are_for_beginners(self.firsts + self.seconds, self.context)

    @property
    def why(self) -> str:
        """The sentence that says why two things match; empty if they are the same thing."""
        return match_sentence(self.deck.sides.match_between(*self.sides), self.context.language)

    def letter_height(self, usual: float) -> float:
        return 2 * usual if self.are_for_beginners else usual

    def instruction(self, *sentences: str) -> str:
        language, written = self.context.language, self.sides[1]
        what = ""
        if self.is_written and (written.heading or written.language not in ("", language.code)):
            label = self.deck.sides.label(written, language)
            what = label and language.say("What to write: {side}.", side=label)
        return " ".join(filter(None, [self.why, *sentences, what]))

    def in_pages(self, per_page: int, chance: random.Random) -> list[list[Pair]]:
        """Shuffled, and shared evenly among as few pages as will hold them."""
        shuffled = chance.sample(self.pairs, len(self.pairs))
        count = math.ceil(len(shuffled) / per_page)
        return [shuffled[page::count] for page in range(count)]

    def worksheet(
        self,
        title: str,
        minutes: int,
        pages: Iterable[Page],
        answers: Iterable[Page],
        record: dict[str, Any],
    ) -> Worksheet:
        table = self.deck.sides
        names = [table.name(side) if side in table.all else "name" for side in self.sides]
        ask = class_question(self.deck, [pair.symbol for pair in self.pairs], self.context)
        credits = (str(look.credit) for look in self.firsts + self.seconds if look.credit)
        return Worksheet(
            tuple(pages),
            tuple(answers),
            {"sides": names, "left_out": list(self.left_out)} | record,
            tuple(dict.fromkeys(credits)),
            activities=(Activity(title, minutes, ask),),
            messages=self.messages,
        )


def choose_pairs(
    sheet: Pairing, deck: Deck, context: PageContext, needs: Needs = _USUAL
) -> ChosenPairs:
    """`sheet.count` symbols at random, or else all of them up to `needs.most`."""
    symbols, table = (*deck.symbols, *context.spares), deck.sides
    is_written = WORKSHEET_TYPES[sheet.type].is_written
    sides, messages = _sides(sheet, table, is_written), []
    if is_written and not (table.match.is_same or sheet.sides or sheet.faces):
        sides = _writable(sides, table, symbols, needs)
    found = [_faces(symbol, sides, sheet, deck, context) for symbol in symbols]
    # What is written has no stand-in, and nor, unless sides are chosen, has what is being taught.
    taught = table.usual_pair[0]
    is_usual = table.match.is_same and not (sheet.sides or sheet.faces)
    needs_taught = is_usual and (taught.heading or table.chosen)
    pairs = [
        Pair(number, first, second)
        for number, (first, second) in enumerate(found)
        if first and second
        if not is_written or (sides[1] in second.sides and needs.can_answer(second))
        if not needs_taught or taught in first.sides + second.sides
    ]
    lone = [symbol for symbol, faces in zip(symbols, found, strict=True) if None in faces]
    # A spec from before `sides` must still build, so it may set a face against itself.
    is_older = not (sheet.sides or is_written or table.by_name)
    is_one_sided = needs.one_side_will_do and len(table.all) == 1
    if len(pairs) < needs.least and (is_older or is_one_sided):
        if lone and not is_one_sided:
            text = f"{sheet.type} asks nothing of {some_of([s.name for s in lone])}, which it "
            messages.append(warning(text + "sets against themselves. " + _cure(lone)))
        pairs = [
            Pair(number, first or second or own, second or first or own)
            for number, (first, second) in enumerate(found)
            for own in symbols[number].all_faces[:1]
        ]
    used = {pair.symbol for pair in pairs}
    names = tuple(symbol.name for number, symbol in enumerate(symbols) if number not in used)
    if names and len(pairs) < needs.least:
        lack = f"needs {needs.least} pairs and has {len(pairs)}" if pairs else "has nothing to ask"
        why = "have only one side" if lone else "make no answers for it"
        what = f"{sheet.type} {lack}, as these symbols {why}: {some_of(names)}"
        raise DeckgenError(Problem(what, _cure(lone)))
    messages += left_off(sheet.type, names)
    if sheet.count:
        # A test is fair only if every version asks the same things.
        chance = random.Random(context.first_seed if is_written else context.seed)
        pairs = sorted(chance.sample(pairs, min(len(pairs), sheet.count)), key=lambda p: p.symbol)
    elif len(pairs) > needs.most:
        text = f"{sheet.type} uses the first {needs.most} of {len(pairs)} symbols: "
        messages.append(note(text + worded("{count} changes that")))
        del pairs[needs.most :]
    return ChosenPairs(tuple(pairs), sides, names, tuple(messages), is_written, deck, context)


def pairs_cost(sheet: Pairing, per_page: int, most: int = MOST_PAIRS, work: float = 0) -> Cost:
    """Each page has a back or a page of answers, and may take `work` seconds to work out."""
    assert isinstance(sheet, SheetSection)
    pages = math.ceil((sheet.count or most) / per_page)
    return Cost((2 * PAGE_SECONDS + work) * pages * sheet.versions)


def in_cells(
    frame: Frame,
    items: Sequence[Item],
    cells: Sequence[Box],
    draw: Callable[[int, Item, Box], Iterable[Node]],
) -> list[Page]:
    """As many pages as the items need. Each is drawn with its number, from 1."""
    placed = zip(itertools.count(1), items, itertools.cycle(cells), strict=False)
    return [
        frame.page([node for each in itertools.islice(placed, len(cells)) for node in draw(*each)])
        for _ in range(0, len(items), len(cells))
    ]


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


def _sides(sheet: Pairing, table: Sides, is_written: bool) -> tuple[Side, ...]:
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
    if sheet.faces:
        if max(sheet.faces) > (most := max(2, len(table.all))):
            what = f"no symbol has a face {max(sheet.faces)}"
            raise DeckgenError(Problem(what, f"Faces are numbered from 1 to {most}.", key="faces"))
        return tuple(every[min(number, len(every)) - 1] for number in sheet.faces)
    return table.sheet_pair(is_written)


def _writable(
    usual: tuple[Side, ...], table: Sides, symbols: Sequence[Symbol], needs: Needs
) -> tuple[Side, ...]:
    """Either half of a match may be the answer: a crossword has no room for `3` or `s`."""
    looks = [look for symbol in symbols for look in symbol.all_faces if needs.can_answer(look)]
    words = [usual[1], *(side for side in table.all if side.is_word)]
    written = max(words, key=lambda side: sum(side in look.sides for look in looks))
    return usual[::-1] if written == usual[0] else (usual[0], written)


def _faces(
    symbol: Symbol, sides: Sequence[Side], sheet: Pairing, deck: Deck, context: PageContext
) -> list[Look | None]:
    """A picture with nothing to set against it has its name, unless that is only a camera's."""
    faces = symbol.all_faces
    picked = deck.sides.pick(faces, sides)
    if sheet.faces and max(sheet.faces) <= len(faces) and not symbol.shown:
        picked = [faces[number - 1] for number in sheet.faces]
    shown = [look and _without_giveaway(look, symbol) for look in picked]
    nameable = [look for look in faces if look.has_name and not look.is_word]
    if len(nameable) == len(faces) and (None in shown or WORD in sides):
        place = sides.index(WORD) if WORD in sides else shown.index(None)
        shown[1 - place] = shown[1 - place] or shown[place]
        shown[place] = _name(symbol, context, paper_for(deck))
    return shown


def _without_giveaway(look: Look, symbol: Symbol) -> Look:
    """Drops a caption that says what the other face does."""
    others = {face.name.casefold() for face in symbol.all_faces if face is not look}
    gives_away = not others or look.lettering.casefold() in others
    return look.uncaptioned if look.uncaptioned and gives_away else look


def _name(symbol: Symbol, context: PageContext, paper: Colour) -> Look:
    options = ArtOptions(ART_SIZE, paper, context.font, rotation=0)
    text = printable(symbol.name, context, longest=None)
    art = Word(text).draw(caption_ink(paper), options)
    drawing, height = Stamp(art.drawing), art.letter_height
    return Look(symbol.name, True, drawing, art.mask, face=1, letter_height=height, lettering=text)
