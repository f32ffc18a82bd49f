"""Makes every choice and check that needs no picture decoded and no card laid out."""

from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from deckgen.artwork.reading.sources import SymbolSource
from deckgen.cards.card_art import find_art
from deckgen.cards.colour_scheme import back_colours
from deckgen.errors import DeckgenError, Problem, Problems
from deckgen.messages import either
from deckgen.outputs import OUTPUTS
from deckgen.outputs.printout import PrintJob
from deckgen.outputs.white_cards import grey_warnings
from deckgen.packing import CardShape
from deckgen.pages.frame import PageContext
from deckgen.pipeline import boxed_set
from deckgen.pipeline.deck_choice import bundled_choice, choose_deck
from deckgen.pipeline.plans import DeckPlan, GamePlan, Plan, located
from deckgen.pipeline.record import read_record, record_name
from deckgen.pipeline.reporter import Reporter
from deckgen.pipeline.revising.following import following
from deckgen.pipeline.revising.printed import last_build, printed_deck
from deckgen.pipeline.sides import choose_piles
from deckgen.pipeline.typography import title_and_font
from deckgen.spec.card import CardSection
from deckgen.spec.reader import Spec
from deckgen.text import Language, load_language
from deckgen.worksheets import check_cost, check_worksheets, stand_in_design

_CORNER_RADIUS = 3.5


def plan(
    spec: Spec, reporter: Reporter, formats: Iterable[str] = ("pdf",), output: Path | None = None
) -> GamePlan:
    """Raises with all the problems that it finds, the spec's own included.

    Lost cards are checked against the record in the `output` folder, if that is given.
    """
    settings, problems = spec.settings, Problems()
    reporter.say(*spec.messages, *boxed_set.unused_key_warnings(spec))
    problems.found += spec.problems
    decks: list[DeckPlan] = []
    with problems.collect():  # stops at the first, as a shared key's fault would come with each
        for index in range(len(settings.game)):
            _check_is_there(spec, index)
            with boxed_set.about_deck(spec, boxed_set.deck_number(spec, index), reporter) as own:
                decks.append(_plan_deck(spec, index, own, formats, decks, output))
    of_decks, problems = problems.found, Problems()
    spares = decks[0].choice.spares_for(settings.worksheets) if decks else ()
    sources = [*(source for deck in decks for source in deck.choice.sources), *spares]
    job = _job(spec, formats, _language(spec, problems), sources, reporter, problems)
    if settings.game and spec.is_sound("card", "print"):
        job = replace(job, shape=_holding(_card_shape(deck.card) for deck in settings.game))
        with problems.collect():
            check_outputs(job, "game", any(deck.print.lost_cards for deck in settings.game))
    with problems.collect("worksheets"):
        check_worksheets(settings.worksheets)
        check_cost(*(sheet for each in (settings, *settings.decks) for sheet in each.worksheets))
    problems.found = boxed_set.told_once(of_decks, problems.found)
    with located(spec):
        problems.raise_if_any()
    job = replace(job, worksheets=settings.worksheets)
    reprints = [deck for deck in decks if deck.lost_cards]
    stand_in = None if decks else _stand_in(job)
    return GamePlan(**vars(job), decks=tuple(reprints or decks), stand_in=stand_in)


def plan_deck(spec: Spec, index: int, reporter: Reporter) -> DeckPlan:
    """One deck, whatever is wrong with the others. Its messages have keys from the deck down."""
    earlier, problems = list[DeckPlan](), Problems()
    reporter.say(*spec.messages)
    problems.found += spec.problems
    for before in range(min(index, len(spec.settings.game))):  # for the colours that they take
        with suppress(DeckgenError):
            earlier.append(_plan_deck(spec, before, Reporter(), ["pdf"], earlier))
    with problems.collect():
        if index < len(spec.settings.game) or not spec.problems:
            _check_is_there(spec, index)
            planned = _plan_deck(spec, index, reporter, ["pdf"], earlier)
    with located(spec):
        problems.raise_if_any()
    return planned


def _check_is_there(spec: Spec, index: int) -> None:
    if not any(deck.asks_for_deck for deck in spec.settings.game[index : index + 1]):
        what = either("this entry asks for no deck", page=f"deck {index + 1} is empty")
        cure = "Give it a `design` or `symbols`, here or at the top level."
        cure = either(cure, page="Give it symbols, or remove it.")
        raise DeckgenError(Problem(what, cure, key=f"decks.{index}"))


