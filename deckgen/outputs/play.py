"""Exports one HTML file in which the deck is played on a screen, with no server or network."""

import base64
import html
import json
import re
from dataclasses import replace
from importlib import resources
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from deckgen.artwork.symbol import ART_SIZE, Look, Symbol
from deckgen.cards.deck import Card, Deck, Mark, card_face
from deckgen.messages import warning
from deckgen.outputs.file import File
from deckgen.outputs.guide.opening import rule_of
from deckgen.outputs.printout import PILE_NUMERALS, FilesAndMessages, Printout
from deckgen.packing import CardShape
from deckgen.pages.frame import PageContext
from deckgen.pages.match_words import match_sentence, match_text
from deckgen.pixels import encoded
from deckgen.scene import Page
from deckgen.writers import rasterise

_ROUNDS = 15
_CARD_PIXELS = 1100  # a card on a whiteboard, or on a phone's sharp screen
_INK_CELLS = 48  # each is narrower than the gap between two symbols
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


def files(printout: Printout) -> FilesAndMessages:
    name = f"{printout.name}-play.html"
    yield File(name, lambda: _page(printout).encode(), "the game, to play in any browser")
    if _has_own_pictures(printout.deck):
        text = f"`{name}` holds your photos and their names: whoever gets it can see and copy them"
        yield warning(text, "print.export")


def _page(printout: Printout) -> str:
    static, language = resources.files("deckgen") / "web" / "static", printout.context.language
    scripts = ((static / "js" / f"{name}.js").read_text("utf-8") for name in _SCRIPTS)
    return _PAGE.format(
        language=language.code,
        title=html.escape(printout.context.title),
        style=(static / "css" / "play.css").read_text("utf-8"),
        no_script=html.escape(language.say("To play, open this file in a web browser.")),
        # With no `<`, a name cannot end the element that holds it.
        deck=json.dumps(screen_deck(printout), separators=(",", ":")).replace("<", "\\u003c"),
        script=re.sub(r"(?m)^import [^;]*;\n", "", "\n".join(scripts)),
    )


def screen_deck(printout: Printout) -> dict[str, Any]:
    """A picture of each look and where the looks lie. Storing each once keeps the file small."""
    deck, shape = printout.deck, printout.deck.shape
    per_mm = _CARD_PIXELS / max(shape.width, shape.height)
    marks = sorted((m for card in deck.cards for m in card.marks), key=lambda m: m.placement.size)
    largest = {mark.look: mark.placement.size for mark in marks}
    numbers = {look: number for number, look in enumerate(largest)}

    def picture(page: Page, pixels_per_unit: float) -> str:
        image = rasterise(printout.inked(page), pixels_per_unit * 25.4, transparent=True)
        webp = encoded(image, "WEBP", quality=85, method=2)
        return "data:image/webp;base64," + base64.b64encode(webp).decode()

    def look_json(look: Look, size: float) -> dict[str, Any]:
        height, width = (side * ART_SIZE / max(look.mask.shape) for side in look.mask.shape)
        return {
            "name": look.name,
            "has_name": look.has_name,
            "is_word": look.is_word,
            "picture": picture(Page.around(look.drawing, width, height), per_mm * size / ART_SIZE),
            "ink": ink_rows(look.mask),
        }

    def card_json(card: Card) -> dict[str, Any]:
        # From the top down, since the design's order would hint at the match.
        in_order = sorted(card.marks, key=lambda mark: mark.placement.y)
        placed = [
            {"symbol": mark.symbol, "look": numbers[mark.look]} | mark_place(mark, shape)
            for mark in in_order
        ]
        return {"index": card.index, "pile": card.pile, "marks": placed}

    blank = card_face(replace(deck, numbered=False), Card(0, ()))
    x, y, _ = deck.number_spot
    return {
        "title": printout.context.title,
        "flip": deck.design.flip,
        "rounds": _ROUNDS,
        "proportions": shape.width / shape.height,
        "background": deck.background.hex,
        "blank": picture(Page.around(blank, shape.width, shape.height), per_mm),
        "number": [0.5 + x / shape.width, 0.5 + y / shape.height] if deck.numbered else None,
        "looks": [look_json(look, size) for look, size in largest.items()],
        "cards": [card_json(card) for card in deck.cards],
        "symbols": [{"name": s.name, "call": _call(deck, s)} for s in deck.symbols],
        "credit": printout.credit,
        "has_own_pictures": _has_own_pictures(deck),
        "words": _game_words(deck, printout.context),
    }


