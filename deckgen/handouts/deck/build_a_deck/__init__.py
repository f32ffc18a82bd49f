"""A deck's symbols to a guided path: 7 cards, their picture and grid, 13 cards, and why 57."""

from __future__ import annotations

import random

from deckgen.cards.deck import Deck
from deckgen.handouts.deck.build_a_deck import counting, seven, thirteen
from deckgen.handouts.deck.parts import own_record
from deckgen.handouts.deck.small_cards import choose_kit
from deckgen.handouts.frame import Frame, Setting, Worksheet, answer_frame, pupil_frame
from deckgen.handouts.strips import flow
from deckgen.scene import Page
from deckgen.spec.deck_sheets import BuildADeckSheet


def build_a_deck(sheet: BuildADeckSheet, deck: Deck, setting: Setting) -> Worksheet:
    language = setting.language
    kit = choose_kit(deck, len(thirteen.CARDS), random.Random(setting.seed))
    title = sheet.title or language.say("Build a deck")
    rule = language.say("The rule: any two cards have exactly one symbol in common.")

    def pages(frame: Frame, solved: bool) -> tuple[Page, ...]:
        width = frame.body.width
        parts = (
            seven.building(kit, language, width, solved),
            seven.pictures(kit, language, width, solved),
            thirteen.building(kit, language, frame.body, solved),
            counting.why_57(language, width, solved),
        )
        return tuple(page for strips in parts for page in flow(strips, frame))

    cards, given = (*seven.CARDS, *thirteen.CARDS), (*seven.GIVEN, *thirteen.GIVEN)
    questions = [
        ([index], card[count:])
        for index, (card, count) in enumerate(zip(cards, given, strict=True))
        if card[count:]
    ]
    return Worksheet(
        pages(pupil_frame(setting, title, rule), False),
        pages(answer_frame(setting, title, rule), True),
        own_record(kit.names, cards, questions),
        deck.credits,
    )
