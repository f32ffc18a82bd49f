"""Makes the lesson plan's question for the class out of the list itself."""

import random
from collections.abc import Sequence

from deckgen.cards.deck import Deck
from deckgen.pages.card_figures import printable
from deckgen.pages.frame import PageContext
from deckgen.pages.match_words import match_sentence

_ASKED = 3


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
