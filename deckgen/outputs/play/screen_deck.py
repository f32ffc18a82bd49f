"""Describes a deck for the game on a screen: a picture of each look, and where the looks lie.

A look is stored once, however many cards it is on, which keeps the file small.
"""

import base64
import io
from dataclasses import replace
from typing import Any

from deckgen.artwork import ART_SIZE, Look, Symbol
from deckgen.cards.deck import Card, Deck, card_face
from deckgen.outputs.look_pixels import ink_rows, mark_place
from deckgen.outputs.play.words import ROUNDS, game_words
from deckgen.outputs.printed_deck import PrintedDeck
from deckgen.outputs.single_cards import centred_page
from deckgen.pages.match_words import match_text
from deckgen.scene import Page
from deckgen.writers import rasterise

_CARD_PIXELS = 1100  # a card on a whiteboard, or on a phone's sharp screen


def screen_deck(printed: PrintedDeck) -> dict[str, Any]:
    deck, shape = printed.deck, printed.deck.shape
    per_mm = _CARD_PIXELS / max(shape.width, shape.height)
    marks = sorted((m for card in deck.cards for m in card.marks), key=lambda m: m.placement.size)
    largest = {mark.look: mark.placement.size for mark in marks}
    numbers = {look: number for number, look in enumerate(largest)}

    def picture(page: Page, pixels_per_unit: float) -> str:
        file = io.BytesIO()
        image = rasterise(printed.inked(page), pixels_per_unit * 25.4, transparent=True)
        image.save(file, "WEBP", quality=85, method=2)
        return "data:image/webp;base64," + base64.b64encode(file.getvalue()).decode()

    def look_json(look: Look, size: float) -> dict[str, Any]:
        height, width = (side * ART_SIZE / max(look.mask.shape) for side in look.mask.shape)
        return {
            "name": look.name,
            "has_name": look.has_name,
            "is_word": look.is_word,
            "picture": picture(centred_page(width, height, look.drawing), per_mm * size / ART_SIZE),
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
        "title": printed.context.title,
        "flip": deck.design.flip,
        "rounds": ROUNDS,
        "proportions": shape.width / shape.height,
        "background": deck.background.hex,
        "blank": picture(centred_page(shape.width, shape.height, blank), per_mm),
        "number": [0.5 + x / shape.width, 0.5 + y / shape.height] if deck.numbered else None,
        "looks": [look_json(look, size) for look, size in largest.items()],
        "cards": [card_json(card) for card in deck.cards],
        "symbols": [{"name": s.name, "call": _call(deck, s)} for s in deck.symbols],
        "credit": printed.credit,
        "has_own_pictures": has_own_pictures(deck),
        "words": game_words(deck, printed.context),
    }


def has_own_pictures(deck: Deck) -> bool:
    return any(mark.look.pixels for card in deck.cards for mark in card.marks)


def _call(deck: Deck, symbol: Symbol) -> str:
    """`dog = perro` or `3 + 17 = 20`, leaving out what has no name."""
    match = deck.sides.match
    if match.is_same:
        named = {look.name: look for look in symbol.faces if look.has_name}
        return match_text(match, list(named.values()))
    looks = symbol.pile_faces
    return match_text(match, looks) if all(look.has_name for look in looks) else ""
