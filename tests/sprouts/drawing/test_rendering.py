import numpy as np
import pytest

from deckgen.scene import Box, Page, Shape, Text
from deckgen.sprouts.drawing import Curve, Diagram
from deckgen.sprouts.drawing.games import draw_game
from deckgen.sprouts.drawing.rendering import in_box, render
from deckgen.sprouts.game import Position
from deckgen.writers import rasterise

BOX = Box(10, 10, 55, 55)
PIXELS = 10  # to the millimetre


@pytest.fixture(scope="module")
def game():
    position, moves = Position.start(3), []
    while options := position.moves():
        moves.append(options[len(options) // 3])
        position = position.play(moves[-1])
    return draw_game(3, moves)


def ink(*nodes):
    return np.asarray(rasterise(Page(75, 75, nodes), 25.4 * PIXELS).convert("L")) < 128


def words(drawing):
    return [node for node in drawing.children if isinstance(node, Text)]


def test_letters_and_lives_stay_in_the_box_and_off_the_lines(game):
    for count in range(game.moves + 1):
        picture = game.after(count)
        captions = ink(*words(render(picture, BOX, letters=True, lives=True)))
        assert captions.any() and not (captions & ink(render(picture, BOX))).any()
        assert captions[100:650, 100:650].sum() == captions.sum()


def test_captions_say_the_names_and_the_lives(game):
    picture = game.after(2)
    assert [text.string for text in words(render(picture, BOX, letters=True))] == list("ABCDE")
    assert [text.string for text in words(render(picture, BOX, letters=3))] == list("ABC")
    assert sum(int(text.string) for text in words(render(picture, BOX, lives=True))) == 9 - 2


@pytest.mark.parametrize("mark_dead", [True, False])
def test_live_spots_are_solid_and_dead_ones_hollow(game, mark_dead):
    black = ink(render(game, BOX, mark_dead=mark_dead))
    for (x, y), lives in zip(in_box(game, BOX).spots, game.lives, strict=True):
        row, column = round(y * PIXELS), round(x * PIXELS)
        solid = black[row - 6 : row + 6, column - 6 : column + 6].all()
        assert solid == (lives > 0 or not mark_dead)


def test_line_weights_do_not_follow_the_scale(game):
    def weights(box):
        shapes = render(game, box, heavy=True).children
        return [shape.stroke.width for shape in shapes if isinstance(shape, Shape) and shape.stroke]

    small = weights(BOX)
    assert small == weights(Box(0, 0, 180, 180))
    assert small[game.moves - 1] > 2 * small[0]


def test_a_picked_line_may_be_dashed():
    ends = ((10, 50), (90, 50))
    picture = Diagram(100, 100, ends, (Curve(0, 1, ends),))
    assert ink(render(picture, BOX, heavy=True))[375, 200:550].all()
    assert not ink(render(picture, BOX, dashed=True))[375, 200:550].all()
