"""Exports sheets that fit a Cricut's print-then-cut area, each with an SVG of its cut paths."""

import math

from deckgen.cards.deck import card_outline
from deckgen.errors import DeckgenError, Problem
from deckgen.imposition.grid import Grid, Slot, best_grid, extent
from deckgen.imposition.layout import spacing
from deckgen.imposition.sheets import at_slot
from deckgen.messages import worded
from deckgen.outputs.file import numbered
from deckgen.outputs.output import Made, Output, Rendered
from deckgen.packing import CardShape
from deckgen.scene import BLACK, Page, Path, Shape, Stroke, Transform
from deckgen.spec.printing import PAPERS, PrintSection

_FOLDER = "cricut"
_INCH = 25.4
# The areas that Cricut quotes have notched corners. These are the largest rectangles inside them.
_AREAS = {"Letter": (6.76 * _INCH, 9.26 * _INCH), "A4": (6.5 * _INCH, 9.95 * _INCH)}
_LEAST_SPACING = 2.0  # the machine finds each card by the clear pixels around it


def cricut_grid(shape: CardShape, section: PrintSection) -> tuple[str, Grid]:
    """The paper to load, and the cards' places. Bigger paper gets the better of the two areas."""
    width, height = section.page_size
    papers = [name for name in _AREAS if PAPERS[name][0] <= width and PAPERS[name][1] <= height]
    if not papers:
        what = "a Cricut sheet needs A4 or Letter paper, or bigger"
        cure = worded("Set {print.paper} to A4 or Letter.")
        raise DeckgenError(Problem(what, cure, key="print.export"))
    gap = max(spacing(section), 2 * section.bleed + _LEAST_SPACING)
    pixel = _INCH / section.dpi  # a picture's size is rounded to these
    rooms = {name: (_AREAS[name][0] - pixel, _AREAS[name][1] - pixel) for name in papers}
    grids = {name: best_grid(shape, room, gap, section.bleed) for name, room in rooms.items()}
    paper = max(grids, key=lambda name: len(grids[name].slots))
    if not grids[paper].slots:
        area = " × ".join(f"{side:.0f}" for side in _AREAS[paper])
        what = f"a card of {shape.size_text} does not fit a Cricut's area of {area} mm"
        raise DeckgenError(Problem(what, worded("Use a smaller {card.size}."), key="print.export"))
    return paper, grids[paper]


def _files(rendered: Rendered) -> Made:
    printed = rendered.printed
    deck, bleed = printed.deck, printed.section.bleed
    paper, grid = cricut_grid(deck.shape, printed.section)
    each = len(grid.slots)
    count = math.ceil(len(deck.cards) / each)
    steps = [
        f"Upload each PNG as a Print Then Cut image, for {paper} paper, at the size below.",
        "The SVG of the same name holds its cut paths: centre the two on each other.",
    ]
    for index in range(count):
        cards = deck.cards[index * each : (index + 1) * each]
        fronts = tuple(map(at_slot, (printed.front(card, bleed) for card in cards), grid.slots))
        slots = grid.slots[: len(cards)]
        width, height = _size(deck.shape, bleed, slots)
        outline = card_outline(deck.shape)
        cuts = (outline.transformed(Transform.placing(x, y, 1, angle)) for x, y, angle in slots)
        paths = Shape(sum(cuts, Path()), stroke=Stroke(BLACK, 0.1))
        stem = numbered("sheet", index + 1, count)
        yield printed.png(
            _FOLDER, stem, Page(width, height, fronts), printed.section.dpi, transparent=True
        )
        yield printed.svg(_FOLDER, stem, Page(width, height, (paths,)))
        inches = f"{width / _INCH:.3f} × {height / _INCH:.3f} in"
        steps.append(f"{stem}: {width:.1f} × {height:.1f} mm ({inches})")
    yield printed.read_me(_FOLDER, steps)


def _size(shape: CardShape, bleed: float, slots: tuple[Slot, ...]) -> tuple[float, float]:
    """No more than the cards take up, as Cricut's software trims a picture's clear edges."""
    width, height = extent(shape, bleed)[:: -1 if slots[0].angle else 1]
    return max(slot.x for slot in slots) + width / 2, max(slot.y for slot in slots) + height / 2


OUTPUT = Output(
    lambda job: job.exports("cricut"),
    _files,
    lambda job: cricut_grid(job.shape, job.section),
    preview="shop",
)
