"""Declares the options that several commands take."""

import click

from deckgen.errors import DeckgenError, Problem


def _overrides(
    context: click.Context, _: click.Parameter, pairs: tuple[str, ...]
) -> dict[str, str]:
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
