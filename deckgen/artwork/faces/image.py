"""Shows a photo, a drawing or an emoji, with or without a caption."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from deckgen.artwork.drawing.captions import label_colour, labelled, written_under
from deckgen.artwork.drawing.inks import caption_ink
from deckgen.artwork.drawing.masks import Art
from deckgen.artwork.faces.counts import Numeral
from deckgen.artwork.faces.face import ArtOptions, Face
from deckgen.artwork.faces.shape import NamedShape
from deckgen.artwork.faces.swatch import Swatch
from deckgen.artwork.faces.text import WordWithoutPicture
from deckgen.artwork.pictures.decoder import Original
from deckgen.artwork.pictures.edges import edged, held_together
from deckgen.artwork.pictures.file import PictureFile
from deckgen.artwork.pictures.frames import Frame
from deckgen.artwork.pictures.names import is_automatic_name
from deckgen.artwork.pictures.rasters import photo_art
from deckgen.artwork.sides import PICTURE, Side
from deckgen.scene import Colour
from deckgen.spec.fields import parse_colour
from deckgen.spec.pictures import CENTRE

PHOTO_DPI = 300
DRAWING_DPI = 600
_MOST_PIXELS = 2400
_FIGURE_INK = Colour.from_hex("1560d0")
_USUAL_CHIN = 0.78  # of a photo's height, for a face that was not found
# A record leaves out whichever of these is as usual.
_USUAL: dict[str, Any] = {"caption": "", "crop": "auto", "edge": "auto", "label": True}


@dataclass(frozen=True, kw_only=True)
class ImageFace(Face):
    """`stem` is its file's name as it stands, where that is all that names it.

    `camera_name` is the caption that it would have had, if a person had named its file.
    `chin` is the one that an earlier build kept its label under, and 0 if that kept none.
    """

    file: PictureFile = field()
    sides: tuple[Side, ...] = field(default=(PICTURE,), compare=False)
    caption: str = ""
    stem: str = ""
    camera_name: str = ""
    has_label: bool = True  # behind its caption
    chin: float | None = None

    kind = "image"

    @classmethod
    def read(cls, word: str, colour: Colour | None, language: str) -> Face:
        """A word's picture depends on the rest of the list, so `word_pictures` finds it later."""
        return WordWithoutPicture(word, colour=colour, language=language)

    def draw(self, ink: Colour, options: ArtOptions) -> Art:
        if (art := options.cache.get(key := self.key(options))) is None:
            with Original(self.file) as original:
                art = options.cache[key] = self.decoded(options, original)
        art = held_together(art) if self.file.in_library else art
        edge, background = self.file.edge, options.background
        art = uncaptioned = edged(art, edge, background)
        frame = art.frame or self.file.frame
        framed: dict[str, Any] = {"frame": list(frame.sides), "shape": frame.shape} if frame else {}
        if self.caption and not self.has_label:
            art = written_under(art, self.caption, options.fonts, caption_ink(background))
        elif self.caption:
            chin = max(art.chins, default=_USUAL_CHIN if art.frame and art.rim else 0)
            chin = chin if self.chin is None else self.chin
            framed |= {"chin": chin} if chin else {}
            art = labelled(art, self.caption, options.fonts, label_colour(edge, background), chin)
        return replace(art, record=framed, uncaptioned=uncaptioned if self.caption else None)

    def decoded(self, options: ArtOptions, original: Original) -> Art:
        """The slow part of drawing it: with no edge or caption."""
        if figure := self._figure:
            return figure.draw(_FIGURE_INK, ArtOptions(options.largest_mm))
        if not self.file.is_svg():
            return photo_art(self.file, _pixels(options, PHOTO_DPI), original)
        from deckgen.artwork.svg.art import drawing_art  # its libraries are slow to load

        return drawing_art(self.file, _pixels(options, DRAWING_DPI))

    def key(self, options: ArtOptions) -> Hashable:
        """All that `decoded` depends on."""
        file = self.file
        return file.bundled or file.digest, replace(file, edge="auto"), options.largest_mm

    def identities(self) -> Iterator[Hashable]:
        if self.caption:
            yield self.name
        if figure := self._figure:
            yield from figure.identities()
        elif self.file.bundled:
            yield ("bundled", self.file.bundled)
        elif self.file.size():
            yield (_Content(self.file), self.file.focus, self.file.zoom)

    def is_called(self, name: str) -> bool:
        """Nobody could match a photo with IMG_2041."""
        is_code = any(map(str.isdigit, name)) or is_automatic_name(name)
        return bool(self.caption or self.file.bundled) or not is_code

    @property
    def meant_colour(self) -> Colour | None:
        return self._figure.meant_colour if self._figure else None

    @property
    def _figure(self) -> Face | None:
        """What draws a picture of the dictionary's that has no file, such as `numeral 12`."""
        match (self.file.bundled or "").split(" ", 1):
            case ["colour", digits]:
                return Swatch(digits, Colour.from_hex(digits))
            case ["numeral", digits]:
                return Numeral(digits, int(digits))
            case ["shape", name]:
                return NamedShape(name, name)
        return None

    @property
    def fingerprint(self) -> str:
        return f"art {self.file.bundled or self.file.digest}"

    @property
    def lettering(self) -> str:
        return self.caption

    @property
    def shown(self) -> str:
        """One photo may give several symbols."""
        file = self.file
        is_part = file.zoom and spaced(self.name) != spaced(file.path.stem)
        return f"{file.shown} ({self.name})" if is_part else file.shown

    @property
    def record(self) -> dict[str, Any]:
        file = self.file
        kind, text = ("picture", file.shown) if file.bundled else ("image", file.path.name)
        edge = _written(file.edge)
        chosen = {"caption": self.caption, "crop": file.crop, "edge": edge, "label": self.has_label}
        return {"draw": kind, "text": text} | {k: v for k, v in chosen.items() if v != _USUAL[k]}

    def as_recorded(self, record: dict[str, Any]) -> ImageFace:
        frame = Frame(record["shape"], *map(float, record["frame"])) if "frame" in record else None
        was, zoom = _USUAL | record, self.file.zoom if frame else None
        edge = was["edge"] if was["edge"] in ("auto", "none") else parse_colour(was["edge"])
        file = replace(self.file, crop=was["crop"], zoom=zoom, edge=edge, frame=frame)
        caption, chin = self.caption or was["caption"], record.get("chin", 0)
        return replace(self, file=file, caption=caption, has_label=was["label"], chin=chin)

    def describe(self, folder: Path) -> dict[str, Any]:
        file = self.file
        if file.bundled:
            return {"art": file.bundled, "caption": self.caption, "image": file.shown}
        path = file.shown if file.in_library else file.path.resolve().relative_to(folder).as_posix()
        focus = " ".join(f"{share * 100:g}%" for share in file.focus) if file.focus else "auto"
        options = {"crop": file.crop, "focus": focus, "zoom": f"{file.zoom or 'auto'}"}
        options |= {"edge": _written(file.edge), "caption": self.caption}
        shown = {"caption": self.caption, "crop": file.crop, "focus": file.focus or CENTRE}
        return {"image": path, **shown, "options": options}


class WordPicture(ImageFace):
    """The picture that `draw: picture` found for a word."""

    kind = "picture"
    is_looked_up = True

    def identities(self) -> Iterator[Hashable]:
        yield self.name.replace("\n", " ")
        yield from super().identities()

    @property
    def record(self) -> dict[str, Any]:
        return super().record | {"draw": self.kind, "text": self.file.shown}

    @property
    def shown(self) -> str:
        return self.name

    def describe(self, folder: Path) -> dict[str, Any]:
        return {"word": self.name, "art": self.file.bundled or self.file.shown}


@dataclass(eq=False)
class _Content:
    """A file's bytes as a key. Only files of equal size are read."""

    file: PictureFile

    def __hash__(self) -> int:
        return self.file.size()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Content) and self.file.digest == other.file.digest


def _pixels(options: ArtOptions, dpi: int) -> int:
    return min(_MOST_PIXELS, math.ceil(options.largest_mm / 25.4 * dpi))


def _written(edge: str | Colour) -> str:
    return edge.hex if isinstance(edge, Colour) else edge


def spaced(stem: str) -> str:
    return " ".join(stem.replace("_", " ").split()) or stem
