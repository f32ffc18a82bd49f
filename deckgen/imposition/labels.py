"""Places cards on a sheet of pre-cut labels, and checks that they suit it."""

from deckgen.errors import DeckgenError, Problem
from deckgen.imposition import footer
from deckgen.imposition.grid import Slot, steps
from deckgen.messages import Offer, worded
from deckgen.packing import CardShape
from deckgen.spec.labels import NAMED_SHEETS
from deckgen.spec.printing import PAPERS, PrintSection

_USUAL_BLEED = 1.5  # no printer feeds a sheet exactly
_SIZE_TOLERANCE = 1.0


def _grid(card: CardShape, section: PrintSection) -> tuple[tuple[float, float], ...]:
    """The first label's corner, the pitch and a label's size."""
    assert section.labels
    if isinstance(section.labels, str):
        sheet = NAMED_SHEETS[section.labels]
        return sheet.first, sheet.pitch, (sheet.diameter, sheet.diameter)
    return section.labels.first, section.labels.pitch, (card.width, card.height)


def on_labels(card: CardShape, section: PrintSection) -> PrintSection:
    """The options as labels need them: nothing to cut, and the backs on labels of their own."""
    if not section.labels:
        return section
    _, (across, down), _ = _grid(card, section)
    gap, given = max(0, min(across - card.width, down - card.height)), section.model_fields_set
    changes: dict[str, object] = {
        "spacing": gap,
        "bleed": min(section.bleed if "bleed" in given else _USUAL_BLEED, gap / 2),
        "cut": section.cut if "cut" in given else "none",
        "duplex": "manual",
    }
    if isinstance(section.labels, str):
        changes["paper"] = PAPERS[NAMED_SHEETS[section.labels].paper]
    return section.model_copy(update=changes)


def label_slots(card: CardShape, section: PrintSection) -> tuple[Slot, ...]:
    """As many as lie whole on the paper."""
    columns, rows = (
        [first + size / 2 + step for step in steps(paper - first - size, pitch)]
        for first, pitch, size, paper in zip(*_grid(card, section), section.paper, strict=True)
    )
    return tuple(Slot(x, y) for y in rows for x in columns)


def label_footer(card: CardShape, section: PrintSection) -> tuple[Slot | None, float]:
    """The footer's corner and length, if the waste below or beside the labels has room for it."""
    last, (width, height) = label_slots(card, section)[-1], section.paper
    strip = section.margin + footer.HEIGHT
    if last.y + card.height / 2 + section.bleed <= height - strip:
        return Slot(2 * section.margin, height - strip), width - 4 * section.margin
    if last.x + card.width / 2 + section.bleed <= width - strip:
        return Slot(width - strip, height - 2 * section.margin, -90), height - 4 * section.margin
    return None, 0


def check_labels(card: CardShape, section: PrintSection) -> None:
    _, (across, down), (size, _) = _grid(card, section)
    name = section.labels if isinstance(section.labels, str) else ""
    if name and (card.kind != "circle" or abs(card.width - size) > _SIZE_TOLERANCE):
        what = f"{name} has circles of {size:g} mm, and the cards are "
        what += f"{card.kind}s of {card.size_text}"
        problem = Problem(what, worded("Give the cards the labels' {card.shape} and {card.size}."))
        fitting = Offer("card.size", f"{size:g}mm", "cards that fit the labels")
        raise DeckgenError(problem.offering(*[fitting] * (card.kind == "circle")))
    if not name and min(across - card.width, down - card.height) < -0.1:
        what = f"cards of {card.size_text} would overlap at a pitch of {across:g} × {down:g} mm"
        cure = "Measure from one label's left or top edge to the same edge of the next, "
        raise DeckgenError(Problem(what, cure + worded("and set {card.size} to a label's size.")))
    if not label_slots(card, on_labels(card, section)):
        cure = worded("Measure from the paper's top left corner, and check {print.paper}.")
        raise DeckgenError(Problem("the first label would run off the paper", cure))
