"""Chooses a verified design, and the symbols that it uses, from a spec's `design` and `symbols`."""

from collections.abc import Sequence
from dataclasses import replace

from deckgen.artwork.checks.found_pictures import picture_messages
from deckgen.artwork.checks.meaning import meaning_warnings
from deckgen.artwork.reading.entries import gather, gather_symbols
from deckgen.artwork.reading.sources import ReadingContext, SymbolSource
from deckgen.artwork.reading.word_lists import likely_code_pages
from deckgen.artwork.sides import Sides
from deckgen.design import Design, design_from_file, find_design
from deckgen.design.catalogue import CATALOGUE, best, with_rule
from deckgen.design.cube import SKEW_PAIRS
from deckgen.design.fitting import card_sizes, fit_using
from deckgen.design.lookup import Request
from deckgen.errors import DeckgenError, Problem, Problems, amended
from deckgen.files import FileScope, bundled, bundled_name, suggestion
from deckgen.inputs.table import ListOptions
from deckgen.messages import Message, Offer, either, note, worded
from deckgen.pipeline.plans import Choice
from deckgen.pipeline.reporter import Reporter
from deckgen.pipeline.revising.printed import OnPaper
from deckgen.pipeline.sides import extra_pile_warnings, with_sides
from deckgen.spec.design import DesignSection
from deckgen.spec.reader import Spec
from deckgen.spec.settings import DeckSettings
from deckgen.spec.symbols import SymbolEntry
from deckgen.text import Language

Sources = Sequence[SymbolSource]

_MOST_NAMES_SHOWN = 40


def choose_deck(
    spec: Spec, language: Language, reporter: Reporter, on_paper: OnPaper | None = None
) -> Choice:
    """With a deck `on_paper`, the symbols keep its order and pictures, and no other is offered."""
    settings = spec.settings
    section = settings.design or DesignSection()
    pictures = on_paper.pictures_kept(settings) if on_paper else {}
    context = replace(symbols_context(spec, language), printed_pictures=pictures)
    problems = Problems()
    sources: Sources | None = None
    gathered = design = None
    if settings.symbols is not None:
        gathered = gather(settings.symbols, context)
        reporter.say(*gathered.messages)
        sources = None if gathered.problems else gathered.sources
    elif not section.file and bundled_name(section.name) != "auto":
        sources = _bundled_sources(context)
    with problems.collect("design.file" if section.file else "design"):
        design = _design(section, context, _filled_up(sources, settings))
    if on_paper and sources and any(problem.offers for problem in problems.found):
        raise on_paper.other_design(sources, problems.found[0].what)
    if on_paper and gathered and design and sources:
        design, sources = on_paper.arranged(design, sources)
        gathered = gathered.in_order(sources)
    try:
        used = design.symbol_count if design and sources else None
        reporter.say(*gathered.check(used) if gathered else ())
    except DeckgenError as error:  # Their number means little until they are mended.
        problems.found = [*error.problems, *(p for p in problems.found if p.key != "symbols")]
    problems.raise_if_any()
    assert design
    if sources is None:
        beside = spec.scope.beside(spec.scope.resolve(section.file or ""))
        sources = _own_or_bundled(design, replace(context, scope=beside))
        if not section.file and design.symbol_count > len(sources):
            design = _design(section, context, sources)  # `auto` cuts the deck to fit the set.
    if on_paper and not gathered:
        design, sources = on_paper.arranged(design, sources)
    _check_enough(design, sources)
    choice = with_sides(_chosen(design, sources, context), settings)
    on_sheets = choice.spares_for(settings.worksheets)
    printed = choice.sources + on_sheets
    reporter.say(*(m for m in design.messages if not (on_paper and m.offers and m.key == "design")))
    reporter.say(*_left_out(section, design, sources, bool(on_sheets), bool(on_paper)))
    reporter.say(*extra_pile_warnings(choice.sides, settings))
    drawn = next((face.cell for source in printed for face in source.faces if face.is_looked_up), 0)
    first = (side.language for side in choice.sides.all if side.is_word and side.cell == drawn)
    code = next(first, "") or context.word_language
    reporter.say(*picture_messages(printed, code, *settings.words.language[1:]))
    reporter.say(*meaning_warnings(printed, code, settings.match))
    return choice


