"""Describes sRGB colours, and named inks for print shops."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple


class Colour(NamedTuple):
    red: int
    green: int
    blue: int

    @classmethod
    def from_hex(cls, code: str) -> Colour:
        """From `#rrggbb`."""
        return cls(*bytes.fromhex(code.removeprefix("#")))

    @property
    def hex(self) -> str:
        return f"#{bytes(self).hex()}"

    @property
    def luminance(self) -> float:
        """Relative luminance as WCAG defines it: 0 is black and 1 is white."""
        red, green, blue = (
            level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4
            for level in (channel / 255 for channel in self)
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    def contrast(self, other: Colour) -> float:
        """The WCAG contrast ratio, from 1 to 21."""
        darker, lighter = sorted((self.luminance, other.luminance))
        return (lighter + 0.05) / (darker + 0.05)

    def mixed(self, other: Colour, share: float) -> Colour:
        return Colour(*(round(a + (b - a) * share) for a, b in zip(self, other, strict=True)))


@dataclass(frozen=True)
class SpotColour:
    """A separation of its own in a PDF. Elsewhere it shows as `preview`."""

    name: str
    cmyk: tuple[float, float, float, float]
    preview: Colour

    @property
    def hex(self) -> str:
        return self.preview.hex


def grey(lightness: float) -> Colour:
    level = round(255 * lightness)
    return Colour(level, level, level)


BLACK = grey(0)
WHITE = grey(1)
