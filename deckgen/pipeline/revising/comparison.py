"""Lists how a deck's cards differ from the printed ones, and keeps all the rest as it was."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from deckgen.artwork.drawing.underlines import turn_into_others
from deckgen.artwork.faces import Face
from deckgen.artwork.reading.sources import SymbolSource
from deckgen.artwork.symbol import UPRIGHT
from deckgen.cards.revision import PrintedMark, Revision
from deckgen.messages import either
from deckgen.pipeline.plans import DeckPlan
from deckgen.pipeline.record import Record, asked_of, card_record, face_fingerprint, style_record
from deckgen.pipeline.revising.earlier_releases import in_todays_terms
from deckgen.pipeline.revising.matching import dealt_symbols, find_symbols
from deckgen.spec.card import Pin

_FRAMING = {"crop", "edge", "focus", "zoom"}
# What every card shows, and how a message says that the printed deck differs in it.
_WHOLE_DECK = {
    "background": "its cards' background was {}",
    "border": "its cards' border has changed",
    "art": "its cards' art has changed",
    "numbers": "its cards' numbers have been turned on or off",
    "ink": "it was printed in {}",
    "copies": "it was printed with `copies: {}`",
    "deck_number": "its cards were marked for another place in a set",
    "backs": "its backs have changed",
}
_BACKS = {
    "back_text": "the text on its backs has changed",
    "back_colours": "the colour of its backs was {}",
    "back_ground": "the colour of its backs was {}",
    "back_framing": "the picture on its backs was framed otherwise",
    "back_title": "the title on its backs has been turned on or off",
}
# What only some faces show.
_SOME_FACES: dict[str, tuple[str, Callable[[Face], object]]] = {
    "font": ("its font has changed", lambda face: face.lettering),
    "colours": ("the colours of its words have changed", lambda face: not face.file),
    "colouring": ("the colouring of its words has changed", lambda face: not face.file),
}


class Change(NamedTuple):
    """One difference in words, and the indices of the cards that show it."""

    text: str
    cards: frozenset[int]
    about: str  # "symbol", "layout" or "deck"


def compare(record: Record, plan: DeckPlan) -> tuple[Revision, list[Change]]:
    """The plan must have the record's design. Symbols are compared place by place."""
    record = in_todays_terms(record, plan)
    style = style_record(plan)
    was, now = record["card"] | record | record["style"], card_record(plan) | style | style["style"]
    changes = list(_deck_changes(record, plan, was, now))
    stale: set[tuple[int, int]] = set()  # by symbol and face
    for text, faces, about in _face_changes(record, plan, was, now):
        shown = (i for i, card in enumerate(record["cards"]) if faces & _faces_on(card).keys())
        changes.append(Change(text, frozenset(shown), about))
        stale |= faces
    changed = frozenset[int]().union(*(change.cards for change in changes))
    if any(c.about == "deck" and len(c.cards) == len(record["cards"]) for c in changes):
        return Revision(plan.choice.sources, changed), changes  # nothing need be as it was
    symbols, sources = dealt_symbols(record), []
    for place, (before, source) in enumerate(zip(symbols, plan.choice.sources, strict=True)):
        printed = _shown(before)
        kept = (
            face if (place, n) in stale or n >= len(printed) else face.as_recorded(printed[n])
            for n, face in enumerate(source.faces)
        )
        sources.append(replace(source, faces=tuple(kept)))
    cards = [dict(_marks(card, symbols, stale)) for card in record["cards"]]
    return Revision(tuple(sources), changed, cards, record.get("back_place", {})), changes


def _shown(symbol: Record) -> list[Record]:
    """Its faces that are on the cards, which come first."""
    return [face for face in symbol["faces"] if face.get("on_cards", True)]


def _faces_on(card: Record) -> dict[tuple[int, int], Record]:
    """Each symbol and its face, with their entry of the layout."""
    faces = card.get("faces", [0] * len(card["symbols"]))
    return dict(zip(zip(card["symbols"], faces, strict=True), card["layout"], strict=True))


def _marks(
    card: Record, symbols: Sequence[Record], stale: set[tuple[int, int]]
) -> Iterator[tuple[int, PrintedMark]]:
    for (symbol, face), mark in _faces_on(card).items():
        was = symbols[symbol]["faces"][face]
        emoji = was["text"] if was["draw"] == "picture" and not was["text"].isascii() else ""
        yield symbol, PrintedMark(Pin.model_validate(mark), face, (symbol, face) in stale, emoji)


