"""Says how much space writing needs round it, so that two words never read as one."""

import math
from typing import NamedTuple

# Beside and above, in radii, times the root of the letters' height: a space in proportion to the
# letters would dwarf a lone digit, or be too little for a phrase.
WORD_SPACE = (0.24, 0.12)
PHRASE_SPACE = (0.3, 0.24)  # far more than between its own words and lines

# These would pass for strokes of a neighbour: 一 over 二 is 三.
BARS = frozenset("一二三ニー-–—−_=≡")
BAR_SPACE = 0.85  # of a letter's height: more than the space within 二
WIDEST_SPACE = 1.5


class Writing(NamedTuple):
    """`letter_height` is that of its capitals, over the longer side of its box."""

    text: str
    letter_height: float

    def space(self, letter_height: float) -> tuple[float, float]:
        """What it keeps clear at each end, and above and below. Lengths here are in radii."""
        shares = PHRASE_SPACE if " " in self.text else WORD_SPACE
        beside, above = (share * math.sqrt(letter_height) for share in shares)
        if set(self.text) <= BARS:
            above = min(BAR_SPACE * letter_height, WIDEST_SPACE)
        return beside, above
