"""Decides which symbols go on which card, and checks it. The result is a `Design`."""

from deckgen.design.checking import Report, design_from_file, verify
from deckgen.design.lookup import find_design
from deckgen.design.verifier import Design, check_cards

__all__ = ["Design", "Report", "check_cards", "design_from_file", "find_design", "verify"]
