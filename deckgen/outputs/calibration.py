"""Prints the sheet from which the user reads how far the printer's backs are off."""

from deckgen.errors import DeckgenError, Problem
from deckgen.imposition.calibration import SMALLEST_PAPER, calibration_pages
from deckgen.messages import worded
from deckgen.outputs.output import Made, Output, PrintJob, Rendered


def _files(rendered: Rendered) -> Made:
    printed = rendered.printed
    pages = calibration_pages(printed.section, printed.context.language)
    about = worded("print both sides, and read {back_offset} from it")
    yield printed.pdf("calibration", pages, about, printed.section.automatic_duplex)


def _check(job: PrintJob) -> None:
    sides = zip(job.section.page_size, SMALLEST_PAPER, strict=True)
    if any(side < least for side, least in sides):
        what = "the calibration sheet needs A5 paper or bigger"
        cure = worded("Calibrate with {paper: A5}, or set {calibration: false}.")
        raise DeckgenError(Problem(what, cure, key="print.calibration"))


OUTPUT = Output(lambda job: job.section.calibration, _files, _check, per="game", preview="backs")
