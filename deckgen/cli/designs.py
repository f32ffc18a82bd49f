"""Runs `deckgen designs`, which shows the catalogue as a table to choose from."""

import json
from itertools import groupby

import click

_EXAMPLES = """\b
Examples:
  deckgen designs --symbols 40     I have 40 pictures
  deckgen designs --per-card 6     6 symbols a card
  deckgen designs --flip 3         three cards at a time
"""
_COLUMNS = ("Name", "Cards", "Symbols", "Per card", "Also known as")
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
    # Imported here to keep `--help` quick.
    from deckgen.design import advice, catalogue, find_design, fitting, wording
    from deckgen.messages import offer_lines

    decks = catalogue.matching_decks(flip, shared, symbols, per_card)
    if not decks:  # This raises with the reason and the nearest decks, unless `auto` can cut one.
        find_design(flip=flip, shared=shared, per_card=per_card, symbols=symbols)
    best = None
    if symbols is not None and (per_card or 0) <= fitting.MOST_PER_CARD:
        best = fitting.best_fit(flip or 2, shared or 1, per_card, symbols)
    if as_json:
        designs = [{key: getattr(deck, key) for key in _FIGURES} for deck in decks]
        auto = best and {key: getattr(best, key) for key in _FIGURES}
        click.echo(json.dumps({"designs": designs, "auto": auto}, indent=2))
        return
    for rule, same_rule in groupby(decks, key=lambda deck: wording.rule(deck.flip, deck.shared)):
        click.secho(rule.capitalize(), bold=True)
        _print_row(*_COLUMNS)
        for deck in same_rule:
            alias = "" if catalogue.spec_value(deck) == deck.name else catalogue.spec_value(deck)
            _print_row(deck.name, deck.cards, deck.symbols, deck.per_card, alias)
        click.echo()
    if per_card and flip in (None, 2) and shared in (None, 1):
        for note in advice.no_plane_notes(per_card):
            click.echo(f"{note}.\n")
    if best and symbols:
        offer = advice.fit_offer(best, "per_card") if per_card else advice.fit_offer(best)
        notes = advice.growth_notes(best, per_card, symbols, "picture")
        lines = [f"The most cards from {symbols} symbols:", *offer_lines([offer]), *map(str, notes)]
        click.echo("\n  ".join(lines))
    else:
        click.echo("Write a name after `design:` in your spec. More per card makes a harder game.")


def _print_row(*cells: object) -> None:
    click.echo("  {:<14}{:>6}{:>9}{:>10}  {}".format(*cells).rstrip())
