"""Exports sheets that fit a Cricut's print-then-cut area, each with an SVG of its cut paths."""

from deckgen.cards.deck import card_outline
from deckgen.errors import DeckgenError, Problem
from deckgen.imposition.grid import Grid, Slot, best_grid, extent
from deckgen.messages import advised, note, worded
from deckgen.outputs.card_sheets import too_big
from deckgen.outputs.file import numbered
from deckgen.outputs.loose_cards import loose_cards
from deckgen.outputs.printout import FilesAndMessages, PrintJob, Printout
from deckgen.packing import CardShape
from deckgen.pages.fitting import batched
from deckgen.scene import BLACK, Page, Path, Shape, Stroke, Transform
from deckgen.spec.printing import PAPERS

_FOLDER = "cricut"
_INCH = 25.4
# The areas that Cricut quotes have notched corners. These are the largest rectangles inside them.
_AREAS = {"Letter": (6.76 * _INCH, 9.26 * _INCH), "A4": (6.5 * _INCH, 9.95 * _INCH)}
_LEAST_SPACING = 2.0  # the machine finds each card by the clear pixels around it


def best_paper(job: PrintJob) -> tuple[str, Grid]:
    """The paper to load, and the cards' places. Bigger paper gets the better of the two areas."""
    shape, section = job.shape, job.section
    width, height = section.page_size
    papers = [name for name in _AREAS if PAPERS[name][0] <= width and PAPERS[name][1] <= height]
    if not papers:
        what = "a Cricut sheet needs A4 or Letter paper, or bigger"
        cure = worded(
            "Set {print.paper} to {} or {}.", *(advised("print.paper", p) for p in ("A4", "Letter"))
        )
        raise DeckgenError(Problem(what, cure, key="print.export"))
    gap = max(section.spacing, _LEAST_SPACING)
    pixel = _INCH / section.dpi  # a picture's size is rounded to these
    rooms = {name: (_AREAS[name][0] - pixel, _AREAS[name][1] - pixel) for name in papers}
    grids = {name: best_grid(shape, room, gap, 0) for name, room in rooms.items()}
    paper = max(grids, key=lambda name: len(grids[name].slots))
    if not grids[paper].slots:
        area = " × ".join(f"{side:.0f}" for side in _AREAS[paper])
        what = f"a card of {shape.size_text} does not fit a Cricut's area of {area} mm"
        raise too_big(what, shape, lambda card: bool(best_grid(card, rooms[paper], gap, 0).slots))
    return paper, grids[paper]


def files(printout: Printout) -> FilesAndMessages:
    """With no bleed: the machine cuts round whatever is not clear, and adds a bleed of its own."""
    paper, grid = best_paper(printout)
    batches = batched([card.front(0) for card in loose_cards(printout)], len(grid.slots))
    say = printout.context.language.say
    steps = [
        say("In Design Space, set the Print Then Cut page size to {paper}.", paper=paper),
        say("Upload each PNG as one flat Print Then Cut image, and remove nothing from it."),
        say("Give it the width below, with its proportions locked. Refuse any offer to resize it."),
        say("Print from Design Space at 100%, with Add Bleed on. It cuts round each card."),
        say("The SVG files hold the same cuts for other machines. A Cricut does not need them."),
        "",
    ]
    for number, fronts in enumerate(batches, start=1):
        slots = grid.slots[: len(fronts)]
        width, height = _size(printout.shape, slots)
        outline = card_outline(printout.shape)
        cuts = (outline.transformed(Transform.placing(x, y, 1, angle)) for x, y, angle in slots)
        paths = Shape(sum(cuts, Path()), stroke=Stroke(BLACK, 0.1))
        stem = numbered("sheet", number, len(batches))
        sheet = Page(width, height, tuple(map(Slot.holding, slots, fronts)))
        yield printout.png(_FOLDER, stem, sheet, printout.section.dpi, transparent=True)
        yield printout.svg(_FOLDER, stem, Page(width, height, (paths,)))
        inches = f"{width / _INCH:.3f} × {height / _INCH:.3f} in"
        steps.append(f"{stem}: {width / 10:.2f} × {height / 10:.2f} cm ({inches})")
    yield printout.read_me(_FOLDER, steps)
    if printout.has_backs:
        yield note("A Cricut prints and cuts one side only, so its sheets have no backs.")


def _size(shape: CardShape, slots: tuple[Slot, ...]) -> tuple[float, float]:
    """No more than the cards take up, as Cricut's software trims a picture's clear edges."""
    width, height = extent(shape)[:: -1 if slots[0].angle else 1]
    return max(slot.x for slot in slots) + width / 2, max(slot.y for slot in slots) + height / 2
