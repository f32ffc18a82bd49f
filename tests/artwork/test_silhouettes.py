import numpy as np
import pytest
from scipy import ndimage

from deckgen.artwork.drawing.silhouettes import paint_shapes
from deckgen.artwork.pictures.emoji import emoji_picture
from deckgen.artwork.svg.pixels import render_shapes
from deckgen.artwork.svg.tree import Svg
from deckgen.scene import Box, Colour, Shape, circle, polygon
from deckgen.text.svg_shapes import flat_shapes

RED = Colour(200, 0, 0)
STAR = polygon([(18, -4), (30, 40), (-3, 12), (39, 12), (6, 40)])
RINGS = circle(18, 18, 15) + circle(18, 18, 8)


def emoji_shapes(text):
    return flat_shapes(Svg(emoji_picture(text).path.read_bytes(), text).text)


@pytest.mark.parametrize(
    "shapes",
    [
        *(emoji_shapes(text) for text in "🚲🕸🍩🐒"),
        *([Shape(path, RED, None, odd)] for path in (STAR, RINGS) for odd in (False, True)),
    ],
)
def test_painting_covers_what_a_renderer_inks_and_no_more(shapes):
    page = Box(0, 0, 36, 36)
    opacity = np.asarray(render_shapes(shapes, page, 320))[..., 3]
    painted = np.asarray(paint_shapes(shapes, page, 320))[..., 3] > 0
    assert opacity[~painted].max() < 64
    assert painted.sum() < 1.05 * (opacity > 0).sum()
    assert not (painted & ~ndimage.binary_dilation(opacity > 0, iterations=3)).any()