def symbols_context(spec: Spec, language: Language) -> ReadingContext:
    settings = spec.settings
    sections = settings.pictures, settings.words, settings.lists
    return ReadingContext(spec.scope, language, *sections, settings.goes_by_sides, settings.match)


def bundled_choice(design_name: str, language: Language) -> Choice:
    context = ReadingContext(FileScope(bundled("designs")), language)
    return _chosen(find_design(design_name), _bundled_sources(context), context)


def _bundled_sources(context: ReadingContext, name: str = "classic") -> Sources:
    nowhere = FileScope(bundled("designs"))  # so that no folder of the user's can win the name
    return gather_symbols((name,), replace(context, scope=nowhere)).sources


def _design(section: DesignSection, context: ReadingContext, sources: Sources | None) -> Design:
    rule = {"flip": section.flip, "shared": section.shared, "cards": section.cards}
    if section.file:
        scope, lists = context.scope, context.lists
        if (listing := scope.find(section.file)) is None:
            what = f"there is no listing `{section.file}`"
            cure = f"{suggestion(scope.resolve(section.file))}Paths are relative to the spec."
            raise DeckgenError(Problem(what, either(cure, page="Choose the file again.")))
        options = ListOptions(
            sheet=lists.sheet,
            encoding=lists.encoding,
            code_pages=likely_code_pages(listing, context),
        )
        return design_from_file(listing, read_as=section.read_as, lists=options, **rule)
    given = sources or ()
    with amended(lambda problem: _naming_the_set(problem, given)):
        return Request(
            section.name,
            per_card=section.per_card,
            symbols=None if sources is None else len(sources),
            noun=_noun(given),
            needed=_own_count(given) if section.all_symbols else 0,
            **rule,
        ).design()


def _filled_up(sources: Sources | None, settings: DeckSettings) -> Sources | None:
    """With `fill`, as many as the next full deck takes, unless the design has its own size."""
    section = settings.design or DesignSection()
    entries = [entry for entry in settings.symbols or () if isinstance(entry, SymbolEntry)]
    if not sources or _is_sized(section) or not any(entry.fill for entry in entries):
        return sources
    own = sum(source.set_name is None for source in sources)
    return sources[: _next_full_deck(section, own)] if own else sources


def _is_sized(section: DesignSection) -> bool:
    return _is_fixed(section) or bool(section.per_card)


def _next_full_deck(section: DesignSection, count: int) -> int | None:
    """The symbols in the smallest full deck that has more than `count`."""
    flip, shared = section.flip or 2, section.shared or 1
    decks = with_rule(flip, shared, CATALOGUE)
    full = (best([d for d in decks if d.per_card == size]) for size in card_sizes(flip, shared))
    return min((deck.symbols for deck in full if deck and deck.symbols > count), default=None)


def _own_count(sources: Sources) -> int:
    """How many symbols a deck must have to take in all the user's own."""
    return max((n for n, source in enumerate(sources, 1) if not source.set_name), default=0)


def _whole_list(section: DesignSection, design: Design, sources: Sources) -> Offer | None:
    """The deck of the same rule that leaves none of the user's own symbols out, if there is one."""
    rule, counts = (design.flip, design.shared), (_own_count(sources), len(sources))
    if section.file:
        return None
    if not _is_fixed(section) and (fit := fit_using(*rule, section.per_card, *counts)):
        return Offer("design.all_symbols", "true", f"use them all: {fit.size}")
    if fit := fit_using(*rule, None, *counts):
        keys = [f"flip: {design.flip}", f"shared: {design.shared}"] * (rule != (2, 1))
        keys += ["all_symbols: true", *["piles: true"] * section.piles]
        return Offer("design", f"{{{', '.join(keys)}}}", f"use them all: {fit.size}")
    return None


def _is_fixed(section: DesignSection) -> bool:
    """Whether the spec decides the deck, so that the number of symbols cannot."""
    return bool(bundled_name(section.name) != "auto" or section.file or section.cards)


