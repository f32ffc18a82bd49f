"""Sets numbered steps, each with its figures, and with lines to write on or the answer."""

from dataclasses import dataclass

from deckgen.pages.frame import BODY, HEADING, STRONG
from deckgen.pages.strips import Strip, stacked
from deckgen.pages.widgets import WRITING, badge
from deckgen.scene import Shape, line
from deckgen.text import Language, label, paragraph

_INDENT = 9.0


@dataclass(frozen=True)
class Steps:
    """Makes strips of one `width`: the pupil's, or the teacher's if they are `solved`."""

    language: Language
    width: float
    solved: bool

    def step(
        self, number: int, title: str, task: str, *figures: Strip, answer: str = "", lines: int = 2
    ) -> Strip:
        """Where the teacher has the `answer`, the pupil has `lines` to write on."""
        parts = [self.heading(number, title, task), *figures]
        if answer and self.solved:
            block = paragraph(answer, _INDENT, 0, self.width - _INDENT, STRONG)
            parts.append(Strip([block.drawing], block.height, space=1.5))
        elif answer and lines:
            levels = range(8, 9 * lines, 9)
            ruled = [Shape(line(_INDENT, y, self.width, y), stroke=WRITING) for y in levels]
            parts.append(Strip(ruled, levels[-1]))
        return stacked(*parts)

    def heading(self, number: int, title: str, task: str) -> Strip:
        room = self.width - _INDENT
        block = paragraph(task, _INDENT, 6.5, room, BODY)
        nodes = [badge(str(number), 3.2, 3.2), label(title, _INDENT, 4.7, HEADING, width=room)]
        return Strip([*nodes, block.drawing], 6.5 + block.height, space=5)
