"""Fits content to a box: a drawing by its scale, and text by trying ever smaller drafts."""

import math
from collections.abc import Iterable, Sequence
from typing import TypeVar

from deckgen.scene import Box
from deckgen.text import TextOverflow

Draft = TypeVar("Draft")
Item = TypeVar("Item")


def batched(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    """`size` at a time, for rows or pages. The last batch may be shorter."""
    return [items[start : start + size] for start in range(0, len(items), size)]


def scale_to_fit(width: float, height: float, box: Box) -> float:
    return min(box.width / width, box.height / height)


def first_to_fit(drafts: Iterable[tuple[Draft, float]], box: Box, what: str) -> Draft:
    """Each draft comes with its height. `what` names the content if none fits."""
    for draft, height in drafts:
        if height <= box.height:
            return draft
    raise TextOverflow(f"{what!r} and what follows do not fit {box.height:.0f} mm")


def centred_cells(count: int, across: int, area: Box, gap: float = 2.5) -> list[Box]:
    """`count` cells in rows of `across`, the last row centred."""
    boxes = area.cells(across, math.ceil(count / across), gap)[:count]
    last = (count - 1) // across * across
    shift = (area.right - boxes[-1].right) / 2
    return boxes[:last] + [box._replace(x=box.x + shift) for box in boxes[last:]]