def _has_own_pictures(deck: Deck) -> bool:
    return any(mark.look.pixels for card in deck.cards for mark in card.marks)


def _call(deck: Deck, symbol: Symbol) -> str:
    """`dog = perro` or `3 + 17 = 20`, leaving out what has no name."""
    match = deck.sides.match
    if match.is_same:
        named = {look.name: look for look in symbol.faces if look.has_name}
        return match_text(match, list(named.values()))
    looks = symbol.pile_faces
    return match_text(match, looks) if all(look.has_name for look in looks) else ""


def ink_rows(mask: NDArray[np.bool_]) -> list[str]:
    """Rows of 0 and 1. Symbols nest, so their boxes alone would not say which was clicked."""
    image = Image.fromarray(mask.astype(np.uint8) * 255)
    cells = np.asarray(image.resize((_INK_CELLS, _INK_CELLS), Image.Resampling.BOX)) > 0
    return [row.tobytes().decode() for row in cells + np.uint8(ord("0"))]


def mark_place(mark: Mark, card: CardShape) -> dict[str, float]:
    """Its centre and its box, in shares of the card's width and height, and its angle."""
    rows, columns = mark.look.mask.shape
    at, step = mark.placement, mark.placement.size / max(rows, columns)
    return {
        "x": 0.5 + at.x / card.width,
        "y": 0.5 + at.y / card.height,
        "width": columns * step / card.width,
        "height": rows * step / card.height,
        "angle": at.angle,
    }


def _game_words(deck: Deck, context: PageContext) -> dict[str, Any]:
    """In the deck's language. The script fills in any `{fields}`."""
    language, say = context.language, context.language.say
    task = language.count("Find the match.", "Find the {n} matches.", deck.design.shared)
    hint = match_sentence(deck.sides.match, language)
    if not hint and any(len(symbol.faces) > 1 for symbol in deck.symbols):
        hint = say("A symbol may look different on each card.")
    return {
        "rule": f"{rule_of(deck, context)} {hint}".strip(),
        "task": f"{task} {hint}".strip(),
        "how": say("Tap the match, or press Tab and type the key that appears beside it."),
        "how_for_two": say("Two players each tap their own card. A wrong tap costs a short wait."),
        "own_pictures": say("This file holds someone’s own photos. Ask before you pass it on."),
        "one": say("One player"),
        "two": say("Two players"),
        "players": [say("Player {number}", number=number) for number in (1, 2)],
        "winners": [say("Player {number} wins!", number=number) for number in (1, 2)],
        "draw": say("A draw!"),
        "piles": [say("Pile {numeral}", numeral=each) for each in PILE_NUMERALS[: deck.piles]],
        "won": [language.count("{n} round won", "{n} rounds won", n) for n in range(_ROUNDS + 1)],
        "yes": say("Yes!"),
        "more": say("Keep looking!"),
        "wrong": say("Not on every card"),
        "own_card": say("Tap your own card."),
        "reveal": say("Show me"),
        "next": say("Turn up new cards"),
        "end": say("End the game"),
        "slowest": say("Longest to find"),
        "columns": [say("Average seconds"), say("Found"), say("Not found")],
        "mistaken": say("Mistaken for each other"),
        "times": say("Times"),
        "copy": say("Copy the results"),
        "copied": say("Copied. Nothing has been sent."),
    }
