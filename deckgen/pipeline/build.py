"""Runs a whole build, from a source to files in a folder, for the Python API and the front ends."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from deckgen.artwork.faces.face import ArtCache
from deckgen.design import Design
from deckgen.errors import DeckgenError, Problem, Problems, did_you_mean
from deckgen.inputs.as_built import code_pages_as_built
from deckgen.messages import note, some_of
from deckgen.outputs.file import File
from deckgen.pipeline.files import files
from deckgen.pipeline.plan import plan
from deckgen.pipeline.plans import GamePlan, located
from deckgen.pipeline.record import read_record, record_name, with_records
from deckgen.pipeline.render import render
from deckgen.pipeline.reporter import Reporter
from deckgen.pipeline.revising.replacing import kept_warning, records_to_keep
from deckgen.pipeline.save import check_output, save
from deckgen.spec.reader import Spec, read_spec

FORMATS = ("pdf", "svg", "png")


@dataclass(frozen=True)
class Build:
    """What a build did. `design` is None for a boxed set, and for worksheets alone."""

    name: str
    design: Design | None
    files: tuple[Path, ...]
    notes: tuple[str, ...]
    warnings: tuple[str, ...]


def build(
    source: str | os.PathLike[str] | Spec,
    output: str | os.PathLike[str] = "output",
    *,
    formats: str | Iterable[str] = ("pdf", "svg"),
    overrides: Mapping[str, object] | None = None,
    move_aside: bool = False,
) -> Build:
    """Do what `deckgen build` does, printing nothing. Bad input raises DeckgenError.

    `source` is a YAML spec, a bundled spec's name, a folder of pictures, a word list, or the
    result of `load_spec`. `overrides` maps dotted keys to values, as `--set` does. With
    `move_aside`, a file that is in the way is kept under another name.
    """
    if isinstance(source, Spec) and overrides:
        raise TypeError("give `overrides` to load_spec, which made this Spec")
    chosen = parse_formats(formats)
    folder, reporter = Path(output), Reporter()
    spec = source if isinstance(source, Spec) else read_for(folder, source, overrides)
    planned = plan_into(folder, spec, chosen, reporter, move_aside)
    paths = tuple(folder / f.name for f in run(planned, folder, reporter, move_aside=move_aside))
    design = next((deck.choice.design for deck in planned.decks if not deck.number), None)
    return Build(spec.name, design, paths, reporter.notes, reporter.warnings)


def parse_formats(given: str | Iterable[str]) -> frozenset[str]:
    written = given if isinstance(given, str) else ",".join(given)
    names = written.lower().replace(",", " ").split() or [""]
    for name in names:
        if name not in FORMATS:
            cure = f"{did_you_mean(name, FORMATS)}Choose from {', '.join(FORMATS)}."
            raise DeckgenError(Problem(f"there is no format `{name}`", cure, "--format"))
    return frozenset(names)


def read_for(
    folder: Path, source: str | os.PathLike[str], overrides: Mapping[str, object] | None
) -> Spec:
    """As `read_spec`. A spec that is not Unicode is read as the last build in `folder` read it."""

    def as_built(name: str, file: Path) -> list[str]:
        return code_pages_as_built(read_record(folder / record_name(name)), file)

    return read_spec(source, overrides, as_built=as_built)


def plan_into(
    folder: Path, spec: Spec, formats: Iterable[str], reporter: Reporter, move_aside: bool = False
) -> GamePlan:
    """As `plan`, with the output folder's problems among the rest."""
    problems = Problems()
    with problems.collect():
        planned = plan(spec, reporter, formats, folder)
    with problems.collect():
        check_output(folder, spec.name, move_aside)
    problems.raise_if_any()
    return planned


def run(
    planned: GamePlan,
    folder: Path,
    reporter: Reporter,
    cache: ArtCache | None = None,
    move_aside: bool = False,
    guard_record: bool = True,
) -> list[File]:
    """With `guard_record`, the earlier record is kept if its deck would not play with this one."""
    record_path = folder / record_name(planned.name)
    with located(planned.spec):
        rendered = render(planned, reporter, cache)
        made, record = with_records(planned, rendered, files(rendered, reporter))
        moved, kept = save(
            made,
            folder,
            planned.name,
            record,
            keep_earlier=planned.is_reprint,
            move_aside=move_aside,
            to_keep=lambda: records_to_keep(planned, record_path) if guard_record else [],
            on_progress=reporter.stage("Writing the files"),
        )
    if moved:
        reporter.say(note(f"What was in the way is kept as {some_of(list(map(str, moved)), 5)}."))
    if kept:
        reporter.say(kept_warning(planned, kept[0]))
    return [*made, File(record_path.name, record_path.read_bytes, "what was built", group="record")]
