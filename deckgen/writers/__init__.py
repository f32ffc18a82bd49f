"""Writes pages as PDF, SVG, PNG and JPEG."""

from deckgen.writers.pdf import write_pdf
from deckgen.writers.png import rasterise, write_jpeg, write_png
from deckgen.writers.svg import write_svg

__all__ = ["rasterise", "write_jpeg", "write_pdf", "write_png", "write_svg"]
