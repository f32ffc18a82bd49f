"""Treats each deck of a boxed set as a spec of its own, and says which deck a message is about."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from deckgen.errors import Problem, amended
from deckgen.messages import Message, Offer, either, option, warning, worded
from deckgen.pipeline.reporter import Reporter
from deckgen.spec.reader import Origin, Spec
from deckgen.spec.settings import Settings

_ONLY_FOR_DECKS = ("design", "symbols", "pictures", "words", "lists", "card", "layout")


def deck_number(spec: Spec, index: int) -> int | None:
    """Only the entries of `decks` are numbered: in files' names, in messages and on the backs."""
    return index + 1 if spec.settings.decks else None


def deck_spec(spec: Spec, index: int) -> Spec:
    """An entry of `decks` has no lines of its own: its problems are located in the whole spec."""
    if not (number := deck_number(spec, index)):
        return spec
    settings = Settings.model_construct(**dict(spec.settings.decks[index]))
    return Spec(f"{spec.name}-{number}", settings, spec.scope, Origin(""))


def unused_key_warnings(spec: Spec) -> Iterator[Message]:
    """Warns of keys that are written where they change nothing in a set."""
    top, decks = spec.settings, spec.settings.decks
    for index, deck in enumerate(decks):
        for name in ("box", "box_art", "tin_art"):
            if (value := getattr(deck.print, name)) and value != getattr(top.print, name):
                text = f"a set has one box, so deck {index + 1}'s own " + option(name)
                cure = either(": move it to the top level")
                yield warning(text + " is not used" + cure, f"decks.{index}.print.{name}")
        if deck.print.copies != top.print.copies and top.print.box:
            text = worded("deck {} has its own {copies}, but the boxes follow the set's", index + 1)
            cure = ": give one number" + either(", at the top level")
            yield warning(text + cure, f"decks.{index}.print.copies")
    for key in spec.origin.overridden if decks else ():
        if key.startswith(_ONLY_FOR_DECKS) and not any(_inherits(deck, top, key) for deck in decks):
            text = f"`--set {key}` changes nothing, as every deck has its own"
            yield warning(f"{text}: for the first deck, write `--set decks.0.{key}`", key)


def told_once(of_decks: Sequence[Problem], of_game: Sequence[Problem]) -> list[Problem]:
    """A fault in a shared key is found for a deck and again for the game. It needs no number."""
    shared = {problem.key for problem in of_game if problem.key}
    kept = [problem for problem in of_decks if not (problem.deck and problem.key in shared)]
    return kept + [problem for problem in of_game if problem.key not in {p.key for p in kept}]


def _inherits(deck: object, top: object, key: str) -> bool:
    steps = key.split(".")
    for step in steps[: 1 if steps[0] in ("design", "symbols") else 2]:
        deck, top = getattr(deck, step, None), getattr(top, step, None)
    return deck == top


@contextmanager
def about_deck(spec: Spec, number: int | None, whole: Reporter) -> Iterator[Reporter]:
    """What is said or raised inside names the deck, if it has a number."""
    if not number:
        yield whole
        return
    own = _DeckReporter(whole, spec, number)
    with amended(own.named):
        yield own


class _DeckReporter(Reporter):
    """Passes on what one deck has to say, with its number, and with keys as the set has them."""

    def __init__(self, whole: Reporter, spec: Spec, number: int) -> None:
        super().__init__()
        self._whole, self._settings, self._number = whole, spec.settings, number

    def show(self, message: Message) -> None:
        text, key = f"deck {self._number}: " + message.text, self._key(message.key)
        offers = self._offers(message.offers)
        self._whole.say(replace(message, text=text, key=key, offers=offers, deck=self._number))

    def show_progress(self, stage: str, done: int, total: int) -> None:
        self._whole.show_progress(f"Deck {self._number}: {stage}", done, total)

    def named(self, problem: Problem) -> Problem:
        what, key = f"deck {self._number}: " + problem.what, self._key(problem.key)
        numbered = replace(problem, what=what, key=key, deck=self._number)
        return numbered.offering(*self._offers(problem.offers))

    def _offers(self, offers: tuple[Offer, ...]) -> tuple[Offer, ...]:
        """How to read this deck's list is no advice for the others' lists."""
        own = ("worksheets", "lists")
        return tuple(replace(offer, key=self._key(offer.key, own) or "") for offer in offers)

    def _key(self, key: str | None, own: tuple[str, ...] = ("worksheets",)) -> str | None:
        """A key that the deck inherits stays at the top level, unless it is in an `own` section."""
        index, top = self._number - 1, self._settings
        if not key or (_inherits(top.decks[index], top, key) and not key.startswith(own)):
            return key
        return f"decks.{index}.{key}"
