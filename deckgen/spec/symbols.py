"""Declares the entries of the `symbols` list."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from deckgen.inputs.table import MAX_FACES
from deckgen.messages import either, entry_key, worded
from deckgen.spec.card import Rotation
from deckgen.spec.fields import Invalid, OneOrMore, TextOrOptions
from deckgen.spec.lists import ListsSection
from deckgen.spec.pictures import PictureOptions
from deckgen.spec.words import WordOptions

# What each kind of entry may say besides.
_OPTIONS = {
    "word": set(WordOptions.model_fields),
    "image": set(PictureOptions.model_fields),
    "faces": {"draw"},
    "set": {"fill"},
    "list": {*ListsSection.model_fields, "draw"},
}


class FaceEntry(PictureOptions, WordOptions):
    """One word or picture, with options."""

    rotation: Rotation | None = None
    """How far this entry may turn, if less than `layout.rotation`: `upright`, or in degrees."""

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        given = [key for key, value in self if value is not None]
        possible = [key for key in _OPTIONS if key in type(self).model_fields]
        kinds = [key for key in given if key in possible]
        if not kinds:
            cure = f"Give it one of: {', '.join(possible)}."
            raise Invalid("this entry does not say what to print", cure)
        if len(kinds) > 1:
            in_a_spec = either(", or use `caption` or `faces` to have both in one symbol")
            cure = "Make them two entries" + in_a_spec + "."
            what = worded("{} and {} cannot share an entry", *map(entry_key, kinds[:2]))
            raise Invalid(what, cure, kinds[1])
        for key in given:
            if key not in (kinds[0], "rotation", *_OPTIONS[kinds[0]]):
                home = next(kind for kind, options in _OPTIONS.items() if key in options)
                what = worded("{} goes with {}, not {}", *map(entry_key, (key, home, kinds[0])))
                raise Invalid(what, "Remove it.", key)
        return self


_Face = TextOrOptions[str, FaceEntry]


class SymbolEntry(ListsSection, FaceEntry):
    """An entry with options. It has one of `word`, `image`, `faces`, `set` and `list`."""

    faces: Annotated[tuple[_Face, ...], Field(min_length=1, max_length=MAX_FACES)] | None = None
    """The words, pictures or emoji that one symbol shows on different cards."""
    set: str | None = None
    """A bundled set, from `deckgen symbols`."""
    fill: bool | None = None
    """`true` takes only enough of this `set` to bring your own symbols up to the next full deck."""
    list: str | None = None
    """A word list: a .txt, .csv, .xlsx, .ods or .docx file."""


SymbolEntries = Annotated[tuple[TextOrOptions[str, SymbolEntry], ...], OneOrMore]
