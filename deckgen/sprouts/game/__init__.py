"""Holds the rules of Sprouts and Brussels Sprouts: positions, and the moves between them.

Conventions, which a drawing must share to be read back into a `Position`:

- Spots (in Brussels, crosses) are numbered from 0. A move's new spot takes the next number.
- A region is a connected piece of blank paper. The one outside everything is not singled out.
- A boundary is the cyclic walk along one connected piece of a region's edge, **with the region on
  the walker's left as the page is seen**. So a region's rim is walked anticlockwise, and an island
  in it clockwise, to the eye. With y running down the page, a rim's shoelace sum is negative.
- In Sprouts a walk lists a spot each time it passes it, dead or alive. A lone spot is `(0,)`; two
  spots joined by a move are `(0, 2, 1, 2)`. Each entry is a corner, where a new curve may end.
- In Brussels a walk lists only free arms, each by the number of its cross. A lone cross is
  `(0, 0, 0, 0)`. A cross's lives are its free arms, and a new crossbar has two.
- On `klein` and `projective` left has no meaning, so the normal form forgets it: of each boundary
  in a region with cross-caps, and of any other region as a whole.
"""

from deckgen.sprouts.game.joined import joined_start
from deckgen.sprouts.game.meanings import Meaning, look_of, write_move
from deckgen.sprouts.game.move import Corner, Move, MoveKind
from deckgen.sprouts.game.names import spot_name
from deckgen.sprouts.game.position import VARIANTS, Position, Variant
from deckgen.sprouts.game.region import Boundary, Region
from deckgen.sprouts.game.score import Score, read_score
from deckgen.sprouts.game.surfaces import FLAT, SURFACES, Shape

__all__ = [
    "FLAT",
    "SURFACES",
    "VARIANTS",
    "Boundary",
    "Corner",
    "Meaning",
    "Move",
    "MoveKind",
    "Position",
    "Region",
    "Score",
    "Shape",
    "Variant",
    "joined_start",
    "look_of",
    "read_score",
    "spot_name",
    "write_move",
]
