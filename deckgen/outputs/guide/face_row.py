"""Draws a symbol's faces in a row, with the sign for their match between each and the next."""

from collections.abc import Sequence

from deckgen.artwork.symbol import Look
from deckgen.pages.card_figures import aspect, icon, printable
from deckgen.pages.frame import SOFT_INK, PageContext
from deckgen.pages.match_words import match_sign
from deckgen.scene import WHITE, Box, Colour, Node
from deckgen.spec.sides import SAME, MatchSection
from deckgen.text import Style, label, text_width


def faces_in_a_row(
    looks: Sequence[Look],
    box: Box,
    word_size: float,
    paper: Colour,
    context: PageContext,
    match: MatchSection = SAME,
) -> list[Node]:
    """Words share one type size, which is `word_size` points if there is room."""
    if not match.is_same and len(looks) == 1:
        looks = [*looks] * len(looks[0].sides)  # as in 10 + 10
    lettering = context.users(Style(word_size, bold=True))
    widths = [aspect(look) * box.height for look in looks]
    for place, look in enumerate(looks):
        if look.is_word:
            widths[place] = min(widths[place], text_width(printable(look.name, context), lettering))
    gap = min(box.height * 0.55, box.width / (3 * len(looks)))
    gaps = gap * (len(looks) - 1)
    shrink = min(1, (box.width - gaps) / sum(widths))
    sign = Style(gap * 2.7, colour=max((SOFT_INK, WHITE), key=paper.contrast))
    x = box.centre[0] - (sum(widths) * shrink + gaps) / 2
    baseline = box.centre[1] + sign.em / 3
    nodes: list[Node] = []
    for look, width in zip(looks, widths, strict=True):
        if nodes:
            nodes.append(label(match_sign(match, looks), x - gap / 2, baseline, sign, "centre"))
        nodes.append(icon(look, Box(x, box.y, width * shrink, box.height)))
        x += width * shrink + gap
    return nodes
