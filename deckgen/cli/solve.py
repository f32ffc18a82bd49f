"""Runs `deckgen solve`, which says who wins a game of Sprouts."""

from __future__ import annotations

import json
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from deckgen.cli.terminal import TerminalReporter
from deckgen.errors import DeckgenError, Problem

if TYPE_CHECKING:
    from deckgen.sprouts.game.score import Score

_SURFACES = {
    "plane": "the plane",
    "torus": "the torus",
    "klein": "the Klein bottle",
    "projective": "the projective plane",
}
_PICTURE_SIDE = 160.0
_EXAMPLES = """\b
Examples:
  deckgen solve 5
  deckgen solve 3 --moves "1(4)1[2] 2(5)4"      from, (new spot), to, [spots shut in]
  deckgen solve 4 --moves "A()B B()C C()A[D]" --draw triangle.png
"""


@click.command(short_help="Say who wins at Sprouts.", epilog=_EXAMPLES)
@click.argument("spots", type=click.IntRange(min=1))
@click.option("--moves", default="", metavar="MOVES", help="Moves already played, in quotes.")
@click.option(
    "--draw",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Draw the position in a new .svg, .png or .pdf file.",
)
@click.option("--misere", is_flag=True, help="The last player to move loses.")
@click.option(
    "--surface",
    type=click.Choice(list(_SURFACES), case_sensitive=False),
    default="plane",
    show_default=True,
    help="What the game is drawn on.",
)
@click.option("--json", "as_json", is_flag=True, help="Answer in JSON.")
def command(
    spots: int, moves: str, draw: Path | None, misere: bool, surface: str, as_json: bool
) -> None:
    """Say who wins Sprouts from SPOTS spots with best play, and with which first move.

    With --moves, it solves the position reached and lists the winning moves. Where every move
    loses, it gives the reply to each.

    The search takes up to about a minute. Past its reach, the answer is a published result,
    marked as such, or that the winner is not known.
    """
    from deckgen.cli.solve_report import Report
    from deckgen.sprouts.game.score import read_score

    if (moves or draw) and surface != "plane":
        raise click.UsageError("--moves and --draw work only on the plane. Leave out --surface.")
    score = read_score(moves, spots, misere) if moves or draw else None
    if score and draw:
        _draw(score, draw)
    if score and score.position.is_plain_start:
        score = None
    reporter = TerminalReporter()
    with reporter.progress_bar():
        report = Report(spots, misere, surface, score, reporter.stage("Searching"))
    if as_json:
        click.echo(json.dumps(report.record(), indent=2))
    else:
        click.echo(report.text(_SURFACES[surface]))


def _draw(score: Score, file: Path) -> None:
    from deckgen.scene import WHITE, Box, Document, Page, Shape, rectangle
    from deckgen.sprouts.drawing import DrawingError
    from deckgen.sprouts.drawing.rendering import Pen, render
    from deckgen.sprouts.drawing.scores import draw_score
    from deckgen.writers import write_pdf, write_png, write_svg

    writers: dict[str, Callable[[Page], bytes]] = {
        ".svg": write_svg,
        ".png": lambda page: write_png(page, 200),
        ".pdf": lambda page: write_pdf(Document(str(score), (page,))),
    }
    if file.suffix.lower() not in writers:
        cure = "End its name with .svg, .png or .pdf."
        raise DeckgenError(Problem("deckgen cannot draw this kind of file", cure, str(file)))
    paper = Box(0, 0, _PICTURE_SIDE, _PICTURE_SIDE)
    box = paper.inset(5)
    try:
        diagram = draw_score(score, box.width, box.height)
    except DrawingError:
        what = "no clear picture of these moves was found"
        raise DeckgenError(Problem(what, "Leave out --draw, or draw fewer moves.")) from None
    picture = render(diagram, box, letters=True, pen=Pen(text=11))
    page = Page(paper.width, paper.height, (Shape(rectangle(paper), WHITE), picture))
    content = writers[file.suffix.lower()](page)
    try:
        with file.open("xb") as new_file:
            new_file.write(content)
    except OSError as error:
        what = f"the picture cannot be written: {(error.strerror or str(error)).lower()}"
        cure = "Name a new file, in a folder that exists."
        raise DeckgenError(Problem(what, cure, str(file))) from None
