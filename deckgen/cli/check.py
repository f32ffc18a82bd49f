"""`deckgen check`."""

from __future__ import annotations

import click

from deckgen.cli.options import set_option
from deckgen.cli.terminal import TerminalReporter
from deckgen.errors import DeckgenError


@click.command(short_help="Report a spec's problems and the deck it would make.")
@click.argument("source", metavar="SPEC")
@set_option
def command(source: str, overrides: dict[str, str]) -> None:
    """Report every problem in SPEC and the deck that it would make. Nothing is written."""
    from deckgen.pipeline.composing import compose
    from deckgen.pipeline.planning import make_plan
    from deckgen.spec.loading import read_spec

    reporter = TerminalReporter(source)
    try:
        plan = make_plan(read_spec(source, overrides), reporter)
    except DeckgenError:
        if reporter.notes or reporter.warnings:
            reporter.release()
        raise
    with reporter.running():
        composition = compose(plan, {"pdf"}, reporter)
    reporter.note("No problems. A build would write")
    reporter.note(*(f"  {file.name}  {file.about}".rstrip() for file in composition.files))
