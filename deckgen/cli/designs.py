"""Runs `deckgen designs`, which shows the catalogue as a table to choose from."""

import json
from collections.abc import Sequence

import click

_EXAMPLES = """\b
Examples:
  deckgen designs --symbols 40     I have 40 pictures
  deckgen designs --per-card 6     6 symbols a card
  deckgen designs --flip 3         three cards at a time
"""
_FIGURES = ("name", "flip", "shared", "cards", "symbols", "per_card")


@click.command("designs", epilog=_EXAMPLES)
@click.option("--flip", type=int, metavar="T", help="Cards turned up together.")
@click.option("--shared", type=int, metavar="L", help="Symbols that they have in common.")
@click.option("--symbols", type=int, metavar="N", help="How many pictures or words you have.")
@click.option("--per-card", type=int, metavar="K", help="Symbols on a card.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")
def command(
    flip: int | None, shared: int | None, symbols: int | None, per_card: int | None, as_json: bool
) -> None:
    """List the decks that deckgen can make."""
    from deckgen.design import advice, browsing  # Keeps `--help` quick.

    decks = browsing.matching_decks(flip, shared, symbols, per_card)
    best = None if symbols is None else browsing.best_for(symbols, flip, shared, per_card)
    if as_json:
        designs = [{key: getattr(deck, key) for key in _FIGURES} for deck in decks]
        auto = best and {key: getattr(best[0], key) for key in _FIGURES}
        click.echo(json.dumps({"designs": designs, "auto": auto}, indent=2))
        return
    tables = browsing.tables(decks)
    for heading, rows in tables:
        click.secho(heading, bold=True)
        click.echo("".join(f"  {_aligned(row)}\n" for row in (browsing.COLUMNS, *rows)))
    if per_card and flip in (None, 2) and shared in (None, 1):
        for note in advice.no_plane_notes(per_card):
            click.echo(f"{note}.\n")
    if best:
        _, line, notes = best
        click.echo("\n  ".join([f"The most cards from {symbols} symbols:", line, *map(str, notes)]))
    else:
        click.echo("Write a name after `design:` in your spec. More per card makes a harder game.")


def _aligned(row: Sequence[str]) -> str:
    name, cards, symbols, per_card, alias = row
    return f"{name:<14}{cards:>6}{symbols:>9}{per_card:>10}  {alias}".rstrip()
