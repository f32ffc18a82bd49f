"""Runs `deckgen serve`, which opens the page in a browser."""

import os
import threading
import webbrowser
from pathlib import Path

import click


@click.command(short_help="Make decks and worksheets in your browser.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="Listen on this port. Unless given, 8357, or any free one if that is taken.",
)
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
def command(port: int | None, no_browser: bool) -> None:
    """Open a page on this computer that makes decks and worksheets. Nothing is sent anywhere."""
    from deckgen.web.server import serve

    home = Path(os.environ.get("DECKGEN_HOME") or click.get_app_dir("deckgen", roaming=False))

    def announce(address: str, was_running: bool) -> None:
        click.echo(f"deckgen is {'already ' * was_running}at {address}")
        if not was_running:
            click.echo(f"Your work is kept in {home / 'web'}", err=True)
            click.echo("It runs until you press Quit on the page, or Ctrl-C here.", err=True)
        if not no_browser:
            # A browser that runs in the terminal does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=not was_running).start()

    serve(home / "web", port, announce)
