"""Runs `deckgen build`, which turns each source into files to print."""

from pathlib import Path

import click

from deckgen.cli.terminal import TerminalReporter
from deckgen.cli.watch import watch
from deckgen.errors import DeckgenError, Problem, Problems
from deckgen.pipeline.reporter import Reporter

_EXAMPLES = """\b
Examples:
  deckgen build dobble mobee twin sprouts
  deckgen build holiday-photos/ --set print.backs=pattern
  deckgen build mine.yaml -o printed --format pdf,png --watch
"""


def _overrides(ctx: click.Context, _: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    for pair in pairs:
        if "=" not in pair:
            cure = "Write KEY=VALUE, such as `--set card.size=70mm`."
            raise DeckgenError(Problem(f"`{pair}` has no value", cure, "--set"))
    return dict(pair.split("=", 1) for pair in pairs)


set_option = click.option(
    "--set",
    "overrides",
    multiple=True,
    metavar="KEY=VALUE",
    callback=_overrides,
    help="Override one key of the spec, as in card.size=70mm. May be repeated.",
)


@click.command(epilog=_EXAMPLES, context_settings={"show_default": True})
@click.argument("sources", nargs=-1, required=True, metavar="SOURCE...")
@click.option("-o", "--output", default="output", metavar="DIR", help="The folder to write to.")
@click.option(
    "--format", "formats", default="pdf,svg", metavar="LIST", help="Any of pdf, svg and png."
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
    from deckgen.pipeline.build import parse_formats, plan_into, read_for, run

    folder, chosen = Path(output).expanduser(), parse_formats(formats)
    inputs, outputs = set(map(Path, sources)), set[Path]()

    def build_all() -> None:
        """Every source is checked before any is built."""
        problems, planned = Problems(), []
        names: dict[str, str] = {}
        for source in dict.fromkeys(sources):
            planning = Reporter()
            with problems.collect():
                spec = read_for(folder, source, overrides)
                if (other := names.setdefault(spec.name.casefold(), source)) != source:
                    what = f"this and `{other}` would both write `{spec.name}.json`"
                    problems.add(Problem(what, "Rename one, or build it with another -o.", source))
                try:
                    plan = plan_into(folder, spec, chosen, planning, move_aside)
                    planned.append((source, plan, planning))
                finally:
                    inputs.update(spec.scope.seen)
            if problems.found and planning.messages:  # how a file was read may explain the problem
                TerminalReporter(quiet).introduce(source, planning)
        problems.raise_if_any()
        for source, plan, planning in planned:
            reporter = TerminalReporter(quiet)
            reporter.introduce(source, planning)
            with reporter.progress_bar():
                written = run(plan, folder, reporter, move_aside=move_aside)
            outputs.update(folder / file.name for file in written)
            reporter.summarise(written, folder)

    if watching:
        watch(build_all, inputs, outputs)
    else:
        build_all()
