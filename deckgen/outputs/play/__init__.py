"""Exports one HTML file in which the deck is played on a screen, with no server or network."""

import html
import json
import re
from importlib.resources import files

from deckgen.messages import warning
from deckgen.outputs.file import File
from deckgen.outputs.output import Made, Output, Rendered
from deckgen.outputs.play.screen_deck import has_own_pictures, screen_deck
from deckgen.outputs.printed_deck import PrintedDeck

# The scripts of the page's Try tab, each after those that it imports.
_SCRIPTS = ("widgets/dom", "cards/marks", "play/dealing", "play/findings", "play/hand", "play/game")
_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none';
  img-src data:; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>
body {{ height: 100dvh; margin: 0; font: max(16px, 2vmin) / 1.35 system-ui, sans-serif; }}
{style}</style>
<main id="play" class="play"><noscript>{no_script}</noscript></main>
<script id="deck" type="application/json">{deck}</script>
<script type="module">
{script}
new Game(byId("play"), JSON.parse(byId("deck").textContent)).welcome();
</script>
</html>
"""


def _files(rendered: Rendered) -> Made:
    printed = rendered.printed
    name = f"{printed.name}-play.html"
    yield File(name, lambda: _page(printed).encode(), "the game, to play in any browser")
    if has_own_pictures(printed.deck):
        text = f"`{name}` holds your photos and their names: whoever gets it can see and copy them"
        yield warning(text, "print.export")


def _page(printed: PrintedDeck) -> str:
    static, language = files("deckgen") / "web" / "static", printed.context.language
    scripts = ((static / "js" / f"{name}.js").read_text("utf-8") for name in _SCRIPTS)
    return _PAGE.format(
        language=language.code,
        title=html.escape(printed.context.title),
        style=(static / "css" / "play.css").read_text("utf-8"),
        no_script=html.escape(language.say("To play, open this file in a web browser.")),
        # With no `<`, a name cannot end the element that holds it.
        deck=json.dumps(screen_deck(printed), separators=(",", ":")).replace("<", "\\u003c"),
        script=re.sub(r"(?m)^import [^;]*;\n", "", "\n".join(scripts)),
    )


OUTPUT = Output(lambda job: job.exports("play"), _files, needs_every_card=True, preview="shop")
