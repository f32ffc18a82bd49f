"""Gathers a spec's worksheets into lessons for the teacher, with questions for the class."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckgen.cards.deck import Deck
from deckgen.errors import DeckgenError, Problem
from deckgen.pages.card_figures import printable
from deckgen.pages.frame import BODY, HEADING, RULE, SMALL, STRONG, TINT, PageContext, plain_frame
from deckgen.pages.match_words import match_sentence
from deckgen.pages.strips import Paginator, Rows, Strip, prose, stacked
from deckgen.scene import Box, Node, Page, Shape, line, rectangle
from deckgen.spec.deck_sheets import LessonPlanSheet
from deckgen.text import Language, label
from deckgen.worksheets.worksheet import Activity, Bound, Worksheet

_MINUTES_WIDTH, _PAGES_WIDTH = 18.0, 56.0
_PADDING = 2.0
_ASKED = 3


class _Step(NamedTuple):
    """An activity, the versions of the worksheet that it comes from, and its place in them."""

    activity: Activity
    versions: Sequence[Bound]
    place: int


class _Lesson(NamedTuple):
    title: str | None
    steps: list[_Step]

    @property
    def minutes(self) -> int:
        return sum(step.activity.minutes for step in self.steps)


def make(sheet: LessonPlanSheet, context: PageContext) -> Worksheet:
    """It has no page until the others have theirs: see `plan_pages`."""
    say = context.language.say
    ask = say("Does a match always turn up? Could it be luck? How might the deck have been made?")
    return Worksheet(
        [Activity(say("Play with the cards"), sheet.play, ask, ())] if sheet.play else []
    )


def plan_pages(
    entries: Sequence[Sequence[Bound]], deck: Deck | None, context: PageContext
) -> list[Page]:
    """None unless an entry asks for a plan."""
    plans = [entry[0].sheet for entry in entries if isinstance(entry[0].sheet, LessonPlanSheet)]
    if not plans:
        return []
    lessons = _lessons(entries, plans[0].minutes, deck, context)
    if not lessons:
        problem = Problem("there is nothing to plan", "Add some worksheets.", key="worksheets")
        raise DeckgenError(problem)
    # The answers come after the plan, so their numbers depend on its length.
    length = 1
    while len(pages := _pages(lessons, length, context)) > length:
        length += 1
    return pages


def _lessons(
    entries: Sequence[Sequence[Bound]], minutes: int, deck: Deck | None, context: PageContext
) -> list[_Lesson]:
    """In the spec's order. What would overrun a lesson's `minutes` begins the next."""
    lessons = [_Lesson(None, [])]
    for entry in entries:
        sheet, activities = entry[0].sheet, entry[0].worksheet.activities
        if isinstance(sheet, LessonPlanSheet):
            minutes = sheet.minutes
            lessons.append(_Lesson(sheet.title, []))
            if sheet.play and deck and teaches_a_list(deck):  # the game is played for its words
                ask = class_question(deck, range(len(deck.symbols)), context)
                activities = [activities[0]._replace(ask=ask)]
        for place, activity in enumerate(activities):
            if lessons[-1].minutes + activity.minutes > minutes:
                lessons.append(_Lesson(lessons[-1].title, []))
            lessons[-1].steps.append(_Step(activity, entry, place))
    return [lesson for lesson in lessons if lesson.steps]


def _pages(lessons: Sequence[_Lesson], length: int, context: PageContext) -> list[Page]:
    say = context.language.say
    advice = say(
        "Hand out each page when its turn comes, as later pages can give away earlier ones. "
        "The times are a rough guide. Each question is for the whole class, after the work."
    )
    frame, book = plain_frame(context, say("For the teacher"), advice), Paginator()
    for number, lesson in enumerate(lessons, start=1):
        title = " · ".join(filter(None, [say("Lesson {n}", n=number), lesson.title]))
        heading = _heading(title, lesson.minutes, frame.body.width, context)
        rows = [_row(step, length, frame.body.width, context) for step in lesson.steps]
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
    first = step.versions[0]
    pages = [number for bound in step.versions for number in bound.pages_of(step.place)]
    if len(pages) == 1:
        yield language.say("Worksheet page {n}", n=pages[0])
    elif pages:
        yield language.say("Worksheet pages {numbers}", numbers=runs(pages))
    if len(step.versions) > 1:
        yield language.say("One version for each pupil")
    if first.answer_page:
        in_step = len(first.worksheet.answers) >= len(first.pages)
        later = pages[0] - first.pages[0] if in_step else 0
        yield language.say("Answers from page {n}", n=length + first.answer_page + later)


def runs(numbers: Sequence[int]) -> str:
    """`1–3, 7`."""
    starts = [n for n in numbers if n - 1 not in numbers]
    ends = [n for n in numbers if n + 1 not in numbers]
    return ", ".join(f"{a}–{b}" if a < b else str(a) for a, b in zip(starts, ends, strict=True))


def teaches_a_list(deck: Deck) -> bool:
    """A deck of pictures alone is played for its mathematics instead."""
    return len(deck.sides.all) > 1 or any(side.is_word for side in deck.sides.all)


def class_question(deck: Deck, numbers: Sequence[int], context: PageContext) -> str:
    """About a few of the symbols with these `numbers`, which run on through the spare ones."""
    language, symbols = context.language, (*deck.symbols, *context.spares)
    taught, *partner = deck.sides.usual_pair
    clues, words = dict[str, str](), []
    shuffled = random.Random(context.seed).sample(numbers, len(numbers))
    for number in sorted(shuffled, key=lambda number: ("asked", number) in context.shown):
        faces = symbols[number].all_faces
        answer = next((look for look in faces if taught in look.sides), faces[0])
        words.append(word := printable(answer.name, context))
        # A clue is read out, so a picture that goes by the answer's name will not do.
        others = [
            look for look in faces if look.name != answer.name and (look.is_word or look.has_name)
        ]
        if others and len(clues) < _ASKED:
            context.shown["asked", number] = set()  # so that the next question is about others
            clue = min(others, key=lambda look: not set(partner) & set(look.sides))
            clues[word] = printable(clue.name, context)
    if len(clues) < _ASKED:
        ask = language.say("Who can write each of these on the board, and show what it is?")
        return "\n".join([ask, " · ".join(words[:_ASKED])])
    why = match_sentence(deck.sides.match, language)
    ask = " ".join([why, language.say("What goes with each of these?")]).strip()
    return "\n".join([ask, *(f"{clue} → {word}" for word, clue in clues.items())])
