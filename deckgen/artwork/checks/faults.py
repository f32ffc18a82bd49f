"""Turns the faults of many symbols into one problem for each cause."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from deckgen.artwork.reading.sources import Fault, SymbolSource
from deckgen.artwork.reading.word_lists import ListEntry
from deckgen.errors import Problem
from deckgen.inputs.table import brief
from deckgen.messages import Message, joined, note, some_of, warning, worded

_MOST_PROBLEMS = 40
_MOST_NOTED = 4


def problems_of(sources: Sequence[SymbolSource], lists: Mapping[int, ListEntry]) -> list[Problem]:
    causes: dict[Hashable, list[tuple[SymbolSource, Fault]]] = {}
    for source in sources:
        listed = lists.get(source.place.entry)
        for fault in source.faults:
            # A table's faults have one cure, which is to choose its columns.
            kind = None if listed and listed.words.columns[1:] else fault.kind
            cause = (source.place.entry, kind) if listed else fault.problem.cure
            causes.setdefault(cause, []).append((source, fault))
    problems = []
    for (source, fault), *others in causes.values():
        places = [other.place for other, _ in others if other.place != source.place]
        names = [f"line {p.line}" if p.line else str(p) for p in places]
        problem = _and_others(fault.problem, names)
        if listed := lists.get(source.place.entry):
            columns = {fault.column, *(other.column for _, other in others)}
            problem = listed.explained(problem, sorted(columns))
        problems.append(problem)
    if (more := len(problems) - _MOST_PROBLEMS) > 1:
        what = f"the symbols have {more:,} more problems"
        return [*problems[:_MOST_PROBLEMS], Problem(what, "Mend these first.", key="symbols")]
    return problems


def one_for_each_cure(named: Iterable[tuple[str, Problem]]) -> list[Problem]:
    """For problems that are paired with their symbols' names."""
    causes: dict[str, list[tuple[str, Problem]]] = {}
    for name, problem in named:
        causes.setdefault(problem.cure, []).append((name, problem))
    return [_and_others(first, [name for name, _ in rest]) for (_, first), *rest in causes.values()]


def passed_over_warnings(
    sources: Iterable[SymbolSource], lists: Mapping[int, ListEntry]
) -> Iterator[Message]:
    """One for each list or folder, which gives the first few reasons and names the rest."""
    for entry, group in groupby(sources, key=lambda source: source.place.entry):
        passed = list(group)
        lines = [source.place.line for source in passed if source.place.line]
        names = [f"line {line}" for line in lines] or [source.name for source in passed]
        first = zip(names[:_MOST_NOTED], passed, strict=False)
        reasons = [f"{name}: " + source.faults[0].problem.what for name, source in first]
        if rest := names[_MOST_NOTED:]:
            reasons.append("So too: " + some_of(rest, _MOST_PROBLEMS))
        what = f"{passed[0].place.file or 'a folder'}: passed over, as unusable:"
        offers = lists[entry].skip_offers(lines) if lines else ()
        yield warning(joined("\n  ", [what, *reasons]), "symbols", *offers)


def spare_fault_notes(spare: Sequence[SymbolSource]) -> list[Message]:
    faults = [fault.problem.what for source in spare for fault in source.faults]
    shown = joined("; ", faults[:_MOST_NOTED]) + "; and more" * (len(faults) > _MOST_NOTED)
    text = worded("To mend before a bigger deck uses the symbols that are left out: {}.", shown)
    return [note(text, "symbols")] if faults else []


def _and_others(problem: Problem, names: list[str]) -> Problem:
    shown = some_of([brief(name, 24) for name in dict.fromkeys(names)], 8)
    return replace(problem, cure=problem.cure + f"\nSo too: {shown}.") if names else problem
