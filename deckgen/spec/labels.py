"""Declares `print.labels`: a sheet of pre-cut labels, by its name or by its measurements."""

import re
from typing import Annotated, NamedTuple

from deckgen.messages import either
from deckgen.spec.fields import Invalid, Section, TextOrOptions, as_text, length_pair, read_by


class NamedSheet(NamedTuple):
    """Round labels, in millimetres."""

    paper: str
    diameter: float
    first: tuple[float, float]
    pitch: tuple[float, float]


# The figures are those of the gLabels templates.
NAMED_SHEETS = {
    "Avery 5294": NamedSheet("Letter", 63.5, (5.33, 10.8), (69.85, 63.88)),
    "Avery 5295": NamedSheet("Letter", 84.14, (16.27, 12.3), (99.22, 85.33)),
    "OL2279": NamedSheet("Letter", 76.2, (19.05, 12.7), (101.6, 88.9)),
    "Endisch 6500080": NamedSheet("A4", 80, (20, 18.5), (90, 90)),
    "Endisch 6500085": NamedSheet("A4", 85, (15, 11), (95, 95)),
    "Rayfilm 6060K": NamedSheet("A4", 60, (9, 13.5), (66, 70)),
}
_OTHER_NAMES = {"Avery 5194": "Avery 5294", "Avery 5195": "Avery 5295", "OL375": "Avery 5295"}


def _sheet_name(given: object) -> str:
    def plain(name: str) -> str:
        return re.sub(r"[\W_]", "", name).lower()

    text = as_text(given, "a sheet's name")
    for name in (*NAMED_SHEETS, *_OTHER_NAMES):
        if plain(name) == plain(text):
            return _OTHER_NAMES.get(name, name)
    example = either(", as in `{first: [15mm, 11mm], pitch: [95mm, 95mm]}`")
    cure = f"Use {', '.join(NAMED_SHEETS)}, or give its measurements" + example + "."
    raise Invalid(f"deckgen does not know the label sheet `{text}`", cure)


class LabelGrid(Section):
    """A sheet of labels of the cards' size and shape, on `paper`, in straight rows."""

    first: Annotated[tuple[float, float], length_pair("a corner", "15mm, 11mm", 0, 1500)]
    """How far the first label is from the paper's left edge, then from its top."""
    pitch: Annotated[tuple[float, float], length_pair("a pitch", "95mm, 95mm", 1, 1500)]
    """From one label's left edge to the next one's, then from its top to the next one's."""


_Name = Annotated[str, read_by(_sheet_name, {"type": "string", "examples": list(NAMED_SHEETS)})]
Labels = TextOrOptions[_Name, LabelGrid]
