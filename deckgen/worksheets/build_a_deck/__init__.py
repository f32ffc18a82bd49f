"""Guides pupils through building a deck: 7 cards, their picture and grid, 13, and why 57."""

import itertools
import random

from deckgen.cards.deck import Deck
from deckgen.pages.frame import Frame, PageContext, answer_frame, pupil_frame
from deckgen.pages.paginator import flow
from deckgen.scene import Page
from deckgen.spec.deck_sheets import BuildADeckSheet
from deckgen.text.language import message
from deckgen.worksheets.build_a_deck import counting, seven, thirteen
from deckgen.worksheets.small_cards import choose_kit
from deckgen.worksheets.worksheet import PAGE_SECONDS, Activity, Cost, Worksheet, own_record

# Each part's minutes, and its question for the class.
_PARTS = (
    (15, message("Could you add an eighth card? What goes wrong when you try?")),
    (10, message("What happens to the grid if cards and symbols swap places?")),
    (10, message("Why do two cards that run different ways always meet exactly once?")),
    (15, message("Does the count show that a deck exists, or only that no bigger one can?")),
)


def cost(sheet: BuildADeckSheet) -> Cost:
    return Cost(PAGE_SECONDS * 8 * sheet.versions)


def make(sheet: BuildADeckSheet, deck: Deck, context: PageContext) -> Worksheet:
    language = context.language
    kit = choose_kit(deck, len(thirteen.CARDS), random.Random(context.seed))
    title = sheet.title or language.say("Build a deck")
    rule = language.say("The rule: any two cards have exactly one symbol in common.")

    def pages(frame: Frame, solved: bool) -> list[list[Page]]:
        width = frame.body.width
        parts = (
            seven.building(kit, language, width, solved),
            seven.pictures(kit, language, width, solved),
            thirteen.building(kit, language, frame.body, solved),
            counting.why_57(language, width, solved),
        )
        return [flow(strips, frame) for strips in parts]

    cards, given = (*seven.CARDS, *thirteen.CARDS), (*seven.GIVEN, *thirteen.GIVEN)
    questions = [
        ([index], card[count:])
        for index, (card, count) in enumerate(zip(cards, given, strict=True))
        if card[count:]
    ]
    asked = pages(pupil_frame(context, title, rule), False)
    spans = itertools.pairwise([0, *itertools.accumulate(map(len, asked))])
    return Worksheet(
        tuple(itertools.chain(*asked)),
        tuple(itertools.chain(*pages(answer_frame(context, title, rule), True))),
        own_record(kit.names, cards, questions),
        deck.credits,
        activities=tuple(
            Activity(title, minutes, language.say(ask), slice(*span))
            for (minutes, ask), span in zip(_PARTS, spans, strict=True)
        ),
    )
