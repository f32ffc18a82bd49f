"""Declares how a spec names a side of its symbols, and `match`, which says why two sides match."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from deckgen.messages import worded
from deckgen.spec.fields import AnyCase, Invalid, Section, short_for

SideName = Annotated[str, Field(min_length=1, max_length=80)]
_Total = Annotated[str, Field(min_length=1, max_length=20)]


class MatchSection(Section):
    """Why two things match. A word alone is short for `{kind: ...}`. Unless they are the same
    thing, the deck has piles."""

    kind: Annotated[Literal["same", "opposite", "rhyme", "first-letter"], AnyCase] = "same"
    """`same`, `opposite`, `rhyme` or `first-letter`."""
    sum: _Total | None = None
    """They add up to this, as in `20` or `£1`."""
    product: _Total | None = None
    """They multiply to make this."""
    say: Annotated[str, Field(min_length=1, max_length=200)] | None = None
    """Your own sentence for the rules and worksheets, such as `Match each country to its flag.`"""

    @model_validator(mode="after")
    def _has_one_reason(self) -> Self:
        if bool(self.sum) + bool(self.product) + (self.kind != "same") > 1:
            cure = worded("Keep one of {match.kind}, {match.sum} and {match.product}.")
            raise Invalid("this gives two reasons why things match", cure)
        return self

    @property
    def is_same(self) -> bool:
        return self.kind == "same" and not (self.sum or self.product or self.say)

    def apart(self, cell: int) -> int:
        """Faces clash only if this is the same for their cells.

        4 + 6 and 6 + 4 can share a deck, as no player takes one pile's 6 to match the other's.
        """
        return cell if self.sum or self.product or self.kind == "opposite" else 0


NamedMatch = Annotated[MatchSection, short_for("kind", MatchSection | str)]
SAME = MatchSection()
