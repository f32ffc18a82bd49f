"""Declares the `print` section."""

import re
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from deckgen.errors import did_you_mean
from deckgen.messages import worded
from deckgen.spec.fields import (
    AnyCase,
    Choices,
    ColourValue,
    Invalid,
    OneOrMore,
    Section,
    TextOrOptions,
    also_spelt,
    as_entries,
    as_text,
    check_length,
    length_between,
    length_pair,
    numbers_and_ranges,
    parse_size,
    read_by,
    typed_list,
)
from deckgen.spec.labels import Labels
from deckgen.spec.pictures import BackEntry

PAPERS = {
    "A3": (297.0, 420.0),
    "A4": (210.0, 297.0),
    "A5": (148.0, 210.0),
    "Letter": (215.9, 279.4),
    "Legal": (215.9, 355.6),
    "Tabloid": (279.4, 431.8),
}
_HIGHEST_CARD_NUMBER = 9999

Export = Literal["csv", "shop", "game-crafter", "tabletop-simulator", "cricut", "photo-lab", "play"]
Extra = Literal["rules", "index", "tin-label", "proof"]


def _paper(given: object) -> tuple[float, float]:
    text = as_text(given, "a paper size")
    named = {name.lower(): size for name, size in PAPERS.items()}
    name = re.sub(r"^(us|din)[\s-]*|[\s,-]*(portrait|landscape)$", "", text.lower())
    if name in named:
        width, height = named[name]
    elif re.match(r"[\d.]", name) and len(sides := parse_size(name)) == 2:
        width, height = (round(check_length(side, 50, 1500), 3) for side in sides)
    else:
        cure = f"Use {', '.join(PAPERS)}, or a width and height such as `12x18in`."
        raise Invalid(f"`{text}` is not a paper size", did_you_mean(name, named) + cure)
    short, long = sorted((width, height))
    turned = {"landscape": (long, short), "portrait": (short, long)}
    return next((size for way, size in turned.items() if way in text.lower()), (width, height))


def _backs(given: object) -> str:
    text = as_text(given, "`none`, `pattern` or a picture's path")
    words = dict.fromkeys(("none", "no", "false", "off"), "none")
    words |= dict.fromkeys(("pattern", "yes", "true", "on"), "pattern")
    if not text:
        raise Invalid("the backs are not named", "Write `none`, `pattern` or a picture's path.")
    return words.get(text.lower(), text)


def _card_numbers(given: object) -> tuple[int, ...] | Literal["changed"]:
    if isinstance(given, str) and given.strip().lower() == "changed":
        return "changed"
    # An empty list would quietly mean the whole deck, so it is refused like an empty word.
    cure = worded(
        "Cards are numbered from 1. Write `3`, {}, `3-5` or `changed`.", typed_list("3, 7")
    )
    return numbers_and_ranges(given or "", "card", _HIGHEST_CARD_NUMBER, cure)


def _copy_letters(given: object) -> tuple[str, ...]:
    text = " ".join(as_text(entry, "a copy's letter") for entry in as_entries(given))
    letters = re.split(r"[\s,]+", text.upper())
    if not all(re.fullmatch("[A-Z]2?", letter) for letter in letters):
        cure = "Write the letter on its cards, such as `C`, or several, as in "
        cure += typed_list("A, C") + "."
        raise Invalid(f"`{text}` is not a copy's letter", cure)
    return tuple(dict.fromkeys(letters))


def _word_or_words(given: object) -> object:
    return re.split(r"\s*,\s*", given.strip()) if isinstance(given, str) else given


_Paper = Annotated[tuple[float, float], read_by(_paper, {"type": "string", "examples": [*PAPERS]})]
_Offset = Annotated[tuple[float, float], length_pair("an offset", "0.5mm, -1mm", -10, 10)]
_Exports = Annotated[Choices[Export], BeforeValidator(_word_or_words, list[Export] | Export)]
_Extras = Annotated[Choices[Extra], BeforeValidator(_word_or_words, list[Extra] | Extra)]
_Ink = Annotated[Literal["colour", "grey"], also_spelt({"gray": "grey", "color": "colour"})]


