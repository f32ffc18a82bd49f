"""Lists the kinds of face that a symbol can show. To add one, write its module and list it."""

from deckgen.artwork.faces.bar import Bar
from deckgen.artwork.faces.blocks import Blocks
from deckgen.artwork.faces.clock import Clock
from deckgen.artwork.faces.coins import Coins
from deckgen.artwork.faces.dice import Dice
from deckgen.artwork.faces.dots import Dots
from deckgen.artwork.faces.face import ArtOptions, Face, ReadingContext
from deckgen.artwork.faces.image import ImageFace
from deckgen.artwork.faces.maths import Maths
from deckgen.artwork.faces.note import Note
from deckgen.artwork.faces.picture import WordPicture
from deckgen.artwork.faces.pie import Pie
from deckgen.artwork.faces.shape import NamedShape
from deckgen.artwork.faces.swatch import Swatch
from deckgen.artwork.faces.tally import Tally
from deckgen.artwork.faces.text import Word

FACE_KINDS: dict[str, type[Face]] = {
    "text": Word,
    "image": ImageFace,
    "picture": WordPicture,
    "maths": Maths,
    "pie": Pie,
    "bar": Bar,
    "clock": Clock,
    "dots": Dots,
    "dice": Dice,
    "tally": Tally,
    "swatch": Swatch,
    "blocks": Blocks,
    "shape": NamedShape,
    "coins": Coins,
    "note": Note,
}

__all__ = ["FACE_KINDS", "ArtOptions", "Face", "ReadingContext"]
