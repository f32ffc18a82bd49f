"""Gives each side of a deck's symbols a pile of cards, and says where that falls short."""

from collections import Counter
from collections.abc import Iterator

from deckgen.artwork import SymbolSource
from deckgen.artwork.faces import Face
from deckgen.artwork.sides import Side
from deckgen.design.piles import deal_piles
from deckgen.errors import DeckgenError, Problem
from deckgen.messages import Message, Offer, counted, listed, note, some_of, warning, worded
from deckgen.pipeline.deck_choice import Choice
from deckgen.pipeline.reporter import Reporter
from deckgen.pipeline.sides import showing, sides_offers, spoken

_KEY = "design.piles"


def choose_piles(choice: Choice, reporter: Reporter) -> tuple[int, ...]:
    """Each card's pile."""
    cards, sources = choice.design.cards, choice.sources
    sides = choice.sides
    count = max(len(source.on_cards) for source in sources)
    mixed = Offer(_KEY, "false", "one deck, with no piles")
    if not sides.match.is_same:
        mixed = Offer("match", "same", "match things that are the same")
    if count == 1:
        what = "there is a pile for each face, but every symbol has only one"
        cure = worded("Give each symbol a second face, as a second column or with {words.draw}.")
        raise DeckgenError(Problem(what, cure, key=_KEY).offering(mixed))
    if count > len(cards):
        what = f"{len(cards)} cards are too few for a pile for each of {count} faces"
        raise DeckgenError(Problem(what, "Use a bigger deck.", key=_KEY).offering(mixed))
    piles = deal_piles(cards, count)
    sizes = [str(size) for _, size in sorted(Counter(piles).items())]
    text = f"{counted(count, 'pile')}, of {listed(sizes)} cards"
    if muddled := [
        s.name for s in sources if _by_pile(s, count) != _by_pile(showing(s, sides), count)
    ]:
        wrong = "the piles are a muddle, as these show a different side from the rest of their pile"
        reporter.say(note(text, _KEY))
        reporter.say(warning(f"{wrong}: {some_of(muddled, 6)}", "sides", *sides_offers(sides)))
    else:
        names = [_pile_name(choice, pile, count) for pile in range(len(sides.shown))]
        reporter.say(note(f"{text}: {listed(names)}", _KEY))
        reporter.say(*_stand_ins(choice, count))
    found = {(symbol, pile) for card, pile in zip(cards, piles, strict=True) for symbol in card}
    held = Counter(symbol for symbol, _ in found)
    if absent := [source.name for symbol, source in enumerate(sources) if held[symbol] < count]:
        reporter.say(note(f"Not in every pile, as this deck is too small: {some_of(absent)}", _KEY))
    return piles


def _by_pile(source: SymbolSource, count: int) -> list[Face]:
    return [source.on_cards[pile % len(source.on_cards)] for pile in range(count)]


def _pile_name(choice: Choice, pile: int, count: int) -> str:
    side = choice.sides.shown[pile]
    faces = [_by_pile(source, count)[pile % count] for source in choice.sources]
    is_mixed = any(side not in face.sides and _is_alike(face, side) for face in faces)
    return "drawings" if is_mixed else spoken(choice.sides, side)


def _is_alike(face: Face, side: Side) -> bool:
    """Any drawing belongs in a pile of drawings, as coins do among base-ten blocks."""
    return side in face.sides or not (face.is_word or side.is_word)


def _stand_ins(choice: Choice, count: int) -> Iterator[Message]:
    """Names the symbols that lack a pile's side. Raises if one is only half of a `match`."""
    sides, short = choice.sides, []
    lacking: dict[Side, list[str]] = {}
    for source in choice.sources:
        faces = _by_pile(source, count)
        for side, face in zip(sides.shown, faces, strict=False):
            if faces.count(face) > 1 and (sides.match.is_same or side not in face.sides):
                short.append(source.name)
            elif not _is_alike(face, side):
                lacking.setdefault(side, []).append(source.name)
    for side, names in lacking.items():
        text = f"The pile for {spoken(sides, side)} shows another side of those that lack it"
        yield note(f"{text}: {some_of(names, 4)}", "sides")
    if short and not sides.match.is_same:
        what = f"these have nothing to be matched with: {some_of(list(dict.fromkeys(short)))}"
        raise DeckgenError(Problem(what, "Give each its partner, or remove it.", key="symbols"))
    if short:
        text = f"these have fewer than {count} faces, so one face is in several piles"
        offers = sides_offers(sides) if count > 2 else []
        yield warning(f"{text}: {some_of(list(dict.fromkeys(short)))}", _KEY, *offers)
