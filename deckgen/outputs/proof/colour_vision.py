"""Shows colours as they are seen with red-green colour blindness, and in grey."""

from typing import NamedTuple

from PIL import Image

from deckgen.pixels import recoloured
from deckgen.scene import Colour
from deckgen.text import message

MODEL = "Machado, Oliveira & Fernandes (2009), doi:10.1109/TVCG.2009.113"


class Vision(NamedTuple):
    """`matrix` acts on linear RGB."""

    name: str
    matrix: tuple[tuple[float, float, float], ...]

    def picture(self, image: Image.Image) -> Image.Image:
        return recoloured(image.convert("RGBA"), self.matrix)

    def colour(self, colour: Colour) -> Colour:
        return Colour(*self.picture(Image.new("RGB", (1, 1), colour)).tobytes()[:3])


USUAL = Vision(message("In full colour"), ((1, 0, 0), (0, 1, 0), (0, 0, 1)))
# These two are the model's, at full severity.
DEUTERANOPIA = Vision(
    message("With green-blindness (deuteranopia)"),
    (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.01182, 0.04294, 0.968881),
    ),
)
PROTANOPIA = Vision(
    message("With red-blindness (protanopia)"),
    (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
)
GREY = Vision(message("In grey"), ((0.2126, 0.7152, 0.0722),) * 3)
VISIONS = (USUAL, DEUTERANOPIA, PROTANOPIA, GREY)