class PrintSection(Section):
    """How the cards go on paper."""

    paper: _Paper = Field(PAPERS["A4"], json_schema_extra={"default": "A4"})
    """A3, A4, A5, Letter, Legal, Tabloid, or a size such as 12x18in. Add `landscape` to turn
    the card sheets; the number of cards on a sheet is the same either way."""
    margin: Annotated[float, length_between(0, 50)] = 5.0
    """The edge of the paper that your printer cannot reach."""
    spacing: Annotated[float, length_between(0, 50)] = 2.0
    """The room between two cards. It grows to hold the bleed and the cutting aid."""
    bleed: Annotated[float, length_between(0, 20)] = 0.0
    """How far the background runs on beyond the cut. The card keeps its size."""
    cut: Annotated[Literal["line", "ring", "marks", "none"], AnyCase] = "line"
    """The cutting aid: a fine line on the cut, a ring just outside it for a punch, or marks
    beside the cut that outlast the first cuts."""
    labels: Labels | None = None
    """Print on pre-cut labels: a sheet's name, such as `Avery 5295`, or `first` and `pitch`."""
    backs: TextOrOptions[Annotated[str, read_by(_backs, str)], BackEntry] = "none"
    """`none`, `pattern` for a pattern with the title, or a picture: its path, or an entry with
    `crop`, `focus` and `zoom`. Piles, the decks of a set and `duplex: fold` have `pattern`
    unless you say otherwise."""
    back_colour: Annotated[tuple[ColourValue, ...], OneOrMore] = ()
    """The colour of the pattern and the box. A list gives each copy, pile or deck its own."""
    back_text: Annotated[str, Field(max_length=100)] | None = None
    """A line for the backs, such as a dedication."""
    back_title: bool | None = None
    """Print the title on a picture back. Unless given, only where there is a `back_text`."""
    duplex: Annotated[Literal["long-edge", "short-edge", "manual", "fold"], AnyCase] = "long-edge"
    """The edge over which your printer turns the sheet. `manual` puts the backs in a file of
    their own, for sheets that you turn over the long edge yourself. `fold` puts each back beside
    its front, to fold and glue."""
    back_offset: _Offset = (0.0, 0.0)
    """Moves the backs right and down, as in [0.5mm, -1mm]. The calibration sheet gives it."""
    calibration: bool = False
    """Also write NAME-calibration.pdf, from which you read `back_offset`."""
    copies: Annotated[int, Field(ge=1, le=52)] = 1
    """How many decks to print. Each gets its own letter and colour, so they can be sorted."""
    ink: _Ink = "colour"
    """`grey` prints everything in light greys, on white cards, to save ink."""
    only: Annotated[
        tuple[int, ...] | Literal["changed"], read_by(_card_numbers, list[int | str] | int | str)
    ] = ()
    """Reprint just these cards of the earlier build, as NAME-reprint.pdf: 3, [3, 7] or 3-5.
    `changed` is those that differ from the `printed` deck."""
    only_copy: Annotated[tuple[str, ...], read_by(_copy_letters, list[str] | str)] = ()
    """With `only` and `copies`, reprint for just the copies with these letters: C, or [A, C]."""
    box: bool = False
    """Also write NAME-box.pdf, a box to cut out and fold."""
    box_art: TextOrOptions[str, BackEntry] | None = None
    """A picture for the front of the box, written as for `backs`. Unless given, theirs."""
    tin_art: TextOrOptions[str, BackEntry] | None = None
    """A picture for the tin's label, written as for `backs`. Unless given, theirs."""
    thickness: Annotated[float, length_between(0.05, 5)] = 0.3
    """One finished card's thickness, which sizes the box: 0.3mm for 250 g/m² card, about 0.5mm
    once laminated. Unless given, it is doubled where the backs are glued on."""
    dpi: Annotated[int, Field(ge=30, le=1200)] = 300
    """The resolution of the cards' PNG files."""
    export: _Exports = ()
    """More files to write, one or a list: `csv` (the deck as a table), `shop` (a PDF for a print
    shop), `game-crafter`, `tabletop-simulator`, `cricut` or `photo-lab` (pictures for each of
    those), and `play` (NAME-play.html, the game on a screen)."""
    extras: _Extras = ()
    """`rules` and `index` are cards that fit in the box, and `tin-label` is a round label, all in
    NAME-extras.pdf. `proof` is NAME-proof.pdf, the sheet to read before you order."""
    profile: str | None = None
    """The print shop's CMYK profile, an .icc file. The shop's PDF is then CMYK throughout."""
    cut_contour: bool = False
    """Give the print shop's PDF a cut path in the spot colour CutContour."""

    @property
    def lost_cards(self) -> tuple[int, ...]:
        """The cards that `only` names by number."""
        return () if self.only == "changed" else self.only

    @property
    def page_size(self) -> tuple[float, float]:
        """The paper's width and height in millimetres, upright."""
        return min(self.paper), max(self.paper)

    @property
    def automatic_duplex(self) -> Literal["long-edge", "short-edge"] | None:
        return self.duplex if self.duplex in ("long-edge", "short-edge") else None

    @property
    def is_folded(self) -> bool:
        return self.duplex == "fold" and self.backs != "none"

    @property
    def card_thickness(self) -> float:
        is_glued = self.is_folded or ("photo-lab" in self.export and self.backs != "none")
        return self.thickness * (2 if is_glued and "thickness" not in self.model_fields_set else 1)

    @property
    def has_back_title(self) -> bool:
        if not self.back_picture:
            return self.backs == "pattern"
        return bool(self.back_text) if self.back_title is None else self.back_title

    @property
    def back_picture(self) -> BackEntry | None:
        return self.pictures.get("backs")

    @property
    def pictures(self) -> dict[str, BackEntry]:
        """Those that are given for the backs, the box and the tin's label, by their keys."""
        backs = None if self.backs in ("none", "pattern") else self.backs
        given = {"backs": backs, "box_art": self.box_art, "tin_art": self.tin_art}
        return {k: BackEntry(image=p) if isinstance(p, str) else p for k, p in given.items() if p}
