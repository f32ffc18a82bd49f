import io

import numpy as np
import pytest
from PIL import Image

from deckgen.imposition.greys import greyed
from deckgen.scene import Bitmap, Box, Colour, Page, Shape, Stamp, rectangle
from deckgen.writers import rasterise


@pytest.mark.parametrize(("mode", "kind"), [("RGB", "jpeg"), ("RGBA", "png"), ("P", "png")])
def test_a_picture_turns_the_same_grey_as_a_shape_and_keeps_its_holes(mode, kind):
    image, file = Image.new("RGBA", (32, 32), (204, 51, 0, 255)), io.BytesIO()
    image.paste((0, 0, 0, 0), (0, 0, 8, 8))
    image.convert(mode).save(file, kind)
    box = Box(0, 0, 32, 32)
    stamp = Stamp(Bitmap(file.getvalue(), kind, box))
    picture, shape = (
        np.asarray(rasterise(Page(32, 32, (greyed(node),)), 25.4), int)
        for node in (stamp, Shape(rectangle(box), Colour(204, 51, 0)))
    )
    assert picture[24, 24] == pytest.approx(shape[24, 24], abs=2)
    assert np.ptp(picture, axis=2).max() == 0
    assert (picture[2, 2, 0] == 255) == (kind == "png")
    assert greyed(stamp) is greyed(stamp)
