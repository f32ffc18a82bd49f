"""Draws Sprouts positions, and reads the pictures back into positions."""

from deckgen.sprouts.drawing.batches import Game, draw_games
from deckgen.sprouts.drawing.diagram import Curve, Diagram, DrawingError
from deckgen.sprouts.drawing.games import draw_game
from deckgen.sprouts.drawing.reading import read_position
from deckgen.sprouts.drawing.rendering import Pen, curve_path, in_box, render, spot_mark
from deckgen.sprouts.drawing.room import clearance, pencil_room
from deckgen.sprouts.drawing.scores import draw_score
from deckgen.sprouts.drawing.spread import blank_board, spread_spots
from deckgen.sprouts.drawing.starts import draw_start
from deckgen.sprouts.drawing.surfaces import draw_on_surface

__all__ = [
    "Curve",
    "Diagram",
    "DrawingError",
    "Game",
    "Pen",
    "blank_board",
    "clearance",
    "curve_path",
    "draw_game",
    "draw_games",
    "draw_on_surface",
    "draw_score",
    "draw_start",
    "in_box",
    "pencil_room",
    "read_position",
    "render",
    "spot_mark",
    "spread_spots",
]
