"""Flags, edges and captions, as they print."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

from deckgen.packing.geometry import convex_hull, enclosing_radius
from deckgen.scene import Colour
from tests.artwork.helpers import clip_art, load, look_of, photo, printed, stray_ink
from tests.artwork.pictures.scenes import FLAGS, save_flag

TEAL = (0, 128, 128)


def rim(pixels):
    return np.concatenate([pixels[1], pixels[-2], pixels[:, 1], pixels[:, -2]])[:, :3]


@pytest.mark.parametrize("suffix", ["svg", "png", "jpg"])
@pytest.mark.parametrize("flag", FLAGS)
def test_a_flag_is_whole_and_stands_off_the_card(tmp_path, flag, suffix):
    save_flag(flag, tmp_path / f"a.{suffix}")
    look = look_of(tmp_path, f"a.{suffix}")
    pixels = printed(look)
    assert look.mask.all()
    assert look.mask.shape[1] / look.mask.shape[0] == pytest.approx(1.5, abs=0.02)
    assert (pixels.min(axis=2) > 245).mean() > 0.25, "its white is printed"
    assert rim(pixels).min(axis=1).max() < 200


def test_the_fine_edge_is_only_where_it_is_needed(tmp_path):
    image = Image.new("RGB", (300, 200), "navy")
    image.paste("gold", (0, 100, 300, 200))
    image.save(tmp_path / "a.png")
    navy = Colour(0, 0, 128)

    def top(entry, **options):
        return tuple(printed(look_of(tmp_path, entry, **options))[1, 160, :3])

    assert top("a.png") == top({"image": "a.png", "edge": "none"}, background=navy) == navy
    assert Colour(*top("a.png", background=navy)).contrast(navy) > 3
    assert printed(look_of(tmp_path, "🇯🇵"))[1, 160, :3].max() < 200


def test_art_cropped_tight_on_white_is_no_flag(tmp_path):
    image = Image.new("RGB", (450, 300), "white")
    ImageDraw.Draw(image).ellipse((0, 0, 449, 299), "red")
    image.save(tmp_path / "a.png")
    assert look_of(tmp_path, "a.png").mask.mean() == pytest.approx(np.pi / 4, abs=0.03)


def test_a_colour_gives_a_photo_a_ring(tmp_path):
    photo(1).save(tmp_path / "a.jpg")
    look = look_of(tmp_path, {"image": "a.jpg", "edge": "teal"})
    assert tuple(printed(look)[5, 160, :3]) == tuple(printed(look)[160, -6, :3]) == TEAL
    assert stray_ink(look) == 0


def test_a_colour_gives_a_cut_out_a_sticker_edge(tmp_path):
    lifted = photo(1, (400, 400))
    lifted.putalpha(clip_art((0, 0, 0, 0)).getchannel("A"))
    lifted.save(tmp_path / "a.png")
    assert look_of(tmp_path, "a.png").mask.mean() == pytest.approx(0.5, abs=0.03)
    look = look_of(tmp_path, {"image": "a.png", "edge": "teal"})
    pixels = printed(look)
    for column in (40, 160, 280):
        solid = pixels[pixels[:, column, 3] == 255, column, :3]
        assert tuple(solid[2]) == tuple(solid[-3]) == TEAL != tuple(solid[len(solid) * 3 // 5])
    assert stray_ink(look) == 0


def test_outline_says_when_it_cuts_nothing_out(tmp_path):
    photo(1).save(tmp_path / "a.jpg")
    clip_art("white").convert("RGB").save(tmp_path / "b.jpg")
    (warning,) = load(tmp_path, [{"image": ".", "crop": "outline"}]).warnings
    assert "can cut nothing out of `a.jpg`" in warning


@pytest.mark.slow_unless(caption="Maximilian")
@pytest.mark.parametrize("caption", ["Jo", "Maximilian", "My very best friend Ben", "Rex 🐾"])
@pytest.mark.parametrize(
    "options", [{"focus": "top"}, {"focus": "top", "crop": "square"}, {"image": "🐶"}]
)
def test_a_caption_is_part_of_its_picture_and_hardly_shrinks_it(tmp_path, options, caption):
    photo(1).save(tmp_path / "a.jpg")
    look = look_of(tmp_path, {"image": "a.jpg", "caption": caption} | options)
    assert (look.name, stray_ink(look)) == (caption, 0)
    assert (printed(look)[1:-1, :, 3] > 128).any(axis=1).all(), "no gap lies between them"
    scale = look.drawing.drawing.transform.a
    assert look.mask.shape[1] <= scale * 320 + 1, "it is no wider than the picture"
    assert scale * radius(look.uncaptioned) / radius(look) >= 0.85


def radius(look):
    rows, columns = np.nonzero(look.mask)
    return enclosing_radius(convex_hull(np.column_stack([columns, rows]).astype(float))) / max(
        look.mask.shape
    )
