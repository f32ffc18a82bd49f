"""Declares the top level of a spec."""

from __future__ import annotations

import functools
import operator
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field, model_validator

from deckgen.errors import did_you_mean
from deckgen.inputs.table import MAX_FACES
from deckgen.messages import entry_key
from deckgen.spec import deck_sheets, sprouts_sheets
from deckgen.spec.card import CardSection, LayoutSection
from deckgen.spec.design import DesignSection
from deckgen.spec.fields import (
    Invalid,
    LanguageCode,
    OneOrMore,
    Section,
    as_text,
    choice_word,
    short_for,
)
from deckgen.spec.lists import ListsSection
from deckgen.spec.pictures import PicturesSection
from deckgen.spec.printing import PrintSection
from deckgen.spec.sheets import SheetSection
from deckgen.spec.sides import MatchSection, NamedMatch, SideName
from deckgen.spec.symbols import SymbolEntries
from deckgen.spec.words import WordsSection

SHEET_TYPES: dict[str, type[SheetSection]] = {
    get_args(model.model_fields["type"].annotation)[0]: model
    for module in (sprouts_sheets, deck_sheets)
    for model in vars(module).values()
    if model in SheetSection.__subclasses__()
}
MAX_TITLE = 100
MAX_WORKSHEETS = 50
MAX_DECKS = 12
REPLACED_WHOLE = ("design", "symbols", "match")


def _typed_sheet(given: object) -> object:
    if isinstance(given, str):
        given = {"type": given}
    if not isinstance(given, dict):
        return given
    choices = f"The types are {', '.join(SHEET_TYPES)}."
    if "type" not in given:
        raise Invalid("this worksheet has no " + entry_key("type"), f"Add one. {choices}")
    name = str(choice_word(as_text(given["type"], "a worksheet type")))
    if name not in SHEET_TYPES:
        cure = did_you_mean(name, SHEET_TYPES) + choices
        raise Invalid(f"there is no worksheet type `{given['type']}`", cure, "type")
    return {**given, "type": name}


if TYPE_CHECKING:
    AnySheet = SheetSection
else:
    _SHEET_MODELS = functools.reduce(operator.or_, SHEET_TYPES.values())
    AnySheet = Annotated[
        _SHEET_MODELS,
        Field(discriminator="type"),
        BeforeValidator(_typed_sheet, _SHEET_MODELS | Literal[tuple(SHEET_TYPES)]),
    ]


class DeckSettings(Section):
    """One deck of a boxed set. Keys left out come from the top level, except `worksheets`."""

    title: Annotated[str, Field(max_length=MAX_TITLE)] | None = None
    """Printed on the backs, the guide and the box. Made from the spec's file name unless given."""
    language: LanguageCode = "en"
    """The language of everything printed: `en`, `de`, `es`, `fr`, `hu` or `ro`."""
    seed: Annotated[int, Field(ge=0, lt=2**32)] = 1
    """Another seed gives other layouts and worksheets. Each card keeps its symbols."""
    design: Annotated[DesignSection, short_for("name", DesignSection | str)] | None = None
    """Which symbols go on which card. With `symbols` alone, the most cards that they allow."""
    symbols: SymbolEntries | None = None
    """A bundled set, a folder, a word list, or a list. With `design` alone, `classic`."""
    sides: Annotated[tuple[SideName, ...], Field(max_length=MAX_FACES), OneOrMore] = ()
    """What the cards show, with the side that is taught first: `[German, picture]`. Name each by
    its heading, language, kind or number. Unless given, every side."""
    match: NamedMatch = Field(default_factory=MatchSection)
    printed: str | None = None
    """The NAME.json of the deck that is on paper. Each symbol then keeps its cards."""
    font: str | None = None
    """`school`, for children who are learning to read, or a .ttf or .otf file for words."""
    pictures: PicturesSection = Field(default_factory=PicturesSection)
    words: WordsSection = Field(default_factory=WordsSection)
    lists: ListsSection = Field(default_factory=ListsSection)
    card: CardSection = Field(default_factory=CardSection)
    layout: LayoutSection = Field(default_factory=LayoutSection)
    print: PrintSection = Field(default_factory=PrintSection)
    worksheets: Annotated[tuple[AnySheet, ...], Field(max_length=MAX_WORKSHEETS), OneOrMore] = ()
    """Pages for pupils, with answers for the teacher."""

    @property
    def asks_for_deck(self) -> bool:
        return self.design is not None or self.symbols is not None

    @property
    def has_piles(self) -> bool:
        """Mixed, two cards could both show the 7 of `7, 13`, which is no match."""
        return bool(self.design and self.design.piles) or not self.match.is_same

    @property
    def goes_by_sides(self) -> bool:
        """A spec with none of these keys may be older than they are, and must keep its cards."""
        is_named = self.sides or self.words.headings or self.words.language[1:]
        return bool(is_named or not self.match.is_same or (self.design and self.design.all_symbols))


class Settings(DeckSettings):
    """A deck, worksheets or both."""

    decks: Annotated[tuple[DeckSettings, ...], Field(max_length=MAX_DECKS), OneOrMore] = ()
    """Several decks with one guide and one box. Each entry overrides the keys above it."""

    @property
    def game(self) -> tuple[DeckSettings, ...]:
        """Its decks: those under `decks`, or else the one that the top level asks for, if any."""
        return self.decks or ((self,) if self.asks_for_deck else ())

    @model_validator(mode="wrap")
    @classmethod
    def _hand_down(cls, given: Any, validate: Any) -> Any:
        if isinstance(given, dict) and given.get("decks"):
            count = len(given["decks"]) if isinstance(given["decks"], list) else 1
            given = given | {"decks": [deck_values(given, index) for index in range(count)]}
        return validate(given)


def deck_values(top: dict[str, Any], index: int) -> Any:
    """One entry of `decks` as it is written, with the keys that it inherits.

    A section is overridden key by key. A design is replaced whole: its keys go together.
    """
    entry = top["decks"][index] if isinstance(top["decks"], list) else top["decks"]
    if not isinstance(entry, dict):
        return entry
    inherited = DeckSettings.model_fields.keys() - {"worksheets"}
    values = {key: value for key, value in top.items() if key in inherited}
    for key, own in entry.items():
        is_section = isinstance(own, dict) and isinstance(values.get(key), dict)
        values[key] = values[key] | own if is_section and key not in REPLACED_WHOLE else own
    return values
