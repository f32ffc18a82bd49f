"""Tells the page what is known of a deck before any picture is read or card laid out."""

import functools
from contextlib import suppress
from pathlib import Path
from typing import Any

from deckgen.artwork.sides import Side, Sides
from deckgen.design import Design, find_design
from deckgen.design.catalogue import GAMES
from deckgen.errors import DeckgenError
from deckgen.messages import Message, Offer, note
from deckgen.outputs import PREVIEWS
from deckgen.pages.match_words import match_sentence
from deckgen.pipeline.plan import plan_deck
from deckgen.pipeline.plans import DeckPlan
from deckgen.pipeline.reporter import Reporter
from deckgen.pipeline.sides import spoken
from deckgen.text import load_language
from deckgen.web.messages import messages_json, naming_deck, problems_json
from deckgen.web.previews.tiles import added_tiles, make_tiles, sides_of, symbol_entries
from deckgen.web.storage.project import Project

_PER_CARD_CHOICES = range(3, 15)


def outline(project: Project, files: Path, home: Path) -> dict[str, Any]:
    deck = project.open_deck()
    spec = deck.cards_part().spec(files)
    entries = symbol_entries(deck.values, spec)
    tiles = make_tiles(entries, spec)
    reporter, choice, piles, printing, problems = Reporter(), None, None, None, []
    if {"symbols", "design", "decks"} & set(deck.values):
        try:
            with naming_deck(project):
                whole = spec if deck is project else project.cards_part().spec(files)
                planned = plan_deck(whole, project.deck, reporter)
            choice, piles, printing = planned.choice, planned.piles, _printing(planned)
        except DeckgenError as error:
            problems = problems_json(error.problems, home)
        else:
            used = {source.name for source in choice.sources}  # `sides` may have renamed them
            used |= {face.name for source in choice.sources for face in source.faces}
            tiles = [tile | {"spare": tile["name"] not in used} for tile in tiles]
    design, sources = (choice.design, choice.sources) if choice else (None, ())
    section = spec.settings.design
    asked = (section.flip or 2, section.shared or 1) if section else (2, 1)
    rule = (design.flip, design.shared) if design else asked
    sizes = _sizes(len(tiles), *rule)
    if design and section and section.per_card and not section.cards:
        reporter.say(*_lighter_cards(design, sizes))
    if spec.settings.printed and design:
        forget = Offer("printed", "", "start a new deck from this one")
        text = "this deck is printed, so each symbol keeps its cards"
        reporter.say(note(text, "printed", forget))
    return {
        "values": deck.values,
        "printing": printing,
        "entries": entries,
        "tiles": tiles,
        "added": added_tiles(tiles, sources, spec),
        "sides": _sides_json(choice.sides if choice else sides_of(entries, spec)),
        "piles": piles,
        "lost": spec.settings.print.lost_cards,
        "design": design and design_json(design),
        "sizes": sizes,
        **messages_json(reporter.messages, home),
        "problems": problems,
    }


def _printing(deck: DeckPlan) -> dict[str, Any]:
    """Its backs, even where the spec leaves them open, and which previews are of its download."""
    added = {name: any(each.wanted(deck) for each in outputs) for name, outputs in PREVIEWS.items()}
    backs = picture.image if (picture := deck.section.back_picture) else deck.section.backs
    return {"backs": backs, "added": added | {"backs": backs != "none"}}


def _sides_json(sides: Sides) -> dict[str, Any]:
    """`names` are the ways in which a spec may name a side."""

    def described(number: int, side: Side) -> dict[str, Any]:
        name, label = sides.name(side), spoken(sides, side)
        names = [name, label, str(number), side.language, side.kind]
        return {"name": name, "label": label, "names": [each.lower() for each in names]}

    def pair(is_written: bool) -> list[str]:
        usual = sides.sheet_pair(is_written) if sides.all else ()
        return [sides.name(side) if side in sides.all else "name" for side in usual]

    headings = {side.rank: side.heading for side in sides.all if side.is_word and side.heading}
    return {
        "all": [described(*each) for each in enumerate(sides.all, 1)],
        "shown": list(map(sides.name, sides.shown)),
        "pair": pair(is_written=False),
        "written": pair(is_written=True),
        "headings": [headings.get(rank, "") for rank in range(max(headings, default=-1) + 1)],
        "match": match_sentence(sides.match, load_language("en")),
    }


def design_json(design: Design) -> dict[str, int]:
    return {
        "cards": len(design.cards),
        "per_card": design.per_card,
        "symbols": design.symbol_count,
        "flip": design.flip,
        "shared": design.shared,
    }


def _lighter_cards(design: Design, sizes: list[dict[str, Any]]) -> list[Message]:
    """A fullness that was chosen for other symbols can leave these very few cards."""
    lighter = [size for size in sizes if size["per_card"] < design.per_card]
    best = max(lighter, key=lambda size: size["cards"], default=None)
    if not best or best["cards"] <= len(design.cards):
        return []
    about = f"{best['cards']} cards, {best['per_card']} symbols on each"
    offer = Offer("design.per_card", str(best["per_card"]), about)
    return [note("these symbols make more cards with fewer on each", "design", offer)]


@functools.lru_cache(maxsize=64)
def _sizes(symbols: int, flip: int, shared: int) -> list[dict[str, Any]]:
    """The decks that these symbols allow, but for those with fuller cards and no more of them.

    The last may be the game's own deck, which has to be asked for by `name`.
    """
    sizes: list[dict[str, Any]] = []
    for per_card in _PER_CARD_CHOICES:
        with suppress(DeckgenError):
            design = find_design(per_card=per_card, symbols=symbols, flip=flip, shared=shared)
            if not sizes or len(design.cards) > sizes[-1]["cards"]:
                sizes.append(design_json(design))
    for name, game in GAMES.items():
        own = game.default
        is_listed = any(size["per_card"] == own.per_card for size in sizes)
        if (own.flip, own.shared) == (flip, shared) and own.symbols <= symbols and not is_listed:
            sizes.append({**design_json(find_design(name)), "name": name})
    return sizes
