"""The command line. Commands load the pipeline only when they run, so `--help` is quick."""

import io
import os
import sys
from typing import Any

import click

from deckgen import workers
from deckgen.cli import build, check, designs, new, serve, solve, symbols, verify
from deckgen.errors import DeckgenError

BAD_INPUT = 2
INTERRUPTED = 130

_EXAMPLES = """\b
Examples:
  deckgen build dobble                    a 57-card deck, in output/
  deckgen build holiday-photos/           a deck of your own pictures
  deckgen build spelling.txt              a deck of your own words
  deckgen build twin --set print.paper=Letter
  deckgen new -o mine.yaml                a spec to edit, then: deckgen build mine.yaml
  deckgen serve                           all of this in your browser
"""


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except DeckgenError as error:
            click.echo(str(error), err=True)
            ctx.exit(BAD_INPUT)
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)


@click.group(
    cls=_Commands,
    epilog=_EXAMPLES,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="deckgen", message="deckgen %(version)s")
def cli() -> None:
    """Print-ready matching-card games and worksheets from a short YAML spec."""


for _module in (build, new, check, designs, verify, symbols, solve, serve):
    cli.add_command(_module.command, _module.__name__.rpartition(".")[2])


def main() -> None:
    # The arrays are small, so BLAS threads only burn time; deckgen runs its own.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    workers.work_if_asked()
    workers.collect_seldom()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a file or pipe in its code page. Not every terminal shows it all.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    cli(prog_name="deckgen")
