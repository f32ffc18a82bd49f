"""Runs `deckgen verify`, which checks anyone's listing of cards and names the likely faults."""

import json
from dataclasses import asdict

import click

from deckgen.messages import counted

BROKEN_DECK = 1

_EXAMPLES = """\b
Examples:
  deckgen verify my-cards.csv              one card a row, or a matrix of marks
  deckgen verify output/dobble.json        a deck that deckgen built
  deckgen verify cards.txt --flip 3 --shared 2

Exit status: 0 if the deck keeps its rule, 1 if it breaks it, 2 if it cannot be read.
"""


@click.command("verify", epilog=_EXAMPLES)
@click.argument("listing")
@click.option("--flip", type=int, metavar="T", help="Cards turned up together; else worked out.")
@click.option("--shared", type=int, metavar="L", help="Symbols they share; else worked out.")
@click.option(
    "--read-as",
    type=click.Choice(
        ["rows", "columns", "matrix", "matrix-rows", "matrix-columns"], case_sensitive=False
    ),
    metavar="FORM",
    help="Settles a doubt. Cards list their symbols in `rows` or `columns`, or are the "
    "`matrix-rows` or `matrix-columns` of a `matrix` of marks.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
def command(
    listing: str, flip: int | None, shared: int | None, read_as: str | None, as_json: bool
) -> None:
    """Check a deck that you made or typed in.

    LISTING is a text, CSV, Excel, JSON or YAML file.
    """
    from deckgen.design import verify, wording  # Keeps `--help` quick.

    report = verify(listing, flip=flip, shared=shared, read_as=read_as)
    problems = [str(problem) for problem in report.problems]
    if as_json:
        lines = [json.dumps({**asdict(report), "problems": problems}, indent=2)]
    else:
        rule = wording.rule(report.flip, report.shared)
        lines = [
            f"Read as {report.how}.",
            f"{wording.size(report.cards, report.symbols, report.per_card)}.",
            f"{report.checked}.",
            f"The deck {'keeps' if report.valid else 'breaks'} the rule that {rule}.",
        ]
        if problems:
            lines += ["", *problems]
        lines += [f"Note: {note}." for note in report.notes]
        if missing := report.missing_cards:
            lines += ["", f"{counted(len(missing), 'more card')} would complete it:"]
            lines += [f"  {', '.join(card)}" for card in missing]
    click.echo("\n".join(lines))
    if not report.valid:
        raise SystemExit(BROKEN_DECK)
