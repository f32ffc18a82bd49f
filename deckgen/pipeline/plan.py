"""Makes every choice and check that needs no picture decoded and no card laid out."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from deckgen.artwork import SymbolSource
from deckgen.cards.colour_scheme import back_colours
from deckgen.cards.styling import Styling
from deckgen.errors import DeckgenError, Problem, Problems
from deckgen.messages import Message, Offer, some_of, warning
from deckgen.outputs import OUTPUTS
from deckgen.outputs.back_picture import find_back
from deckgen.outputs.output import Order
from deckgen.packing import CardShape
from deckgen.pages.frame import PageContext
from deckgen.pipeline.boxed_set import MemberReporter, member_spec, told_once, unused_key_warnings
from deckgen.pipeline.deck_choice import Choice, choose_deck
from deckgen.pipeline.piles import choose_piles
from deckgen.pipeline.reporter import Reporter
from deckgen.pipeline.typography import title_and_font
from deckgen.spec.card import CardLayout, CardSection
from deckgen.spec.printing import PrintSection
from deckgen.spec.reader import Spec
from deckgen.text import load_language
from deckgen.worksheets import check_cost, check_worksheets, takes_spares

_CORNER_RADIUS = 3.5


@dataclass(frozen=True, kw_only=True)
class Plan(Order):
    """`choice` is None when the spec asks only for worksheets. `piles` has each card's pile.

    `spares` are the user's symbols that are on no card, if a worksheet wants them.
    """

    spec: Spec
    choice: Choice | None
    piles: tuple[int, ...] | None
    spares: tuple[SymbolSource, ...]
    members: tuple[Plan, ...] = ()
    back_place: Mapping[str, Any] = field(default_factory=dict)  # for a reprint: as it was
    as_printed: Mapping[int, CardLayout] = field(default_factory=dict)

    @property
    def styling(self) -> Styling:
        settings = self.spec.settings
        return Styling(settings.card, settings.layout, settings.seed, self.scope, self.as_printed)

    @property
    def lost_cards(self) -> set[int] | None:
        """The indices of the cards in a reprint."""
        return (
            {number - 1 for number in self.section.only}
            if self.has_deck and self.is_reprint
            else None
        )


@contextmanager
def located(spec: Spec) -> Iterator[None]:
    """Gives the problems raised inside their file and line in the spec."""
    try:
        yield
    except DeckgenError as error:
        raise spec.origin.error(*error.problems) from None


def plan(
    spec: Spec, reporter: Reporter, formats: Iterable[str] = ("pdf",), number: int | None = None
) -> Plan:
    """Raises with all the problems that it finds, the spec's own included.

    `number` is for a deck of a set.
    """
    settings = spec.settings
    reporter.say(*spec.messages, *unused_key_warnings(spec))
    problems = Problems()
    problems.found += spec.problems
    language, choice, piles = load_language("en"), None, None
    with problems.collect("language"):
        language = load_language(settings.language)
    has_deck = settings.asks_for_deck and not settings.decks
    if has_deck and spec.is_sound("symbols"):
        with problems.collect():
            choice = choose_deck(spec, language, reporter)
            if settings.design and settings.design.piles:
                piles = choose_piles(choice, reporter)
    members = _members(spec, formats, reporter, problems)
    choices = list(filter(None, [choice, *(member.choice for member in members)]))
    spares = choices[0].spares if choices and takes_spares(settings.worksheets) else ()
    sources = [source for each in choices for source in each.sources]
    if choice and settings.print.ink == "grey":
        reporter.say(*_lost_colours(choice.sources))
    title, font = title_and_font(spec, [*sources, *spares], reporter, problems)
    planned = Plan(
        name=spec.name,
        formats=frozenset(formats),
        section=_with_backs(settings.print) if piles or number else settings.print,
        context=PageContext(settings.print.page_size, language, title, settings.seed, font),
        shape=_card_shape(settings.card),
        scope=spec.scope,
        has_deck=has_deck,
        members=members,
        number=number,
        spec=spec,
        choice=choice,
        piles=piles,
        spares=spares,
    )
    if spec.is_sound("card", "print"):
        with problems.collect():
            check_outputs(planned)
        with problems.collect():
            planned.styling.record()  # finds the card's art
    if choice and spec.is_sound("design"):
        with problems.collect("print.only"):
            _check_card_numbers(settings.print.only, len(choice.design.cards))
    with problems.collect("worksheets"):
        check_worksheets(settings.worksheets)
        check_cost(*(sheet for each in (settings, *settings.decks) for sheet in each.worksheets))
    problems.found = told_once(problems.found)
    with located(spec):
        problems.raise_if_any()
    return planned


def _members(
    spec: Spec, formats: Iterable[str], reporter: Reporter, problems: Problems
) -> tuple[Plan, ...]:
    """The decks of a set; for a reprint, only those that have lost cards."""
    members, colours = [], back_colours(spec.settings.print.back_colour)
    for index, entry in enumerate(spec.settings.decks):
        if not entry.asks_for_deck:
            cure = "Give it a `design` or `symbols`, here or at the top level."
            what = "this entry asks for no deck"
            on_page = {what: f"deck {index + 1} is empty", cure: "Give it symbols, or remove it."}
            problems.add(Problem(what, cure, key=f"decks.{index}", on_page=on_page))
        if problems.found:  # a fault in the shared keys would come again with every deck
            break
        with problems.collect(), MemberReporter(reporter, spec, index + 1).problems() as own:
            member = plan(member_spec(spec, index), own, formats, index + 1)
            if entry.print.back_colour == spec.settings.print.back_colour:
                section = member.section.model_copy(update={"back_colour": tuple(colours)})
                member = replace(member, section=section)
            members.append(member)
            taken = entry.print.copies * len(set(member.piles or [0])) % len(colours)
            colours = colours[taken:] + colours[:taken]
    return tuple([member for member in members if member.is_reprint] or members)


def _lost_colours(sources: Iterable[SymbolSource]) -> Iterator[Message]:
    if named := [s.name for s in sources if any(face.meant_colour for face in s.faces)]:
        text = f"in grey, players cannot tell what colour these are: {some_of(named)}"
        yield warning(text, "print.ink", Offer("print.ink", "colour", "print in colour"))


def _with_backs(section: PrintSection) -> PrintSection:
    """Cards that must be sorted get backs, unless the spec says what it wants."""
    is_given = "backs" in section.model_fields_set
    return section if is_given else section.model_copy(update={"backs": "pattern"})


def check_outputs(order: Order) -> None:
    problems = Problems()
    for output in OUTPUTS:
        if output.wanted(order):
            with problems.collect("print"):
                output.check(order)
    if order.has_deck and order.section.back_picture:
        with problems.collect("print.backs"):
            find_back(order.section.back_picture, order.scope)
    problems.raise_if_any()


def _card_shape(section: CardSection) -> CardShape:
    rounded = section.shape in ("square", "rectangle")
    return CardShape(section.shape, *section.extent, _CORNER_RADIUS if rounded else 0)


def _check_card_numbers(numbers: tuple[int, ...], cards: int) -> None:
    if max(numbers, default=0) > cards:
        what = f"there is no card {max(numbers)}"
        raise DeckgenError(Problem(what, f"The cards are numbered from 1 to {cards}."))
