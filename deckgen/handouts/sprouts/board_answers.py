"""The answers to starting boards become the teacher's pages, one row for boards that are alike."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from deckgen.handouts.frame import BODY, HEADING, RULE, SMALL, Setting, answer_frame
from deckgen.handouts.sprouts.edges import border
from deckgen.handouts.sprouts.furniture import stacked
from deckgen.handouts.sprouts.verdict_words import first_move, game_lengths, how_known, who_wins
from deckgen.handouts.sprouts.verdicts import Verdict
from deckgen.handouts.sprouts.wording import how_to_win, spot_count
from deckgen.scene import Box, Node, Page, Shape, line
from deckgen.sprouts.drawing import Pen, render
from deckgen.text import Language

_ROWS = 4
_PICTURE_WIDTH = 62.0
_PEN = Pen(line=0.3, picked=0.8, spot=0.95, text=7.5)


@dataclass(frozen=True)
class Boards:
    """The boards that show one labelled position. The verdict's picture is the first of them."""

    verdict: Verdict
    numbers: list[int]


def answer_pages(
    groups: Sequence[Boards], title: str, misere: bool, setting: Setting
) -> tuple[Page, ...]:
    frame = answer_frame(setting, title, how_to_win(setting.language, misere))
    pages = []
    for first in range(0, len(groups), _ROWS):
        rows = zip(groups[first:], frame.body.cells(1, _ROWS), strict=False)
        pages.append(
            frame.page(n for boards, row in rows for n in _row(boards, row, setting.language))
        )
    return tuple(pages)


def _row(boards: Boards, row: Box, language: Language) -> list[Node]:
    verdict = boards.verdict
    start, top, height = verdict.start, row.y + 4, row.height - 8
    scale = min((_PICTURE_WIDTH - 2) / start.width, height / start.height)
    left = row.x + (_PICTURE_WIDTH - start.width * scale) / 2
    box = Box(left, top, start.width * scale, start.height * scale)
    picture = render(
        verdict.played or start,
        box,
        letters=len(start.spots) if start.curves else 0,
        picked=-1 if verdict.played else None,
        pen=_PEN,
    )
    heading = language.count(
        "Board {numbers}: {spots}",
        "Boards {numbers}: {spots}",
        len(boards.numbers),
        numbers=_runs(boards.numbers),
        spots=spot_count(language, len(start.spots), start.variant),
    )
    words = [
        (heading, HEADING),
        (who_wins(language, verdict), replace(BODY, bold=True)),
        (first_move(language, verdict), BODY),
        (game_lengths(language, verdict.lengths), BODY),
        (how_known(language, verdict), SMALL),
    ]
    x = row.x + _PICTURE_WIDTH + 6
    return [
        Shape(line(row.x, row.y, row.right, row.y), stroke=RULE),
        *border(box, verdict.position.surface, numbered=False),
        picture,
        *stacked(words, Box(x, top - 1, row.right - x, height + 3)),
    ]


def _runs(numbers: Sequence[int]) -> str:
    """`1–4, 7`."""
    runs = [
        [number for _, number in run]
        for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    ]
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)
