"""Declares the Sprouts worksheet types."""

import re
from string import ascii_uppercase
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from deckgen.messages import either, option, worded
from deckgen.spec.fields import (
    AnyCase,
    Choices,
    Invalid,
    OneOrMore,
    also_spelt,
    as_entries,
    as_text,
    read_by,
    typed_list,
)
from deckgen.spec.sheets import SheetSection

MOST_SPOTS = 12
USUAL_SPOTS = 3
MOST_PAGES = 40
BOARDS_A_PAGE = (1, 2, 4, 6)
_MOST_COUNTS = 36
_LONGEST_SCORE = 1000
_MOST_LINES = MOST_SPOTS * 3 // 2
_MOST_IN_EXAMPLE = {"sprouts": 6, "brussels": 3}

Pairs = tuple[tuple[int, int], ...]
Level = Literal["easy", "medium", "hard"]
Question = Literal["lives", "who-wins", "winning-move"]
_EVERY_LEVEL: tuple[Level, ...] = ("easy", "medium", "hard")
_USUAL_QUESTIONS: tuple[Question, ...] = ("lives", "who-wins", "winning-move", "winning-move")


def _items(given: object, wanted: str) -> list[str]:
    """`[2, 3]` and `2, 3` are the same list."""
    texts = (as_text(entry, wanted) for entry in as_entries(given))
    return [item.strip() for text in texts for item in text.split(",")]


def _spot_counts(given: object) -> tuple[int, ...]:
    cure = f"Write a number from 1 to {MOST_SPOTS}, a range such as `2-5`, or a list."
    counts: list[int] = []
    for item in _items(given, "a number of spots"):
        match = re.fullmatch(r"([0-9]{1,9})(?:\s*(?:-|–|—|\.\.|to)\s*([0-9]{1,9}))?", item)
        if match is None:
            raise Invalid(f"`{item}` is not a number of spots", cure)
        first, last = int(match[1]), int(match[2] or match[1])
        for count in (first, last):
            if not 1 <= count <= MOST_SPOTS:
                raise Invalid(f"a board cannot have {count} spots", cure)
        step = 1 if first <= last else -1
        counts += range(first, last + step, step)
    if not 1 <= len(counts) <= _MOST_COUNTS:
        raise Invalid(f"expected 1 to {_MOST_COUNTS} numbers but found {len(counts)}", cure)
    return tuple(counts)


def _joined(given: object) -> Pairs | Literal["random"]:
    items = [item for item in _items(given, "a pair of spots") if item]
    if [item.lower() for item in items] == ["random"]:
        return "random"
    if len(items) > _MOST_LINES:
        cure = f"Even {MOST_SPOTS} spots take only {_MOST_LINES} lines. Take some away."
        raise Invalid(f"{len(items)} lines are too many", cure)
    pairs = []
    for item in items:
        match = re.fullmatch(r"([A-Z])\s*[-–—]?\s*([A-Z])", item.upper())
        if match is None:
            cure = worded("Write `random`, or pairs of letters such as {}.", typed_list("A-B, B-C"))
            raise Invalid(f"`{item}` is not a pair of spots", cure)
        pairs.append((ascii_uppercase.index(match[1]), ascii_uppercase.index(match[2])))
    return tuple(pairs)


def _moves(given: object) -> str:
    wanted = either("moves in quotes", page="moves")
    text = " ".join(as_text(entry, wanted) for entry in as_entries(given)).strip()
    if len(text) > _LONGEST_SCORE:
        cure = f"A whole game from {MOST_SPOTS} spots takes fewer than {_LONGEST_SCORE}."
        raise Invalid(f"{len(text):,} characters are too many for one game", cure)
    return text


def _boards_a_page(given: object) -> int:
    text = as_text(given, "a number of boards")
    if text not in map(str, BOARDS_A_PAGE):
        raise Invalid(f"a page cannot hold `{text}` boards", "Write 1, 2, 4 or 6.")
    return int(text)


_FULL_NAMES = {"klein-bottle": "klein", "projective-plane": "projective"}
_SpotCounts = Annotated[tuple[int, ...], read_by(_spot_counts, int | str | list[int | str])]
Moves = Annotated[str, read_by(_moves, str | list[str])]
Variant = Annotated[Literal["sprouts", "brussels"], AnyCase]
Surface = Annotated[Literal["plane", "torus", "klein", "projective"], also_spelt(_FULL_NAMES)]


