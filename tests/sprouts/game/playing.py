import random

from deckgen.sprouts.game import Position
from deckgen.sprouts.game.region import Region


def random_game(position, seed):
    """Every position of one game, the last included."""
    chance = random.Random(seed)
    yield position
    while moves := position.moves():
        position = position.play(chance.choice(moves))
        yield position


def position_of(sketch):
    return Position(sketch.lives(), map(Region, sketch.regions()))
