"""A laid-out deck becomes the files that take it to paper, a print shop or a screen."""

from deckgen.pipeline.printing.checks import check_printing
from deckgen.pipeline.printing.files import plan_printing
from deckgen.pipeline.printing.job import Printing

__all__ = ["Printing", "check_printing", "plan_printing"]
