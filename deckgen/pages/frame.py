"""Draws the frame of every handout: heading, name and date, instruction and footer."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, count, cycle
from typing import TypeVar

from deckgen.artwork.symbol import Symbol
from deckgen.pages.fitting import batched, scale_to_fit
from deckgen.scene import (
    Box,
    Group,
    Node,
    Page,
    Shape,
    Stroke,
    Transform,
    grey,
    line,
    rectangle,
)
from deckgen.spec.printing import PAPERS, PrintSection
from deckgen.text import Font, Language, Style, label, paragraph, text_width

Item = TypeVar("Item")
Cell = TypeVar("Cell")

INK = grey(0.1)
SOFT_INK = grey(0.38)
TINT = grey(0.94)
RULE = Stroke(grey(0.55), 0.25)
BORDER = Stroke(grey(0.3), 0.35)

TITLE = Style(22, bold=True, colour=INK)
HEADING = Style(12.5, bold=True, colour=INK)
BODY = Style(10.5, colour=INK)
STRONG = replace(BODY, bold=True)
SMALL = Style(9, colour=SOFT_INK)
FOOTER = Style(7.5, colour=SOFT_INK)

_MARGIN = 15.0
_FOOTER_HEIGHT = 5.0


@dataclass(frozen=True)
class PageContext:
    """What a handout needs to know of the build. `version` is a letter, or empty if only one.

    `first_page` is the number that its first page will have among the pupils' pages.
    `first_seed` is the `seed` of its first version.
    `spares` are the user's symbols that the deck has no room for.
    `shown` is what earlier worksheets showed, each with the versions that showed it.
    """

    paper: tuple[float, float]
    language: Language
    title: str = ""
    seed: int = 1
    font: Font | None = None
    version: str = ""
    on_progress: Callable[[int, int], None] = lambda done, total: None
    first_page: int = 1
    first_seed: int = 1
    printing: PrintSection = field(default_factory=PrintSection)
    spares: tuple[Symbol, ...] = ()
    shown: dict[Hashable, set[str]] = field(default_factory=dict, compare=False)

    @property
    def page_size(self) -> tuple[float, float]:
        """Pages are designed for A4 and Letter. Other paper gets the A4 page, scaled to fit."""
        return self.paper if self.paper == PAPERS["Letter"] else PAPERS["A4"]

    @property
    def onto_paper(self) -> Transform:
        """From the page as designed to the middle of the user's paper."""
        (width, height), paper = self.page_size, Box(0, 0, *self.paper)
        scale = scale_to_fit(width, height, paper)
        left, top = (paper.width - width * scale) / 2, (paper.height - height * scale) / 2
        return Transform.placing(left, top, scale)

    @property
    def version_tags(self) -> list[str]:
        """One, or none if there is only one version."""
        return [self.language.say("Version {letter}", letter=self.version)] if self.version else []

    def on_paper(self, nodes: Iterable[Node]) -> Page:
        onto_paper = self.onto_paper
        return Page(*self.paper, tuple(Group((node,), onto_paper) for node in nodes))

    def users(self, style: Style) -> Style:
        """`style` for text that holds the user's own words."""
        return replace(style, fallback=self.font)


@dataclass(frozen=True)
class Frame:
    """A page's heading, and the `body` that it leaves free."""

    size: tuple[float, float]
    heading: tuple[Node, ...]
    body: Box

    def page(self, content: Iterable[Node]) -> Page:
        return Page(*self.size, (*self.heading, *content))

    def in_cells(
        self,
        items: Sequence[Item],
        cells: Sequence[Cell],
        draw: Callable[[int, Item, Cell], Iterable[Node]],
    ) -> list[Page]:
        """As many pages as the items need. Each is drawn with its number, from 1."""
        drawn = [list(nodes) for nodes in map(draw, count(1), items, cycle(cells))]
        return [self.page(chain(*batch)) for batch in batched(drawn, len(cells))]


def pupil_frame(context: PageContext, title: str, instruction: str = "") -> Frame:
    """With lines for the pupil's name and the date."""
    return plain_frame(context, title, instruction, name_line=True)


def answer_frame(
    context: PageContext, title: str, instruction: str = "", page: int | None = None
) -> Frame:
    """`page` is the one that it answers, counted from 1 within its worksheet."""
    say = context.language.say
    tag = say("Answers to page {n}", n=context.first_page + page - 1) if page else say("Answers")
    return plain_frame(context, title, instruction, [tag])


def bare_frame(context: PageContext) -> Frame:
    area = Box(0, 0, *context.page_size).inset(_MARGIN)
    return Frame(context.page_size, (), area._replace(height=area.height - _FOOTER_HEIGHT))


def left_blank(context: PageContext) -> Page:
    text = context.language.say("This page is blank, so that the next starts on a new sheet.")
    width, height = context.page_size
    note = label(text, width / 2, height / 2, SMALL, "centre", width=width - 2 * _MARGIN)
    return Page(width, height, (note,))


def blank(caption: str, x: float, y: float, width: float) -> list[Node]:
    """A caption on the baseline `y`, then a line to write on, `width` long together."""
    start = x + min(text_width(caption, SMALL), width * 0.7) + 2
    return [
        label(caption, x, y, SMALL, width=width * 0.7),
        Shape(line(start, y + 0.6, x + width, y + 0.6), stroke=RULE),
    ]


def finish(pages: Sequence[Page], context: PageContext, credits: Iterable[str] = ()) -> list[Page]:
    """Adds the footers and page numbers, and puts the pages on the user's paper."""
    width, height = context.page_size
    baseline = height - _MARGIN + 3
    note = " · ".join(filter(None, [context.title, *credits]))
    style, room = context.users(FOOTER), width - 2 * _MARGIN - 18
    finished = []
    for number, page in enumerate(pages, start=1):
        footer = (
            label(note, _MARGIN, baseline, style, width=room, users_text=True),
            label(f"{number} / {len(pages)}", width - _MARGIN, baseline, FOOTER, "right"),
        )
        finished.append(context.on_paper((*page.children, *footer)))
    return finished


def plain_frame(
    context: PageContext,
    title: str,
    instruction: str = "",
    tags: Sequence[str] = (),
    name_line: bool = False,
) -> Frame:
    """The `tags`, and then the version's, stand to the right of the title."""
    area = Box(0, 0, *context.page_size).inset(_MARGIN)
    nodes: list[Node] = []
    y = area.y
    if name_line:
        y += 4
        say = context.language.say
        nodes += blank(say("Name"), area.x, y, area.width * 0.64)
        nodes += blank(say("Date"), area.x + area.width * 0.68, y, area.width * 0.32)
        y += 6
    y += TITLE.cap_height + 1
    right = area.right
    for tag in reversed([*tags, *context.version_tags]):
        tag_width = text_width(tag, STRONG) + 7
        box = Box(right - tag_width, y - 6.2, tag_width, 7)
        nodes.append(Shape(rectangle(box, 3.5), stroke=BORDER))
        x, middle = box.centre
        nodes.append(label(tag, x, middle + STRONG.cap_height / 2, STRONG, "centre"))
        right = box.x - 2.5
    heading = context.users(TITLE)
    nodes.append(label(title, area.x, y, heading, width=right - area.x, users_text=True))
    y += 3.5
    if instruction:
        block = paragraph(instruction, area.x, y, area.width, context.users(BODY), users_text=True)
        nodes.append(block.drawing)
        y += block.height
    y += 4
    body = Box(area.x, y, area.width, area.bottom - _FOOTER_HEIGHT - y)
    return Frame(context.page_size, tuple(nodes), body)
