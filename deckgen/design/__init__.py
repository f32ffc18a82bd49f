"""A request or a listing becomes a checked `Design`: which symbols go on which card."""

from deckgen.design.choosing import find_design
from deckgen.design.verifier import Design, check_cards

__all__ = ["Design", "check_cards", "find_design"]
