"""Lists the kinds of face that a symbol can show. To add one, write its class and list it."""

from deckgen.artwork.faces.clock import Clock
from deckgen.artwork.faces.coins import Coins
from deckgen.artwork.faces.counts import Blocks, Dice, Dots, Tally
from deckgen.artwork.faces.face import ArtOptions, Face
from deckgen.artwork.faces.image import ImageFace, WordPicture
from deckgen.artwork.faces.maths import Maths
from deckgen.artwork.faces.note import Note
from deckgen.artwork.faces.shape import NamedShape
from deckgen.artwork.faces.shares import Bar, Pie
from deckgen.artwork.faces.swatch import Swatch
from deckgen.artwork.faces.text import Word

_FIGURES = (Maths, Pie, Bar, Clock, Dots, Dice, Tally, Swatch, Blocks, NamedShape, Coins, Note)
FACE_KINDS: dict[str, type[Face]] = {
    face.kind: face for face in (Word, ImageFace, WordPicture, *_FIGURES)
}

__all__ = ["FACE_KINDS", "ArtOptions", "Face"]