def _deck_changes(record: Record, plan: DeckPlan, was: Record, now: Record) -> Iterator[Change]:
    every = frozenset(range(len(record["cards"])))
    texts = []
    if any(was[key] != now[key] for key in ("shape", "width_mm", "height_mm")):
        texts.append(
            f"its cards were {was['shape']}s of {was['width_mm']:g} × {was['height_mm']:g} mm"
        )
    if [card["pile"] for card in record["cards"] if "pile" in card] != list(plan.piles or ()):
        texts.append("its cards were in other piles")
    has_same_backs = was["backs"] == now["backs"] != "none" and was["copies"] == now["copies"]
    for key, text in (_WHOLE_DECK | (_BACKS if has_same_backs else {})).items():
        if (value := was.get(key)) != now.get(key):
            texts.append(text.format(", ".join(value) if isinstance(value, list) else value))
    if plan.section.has_back_title and record["title"] != plan.context.title:
        texts.append(f"the title on its backs was `{record['title']}`")
    yield from (Change(text, every, "deck") for text in texts)
    if record["seed"] != plan.context.seed:
        text = either(f"its seed was {record['seed']}", page="it has been shuffled")
        yield Change(text, frozenset(), "deck")
    before, after = (each.get("own_layouts", {}) for each in (was, now))
    for index in every:
        if before.get(str(index + 1), {}) != after.get(str(index + 1), {}):
            text = f"card {index + 1}'s own seed or pins have changed"
            yield Change(text, frozenset([index]), "layout")


def _face_changes(
    record: Record, plan: DeckPlan, was: Record, now: Record
) -> Iterator[tuple[str, set[tuple[int, int]], str]]:
    """Each difference, with the printed faces that it puts out of date."""
    symbols, sources = dealt_symbols(record), plan.choice.sources
    found = find_symbols(record, sources)
    words = [f["text"] for symbol in symbols for f in symbol["faces"] if f["draw"] == "text"]
    misread = turn_into_others(f.name for s in sources for f in s.faces if f.is_word)
    misread -= turn_into_others(words) if plan.spec.settings.layout.rotation > UPRIGHT else misread
    for place, (before, source) in enumerate(zip(symbols, sources, strict=True)):
        old, new, faces = before["name"], source.name, range(len(_shown(before)))
        if found.get(place) != place:
            yield f"`{new}` takes the place of `{old}`", {(place, n) for n in faces}, "symbol"
        elif len(faces) != len(set(source.on_cards)):
            yield f"its cards show other sides of `{new}`", {(place, n) for n in faces}, "symbol"
        else:
            texts = list(_differences(before, source, misread, bool(plan.lost_cards)))
            for text in dict.fromkeys(filter(None, texts)):
                yield text, {(place, n) for n in faces if texts[n] == text}, "symbol"
            if old != new and not any(texts):
                yield f"`{old}` is now called `{new}`", set(), "symbol"
    for key, (text, shows_it) in _SOME_FACES.items():
        every = ((p, n, face) for p, s in enumerate(sources) for n, face in enumerate(s.faces))
        if was.get(key) != now.get(key) and (hit := {(p, n) for p, n, f in every if shows_it(f)}):
            yield text, hit, "deck"


def _differences(
    before: Record, source: SymbolSource, misread: set[str], is_reprint: bool
) -> Iterator[str | None]:
    """For each face, how it differs. A reprint takes the printed framing, whatever is asked."""
    changed = f"of `{before['name']}` has changed"
    for was, face in zip(_shown(before), source.faces, strict=False):
        then, now = was["asked"], asked_of(face)
        keys = {key for key in {*then, *now} if then.get(key) != now.get(key)}
        keys -= _FRAMING if is_reprint else set()
        if was["fingerprint"] != face_fingerprint(source, face):
            is_text = was["draw"] not in ("image", "picture") and was["text"] != face.name
            yield f"`{was['text']}` is now `{face.name}`" if is_text else f"the art {changed}"
        elif "caption" in keys and face.lettering and was.get("caption"):
            yield f"the caption `{was['caption']}` is now `{face.lettering}`"
        elif keys:
            yield f"the {min(keys - _FRAMING, default='framing')} {changed}"
        elif face.name in misread and not was.get("underlined"):
            yield f"`{face.name}` is now underlined, as it looks like a new word turned round"
        else:
            yield None