def _plan_deck(
    game: Spec,
    index: int,
    reporter: Reporter,
    formats: Iterable[str],
    earlier: Sequence[DeckPlan],
    output: Path | None = None,
) -> DeckPlan:
    spec, number = boxed_set.deck_spec(game, index), boxed_set.deck_number(game, index)
    settings, problems = spec.settings, Problems()
    language, choice, piles = _language(spec, problems), None, None
    on_paper = None
    with problems.collect("printed"):
        on_paper = printed_deck(game, index)
        if output and settings.print.lost_cards and not settings.printed:
            on_paper = last_build(output / record_name(spec.name))
    built = on_paper.record if on_paper else None
    if output and not on_paper:
        built = read_record(output / record_name(spec.name))
    spec = replace(spec, scope=replace(spec.scope, built=built))
    if spec.is_sound("symbols"):
        with problems.collect():
            choice = choose_deck(spec, language, reporter, on_paper)
            if settings.has_piles:
                piles = choose_piles(choice, reporter)
            if settings.print.ink == "grey":
                reporter.say(*grey_warnings(choice.sources))
    sources = [*choice.sources, *choice.spares_for(settings.worksheets)] if choice else []
    job = _job(spec, formats, language, sources, reporter, problems)
    section = settings.print
    if (piles or number or section.duplex == "fold") and "backs" not in section.model_fields_set:
        section = section.model_copy(update={"backs": "pattern"})  # to sort the cards by, or fold
    if number and section.back_colour == game.settings.print.back_colour:
        colours = deque(back_colours(section.back_colour))
        colours.rotate(-sum(deck.back_count for deck in earlier))
        section = section.model_copy(update={"back_colour": tuple(colours)})
    sheets = game.settings.decks[index].worksheets if number else ()  # the rest are the game's
    job = replace(job, section=section, back_number=number, worksheets=sheets)
    if spec.is_sound("card", "print"):
        with problems.collect():
            check_outputs(job, "deck", bool(section.lost_cards))
        if settings.card.art:
            with problems.collect("card.art"):
                find_art(settings.card.art, spec.scope).is_svg()  # refuses an unreadable file
    last = max(section.lost_cards, default=0)
    if choice and spec.is_sound("design") and last > (count := len(choice.design.cards)):
        cure = f"The cards are numbered from 1 to {count}."
        problems.add(Problem(f"there is no card {last}", cure, key="print.only"))
    with problems.collect("worksheets"):
        check_worksheets(sheets)
    if problems.found or not choice:
        raise DeckgenError(*problems.found)
    planned = DeckPlan(**vars(job), choice=choice, piles=piles, number=number)
    if piles and section.copies > 1 and len(settings.print.back_colour) < planned.back_count:
        is_as_printed = not on_paper or on_paper.record.get("colour_by") == "copy"
        planned = replace(planned, colour_by_copy=is_as_printed)
    return following(planned, on_paper, reporter) if on_paper or settings.printed else planned


def _language(spec: Spec, problems: Problems) -> Language:
    with problems.collect("language"):
        return load_language(spec.settings.language)
    return load_language("en")


def _job(
    spec: Spec,
    formats: Iterable[str],
    language: Language,
    sources: Sequence[SymbolSource],
    reporter: Reporter,
    problems: Problems,
) -> Plan:
    settings, shape = spec.settings, _card_shape(spec.settings.card)
    title, font = title_and_font(spec, sources, reporter, problems)
    context = PageContext(settings.print.page_size, language, title, settings.seed, font)
    asked = frozenset(formats)
    return Plan(spec.name, asked, settings.print, context, shape, spec.scope, spec=spec)


def _stand_in(job: Plan) -> DeckPlan | None:
    if not (design := stand_in_design(job.worksheets)):
        return None
    job = replace(job, section=job.section.model_copy(update={"backs": "none"}), worksheets=())
    return DeckPlan(**vars(job), choice=bundled_choice(design, job.context.language))


def check_outputs(job: PrintJob, per: str, is_reprint: bool = False) -> None:
    problems = Problems()
    for output in OUTPUTS:
        if output.per == per and (output.in_reprints or not is_reprint) and output.wanted(job):
            with problems.collect("print"):
                output.check(job)
    if per == "deck":
        with problems.collect("print.backs"):
            job.check_picture("backs")
    problems.raise_if_any()


def _card_shape(section: CardSection) -> CardShape:
    rounded = section.shape in ("square", "rectangle")
    return CardShape(section.shape, *section.extent, _CORNER_RADIUS if rounded else 0)


def _holding(cards: Iterable[CardShape]) -> CardShape:
    """A shape as wide as the widest cards and as tall as the tallest."""
    shapes = set(cards)
    width, height = max(s.width for s in shapes), max(s.height for s in shapes)
    return shapes.pop() if len(shapes) == 1 else CardShape("rectangle", width, height)
