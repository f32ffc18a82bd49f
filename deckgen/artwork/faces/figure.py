"""Is the base of the faces that are drawn from a word's value, such as a pie from 3/4."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from deckgen.artwork.drawing.masks import Art, pill_mask, to_standard
from deckgen.artwork.faces.face import ArtOptions, Face
from deckgen.artwork.formulas.arithmetic import numbers
from deckgen.errors import DeckgenError, Problem
from deckgen.messages import either, worded
from deckgen.scene import WHITE, Box, Colour, Group, Node, Point, Shape, Stroke, placed, rectangle
from deckgen.text import shape

Value = TypeVar("Value", bound=Hashable)


@dataclass(frozen=True)
class Figure(Face, Generic[Value]):
    value: Value

    # Ends the sentence "It takes ...".
    takes: ClassVar[str]

    @classmethod
    def read(cls, word: str, colour: Colour | None, language: str) -> Face:
        value = cls.value_of(word, language)
        if value is None:
            drawing = either(f"`draw: {cls.kind}`", page=f"the {cls.kind} drawing")
            as_text = either("write `draw: text` on its entry", page="click it and draw it as text")
            cure = worded("It takes {}. To keep it as it is, {}.", cls.takes, as_text)
            raise DeckgenError(Problem(drawing + f" cannot show `{word}`", cure))
        return cls(word, value, colour=colour, max_angle=cls.max_angle)

    @classmethod
    @abstractmethod
    def value_of(cls, word: str, language: str) -> Value | None:
        """None for a word that this kind cannot show."""

    def identities(self) -> Iterator[Hashable]:
        yield (self.kind, self.value)


def whole_number(word: str, least: int, most: int) -> int | None:
    """The largest reading counts, since `1,000` is not how anyone writes 1."""
    largest = sorted(numbers(word))[-1:]
    return next((int(n) for n in largest if n.denominator == 1 and least <= n <= most), None)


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
