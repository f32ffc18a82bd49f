"""The faults in a `print` section that show before any card is laid out."""

from __future__ import annotations

import math

from deckgen.errors import DeckgenError, Problem, Problems
from deckgen.files import FileScope
from deckgen.imposition.layout import reach, sheet_layouts
from deckgen.packing import CardShape
from deckgen.spec.printing import PAPERS, PrintSection


def check_printing(section: PrintSection, shape: CardShape, scope: FileScope) -> None:
    problems = Problems()
    with problems.collect("card.size"):
        _check_paper(section, shape)
    problems.raise_if_any()


def _check_paper(section: PrintSection, shape: CardShape) -> None:
    def fits(card: CardShape, **changes: object) -> bool:
        return bool(sheet_layouts(card, section.model_copy(update=changes), 1))

    if fits(shape):
        return
    width, height = section.paper
    what = (
        f"a card of {shape.size_text} does not fit on {width:g} × {height:g} mm paper "
        f"with a margin of {section.margin:g} mm"
    )
    if reach(section):
        what += f" and {reach(section):g} mm around the cut"
    smaller = (shape.widened_to(size) for size in range(math.ceil(shape.width) - 1, 24, -1))
    papers = sorted(PAPERS, key=lambda name: math.prod(PAPERS[name]))
    cures = [f"`card.size` to {card.size_text} or less" for card in smaller if fits(card)][:1]
    cures += [f"`print.paper` to {name}" for name in papers if fits(shape, paper=PAPERS[name])][:1]
    cure = f"Set {', or '.join(cures)}." if cures else "Use bigger paper or a smaller margin."
    raise DeckgenError(Problem(what, cure))
