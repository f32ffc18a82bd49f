"""The faults in a `print` section that show before any card is laid out."""

from __future__ import annotations

import math

from deckgen.cards.livery import liveries
from deckgen.errors import DeckgenError, Problem, Problems
from deckgen.files import FileScope
from deckgen.handouts.box import plan_box
from deckgen.imposition.calibration import SMALLEST_PAPER
from deckgen.imposition.layout import reach, sheet_layouts
from deckgen.packing import CardShape
from deckgen.pipeline.printing.back_picture import find_back
from deckgen.pipeline.printing.cricut import cricut_grid
from deckgen.pipeline.printing.game_crafter import check_game_crafter
from deckgen.spec.printing import PAPERS, PrintSection


def check_printing(section: PrintSection, shape: CardShape, scope: FileScope) -> None:
    problems = Problems()
    with problems.collect("card.size"):
        _check_paper(section, shape)
    if not problems.found and not section.only:
        _check_extras(section, shape, problems)
    if section.only_copy:
        with problems.collect("print.only_copy"):
            _check_copy(section)
    if section.back_picture:
        with problems.collect("print.backs"):
            find_back(section.back_picture, scope)
    problems.raise_if_any()


def _check_copy(section: PrintSection) -> None:
    letters = [livery.letter for livery in liveries(section.copies)]
    if not section.only:
        what = "`only_copy` is for a reprint, but no cards are named"
        raise DeckgenError(Problem(what, "Give the lost cards' numbers under `only`."))
    if unknown := [letter for letter in section.only_copy if letter not in letters]:
        cure = f"The copies are lettered from A to {letters[-1]}."
        if section.copies == 1:
            cure = "Set `copies` as it was for the earlier build, or remove `only_copy`."
        raise DeckgenError(Problem(f"there is no copy `{unknown[0]}`", cure))


def _check_extras(section: PrintSection, shape: CardShape, problems: Problems) -> None:
    if section.box:
        with problems.collect():
            plan_box(shape, 1, section.thickness, section.page_size, section.margin)
    if "game-crafter" in section.export:
        with problems.collect():
            check_game_crafter(shape)
    if "cricut" in section.export:
        with problems.collect():
            cricut_grid(shape, section)
    sides = zip(section.page_size, SMALLEST_PAPER, strict=True)
    if section.calibration and any(side < least for side, least in sides):
        what = "the calibration sheet needs A5 paper or bigger"
        cure = "Calibrate with `paper: A5`, or set `calibration: false`."
        problems.add(Problem(what, cure, key="print.calibration"))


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
