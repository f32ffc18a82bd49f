"""Is the base of the faces that are drawn from a word's value, such as a pie from 3/4."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

import numpy as np

from deckgen.artwork.drawing.masks import (
    MASK_SIZE,
    Art,
    enclosing,
    painted_mask,
    pill_mask,
    to_standard,
)
from deckgen.artwork.faces.face import ArtOptions, Face, ReadingContext
from deckgen.artwork.faces.text import tidy_words
from deckgen.artwork.formulas.arithmetic import numbers
from deckgen.errors import DeckgenError, Problem
from deckgen.messages import either, worded
from deckgen.scene import WHITE, Box, Colour, Group, Node, Point, Shape, Stroke, placed, rectangle
from deckgen.spec.symbols import FaceEntry
from deckgen.text import shape

Value = TypeVar("Value", bound=Hashable)


@dataclass(frozen=True)
class Figure(Face, Generic[Value]):
    value: Value

    # Ends the sentence "It takes ...".
    takes: ClassVar[str]

    @classmethod
    def read(cls, entry: FaceEntry, context: ReadingContext) -> Face:
        word = tidy_words(entry.word or "")
        value = cls.value_of(word, context)
        if value is None:
            drawing = either(f"`draw: {cls.kind}`", page=f"the {cls.kind} drawing")
            as_text = either("write `draw: text` on its entry", page="click it and draw it as text")
            cure = worded("It takes {}. To keep it as it is, {}.", cls.takes, as_text)
            raise DeckgenError(Problem(drawing + f" cannot show `{word}`", cure))
        return cls(word, value, colour=entry.colour)

    @classmethod
    @abstractmethod
    def value_of(cls, word: str, context: ReadingContext) -> Value | None:
        """None for a word that this kind cannot show."""

    @abstractmethod
    def art(self, ink: Colour, options: ArtOptions) -> Art: ...

    def draw(self, options: ArtOptions, inks: Sequence[Colour]) -> list[Art]:
        return [self.art(ink, options) for ink in ([self.colour] if self.colour else inks)]

    def identities(self) -> Iterator[Hashable]:
        yield (self.kind, self.value)


def whole_number(word: str, least: int, most: int) -> int | None:
    """The largest reading counts, since `1,000` is not how anyone writes 1."""
    largest = sorted(numbers(word))[-1:]
    return next((int(n) for n in largest if n.denominator == 1 and least <= n <= most), None)


def figure_art(
    nodes: Iterable[Node], boxes: Sequence[Box], ink: Colour | None, is_round: bool = False
) -> Art:
    """All the ink lies in `boxes`, or in the discs that fill them."""
    whole = enclosing(boxes)
    steps = np.linspace(-1, 1, MASK_SIZE)
    disc = np.hypot(*np.meshgrid(steps, steps)) <= 1.005 if is_round else None
    mask = painted_mask(whole, [(box, disc) for box in boxes])
    return Art(Group(tuple(nodes), to_standard(whole)), mask, ink=ink)


def on_tray(pieces: Iterable[Node], box: Box, ink: Colour) -> Art:
    """Loose pieces, held together as one symbol by a pale tray with a rim."""
    rim = max(box.width, box.height) / 50
    corner = min(box.width, box.height) / 14
    tray = Shape(rectangle(box, corner), ink.mixed(WHITE, 0.92), Stroke(ink, rim))
    whole = box.inset(-rim / 2)
    return Art(Group((tray, *pieces), to_standard(whole)), pill_mask(whole, corner), ink=ink)


def centred_text(text: str, at: Point, em: float, ink: Colour, options: ArtOptions) -> Node:
    outline = shape(text, options.fonts).outline
    x, y = outline.bounds().centre
    return placed(placed(Shape(outline, ink), -x, -y), *at, em)
