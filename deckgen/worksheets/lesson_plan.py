"""Gathers a spec's worksheets into lessons, on a page that opens the teacher's answers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckgen.cards.deck import Deck
from deckgen.errors import DeckgenError, Problem
from deckgen.pages.frame import BODY, HEADING, RULE, SMALL, STRONG, TINT, PageContext, plain_frame
from deckgen.pages.paginator import Paginator, Rows
from deckgen.pages.strips import Strip, prose, stacked
from deckgen.scene import Box, Node, Page, Shape, line, rectangle
from deckgen.spec.deck_sheets import LessonPlanSheet
from deckgen.text import Language, label
from deckgen.worksheets.class_question import class_question, teaches_a_list
from deckgen.worksheets.worksheet import PAGE_SECONDS, Activity, Bound, Cost, Lesson, Worksheet

_MINUTES_WIDTH, _PAGES_WIDTH = 18.0, 56.0
_PADDING = 2.0


class _Step(NamedTuple):
    """An activity, and the versions of the worksheet that it comes from."""

    activity: Activity
    versions: Sequence[Bound]


def cost(sheet: LessonPlanSheet) -> Cost:
    return Cost(PAGE_SECONDS)


def make(sheet: LessonPlanSheet, context: PageContext) -> Worksheet:
    """It has no page until the others have theirs: see `plan_pages`."""
    say = context.language.say
    ask = say("Does a match always turn up? Could it be luck? How might the deck have been made?")
    game = (Activity(say("Play with the cards"), sheet.play, ask),) if sheet.play else ()
    return Worksheet((), activities=game, opens=Lesson(sheet.title, sheet.minutes))


def plan_pages(
    entries: Sequence[Sequence[Bound]], deck: Deck | None, context: PageContext
) -> list[Page]:
    """None unless an entry opens a lesson."""
    if not any(entry[0].worksheet.opens for entry in entries):
        return []
    lessons = _lessons(entries, deck, context)
    if not lessons:
        problem = Problem("there is nothing to plan", "Add some worksheets.", key="worksheets")
        raise DeckgenError(problem)
    # The answers come after the plan, so their numbers depend on its length.
    length = 1
    while len(pages := _pages(lessons, length, context)) > length:
        length += 1
    return pages


def _lessons(
    entries: Sequence[Sequence[Bound]], deck: Deck | None, context: PageContext
) -> list[tuple[Lesson, list[_Step]]]:
    """In the spec's order. What would overrun a lesson begins the next."""
    first = next(lesson for entry in entries if (lesson := entry[0].worksheet.opens))
    lessons: list[tuple[Lesson, list[_Step]]] = [(first._replace(title=None), [])]
    for entry in entries:
        if opened := entry[0].worksheet.opens:
            lessons.append((opened, []))
        for activity in entry[0].worksheet.activities:
            if opened and deck and teaches_a_list(deck):  # the game is played for its words
                ask = class_question(deck, range(len(deck.symbols)), context)
                activity = activity._replace(ask=ask)
            lesson, steps = lessons[-1]
            if steps and _minutes(steps) + activity.minutes > lesson.minutes:
                lessons.append((lesson, []))
            lessons[-1][1].append(_Step(activity, entry))
    return [(lesson, steps) for lesson, steps in lessons if steps]


def _minutes(steps: Sequence[_Step]) -> int:
    return sum(step.activity.minutes for step in steps)


def _pages(
    lessons: Sequence[tuple[Lesson, Sequence[_Step]]], length: int, context: PageContext
) -> list[Page]:
    say = context.language.say
    advice = say(
        "Hand out each page when its turn comes, as later pages can give away earlier ones. "
        "The times are a rough guide. Each question is for the whole class, after the work."
    )
    frame, book = plain_frame(context, say("For the teacher"), advice), Paginator()
    for number, (lesson, steps) in enumerate(lessons, start=1):
        title = " · ".join(filter(None, [say("Lesson {n}", n=number), lesson.title]))
        heading = _heading(title, _minutes(steps), frame.body.width, context)
        rows = [_row(step, length, frame.body.width, context) for step in steps]
        book.add_rows(Rows(frame, heading, rows))
    return book.pages


def _heading(title: str, minutes: int, width: float, context: PageContext) -> Strip:
    total = context.language.count("About {n} minute", "About {n} minutes", minutes)
    nodes: list[Node] = [
        Shape(rectangle(Box(0, 0, width, 9), 2), TINT),
        label(title, 3, 6, context.users(HEADING), width=width - 60, users_text=True),
        label(total, width - 3, 6, BODY, "right", width=52),
    ]
    return Strip(nodes, 9, space=6)


def _row(step: _Step, length: int, width: float, context: PageContext) -> Strip:
    activity, language, room = step.activity, context.language, _PAGES_WIDTH - 4
    what = stacked(
        prose(activity.title, room, context.users(STRONG)),
        *(prose(where, room, SMALL) for where in _places(step, length, language)),
    )
    minutes = prose(language.say("{n} min", n=activity.minutes), _MINUTES_WIDTH - 4)
    left = _MINUTES_WIDTH + _PAGES_WIDTH
    ask = prose(activity.ask, width - left - 3, context.users(BODY))
    height = max(what.height, ask.height) + 2 * _PADDING
    parts = [minutes.at(3, _PADDING), what.at(_MINUTES_WIDTH, _PADDING), ask.at(left, _PADDING)]
    return Strip([*parts, Shape(line(0, height, width, height), stroke=RULE)], height)


def _places(step: _Step, length: int, language: Language) -> Iterator[str]:
    """Where its pages are among the pupils', and where its answers begin."""
    activity, first = step.activity, step.versions[0]
    pages = [number for bound in step.versions for number in bound.pages[activity.pages]]
    if len(pages) == 1:
        yield language.say("Worksheet page {n}", n=pages[0])
    elif pages:
        yield language.say("Worksheet pages {numbers}", numbers=runs(pages))
    if len(step.versions) > 1:
        yield language.say("One version for each pupil")
    if first.answer_page:
        in_step = len(first.worksheet.answers) >= len(first.pages)
        later = (activity.pages.start or 0) if in_step else 0
        yield language.say("Answers from page {n}", n=length + first.answer_page + later)


def runs(numbers: Sequence[int]) -> str:
    """`1–3, 7`."""
    starts = [n for n in numbers if n - 1 not in numbers]
    ends = [n for n in numbers if n + 1 not in numbers]
    return ", ".join(f"{a}–{b}" if a < b else str(a) for a, b in zip(starts, ends, strict=True))
