"""Chooses the sides that a deck's cards show, each symbol's face for them, and their piles."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from deckgen.artwork.faces import Face
from deckgen.artwork.reading.sources import SymbolSource
from deckgen.artwork.sides import Side, Sides
from deckgen.design.piles import deal_piles
from deckgen.errors import DeckgenError, Problem, amended
from deckgen.messages import Message, Offer, counted, listed, note, some_of, warning, worded
from deckgen.pipeline.plans import Choice
from deckgen.pipeline.reporter import Reporter
from deckgen.spec.settings import DeckSettings
from deckgen.text import load_language

_KEY = "design.piles"


def with_sides(choice: Choice, settings: DeckSettings) -> Choice:
    sides = _choose_sides(choice.sources + choice.spares, settings)
    if not (settings.sides or (settings.has_piles and settings.goes_by_sides)):
        return replace(choice, sides=sides)  # the cards show the faces as they were written
    sources = tuple(_showing(source, sides) for source in choice.sources)
    return Choice(choice.design, sources, tuple(_showing(s, sides) for s in choice.spares), sides)


def _choose_sides(sources: Sequence[SymbolSource], settings: DeckSettings) -> Sides:
    sides = Sides.of((source.faces for source in sources), settings.match)
    sides = replace(sides, by_name=settings.goes_by_sides)
    if settings.sides:
        every = Offer("sides", "[]", "show every side")
        with amended(lambda problem: replace(problem, key="sides").offering(every)):
            shown = tuple(map(sides.find, settings.sides))
        _check_differ(shown, settings)
        return replace(sides, shown=shown, chosen=True)
    if not settings.has_piles:
        return sides
    shown = sides.all
    if not settings.match.is_same:  # a word and its drawing are one half, shown as the drawing
        halves = {s.cell: s for s in sorted(shown, key=lambda side: side.is_word)[::-1]}
        shown = tuple(side for side in shown if side in halves.values())
    # Where some rows have dice and the others dots, those share a pile.
    uses = Counter(side for source in sources for face in source.faces for side in face.sides)
    most = max(sum(len(face.sides) for face in source.faces) for source in sources)
    common = sorted(shown, key=lambda side: -uses[side])[:most]
    shown = tuple(side for side in shown if side in common)
    return replace(sides, shown=shown, chosen=not settings.match.is_same)


def _check_differ(shown: Sequence[Side], settings: DeckSettings) -> None:
    is_same = settings.match.is_same
    traits = [side if is_same else side.cell for side in shown]
    for later, trait in enumerate(traits):
        if (earlier := traits.index(trait)) != later:
            what = f"`{settings.sides[earlier]}` and `{settings.sides[later]}` are the same "
            what += "side" if is_same else worded("thing, so {match.kind} cannot hold of them")
            raise DeckgenError(Problem(what, "Choose another side for one of them.", key="sides"))


def extra_pile_warnings(sides: Sides, settings: DeckSettings) -> list[Message]:
    """A picture in a column of its own is likely of one of the words, so it is no third rhyme."""
    words = [side for side in sides.shown if side.is_word]
    is_extra = len(words) == 2 and len(sides.shown) > 2
    if settings.sides or not is_extra or settings.match.kind not in ("rhyme", "opposite"):
        return []
    text = worded(
        "the pictures make a pile of their own, so a word may meet its own picture, which is no "
        "{}. To play with them, set {sides} to the pictures and the word that they do not show",
        settings.match.kind,
    )
    return [warning(text, "sides", _offer(sides, *words))]


def _showing(source: SymbolSource, sides: Sides) -> SymbolSource:
    """With the faces for the cards first, and named as the first word of those is."""
    picked = sides.pick(source.faces, sides.shown)
    # With nothing to fall back on, a face is repeated: the last, which is not the one taught.
    repeated = [source.faces[0], *filter(None, picked)][-1]
    shown = [face or repeated for face in picked]
    faces = tuple(dict.fromkeys([*shown, *source.faces]))
    words = [face.name.replace("\n", " ") for face in shown if face.is_word]
    is_named = not words or (not faces[0].is_word and faces[0] == source.faces[0])
    name = source.name if is_named else words[0]
    return replace(source, name=name, faces=faces, shown=tuple(map(faces.index, shown)))


def spoken(sides: Sides, side: Side) -> str:
    """What messages and the page's menus call it: `German` for `de`, and `side 2` for `2`."""
    name = sides.name(side)
    if name == side.language:
        return load_language("en").name_of(name) or name
    return f"side {name}" if name.isdecimal() and not side.heading else name


def _sides_offers(sides: Sides) -> list[Offer]:
    """The side that is taught against each of the others, pictures first."""
    taught = sides.usual_pair[0]
    others = sorted((side for side in sides.all if side != taught), key=lambda side: side.is_word)
    return [_offer(sides, taught, other) for other in others[:3]]


def _offer(sides: Sides, one: Side, other: Side) -> Offer:
    names = [sides.name(one), sides.name(other)]
    typed = [n if n.isalnum() else str(sides.all.index(sides.find(n)) + 1) for n in names]
    about = f"{spoken(sides, one)} and {spoken(sides, other)}"
    return Offer("sides", f"[{', '.join(typed)}]", f"a pile each for {about}")


def choose_piles(choice: Choice, reporter: Reporter) -> tuple[int, ...]:
    """Each card's pile."""
    cards, sources, sides = choice.design.cards, choice.sources, choice.sides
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
    muddled = [s.name for s in sources if _by_pile(s, count) != _by_pile(_showing(s, sides), count)]
    if muddled:
        wrong = "the piles are a muddle, as these show a different side from the rest of their pile"
        reporter.say(note(text, _KEY))
        reporter.say(warning(f"{wrong}: {some_of(muddled, 6)}", "sides", *_sides_offers(sides)))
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
        offers = _sides_offers(sides) if count > 2 else []
        yield warning(f"{text}: {some_of(list(dict.fromkeys(short)))}", _KEY, *offers)