class SproutsSheet(SheetSection):
    """Starting positions to play on."""

    type: Literal["sprouts"]
    spots: _SpotCounts = Field((USUAL_SPOTS,), json_schema_extra={"default": USUAL_SPOTS})
    """Spots on a board, from 1 to 12: a number, a range such as `2-5`, or a list."""
    variant: Variant = "sprouts"
    """`brussels` starts with crosses instead of spots."""
    misere: bool = False
    """Whoever makes the last move loses."""
    joined: Annotated[Pairs | Literal["random"], read_by(_joined, str | list[str])] = ()
    """A pre-connected start: `random`, or pairs such as `[A-B, B-C]`. Not for `brussels`."""
    moves: Moves = ""
    """Moves already played, such as `"1(4)1[2] 2(5)4"`. `A()B` is a line with no new spot."""
    surface: Surface = "plane"
    """On any but the plane, a line may leave by one edge and come back by the opposite one."""
    pages: Annotated[int, Field(ge=1, le=MOST_PAGES)] | None = None
    """Pages in all. Unless given, as few as give every number in `spots` its boards."""
    per_page: Annotated[int | None, read_by(_boards_a_page, Literal[1, 2, 4, 6])] = None
    """1, 2, 4 or 6 boards. Unless given: six for 1 spot, four for 2, two for 3 or 4, then one."""
    letters: bool | None = None
    """Letter the spots A, B, C. Unless given, only with `joined` or `moves`."""

    @model_validator(mode="after")
    def _options_agree(self) -> Self:
        if self.joined and self.variant == "brussels":
            cure = worded("Take away {joined}, or write {variant: sprouts}.")
            raise Invalid("Brussels Sprouts has no pre-connected start", cure, "joined")
        if self.moves and (self.variant, self.surface) != ("sprouts", "plane"):
            what = worded("{moves} can describe only a game of spots on the plane")
            raise Invalid(what, worded("Take away {moves}, or {variant} and {surface}."), "moves")
        if self.moves and self.joined:
            cure = worded(
                "Take away {joined}, and begin {moves} with its lines, as in `A()B B()C`."
            )
            what = worded("{moves} and {joined} both say how the board starts")
            raise Invalid(what, cure, "joined")
        if self.moves and len(self.spots) > 1:
            cure = "Write the one number of spots that the game began with."
            raise Invalid(worded("{moves} belong to one start"), cure, "spots")
        if self.joined == "random" and min(self.spots) < 2:
            cure = worded("Ask for 2 spots or more, or write {joined: [A-A]} for a loop.")
            raise Invalid("one spot has no other to be joined to", cure, "joined")
        room = (self.pages or MOST_PAGES) * (self.per_page or max(BOARDS_A_PAGE))
        if room < len(self.spots):
            what = worded(
                "{spots} asks for {} boards, and there is room for {}", len(self.spots), room
            )
            raise Invalid(what, worded("Take away {pages}, or ask for more."), "pages")
        return self


class SproutsRulesSheet(SheetSection):
    """The rules in pictures, the variants and first strategy, on two pages."""

    type: Literal["sprouts-rules"]
    part: Annotated[Literal["both", "how-to-play", "thinking-ahead"], AnyCase] = "both"
    """One page alone. `thinking-ahead` gives away answers to the investigation."""


class SproutsExampleSheet(SheetSection):
    """A whole game, move by move."""

    type: Literal["sprouts-example"]
    spots: Annotated[int, Field(ge=1)] | None = None
    """1 to 6 spots, and 3 unless given. For `brussels`, 1 to 3 crosses, and 2 unless given."""
    variant: Variant = "sprouts"
    """`brussels` starts with crosses instead of spots."""
    misere: bool = False
    """Whoever makes the last move loses."""

    @model_validator(mode="after")
    def _short_enough(self) -> Self:
        most = _MOST_IN_EXAMPLE[self.variant]
        if self.spots and self.spots > most:
            what = f"a game from {self.spots} is too crowded to show move by move"
            raise Invalid(what, f"Use 1 to {most}.", "spots")
        return self


class SproutsPuzzlesSheet(SheetSection):
    """Positions from the middle of a game, four to a page."""

    type: Literal["sprouts-puzzles"]
    level: Annotated[Choices[Level], Field(min_length=1, max_length=3), OneOrMore] = _EVERY_LEVEL
    """`easy`, `medium`, `hard`, or a list of them."""
    questions: Annotated[Choices[Question], Field(min_length=1, max_length=4), OneOrMore] = (
        _USUAL_QUESTIONS
    )
    """What the puzzles ask, in turn: `lives`, `who-wins`, `winning-move`, or a list of them."""
    misere: bool = False
    """Whoever makes the last move loses."""
    pages: Annotated[int, Field(ge=1, le=4)] = 1
    """Pages for each level, up to 4."""
    moves: Moves = ""
    """Your own position instead, such as `"1(4)1[2] 2(5)4"`: one puzzle, with one question."""
    spots: Annotated[int, Field(ge=1, le=MOST_SPOTS)] | None = None
    """The spots that `moves` start from: 3 unless given."""

    @property
    def given_question(self) -> Question:
        return "who-wins" if self.questions == _USUAL_QUESTIONS else self.questions[0]

    @model_validator(mode="after")
    def _options_agree(self) -> Self:
        if self.spots and not self.moves:
            cure = worded("Add {moves} for a position of your own, or choose a {level} instead.")
            raise Invalid(worded("{spots} is only for a puzzle with {moves}"), cure, "spots")
        several = {
            "level": self.level != _EVERY_LEVEL,
            "pages": self.pages > 1,
            "questions": self.questions not in (_USUAL_QUESTIONS, (self.given_question,)),
        }
        for key, is_asked in several.items():
            if self.moves and is_asked:
                what = worded("{moves} make one puzzle of your own, with one question")
                raise Invalid(what, worded("Take away {}, or {moves}.", option(key)), key)
        return self


Topic = Literal["longest", "shortest", "euler", "brussels", "winners"]


class SproutsInvestigationSheet(SheetSection):
    """Five pages of questions: a game's length, Euler's formula, Brussels Sprouts, who wins."""

    type: Literal["sprouts-investigation"]
    parts: Annotated[Choices[Topic], Field(min_length=1), OneOrMore] = get_args(Topic)
    """The pages to print, always in this order. `shortest` builds on `longest`, and `brussels` on
    `euler`."""
