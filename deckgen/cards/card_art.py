"""Reads the frame or logo of `card.art`: its page is laid over the card."""

import math
from collections.abc import Iterator

import numpy as np
from PIL import Image

from deckgen.artwork.checks.quality import LEAST_DPI
from deckgen.artwork.pictures.decoder import decode
from deckgen.artwork.pictures.file import PictureFile
from deckgen.cards.deck import Artwork
from deckgen.errors import DeckgenError, Problem
from deckgen.files import FileScope
from deckgen.messages import Offer
from deckgen.packing import CardShape, Obstacle
from deckgen.packing.geometry import Array
from deckgen.pixels import encoded
from deckgen.scene import WHITE, Bitmap, Box, Colour, Node, Stamp, group, placed

_DPI, _MOST_PIXELS = 600, 3000
_UNSEEN = 5  # of 255: erasers leave a haze this faint
_PAPER_NOISE = 16  # of 255
_LEAST_CLEAR, _MOST_COVERED = 0.1, 0.5  # of the card
_SPILL_CELLS, _MOST_SPILL = 400, 25.0
_SPILL_DEPTH = 0.3  # what lies this far inside the cut is carried outwards


def find_art(written: str, scope: FileScope) -> PictureFile:
    path = scope.existing(written, "picture")
    if not path.is_file():
        raise DeckgenError(Problem(f"`{written}` is a folder", "Name one SVG or picture."))
    file = PictureFile(path, written)
    file.size()  # refuses a file that is over the limit
    return file


def load_art(file: PictureFile, shape: CardShape, background: Colour) -> tuple[Artwork, list[str]]:
    """The art, and any warnings. Its page covers the card, centred and in its own proportions."""
    pixels = min(_MOST_PIXELS, math.ceil(max(shape.width, shape.height) / 25.4 * _DPI))
    image, vectors, warnings = _read(file, pixels)
    scale = max(shape.width / image.width, shape.height / image.height)
    width, height = image.width * scale, image.height * scale
    page = Box(-width / 2, -height / 2, width, height)
    ink = _ink(image, page, shape)
    if _clear_share(ink, shape) < _LEAST_CLEAR:
        image, vectors = _without_paper(image, background), None
        ink = _ink(image, page, shape)
    if _clear_share(ink, shape) < _LEAST_CLEAR:
        what = f"`{file.shown}` covers the card, and leaves no room for the symbols"
        cure = "Save it on a page of the card's size, transparent where the symbols may go."
        raise DeckgenError(Problem(what, cure).offering(Offer("card.art", "", "do without it")))
    if not ink.mask.any():
        what = f"`{file.shown}` has nothing on the part of its page that is the card"
        raise DeckgenError(Problem(what, "Draw on a page of the card's size, and save it again."))
    drawing = placed(vectors, page.x, page.y, width) if vectors else _picture(image, page)
    art = Artwork(Stamp(drawing), Stamp(_spill(image, page, shape)), ink)
    if (covered := 1 - _clear_share(ink, shape)) > _MOST_COVERED:
        warnings.append(
            f"`{file.shown}` covers {covered:.0%} of the card, as its whole page is laid over it: "
            "to make a logo smaller, put it on a page of the card's size"
        )
    return art, [*warnings, *_warnings(file, page, shape, dpi=25.4 / scale)]


def _read(file: PictureFile, pixels: int) -> tuple[Image.Image, Node | None, list[str]]:
    """The whole page as RGBA and, where they draw the same, as vectors on a page 1 wide."""
    if not file.is_svg():
        image = decode(file, pixels).image.convert("RGBA")
        image.thumbnail((2 * pixels, 2 * pixels))
        return image, None, []
    from deckgen.artwork.svg import art, tree  # their libraries are slow to load
    from deckgen.artwork.svg.pixels import render_shapes, render_svg
    from deckgen.text.svg_shapes import flat_shapes

    with tree.opened_svg(file) as svg:
        page = svg.page
        image, flat = render_svg(svg, page, pixels), flat_shapes(svg.text)
        if flat and not art.look_the_same(
            render_svg(svg, page, 480), render_shapes(flat, page, 480)
        ):
            flat = None
    doubts = [f"is drawn without {part}" for part in svg.lost]
    doubts += ["has text that depends on this computer's fonts"] * svg.has("text")
    lost = [f"`{file.shown}` {what}: embed pictures, and turn text into paths" for what in doubts]
    return image, placed(group(flat), 0, 0, 1 / page.width) if flat else None, lost


