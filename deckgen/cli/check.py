"""Runs `deckgen check`, which finds a spec's problems and writes nothing."""

import click

from deckgen.cli.options import set_option
from deckgen.cli.terminal import TerminalReporter
from deckgen.errors import DeckgenError


@click.command(short_help="Report a spec's problems and the deck it would make.")
@click.argument("source", metavar="SPEC")
@set_option
def command(source: str, overrides: dict[str, str]) -> None:
    """Report every problem in SPEC and the deck that it would make. Nothing is written."""
    from deckgen.pipeline.files import files
    from deckgen.pipeline.plan import plan
    from deckgen.pipeline.plans import located
    from deckgen.pipeline.render import render
    from deckgen.spec.reader import read_spec

    reporter = TerminalReporter(source)
    try:
        planned = plan(read_spec(source, overrides), reporter)
    except DeckgenError:
        if reporter.messages:
            reporter.release()
        raise
    with reporter.running(), located(planned.spec):
        made = files(render(planned, reporter), reporter)
    reporter.show_note("No problems. A build would write")
    for file in made:
        reporter.show_note(f"  {file.name}  {file.about}".rstrip())
