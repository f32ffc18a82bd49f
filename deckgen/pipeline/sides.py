"""Chooses the sides that a deck's cards show, and each symbol's face for them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from deckgen.artwork import SymbolSource
from deckgen.artwork.sides import Side, Sides
from deckgen.errors import DeckgenError, Problem
from deckgen.messages import Message, Offer, warning, worded
from deckgen.spec.settings import DeckSettings
from deckgen.text import load_language


def choose_sides(sources: Sequence[SymbolSource], settings: DeckSettings) -> Sides:
    sides = Sides.of((source.faces for source in sources), settings.match)
    sides = replace(sides, by_name=settings.goes_by_sides)
    if settings.sides:
        try:
            shown = tuple(map(sides.find, settings.sides))
        except DeckgenError as error:
            problem = replace(error.problems[0], key="sides")
            raise DeckgenError(problem.offering(Offer("sides", "[]", "show every side"))) from None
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


def showing(source: SymbolSource, sides: Sides) -> SymbolSource:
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


def sides_offers(sides: Sides) -> list[Offer]:
    """The side that is taught against each of the others, pictures first."""
    taught = sides.usual_pair[0]
    others = sorted((side for side in sides.all if side != taught), key=lambda side: side.is_word)
    return [_offer(sides, taught, other) for other in others[:3]]


def _offer(sides: Sides, one: Side, other: Side) -> Offer:
    names = [sides.name(one), sides.name(other)]
    typed = [n if n.isalnum() else str(sides.all.index(sides.find(n)) + 1) for n in names]
    about = f"{spoken(sides, one)} and {spoken(sides, other)}"
    return Offer("sides", f"[{', '.join(typed)}]", f"a pile each for {about}")
