"""`deckgen solve`."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from deckgen.sprouts.solver import Answer, Opening

_SURFACES = {
    "plane": "the plane",
    "torus": "the torus",
    "klein": "the Klein bottle",
    "projective": "the projective plane",
}
_OWN_RESULT = "deckgen's own computation, with no published table to check it against"


@click.command(short_help="Say who wins at Sprouts.")
@click.argument("spots", type=click.IntRange(min=1))
@click.option("--misere", is_flag=True, help="The last player to move loses.")
@click.option(
    "--surface",
    type=click.Choice(list(_SURFACES), case_sensitive=False),
    default="plane",
    show_default=True,
    help="What the game is drawn on.",
)
@click.option("--json", "as_json", is_flag=True, help="Answer in JSON.")
def command(spots: int, misere: bool, surface: str, as_json: bool) -> None:
    """Say who wins Sprouts from SPOTS spots with best play, and with which first move.

    The search takes up to about a minute. Past its reach, the answer is a published result,
    marked as such, or that the winner is not known.
    """
    from deckgen.sprouts.solver import THOROUGH, solve_start

    with _progress_bar() as on_progress:
        answer = solve_start(spots, misere, surface, THOROUGH, on_progress=on_progress)
    if as_json:
        question = {"spots": spots, "misere": misere, "surface": surface}
        click.echo(json.dumps(question | _record(answer), indent=2))
        return
    play = "misère" if misere else "normal"
    click.echo(f"{_count(spots, 'spot')} on {_SURFACES[surface]}, {play} play: {_verdict(answer)}.")
    for label, fact in _facts(answer, spots).items():
        click.echo(f"  {label:<20}{fact}")


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Searching", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _record(answer: Answer) -> dict[str, object]:
    opening = answer.opening
    extras = {
        "nimber": answer.nimber,
        "source": _OWN_RESULT if answer.own_result else answer.source,
        "first_move": opening and {"kind": opening.kind, "enclosed": opening.enclosed},
    }
    known = {key: value for key, value in extras.items() if value is not None}
    return {"winner": answer.winner, "method": answer.method, **known}


def _verdict(answer: Answer) -> str:
    return f"the {answer.winner} player wins" if answer.winner else "deckgen does not know who wins"


def _facts(answer: Answer, spots: int) -> dict[str, str]:
    methods = {
        "computed": f"computed ({_OWN_RESULT})" if answer.own_result else "computed",
        "published": f"a published result, not computed here ({answer.source})",
        "unknown": "past the reach of the search, and of the published results that deckgen has",
    }
    facts = {"Method": methods[answer.method]}
    if answer.opening:
        facts["Winning first move"] = _in_words(answer.opening)
    if answer.nimber is not None:
        facts["Nimber"] = str(answer.nimber)
    facts["A game lasts"] = "2 moves" if spots == 1 else f"{2 * spots} to {3 * spots - 1} moves"
    return facts


def _in_words(opening: Opening) -> str:
    others = _count(opening.enclosed, "other spot")
    return {
        "join": "join two spots",
        "loop": f"a loop from a spot back to itself, round {others}",
        "handle": "from a spot back to itself, once through edges whose arrows point the same way",
        "crosscap": "from a spot back to itself, once through edges whose arrows are opposed",
        "band": "from a spot back to itself, twice through the edges whose arrows are opposed, "
        f"with {others} between the two passes",
    }[opening.kind]


def _count(number: int, thing: str) -> str:
    return f"{number or 'no'} {thing}{'s' * (number != 1)}"