def _cell_centres(columns: int, rows: int, cell: float) -> list[Array]:
    return list(np.meshgrid(*((np.arange(n) + 0.5 - n / 2) * cell for n in (columns, rows))))


def _ink(image: Image.Image, page: Box, shape: CardShape) -> Obstacle:
    """Every cell of the card that any ink touches."""
    blank = Obstacle.blank(shape.width, shape.height)
    rows, columns = blank.mask.shape
    half = np.array([columns, rows]) * blank.cell / 2 * image.width / page.width
    pad = math.ceil(image.width / 100)
    middle = np.array(image.size) / 2 + pad
    inked = np.pad(np.asarray(image.getchannel("A")) > _UNSEEN, pad).astype(np.float32)
    region = (*(middle - half).tolist(), *(middle + half).tolist())
    cells = Image.fromarray(inked).resize((columns, rows), Image.Resampling.BILINEAR, region)
    is_on_card = shape.depth(*_cell_centres(columns, rows, blank.cell)) > 0
    return Obstacle((np.asarray(cells) > 0) & is_on_card, blank.cell)


def _clear_share(ink: Obstacle, shape: CardShape) -> float:
    return 1 - int(ink.mask.sum()) * ink.cell**2 / shape.area_within(0)


def _without_paper(image: Image.Image, background: Colour) -> Image.Image:
    """Art that was saved on white, or on the card's colour, is clear where that shows."""
    pixels = np.array(image)
    colours = pixels[..., :3].astype(np.int16)
    papers = [(colour.red, colour.green, colour.blue) for colour in (WHITE, background)]
    unlike = [np.abs(colours - np.array(paper, np.int16)).max(axis=2) for paper in papers]
    commonest = max(unlike, key=lambda levels: int((levels <= _PAPER_NOISE).sum()))
    pixels[..., 3] = np.minimum(pixels[..., 3], ((commonest - _PAPER_NOISE) * 8).clip(0, 255))
    return Image.fromarray(pixels)


def _spill(image: Image.Image, page: Box, shape: CardShape) -> Node:
    """Outside the cut, every point has the colour of the nearest one just inside it."""
    side = max(shape.width, shape.height) + 2 * _MOST_SPILL
    x, y = _cell_centres(_SPILL_CELLS, _SPILL_CELLS, side / _SPILL_CELLS)
    is_inside = shape.depth(x, y) > 2 * side / _SPILL_CELLS
    for _ in range(3):  # beyond a corner, one step is not enough
        depth = shape.depth(x, y)
        inward = shape.depth(x + 1e-3, y) - depth, shape.depth(x, y + 1e-3) - depth
        way = np.maximum(_SPILL_DEPTH - depth, 0) / np.maximum(np.hypot(*inward), 1e-9)
        x, y = x + inward[0] * way, y + inward[1] * way
    column = ((x - page.x) / page.width * image.width).astype(int).clip(0, image.width - 1)
    row = ((y - page.y) / page.height * image.height).astype(int).clip(0, image.height - 1)
    pixels = np.asarray(image)[row, column]
    pixels[is_inside, 3] = 0
    if not pixels[..., 3].any():
        return group([])
    return _picture(Image.fromarray(pixels), Box(-side / 2, -side / 2, side, side))


def _picture(image: Image.Image, box: Box) -> Bitmap:
    return Bitmap(encoded(image, "PNG", compress_level=3), "png", box)


def _warnings(file: PictureFile, page: Box, shape: CardShape, dpi: float) -> Iterator[str]:
    is_square_for_hexagon = shape.kind == "hexagon" and abs(page.width / page.height - 1) < 0.02
    if page.width * page.height > 1.02 * shape.width * shape.height and not is_square_for_hexagon:
        yield (
            f"`{file.shown}` has other proportions than the card, so its edges are cut off: "
            f"give it a page of {shape.width:.4g} × {shape.height:.4g} mm"
        )
    if dpi < LEAST_DPI and not file.is_svg():
        yield f"`{file.shown}` prints at {dpi:.0f} dpi and may look blurred; use a bigger one"
