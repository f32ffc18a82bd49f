"""Runs `deckgen check`, which finds a spec's problems and writes nothing."""

from pathlib import Path

import click

from deckgen.cli.build import set_option
from deckgen.cli.terminal import TerminalReporter
from deckgen.errors import DeckgenError
from deckgen.pipeline.reporter import Reporter


@click.command(short_help="Report a spec's problems and the deck it would make.")
@click.argument("source", metavar="SPEC")
@click.option("-o", "--output", default="output", metavar="DIR", help="Where it would be built.")
@set_option
def command(source: str, output: str, overrides: dict[str, str]) -> None:
    """Report every problem in SPEC and the deck that it would make. Nothing is written."""
    from deckgen.pipeline.build import read_for
    from deckgen.pipeline.files import files
    from deckgen.pipeline.plan import plan
    from deckgen.pipeline.plans import located
    from deckgen.pipeline.render import render

    planning, reporter, folder = Reporter(), TerminalReporter(), Path(output).expanduser()
    try:
        planned = plan(read_for(folder, source, overrides), planning, output=folder)
    except DeckgenError:
        if planning.messages:
            reporter.introduce(source, planning)
        raise
    reporter.introduce(source, planning)
    with reporter.progress_bar(), located(planned.spec):
        made = files(render(planned, reporter), reporter)
    reporter.show_note("No problems. A build would write")
    for file in made:
        reporter.show_note(f"  {file.name}  {file.about}".rstrip())
