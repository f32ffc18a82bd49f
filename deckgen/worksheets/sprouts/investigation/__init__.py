"""Sets the investigation's parts on pages, with the questions numbered straight through."""

from random import Random

from deckgen.pages.frame import PageContext, answer_frame, pupil_frame
from deckgen.spec.sprouts_sheets import SproutsInvestigationSheet
from deckgen.text import message
from deckgen.worksheets.sprouts.investigation.euler import brussels_questions, euler_questions
from deckgen.worksheets.sprouts.investigation.lengths import longest_questions, shortest_questions
from deckgen.worksheets.sprouts.investigation.questions import lay_out
from deckgen.worksheets.sprouts.investigation.winners import winner_questions
from deckgen.worksheets.worksheet import Activity, Worksheet

# Each page's title, its questions, its minutes, and a question for the class.
_PARTS = {
    "longest": (
        message("How long can Sprouts last?"),
        longest_questions,
        25,
        message("Every pair played different games. Why does everyone have the same last column?"),
    ),
    "shortest": (
        message("How short can Sprouts be?"),
        shortest_questions,
        25,
        message("We had a limit already. Why did we also need a game that reaches it?"),
    ),
    "euler": (
        message("Spots, edges and regions"),
        euler_questions,
        15,
        message("Can anyone draw a picture that breaks the rule?"),
    ),
    "brussels": (
        message("The secret of Brussels Sprouts"),
        brussels_questions,
        15,
        message("Is it still a game if no choice makes any difference?"),
    ),
    "winners": (
        message("Who wins at Sprouts?"),
        winner_questions,
        15,
        message("Which of our rules have we proved, and which have we only checked?"),
    ),
}


def make(sheet: SproutsInvestigationSheet, context: PageContext) -> Worksheet:
    language, random = context.language, Random(context.seed)
    activities, answers, number = [], [], 1
    names = [name for name in _PARTS if name in sheet.parts]
    for done, (topic, ask, minutes, for_the_class) in enumerate([_PARTS[n] for n in names], 1):
        title, questions = language.say(topic), ask(language, random)
        heading = (sheet.title, title) if sheet.title else (title, "")
        frame, key = pupil_frame(context, *heading), answer_frame(context, *heading, page=done)
        page = frame.page(lay_out(questions, frame.body, number, answered=False))
        activities.append(Activity(title, minutes, language.say(for_the_class), [page]))
        answers.append(key.page(lay_out(questions, key.body, number, answered=True)))
        number += len(questions)
        context.on_progress(done, len(names))
    return Worksheet(activities, answers)
