"""Reads the picture for the backs, the box or the tin's label."""

import os
from dataclasses import replace

import numpy as np

from deckgen.artwork.checks.quality import LEAST_DPI
from deckgen.artwork.drawing.loader import load_picture
from deckgen.artwork.pictures.decoder import decode
from deckgen.artwork.pictures.file import PictureFile
from deckgen.artwork.pictures.framing import head_points
from deckgen.artwork.symbol import Look
from deckgen.cards.backs import BackPicture, picture_place
from deckgen.errors import DeckgenError, Problem, amended, did_you_mean
from deckgen.files import FileScope, suggestion
from deckgen.messages import Message, either, warning
from deckgen.outputs.look_pixels import look_pixels
from deckgen.packing import CardShape
from deckgen.scene import Colour
from deckgen.spec.pictures import CENTRE, BackEntry

SOLID = 0.985  # a picture that inks this share of its box has no clear parts


def find_back(entry: BackEntry, scope: FileScope, key: str = "print.backs") -> PictureFile:
    """An automatic crop is made where the picture is placed, since it depends on the card."""
    written, path = entry.image, scope.resolve(entry.image)
    if os.path.isfile(path):
        crop = "none" if entry.crop in ("auto", "rounded") else entry.crop
        focus = None if entry.focus == "auto" else entry.focus
        zoom = None if entry.zoom == "auto" else entry.zoom
        picture = PictureFile(path, written, crop, focus, zoom=zoom)
        picture.size()  # refuses a file that is over the limit
        return picture
    what = f"`{written}` is a folder" if os.path.isdir(path) else f"there is no picture `{written}`"
    words = ["none", "pattern"] if key == "print.backs" else []
    cure = f"Write {''.join(f'`{w}`, ' for w in words)}{'or ' * bool(words)}the path of one picture"
    cure += ", relative to the spec."
    hint = did_you_mean(written, words) or suggestion(path)
    raise DeckgenError(Problem(what, hint + either(cure, page="Choose it again."), key=key))


def load_back(
    entry: BackEntry, shape: CardShape, scope: FileScope, key: str = "print.backs"
) -> tuple[BackPicture, list[Message]]:
    """The picture, read as a symbol's is, and any warnings about it."""
    picture = find_back(entry, scope, key)
    # Half as much again, as a picture of other proportions than the card's is cropped to it.
    largest_mm = 1.5 * max(shape.width, shape.height)
    with amended(lambda problem: replace(problem, key=key)):
        look = load_picture(picture, largest_mm)
    is_solid = bool(look.mask.mean() >= SOLID) and not _is_cut_out(picture)
    is_photo = is_solid and entry.crop in ("auto", "rounded")
    covers = is_photo and entry.crop == "auto"
    back = BackPicture(look, covers, _mean_colour(look), is_photo=is_photo)
    if back.covers and (picture.focus or picture.zoom):
        left, top, right, bottom = look.record.get("frame", (0, 0, 1, 1))
        x, y = picture.focus or CENTRE
        back = back._replace(focus=((x - left) / (right - left), (y - top) / (bottom - top)))
    elif back.covers and not picture.is_svg():
        heads, is_everyone = head_points(picture)
        back = back._replace(covers=is_everyone, heads=heads)
    return back, _sharpness_warnings(back, shape, key)


def _is_cut_out(picture: PictureFile) -> bool:
    """Art is trimmed to its ink, so a square logo in clear margins looks like a photo."""
    if picture.is_svg():
        return False
    opacity = np.asarray(decode(picture, 64).image.convert("RGBA"))[..., 3]
    return bool((opacity > 0).mean() < SOLID)


def _mean_colour(picture: Look) -> Colour:
    pixels = np.asarray(look_pixels(picture)).reshape(-1, 4)
    return Colour(*map(round, np.average(pixels[:, :3], axis=0, weights=pixels[:, 3] + 1e-6)))


def _sharpness_warnings(picture: BackPicture, shape: CardShape, key: str) -> list[Message]:
    if picture.look.pixels is None:
        return []
    dpi = picture.look.pixels / picture_place(shape, picture)[0] * 25.4
    if dpi >= LEAST_DPI:
        return []
    whose = {"print.box_art": "box", "print.tin_art": "label"}.get(key, "back")
    text = f"the {whose}'s picture prints at {dpi:.0f} dpi and may look blurred; use a bigger one"
    return [warning(text, key)]
