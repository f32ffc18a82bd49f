"""Says what a PDF's colours mean: sRGB, or the inks of a press, into which it converts them."""

import functools
import io
import pathlib
import struct

import numpy as np
from PIL import Image, ImageCms

from deckgen.errors import DeckgenError, Problem
from deckgen.scene import Colour

MAX_PROFILE_BYTES = 30_000_000
_SOLID_BLACK_UP_TO = 64  # of 255: darker greys are not screened, which would fray small letters
_GREY_WITHIN, _BLACK_WITHIN = 3, 12  # the spread of a colour's channels


@functools.cache
def srgb_profile() -> bytes:
    """With a fixed date in its header, so that a PDF has the same bytes each time."""
    data = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return data[:24] + struct.pack(">6H", 2000, 1, 1, 0, 0, 0) + data[36:]


class Press:
    """A CMYK profile. Greys take black alone, since four inks out of register would blur them."""

    def __init__(self, data: bytes, profile: ImageCms.ImageCmsProfile) -> None:
        self.data = data
        self.name = (profile.profile.profile_description or "").strip() or "CMYK"
        self.version = data[8]
        srgb = ImageCms.createProfile("sRGB")
        convert = functools.partial(
            ImageCms.buildTransform,
            renderingIntent=ImageCms.Intent.RELATIVE_COLORIMETRIC,
            flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
        self._to_inks = convert(srgb, profile, "RGB", "CMYK")
        levels = bytes(ink for black in range(256) for ink in (0, 0, 0, black))
        tints = Image.frombytes("CMYK", (256, 1), levels)
        shown = np.asarray(convert(profile, srgb, "CMYK", "RGB").apply(tints).convert("L"), int)[0]
        self._black_for = [int(np.abs(shown - level).argmin()) for level in range(256)]

    def inks(self, colour: Colour) -> tuple[int, ...]:
        """Cyan, magenta, yellow and black, each of 255."""
        spread = max(colour) - min(colour)
        if max(colour) <= _SOLID_BLACK_UP_TO and spread <= _BLACK_WITHIN:
            return 0, 0, 0, 255
        if spread <= _GREY_WITHIN:
            return 0, 0, 0, self._black_for[colour.green]
        return tuple(self._to_inks.apply(Image.new("RGB", (1, 1), colour)).tobytes())

    def separated(self, image: Image.Image) -> Image.Image:
        """RGB to CMYK. Only a picture that is grey all over takes black alone."""
        if np.ptp(np.asarray(image), axis=2).max() > _GREY_WITHIN:
            return self._to_inks.apply(image)
        none = Image.new("L", image.size)
        return Image.merge("CMYK", (none, none, none, image.convert("L").point(self._black_for)))


def load_press(path: pathlib.Path) -> Press:
    def refusal(reason: str) -> DeckgenError:
        cure = "Ask the print shop for the CMYK profile of its press: an .icc or .icm file."
        return DeckgenError(Problem(f"`{path.name}` {reason}", cure))

    try:
        if path.stat().st_size > MAX_PROFILE_BYTES:
            raise refusal(f"is over a profile's limit of {MAX_PROFILE_BYTES // 10**6} MB")
        data = path.read_bytes()
        profile = ImageCms.ImageCmsProfile(io.BytesIO(data))
        if (space := profile.profile.xcolor_space.strip()) != "CMYK":
            raise refusal(f"is a profile for {space}, not CMYK")
        if profile.profile.device_class != "prtr":
            raise refusal("is not the profile of a press or printer")
        return Press(data, profile)
    except (OSError, ImageCms.PyCMSError) as error:
        raise refusal("is damaged, or is not a colour profile") from error
