"""The `print` section."""

from __future__ import annotations

from deckgen.spec.fields import Section


class PrintSection(Section):
    """How the cards go on paper."""

    @property
    def page_size(self) -> tuple[float, float]:
        """The paper's width and height in millimetres, upright."""
        return 210.0, 297.0
