"""Runs `deckgen symbols`, which lists, searches and shows the bundled art."""

import os
from pathlib import Path

import click

from deckgen.errors import DeckgenError, Problem
from deckgen.files import FileScope
from deckgen.staging import staged

_MOST_FOUND = 30
_EXAMPLES = """\b
Examples:
  deckgen symbols                          the bundled sets
  deckgen symbols animals                  the symbols of one, best first
  deckgen symbols animals -o animals.pdf   a contact sheet of them
  deckgen symbols --find chien             the pictures with that word in their names
  deckgen symbols --find swim --in art/    your own pictures too
"""


@click.command(short_help="List the bundled sets, or find a word's picture.", epilog=_EXAMPLES)
@click.argument("name", metavar="[SET]", required=False)
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Write a contact sheet of SET to this PDF, or into this folder.",
)
@click.option("--find", metavar="WORD", help="Search the pictures' names, in every language.")
@click.option(
    "--in",
    "libraries",
    multiple=True,
    metavar="FOLDER",
    help="With --find, also search this folder or zip of pictures.",
)
def command(
    name: str | None, output: Path | None, find: str | None, libraries: tuple[str, ...]
) -> None:
    """List the bundled sets of symbols, or the symbols of SET, or find a word's picture."""
    from deckgen.artwork.reading.sets import bundled_set, bundled_sets

    if find is not None:
        if name or output:
            raise click.UsageError('--find stands alone. Quote a phrase: --find "ice cream"')
        _show_found(find, libraries)
        return
    if libraries:
        raise click.UsageError("--in goes with --find: deckgen symbols --find swim --in FOLDER")
    if name is None and output:
        raise click.UsageError("A contact sheet needs a set: deckgen symbols classic -o FILE")
    if name is None:
        sets = bundled_sets()
        for found in sets.values():
            padded = found.name.ljust(max(map(len, sets)))
            click.echo(f"{padded}  {len(found.symbols):>3}  {found.description}")
        return
    found = bundled_set(name)
    if output is None:
        for number, (symbol, art) in enumerate(found.symbols.items(), start=1):
            click.echo(f"{number:>3}  {symbol}{'' if art.endswith('.svg') else f'  {art}'}")
        return
    if output.is_dir() or not output.suffix:
        output /= f"{found.name}-symbols.pdf"
    if output.suffix.lower() != ".pdf":
        what = "a contact sheet is a PDF"
        raise DeckgenError(Problem(what, "End the name in .pdf.", str(output)))
    from deckgen.outputs.contact_sheet import contact_sheet

    _save(output, contact_sheet(found.name, found.title))
    click.echo(f"Wrote {output}: {len(found.symbols)} symbols")


def _show_found(text: str, libraries: tuple[str, ...]) -> None:
    from deckgen.artwork.reading.library import open_library
    from deckgen.artwork.reading.picture_search import search_pictures

    opened = [open_library(each, FileScope(Path())) for each in libraries]
    found = search_pictures(text, None, opened)
    if not found:
        cure = "Try a shorter or a plainer word, or the English one."
        raise DeckgenError(Problem(f"no picture has `{text}` in its name", cure))
    for each in found[:_MOST_FOUND]:
        remark = "  (what `draw: picture` gives it)" * each.is_exact
        click.echo(f"{each.found.shown}  {each.language}  {each.word}{remark}")
    if len(found) > _MOST_FOUND:
        click.echo(f"and {len(found) - _MOST_FOUND:,} more")


def _save(file: Path, content: bytes) -> None:
    """Whole or not at all. The same set gives the same bytes, so any others are the user's."""
    try:
        if os.path.lexists(file):
            if file.is_file() and file.read_bytes() == content:
                return
            what = "a different file is already there, so it is not replaced"
            raise DeckgenError(Problem(what, "Delete it, or choose another name.", str(file)))
        with staged(file.parent) as staging:
            staging.write(file.name, content)
            staging.swap()
    except OSError as error:
        what = f"cannot be written: {error.strerror}"
        raise DeckgenError(Problem(what, "Choose another folder.", str(file))) from error
