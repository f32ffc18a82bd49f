"""Declares the `words` section, and what an entry with a `word` may say."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from deckgen.spec.fields import AnyCase, ColourValue, LanguageCode, OneOrMore, Section, also_spelt

KindName = Literal[
    "text", "picture", "maths", "pie", "bar", "clock", "dots", "dice", "tally", "swatch",
    "blocks", "shape", "coins", "note",
]  # fmt: skip
Kinds = Annotated[
    tuple[Annotated[KindName, also_spelt({"math": "maths"})], ...],
    AfterValidator(lambda kinds: kinds or ("text",)),
    OneOrMore,
]


class WordOptions(Section):
    word: str | None = None
    """Text to print as it is, even if it looks like a path or an emoji."""
    colour: ColourValue | None = None
    """The colour of this `word`."""
    draw: Kinds | None = None
    """As `words.draw`, for this `word`, `faces` or `list`."""


class WordsSection(Section):
    """How words look."""

    draw: Kinds = ("text",)
    """How a word is shown: `text`, `picture`, `maths`, `pie`, `bar`, `clock`, `dots`, `dice`,
    `tally`, `swatch`, `blocks`, `shape`, `coins` or `note`.
    Several give it several faces. Of a row, only the first word is drawn, or the word after
    a `first-letter` match's letter."""
    language: Annotated[tuple[LanguageCode, ...], OneOrMore] = ()
    """The language of the words, such as `fr`, or one for each column of words: `[fr, en]`. It
    finds their pictures. `ja`, `zh` or `ko` also chooses the forms of Chinese characters."""
    headings: Annotated[tuple[Annotated[str, Field(max_length=80)], ...], OneOrMore] = ()
    """A name for each column of words, for `sides`. Unless given, a list's own headings."""
    pictures: Annotated[tuple[str, ...], OneOrMore] = ()
    """Folders or zips of named pictures. `draw: picture` searches them in order, before its own."""
    colours: Annotated[tuple[ColourValue, ...], OneOrMore] = ()
    """The colours that words take in turn. Unless given, ten that suit the card's background."""
    colouring: Annotated[Literal["fixed", "mixed", "gender"], AnyCase] = "fixed"
    """`fixed` gives a word one colour on every card; `mixed` changes it, so players must read.
    `gender` goes by a noun's article: masculine is blue, feminine red and neuter green."""
