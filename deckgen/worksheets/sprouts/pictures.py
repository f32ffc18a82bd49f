"""Describes a Sprouts picture for NAME.json, or says that none was found."""

from collections.abc import Iterable
from typing import Any

from deckgen.errors import DeckgenError, Problem
from deckgen.messages import worded
from deckgen.pages.frame import PageContext
from deckgen.scene import Box, Point
from deckgen.sprouts.drawing import Diagram
from deckgen.sprouts.drawing.rendering import in_box


def picture_record(diagram: Diagram, box: Box, page: int, context: PageContext) -> dict[str, Any]:
    """Where the picture rendered in `box` lies on the paper, in millimetres."""
    onto_paper = context.onto_paper

    def on_paper(points: Iterable[Point]) -> list[list[float]]:
        return [[round(mm, 2) for mm in onto_paper.apply(*point)] for point in points]

    shown = in_box(diagram, box)
    record = {
        "page": page,
        "corners": on_paper([(box.x, box.y), (box.right, box.bottom)]),
        "spots": on_paper(shown.spots),
        "curves": [on_paper(curve.points) for curve in shown.curves],
    }
    return record | ({"arms": [on_paper(tips) for tips in shown.arms]} if shown.arms else {})


def no_picture(of: str, cure: str = "", key: str | None = None) -> DeckgenError:
    cure = cure or worded("Try another {seed}.")
    return DeckgenError(Problem(f"no clear picture of {of} was found", cure, key=key))
