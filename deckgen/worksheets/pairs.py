"""Gives each symbol two faces to set against each other, and draws them for a page."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from deckgen.artwork import ArtOptions
from deckgen.artwork.drawing.inks import caption_ink
from deckgen.artwork.faces.text import Word
from deckgen.artwork.symbol import ART_SIZE, Look, Symbol
from deckgen.cards.deck import Deck
from deckgen.errors import DeckgenError, Problem
from deckgen.messages import Message, note, some_of, worded
from deckgen.pages.card_figures import aspect, paper_for, printable
from deckgen.pages.frame import PageContext
from deckgen.scene import WHITE, Box, Colour, Node, Shape, Stamp, group, placed, rectangle
from deckgen.spec.deck_sheets import Pairing

_WIDE = 1.6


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
    """The pairs that a worksheet uses, in the user's order."""

    pairs: tuple[Pair, ...]
    paper: Colour
    messages: tuple[Message, ...]

    @property
    def firsts(self) -> list[Look]:
        return [pair.first for pair in self.pairs]

    @property
    def seconds(self) -> list[Look]:
        return [pair.second for pair in self.pairs]

    @property
    def credits(self) -> tuple[str, ...]:
        looks = self.firsts + self.seconds
        return tuple(dict.fromkeys(str(look.credit) for look in looks if look.credit))


def choose_pairs(sheet: Pairing, deck: Deck, context: PageContext, most: int) -> ChosenPairs:
    """`sheet.count` symbols at random, or else all of them up to `most`."""
    symbols, paper = (*deck.symbols, *context.spares), paper_for(deck)
    _check_faces(sheet.faces, symbols)
    chosen, messages = list(range(min(len(symbols), sheet.count or most))), []
    if sheet.count:
        chosen = sorted(random.Random(context.seed).sample(range(len(symbols)), len(chosen)))
    elif len(symbols) > most:
        text = f"{sheet.type} uses the first {most} of {len(symbols)} symbols: "
        messages.append(note(text + worded("{count} changes that")))
    pairs = tuple(Pair(n, *_faces(symbols[n], sheet.faces, context, paper)) for n in chosen)
    if nameless := [pair.first.name for pair in pairs if _is_nameless(symbols[pair.symbol])]:
        text = f"{sheet.type} shows these pictures twice, as they have no name but a camera's"
        messages.append(note(f"{text}; rename or caption them: {some_of(nameless, 4)}"))
    return ChosenPairs(pairs, paper, tuple(messages))


def _check_faces(wanted: Sequence[int] | None, symbols: Sequence[Symbol]) -> None:
    most = max(2, *(len(symbol.faces) for symbol in symbols))
    if wanted and max(wanted) > most:
        cure = f"Faces are numbered from 1 to {most}."
        raise DeckgenError(Problem(f"no symbol has a face {max(wanted)}", cure, key="faces"))


def _faces(
    symbol: Symbol, wanted: Sequence[int] | None, context: PageContext, paper: Colour
) -> Sequence[Look]:
    """Unless others are `wanted`, its first and last, and a picture before a word.

    A symbol with one face has its name for a second.
    """
    faces = [_without_giveaway(look, symbol) for look in symbol.faces]
    if len(faces) == 1:
        faces.append(_name(symbol, context, paper) if faces[0].has_name else faces[0])
    if wanted and max(wanted) <= len(faces):
        return [faces[number - 1] for number in wanted]
    if wanted and min(wanted) < len(faces):
        return [faces[min(number, len(faces)) - 1] for number in wanted]
    return sorted((faces[0], faces[-1]), key=lambda look: look.is_word)


def _without_giveaway(look: Look, symbol: Symbol) -> Look:
    """Drops a caption that says what the other face does."""
    others = {face.name.casefold() for face in symbol.faces if face is not look}
    gives_away = not others or look.lettering.casefold() in others
    return look.uncaptioned if look.uncaptioned and gives_away else look


def _is_nameless(symbol: Symbol) -> bool:
    look, *others = symbol.faces
    return not (look.has_name or look.is_word or others)


def _name(symbol: Symbol, context: PageContext, paper: Colour) -> Look:
    options = ArtOptions(ART_SIZE, paper, context.font)
    art = Word(printable(symbol.name, context, longest=None)).draw(options, [caption_ink(paper)])[0]
    drawing, height = Stamp(art.drawing), art.letter_height
    return Look(symbol.name, True, drawing, art.mask, face=1, letter_height=height)


def are_wide(looks: Sequence[Look]) -> bool:
    """Whether they would rather have an oblong than a square."""
    return sum(aspect(look) > _WIDE for look in looks) * 4 > len(looks)


class Painter:
    """Draws faces upright in boxes the size of `box`, with most words in letters of one size."""

    def __init__(self, looks: Iterable[Look], box: Box, paper: Colour, tallest: float) -> None:
        self._room = box.inset(max(1.5, min(box.width, box.height) * 0.08))
        self._paper = paper
        heights = sorted(self._fit(look) * size for look in looks if (size := _letters(look)))
        self._letters = min(tallest, heights[len(heights) // 4]) if heights else tallest

    def __call__(self, look: Look, box: Box) -> Node:
        scale = self._fit(look)
        if size := _letters(look):
            scale = min(scale, self._letters / size)
        tile = [] if self._paper == WHITE else [Shape(rectangle(box.inset(0.8), 1.5), self._paper)]
        return group([*tile, placed(look.drawing, *box.centre, scale)])

    def _fit(self, look: Look) -> float:
        ratio = aspect(look)
        return min(self._room.width / min(ratio, 1), self._room.height * max(ratio, 1)) / ART_SIZE


def _letters(look: Look) -> float | None:
    return look.letter_height if look.is_word else None
