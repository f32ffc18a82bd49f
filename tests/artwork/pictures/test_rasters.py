import io
import struct

import numpy as np
import pytest
from PIL import Image, ImageCms, ImageEnhance, ImageOps

from deckgen.artwork.checks.quality import resolution_warnings
from deckgen.artwork.drawing.loader import load_symbols
from deckgen.artwork.faces import ArtOptions
from deckgen.scene import Document, Page
from deckgen.writers import write_pdf, write_svg
from tests.artwork.helpers import (
    clip_art,
    gather,
    load,
    look_of,
    photo,
    printed,
    problems,
    stray_ink,
)

RED = (200, 0, 56)


def middle(look):
    pixels = printed(look)
    return tuple(pixels[pixels.shape[0] // 2, pixels.shape[1] // 2, :3])


def difference(look, image):
    pixels = printed(look)[..., :3]
    return np.abs(pixels - np.asarray(image.resize(pixels.shape[1::-1]))).mean()


@pytest.mark.parametrize("suffix", ["JPG", "png", "webp", "avif", "gif", "bmp", "tiff", "heic"])
@pytest.mark.slow_unless(suffix=["JPG", "png", "heic"])
def test_every_format(tmp_path, suffix):
    if suffix == "heic":
        pytest.importorskip("pillow_heif").from_pillow(photo(1)).save(tmp_path / "a.heic")
    else:
        photo(1).save(tmp_path / f"a.{suffix}")
    assert difference(look_of(tmp_path, {"image": f"a.{suffix}", "crop": "none"}), photo(1)) < 7


@pytest.mark.parametrize("suffix", ["jpg", "tiff", "png", "webp", "avif"])
@pytest.mark.parametrize("orientation", [2, 3, 5, 6, 8])
def test_photos_are_turned_upright(tmp_path, suffix, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    photo(1, (120, 90)).save(file := tmp_path / f"a.{suffix}", exif=exif)
    upright = ImageOps.exif_transpose(Image.open(io.BytesIO(file.read_bytes()))).convert("RGB")
    assert difference(look_of(tmp_path, {"image": file.name, "crop": "none"}), upright) < 7


@pytest.mark.parametrize(
    ("image", "file", "colour"),
    [
        (Image.new("I;16", (50, 50), 128 * 257), "a.png", (128, 128, 128)),
        (Image.new("F", (50, 50), 0.5), "a.tiff", (128, 128, 128)),
        (Image.new("LA", (50, 50), (90, 255)), "a.png", (90, 90, 90)),
        (Image.new("CMYK", (50, 50), (0, 255, 255, 0)), "a.jpg", (255, 0, 0)),
    ],
)
def test_colour_modes(tmp_path, image, file, colour):
    image.save(tmp_path / file)
    assert middle(look_of(tmp_path, file)) == pytest.approx(colour, abs=3)


def test_a_colour_profile_is_applied(tmp_path):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"____").replace(b"bXYZ", b"rXYZ").replace(b"____", b"bXYZ")
    swapped = swapped.replace("sRGB".encode("utf-16-be"), "sBGR".encode("utf-16-be"))
    Image.new("RGB", (50, 50), RED).save(tmp_path / "a.png", icc_profile=swapped)
    assert middle(look_of(tmp_path, "a.png")) == pytest.approx(RED[::-1], abs=3)


def test_a_round_photo_keeps_its_focus(tmp_path):
    image = Image.new("RGB", (900, 300), "blue")
    image.paste(RED, (0, 0, 300, 300))
    image.save(tmp_path / "a.png")
    look = look_of(tmp_path, {"image": "a.png", "crop": "circle"})
    assert look.mask.mean() == pytest.approx(np.pi / 4, abs=0.01)
    assert (middle(look), stray_ink(look)) == ((0, 0, 255), 0)
    assert middle(look_of(tmp_path, {"image": "a.png", "focus": "left"})) == RED
    assert look_of(tmp_path, {"image": "a.png", "crop": "square"}).mask.all()


def test_a_white_sky_does_not_make_clip_art(tmp_path):
    image = photo(1)
    image.paste("white", (0, 0, 400, 170))
    image.save(tmp_path / "a.jpg")
    assert look_of(tmp_path, "a.jpg").record["shape"] == "rounded"


@pytest.mark.parametrize("size", [40, 400, 1500])
@pytest.mark.parametrize(
    ("background", "mode", "file"),
    [((0, 0, 0, 0), "RGBA", "a.png"), ("white", "RGB", "a.png"), ("white", "RGB", "a.jpg")],
)
@pytest.mark.slow_unless(size=400)
def test_clip_art_packs_by_its_outline(tmp_path, background, mode, file, size):
    clip_art(background, size=size).convert(mode).save(tmp_path / file)
    look = look_of(tmp_path, file)
    loose = 0.06 if size > 100 else 0.25
    assert look.mask.shape[0] / look.mask.shape[1] == pytest.approx(0.5, abs=loose)
    assert look.mask.mean() == pytest.approx(0.5, abs=loose)
    assert stray_ink(look) == 0
    assert size < 100 or min(printed(look)[107, 160]) > 245, "the eye stays white and solid"


def test_palette_transparency(tmp_path):
    clip_art((0, 0, 0, 0)).save(tmp_path / "a.gif")
    assert look_of(tmp_path, "a.gif").mask.mean() == pytest.approx(0.5, abs=0.05)


@pytest.mark.parametrize("size", [400, 1500])
def test_flat_colour_is_exact_and_has_no_dark_fringe(tmp_path, size):
    clip_art((0, 0, 0, 0), (224, 196, 0), size).save(tmp_path / "a.png")
    pixels = printed(look_of(tmp_path, "a.png"), side=100)
    assert tuple(pixels[45, 25]) == (224, 196, 0, 255)
    assert pixels[pixels[..., 3] > 60, 0].min() > 215


@pytest.mark.parametrize("background", [None, (0, 0, 0, 0)])
def test_a_large_photo_shrinks_and_loses_its_metadata(tmp_path, background):
    exif = Image.Exif()
    exif[0x010E] = "12 Secret Street"
    grain = np.random.default_rng(1).integers(0, 40, (1200, 1600, 3), np.uint8) // 2
    image = Image.fromarray(np.asarray(photo(1, (1600, 1200))) // 2 + grain)
    if background:
        image.putalpha(clip_art(background).getchannel("A").resize(image.size))
    file = "a.tiff" if background else "a.jpg"
    image.save(tmp_path / file, exif=exif, comment="12 Secret Street")
    look = look_of(tmp_path, file)
    stored = getattr(look.drawing.drawing, "children", [look.drawing.drawing])[0]
    assert max(Image.open(io.BytesIO(stored.data)).size) <= 600
    assert look.pixels == pytest.approx(1200 if background else 1600, rel=0.02)
    page = Page(100, 100, (look.drawing,))
    pdf = write_pdf(Document("", (page,)))
    assert len(pdf) < 100_000
    assert b"Secret" not in stored.data + pdf + write_svg(page)


def test_every_unusable_picture_is_named(tmp_path):
    photo(1).save(tmp_path / "cut.jpg")
    whole = (tmp_path / "cut.jpg").read_bytes()
    (tmp_path / "cut.jpg").write_bytes(whole[: len(whole) // 2])
    (tmp_path / "empty.png").write_bytes(b"")
    frame = whole.index(b"\xff\xc0") + 5
    huge = whole[:frame] + struct.pack(">HH", 30_000, 30_000) + whole[frame + 4 :]
    (tmp_path / "huge.jpg").write_bytes(huge)
    Image.new("RGBA", (9, 9)).save(tmp_path / "none.png")
    Image.new("RGB", (9, 9), "white").save(tmp_path / "white.png")
    assert [problem.what[:22] for problem in problems(tmp_path, ".")] == [
        "`cut.jpg` is damaged, ",
        "`empty.png` is damaged",
        "`huge.jpg` is over the",
        "`none.png` is blank: i",
        "`white.png` is blank: ",
    ]


def test_the_same_pixels_in_two_formats_are_an_error(tmp_path):
    photo(1).save(tmp_path / "a.png")
    photo(1).save(tmp_path / "b.bmp")
    assert problems(tmp_path, ".")[0].what == "`a.png` and `b.bmp` are the same picture"


@pytest.mark.parametrize(
    "copy",
    [
        photo(1, (200, 150)),
        photo(1).transpose(Image.Transpose.ROTATE_90),
        ImageEnhance.Brightness(photo(1)).enhance(1.15),
    ],
)
def test_only_near_copies_are_warned_of(tmp_path, copy):
    for seed in range(1, 9):
        photo(seed).save(tmp_path / f"{seed}.jpg")
    copy.save(tmp_path / "copy.jpg")
    (warning,) = load(tmp_path, ".").warnings
    assert warning.startswith("`1.jpg` and `copy.jpg` look nearly the same")


def test_coarse_pictures_are_warned_of(tmp_path):
    photo(1, (150, 150)).save(tmp_path / "small.png")
    look = look_of(tmp_path, "small.png")
    assert resolution_warnings({look: 25}) == []
    assert "small (127 dpi)" in resolution_warnings({look: 30})[0].text


def test_the_cache_serves_only_unchanged_files(tmp_path):
    def drawing():
        loaded = load_symbols(gather(tmp_path, ".").sources, ArtOptions(40, cache=cache))
        return loaded.symbols[0].looks[0].drawing.drawing

    cache = {}
    photo(1).save(tmp_path / "a.jpg")
    first = drawing()
    assert drawing() is first
    photo(2).save(tmp_path / "a.jpg")
    assert drawing() != first


def test_an_uncropped_photos_mask_has_the_shape_of_its_stored_pixels(tmp_path):
    """One row more or less moves every symbol on its cards."""
    photo(1, (1600, 1200)).save(tmp_path / "a.jpg")
    sources = gather(tmp_path, ".", crop="none").sources
    (look,) = load_symbols(sources, ArtOptions(38)).symbols[0].looks
    assert Image.open(io.BytesIO(look.drawing.drawing.data)).size == (449, 337)
    assert look.mask.shape == (241, 320) and look.mask.all()
