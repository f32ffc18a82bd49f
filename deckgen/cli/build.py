"""Runs `deckgen build`, which turns each source into files to print."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import click

from deckgen.cli.options import set_option
from deckgen.cli.terminal import TerminalReporter
from deckgen.cli.watch import watch
from deckgen.errors import Problem, Problems

_EXAMPLES = """\b
Examples:
  deckgen build dobble mobee twin sprouts
  deckgen build holiday-photos/ --set print.backs=pattern
  deckgen build mine.yaml -o printed --format pdf,png --watch
"""


@click.command(epilog=_EXAMPLES, short_help="Make a deck, worksheets or both.")
@click.argument("sources", nargs=-1, required=True, metavar="SOURCE...")
@click.option(
    "-o",
    "--output",
    default="output",
    show_default=True,
    metavar="DIR",
    help="The folder to write to.",
)
@click.option(
    "--format",
    "formats",
    default="pdf,svg",
    show_default=True,
    metavar="LIST",
    help="Any of pdf, svg and png.",
)
@set_option
@click.option(
    "--move-aside", is_flag=True, help="Keep any file that is in the way under another name."
)
@click.option("--watch", "watching", is_flag=True, help="Build again whenever an input changes.")
@click.option("-q", "--quiet", is_flag=True, help="Show only warnings and errors.")
def command(
    sources: tuple[str, ...],
    output: str,
    formats: str,
    overrides: dict[str, str],
    move_aside: bool,
    watching: bool,
    quiet: bool,
) -> None:
    """Make a deck, worksheets or both.

    SOURCE is a YAML spec, a folder of pictures, a word list, or the name of a bundled spec
    (`deckgen new --help` lists them).
    """
    from deckgen.pipeline.build import parse_formats

    folder = Path(output).expanduser()
    builds = _Builds(sources, folder, parse_formats(formats), overrides, move_aside, quiet)
    if watching:
        watch(builds.run, builds.inputs, builds.outputs)
    else:
        builds.run()


@dataclass
class _Builds:
    sources: Sequence[str]
    output: Path
    formats: frozenset[str]
    overrides: Mapping[str, str]
    move_aside: bool
    quiet: bool
    inputs: set[Path] = field(default_factory=set)
    outputs: set[Path] = field(default_factory=set)

    def run(self) -> None:
        """Every source is checked before any is built."""
        from deckgen.pipeline.build import plan_into, read_for, run

        problems = Problems()
        planned = []
        names: dict[str, str] = {}
        for source in dict.fromkeys(self.sources):
            self.inputs.add(Path(source))
            reporter = TerminalReporter(source, self.quiet)
            with problems.collect():
                spec = read_for(self.output, source, self.overrides)
                if (other := names.setdefault(spec.name.casefold(), source)) != source:
                    what = f"this and `{other}` would both write `{spec.name}.json`"
                    problems.add(Problem(what, "Rename one, or build it with another -o.", source))
                try:
                    plan = plan_into(self.output, spec, self.formats, reporter, self.move_aside)
                    planned.append((plan, reporter))
                finally:
                    self.inputs |= spec.scope.seen
            if problems.found and reporter.messages:
                reporter.release()  # how a file was read may explain the problem
        problems.raise_if_any()
        for plan, reporter in planned:
            with reporter.running():
                written = run(plan, self.output, reporter, move_aside=self.move_aside)
            self.outputs.update(file.path for file in written)
            reporter.summarise(written, self.output)