def _why_not_all(section: DesignSection) -> str:
    if _is_fixed(section):
        chosen = "a number of cards" if section.cards else "one particular deck"
        return worded(". {all_symbols} cannot keep them, because you asked for {}", chosen)
    size = f" with {section.per_card} a card" if section.per_card else ""
    return f". No deck{size} that is worth playing uses them all"


def _way_up(section: DesignSection, sources: Sources) -> str:
    """Tells someone with a folder of photos how to keep them all, and get more cards too."""
    full = None if _is_sized(section) else _next_full_deck(section, len(sources))
    if not full or _noun(sources) != "picture" or any(source.set_name for source in sources):
        return ""
    how = either("add `{set: animals, fill: true}`", page="click a ready-made set")
    more = full - len(sources)
    return f". To keep them all, add {more} more for a full deck of {full}, or " + how


def _noun(sources: Sources) -> str:
    nouns = {"word" if face.is_word else "picture" for source in sources for face in source.faces}
    return "symbol" if len(nouns) > 1 else next(iter(nouns), "picture")


def _naming_the_set(problem: Problem, sources: Sources) -> Problem:
    sets = {source.set_name for source in sources}
    if problem.key != "symbols" or len(sets) != 1 or None in sets:
        return problem
    return replace(problem, what=problem.what + f" in the bundled set `{sets.pop()}`")


def _own_or_bundled(design: Design, context: ReadingContext) -> Sources:
    """A listing's words; bundled art for a design that has none."""
    if design.symbol_names is None:
        return _bundled_sources(context)
    # As a face, a word stays one symbol even if a folder or a list has that name.
    entries = [SymbolEntry(faces=(name,)) for name in design.symbol_names]
    with amended(lambda problem: replace(problem, key="design.file")):
        return gather_symbols(entries, context).sources


def _check_enough(design: Design, sources: Sources) -> None:
    if len(sources) < design.symbol_count:
        what = f"this deck needs {design.symbol_count} symbols, but there are only {len(sources)}"
        give = either(f"Give {design.symbol_count} under `symbols`", page="Add more")
        problem = Problem(what, give + ", or choose a smaller deck.", key="symbols")
        raise DeckgenError(_naming_the_set(problem, sources))


def _left_out(
    section: DesignSection, design: Design, sources: Sources, on_sheets: bool, is_printed: bool
) -> list[Message]:
    """Names the user's own; a bundled set is expected to have some to spare."""
    names = [source.name for source in sources[design.symbol_count :] if source.set_name is None]
    if not names:
        return []
    more = len(names) - _MOST_NAMES_SHOWN
    shown = ", ".join(names[:_MOST_NAMES_SHOWN]) + (f" and {more:,} more" if more > 0 else "")
    what = "On the worksheets only" if on_sheets else either("Left out", page="On no card")
    what += f", as the deck has no place for them: {shown}"
    if is_printed:  # a bigger deck would not play with that one
        return [note(what + ". Remove a symbol to make room", "symbols")]
    what += (_why_not_all(section) if section.all_symbols else "") + _way_up(section, sources)
    offer = _whole_list(section, design, sources)
    offered = tuple(each.about for message in design.messages for each in message.offers)
    if offer and not offer.about.endswith(offered):
        return [note(what, "symbols", offer)]
    return [note(what, "symbols")]


def _chosen(design: Design, sources: Sources, context: ReadingContext) -> Choice:
    used = list(sources[: design.symbol_count])
    # `shapes` promises black and white, so it keeps its own symbols.
    emoji = all(source.set_name not in (None, "shapes") for source in used)
    if design.name == "cube-8" and emoji and len(used) == len(SKEW_PAIRS) + 4:
        others = [source for source in used if source.set_name != "twin"]
        used = [*others[: len(SKEW_PAIRS)], *_bundled_sources(context, "twin")]
    spares = (s for s in sources[design.symbol_count :] if not (s.set_name or s.faults))
    return Choice(design, tuple(used), tuple(spares), Sides.of(source.faces for source in used))
