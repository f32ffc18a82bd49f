"""Declares the `lists` section, whose keys also go on a `list` entry."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from deckgen.inputs.separators import NAMES
from deckgen.spec.fields import AnyCase, Invalid, OneOrMore, Section, numbers_and_ranges, read_by

_HIGHEST_LINE = 100_000


def _separator(given: str) -> str:
    name = given.strip().lower()
    if name in NAMES or name.removesuffix("s") in NAMES:
        return name if name in NAMES else name[:-1]
    return {",": "comma", ";": "semicolon", "\t": "tab", "\\t": "tab", "|": "bar"}.get(given, given)


def _encoding(given: str) -> str:
    try:
        b"word".decode(given, "replace")
    except (LookupError, ValueError):
        cure = "Write `utf-8`, `cp1252` (Western), `cp1250` (Central European) or the like."
        raise Invalid(f"there is no encoding `{given}`", cure) from None
    return given


def _lines(given: object) -> tuple[int, ...]:
    cure = "Lines are numbered from 1. Write `3` or `3-5`."
    return numbers_and_ranges(given, "line", _HIGHEST_LINE, cure)


_Separator = Annotated[str, Field(min_length=1, max_length=20), AfterValidator(_separator)]
_KeepOrDrop = Annotated[Literal["keep", "drop"], AnyCase]


class ListsSection(Section):
    """How every word list is read, unless its own entry says otherwise."""

    separator: _Separator | None = None
    """What divides a list's lines: `none`, `comma`, `semicolon`, `tab`, `dash`, `equals`, `colon`,
    or any text, such as `" / "`. Worked out unless given."""
    header: bool | None = None
    """Whether a list's first row holds headings. Worked out unless given."""
    titles: _KeepOrDrop | None = None
    """Whether to print lines such as `Week 3` and `Pets:`. Dropped unless `header` is given."""
    numbering: _KeepOrDrop | None = None
    """Whether to print the bullets or numbers that start a list's rows. Worked out unless given."""
    columns: Annotated[Literal["faces", "symbols", "tables"], AnyCase] | None = None
    """`faces` makes each row of a list one symbol; `symbols` makes each cell one; `tables` reads
    tables that stand side by side, with an empty column between, one after the other."""
    use: Annotated[tuple[str, ...], OneOrMore] | None = None
    """The columns to print, in order, by heading or by number from 1."""
    skip: Annotated[tuple[int, ...], read_by(_lines, list[int | str] | int | str)] | None = None
    """The lines or rows to leave out, counted from 1, such as 2 or 14-16."""
    continued: bool | None = None
    """Whether a line with no separator joins the one above."""
    sheet: str | None = None
    """A workbook's sheet, by name or by number from 1. Unless given, the one that was left open."""
    encoding: Annotated[str, AfterValidator(_encoding)] | None = None
    """For a list that is not Unicode: `cp1252`, `cp1250`, `mac-roman` or the like."""
