"""A whole build, from a source to files in a folder."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from deckgen.design import Design
from deckgen.errors import DeckgenError, Problem, Problems, did_you_mean
from deckgen.pipeline.composing import compose
from deckgen.pipeline.decks import ArtCache
from deckgen.pipeline.planning import Plan, located, make_plan
from deckgen.pipeline.reporting import Reporter
from deckgen.pipeline.reprinting import earlier_record
from deckgen.pipeline.saving import check_output, save
from deckgen.spec.loading import Spec, read_spec

FORMATS = ("pdf", "svg", "png")


@dataclass(frozen=True)
class Build:
    """What a build did. `design` is None when the spec asks only for worksheets."""

    name: str
    design: Design | None
    files: tuple[Path, ...]
    notes: tuple[str, ...]
    warnings: tuple[str, ...]
    _about: Mapping[Path, str] = field(default_factory=dict, repr=False, compare=False)


def build(
    source: str | os.PathLike[str] | Spec,
    output: str | os.PathLike[str] = "output",
    *,
    formats: str | Iterable[str] = ("pdf", "svg"),
    overrides: Mapping[str, object] | None = None,
) -> Build:
    """Do what `deckgen build` does, printing nothing. Bad input raises DeckgenError.

    `source` is a YAML spec, a bundled spec's name, a folder of pictures, a word list, or the
    result of `load_spec`. `overrides` maps dotted keys to values, as `--set` does.
    """
    if isinstance(source, Spec) and overrides:
        raise TypeError("give `overrides` to load_spec, which made this Spec")
    chosen = parse_formats(formats)
    spec = source if isinstance(source, Spec) else read_spec(source, overrides)
    reporter = Reporter()
    return run_build(plan_build(spec, Path(output), reporter), Path(output), chosen, reporter)


def parse_formats(given: str | Iterable[str]) -> frozenset[str]:
    written = given if isinstance(given, str) else ",".join(given)
    names = written.lower().replace(",", " ").split() or [""]
    for name in names:
        if name not in FORMATS:
            cure = f"{did_you_mean(name, FORMATS)}Choose from {', '.join(FORMATS)}."
            raise DeckgenError(Problem(f"there is no format `{name}`", cure, "--format"))
    return frozenset(names)


def plan_build(spec: Spec, output: Path, reporter: Reporter) -> Plan:
    """As `make_plan`, with the output folder's problems among the rest."""
    problems = Problems()
    with problems.collect():
        plan = make_plan(spec, reporter)
    with problems.collect():
        check_output(output, spec.name)
    problems.raise_if_any()
    return plan


def run_build(
    plan: Plan,
    output: Path,
    formats: frozenset[str],
    reporter: Reporter,
    cache: ArtCache | None = None,
) -> Build:
    name, earlier = plan.spec.name, None
    with located(plan.spec):
        if plan.choice and plan.spec.settings.print.only:
            earlier = earlier_record(output, plan, plan.choice)
        composition = compose(plan, formats, reporter, cache)
        files = save(
            output,
            name,
            composition.files,
            earlier or composition.record,
            keep_earlier=earlier is not None,
            on_progress=reporter.stage("Writing the files"),
        )
    design = plan.choice.design if plan.choice else None
    about = {output / file.name: file.about for file in composition.files}
    return Build(name, design, tuple(files), tuple(reporter.notes), tuple(reporter.warnings), about)
