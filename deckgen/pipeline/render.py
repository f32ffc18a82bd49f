"""Lays out a game's decks and worksheets, as scenes."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from deckgen.artwork.checks.quality import resolution_warnings
from deckgen.artwork.checks.small_letters import small_letter_warnings
from deckgen.artwork.drawing.loader import load_symbols
from deckgen.artwork.faces import ArtOptions
from deckgen.artwork.faces.face import ArtCache
from deckgen.artwork.reading.sources import SymbolSource
from deckgen.artwork.symbol import Look, Symbol
from deckgen.cards.card_art import find_art, load_art
from deckgen.cards.deal import deal, layout_options
from deckgen.cards.deck import Deck
from deckgen.design import check_cards
from deckgen.errors import DeckgenError, under_key
from deckgen.messages import Message, note, warning
from deckgen.outputs.back_picture import load_back
from deckgen.outputs.printout import Printout
from deckgen.outputs.white_cards import for_pupils, white_deck
from deckgen.pipeline.boxed_set import about_deck
from deckgen.pipeline.plans import DeckPlan, GamePlan, Plan, located
from deckgen.pipeline.reporter import Reporter
from deckgen.spec.deck_sheets import MOST_SYMBOLS
from deckgen.worksheets import needs_deck
from deckgen.worksheets.handouts import make_handouts

_ON_A4 = note("The paper does not suit a page of text, so any guide and worksheets are on A4.")


def render(game: GamePlan, reporter: Reporter, cache: ArtCache | None = None) -> Printout:
    cache = {} if cache is None else cache
    decks = []
    for deck in game.decks:
        with located(game.spec), about_deck(game.spec, deck.number, reporter) as own:
            decks.append(render_deck(deck, own, deck.lost_cards, cache))
    printout = render_game(game, decks, reporter, cache)
    if game.is_reprint:
        return printout
    if game.handout_context != game.context:
        reporter.say(_ON_A4)
    return _with_handouts(printout, game, game.first, reporter, cache)


def render_game(
    game: GamePlan, decks: Sequence[Printout], reporter: Reporter, cache: ArtCache
) -> Printout:
    """Joins decks that are laid out, without the game's own worksheets."""
    if not game.first:
        return game.with_deck(None)
    first = decks[0] if decks else render_deck(game.first, reporter, cache=cache)
    back = first.picture if first.section.backs == game.section.backs else None
    printout = game.with_deck(first.deck, back)
    return replace(printout, decks=tuple(decks), colour_by_copy=first.colour_by_copy)


def render_deck(
    plan: DeckPlan,
    reporter: Reporter,
    only: Collection[int] | None = None,
    cache: ArtCache | None = None,
) -> Printout:
    """`only` holds card indices: just those cards, as they are in the whole deck, and no pages."""
    cache = {} if cache is None else cache
    section, art, picture = plan.section, _art_options(plan, cache), None
    with located(plan.spec):
        deck = _deal(plan, art, only, reporter)
        if section.ink == "grey" and deck.cards:
            deck, warnings = white_deck(deck, plan.sources, art)
            reporter.say(*warnings)
        if section.back_picture:
            picture, warnings = load_back(section.back_picture, deck.shape, plan.scope)
            picture = picture._replace(**plan.revision.back_place if plan.revision else {})
            reporter.say(*warnings)
    printout = plan.with_deck(deck, picture)
    return _with_handouts(printout, plan, plan, reporter, cache) if only is None else printout


def _with_handouts(
    printout: Printout, plan: Plan, shown: DeckPlan | None, reporter: Reporter, cache: ArtCache
) -> Printout:
    """With the plan's worksheets, which show that deck on white, and the spares on them."""
    sheets, deck, spares = plan.worksheets, None, tuple[Symbol, ...]()
    with located(plan.spec):
        if shown and needs_deck(sheets):
            art = _art_options(shown, cache)
            deck, warnings = white_deck(printout.deck, shown.sources, art)
            reporter.say(*warnings)
            unused = shown.choice.spares_for(sheets)[: max(0, MOST_SYMBOLS - len(deck.symbols))]
            drawn = _sound_spares(unused, replace(art, background=deck.background), reporter)
            spares = for_pupils(replace(deck, symbols=drawn, cards=()), printout.is_grey).symbols
            deck = for_pupils(deck, printout.is_grey)
        context = replace(plan.handout_context, printing=plan.section, spares=spares)
        handouts = make_handouts(sheets, deck, context, reporter.stage)
    return replace(printout, handouts=handouts, spares=spares)


def _sound_spares(
    spares: Sequence[SymbolSource], art: ArtOptions, reporter: Reporter
) -> tuple[Symbol, ...]:
    sound = []
    for spare in spares:
        try:
            load_symbols([spare], art)
            sound.append(spare)
        except DeckgenError as error:  # which is no reason to refuse the deck
            reporter.say(warning("left off the worksheets: " + error.problems[0].what, "symbols"))
    return load_symbols(sound, art).symbols if sound else ()


def _art_options(plan: DeckPlan, cache: ArtCache) -> ArtOptions:
    settings = plan.spec.settings
    # An estimate, since pictures are scaled down before there is a layout.
    share = min(0.9, 1.45 / math.sqrt(plan.choice.design.per_card))
    largest = max(plan.shape.width, plan.shape.height) * share
    background, rotation = settings.card.background, settings.layout.rotation
    return ArtOptions(largest, background, plan.context.font, settings.words, cache, rotation)


def _deal(
    plan: DeckPlan, art: ArtOptions, only: Collection[int] | None, reporter: Reporter
) -> Deck:
    settings, design = plan.spec.settings, plan.choice.design
    loaded = load_symbols(plan.sources, art, reporter.stage("Reading the symbols"))
    reporter.say(*loaded.messages)
    progress = reporter.stage("Laying out the cards")
    card, frame, about_frame = settings.card, None, list[str]()
    if card.art:
        with under_key("card.art"):
            file = find_art(card.art, plan.scope)
            frame, about_frame = load_art(file, plan.shape, card.background)
    titles = plan.context.title, plan.section.back_text or ""
    bare = Deck(design, loaded.symbols, (), plan.shape, card.background, card.numbers, card.border)
    deck, about_layout = deal(
        replace(bare, art=frame, titles=titles, sides=plan.choice.sides),
        layout_options(card, settings.layout, settings.seed),
        own=settings.layout.cards,
        revision=plan.revision,
        piles=plan.piles,
        only=only,
        on_progress=progress,
    )
    reporter.say(*(warning(text, "card.art") for text in about_frame), *about_layout)
    reporter.say(*_size_warnings(deck))
    checked = _checked(deck) if only is None else design.checked
    cards = f"{len(design.cards)} cards, {design.per_card} symbols on each"
    summary = f"{cards}, {design.symbol_count} symbols in all ({design.name})"
    reporter.say(Message("summary", summary), note(checked))
    return deck


def _size_warnings(deck: Deck) -> Iterator[Message]:
    sizes = [(mark.look, mark.placement.size) for card in deck.cards for mark in card.marks]
    yield from small_letter_warnings(sizes, deck.shape.size_if_grown)
    largest: dict[Look, float] = {}
    for look, size in sizes:
        largest[look] = max(largest.get(look, 0), size)
    yield from resolution_warnings(largest)


def _checked(deck: Deck) -> str:
    """Checks the drawings that lie on the cards, not the design that they were dealt from."""
    owners = {look.drawing: symbol.name for symbol in deck.symbols for look in symbol.looks}
    hands = [[owners[mark.look.drawing] for mark in card.marks] for card in deck.cards]
    return check_cards(hands, deck.design.flip, deck.design.shared)
