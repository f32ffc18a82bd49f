import pytest
import skimage.data
from PIL import Image, ImageDraw

from deckgen.errors import DeckgenError
from deckgen.scene import Colour
from tests.artwork.pictures.scenes import scene
from tests.outputs.support import (
    POKER,
    around,
    blobs,
    content,
    disc_deck,
    inked,
    last_page,
    painted,
    pdf,
    pixels,
    planned,
    words,
)

RED, BLUE, NAVY = (200, 0, 0), (0, 90, 200), (0, 0, 128)


def test_a_picture_of_the_cards_proportions_fits_the_cut_and_runs_on_beyond_it(tmp_path):
    image = Image.new("RGB", (630, 880), BLUE)
    image.paste(RED, (40, 40, 590, 840))
    image.save(tmp_path / "back.png")
    printing = planned(disc_deck(POKER), folder=tmp_path, backs="back.png", bleed="3mm")
    back = pixels(last_page(printing))
    (x, y, width, height), *_ = blobs(painted(back, RED))
    assert sorted((width, height)) == pytest.approx([55, 80], abs=0.25)
    assert inked(around(back, x, y, 34.2)).all()
    assert content(printing, "x-cards.pdf").count(b"/Subtype /Image") == 1
    assert not printing.warnings


def test_a_cut_out_stands_whole_on_the_back_colour(tmp_path):
    image = Image.new("RGBA", (900, 300))
    ImageDraw.Draw(image).ellipse((0, 0, 899, 299), RED)
    image.save(tmp_path / "logo.png")
    printing = planned(disc_deck(), folder=tmp_path, backs="logo.png", back_colour="navy")
    back = pixels(last_page(printing))
    (_, _, width, height), *_ = blobs(painted(back, RED))
    assert 65 < width < 78 and width / height == pytest.approx(3, abs=0.05)
    assert blobs(painted(back, NAVY))[0][2:] == pytest.approx((87, 87), abs=0.3)


@pytest.mark.parametrize("ink", [NAVY, (255, 250, 220)])
def test_with_no_colour_chosen_a_cut_out_gets_one_that_it_shows_up_on(tmp_path, ink):
    image = Image.new("RGBA", (900, 300))
    ImageDraw.Draw(image).ellipse((0, 0, 899, 299), ink)
    image.save(tmp_path / "logo.png")
    back = pixels(last_page(planned(disc_deck(), folder=tmp_path, backs="logo.png")))
    x, y, *_ = blobs(painted(back, ink))[0]
    assert Colour(*around(back, x, y + 30, 1)[0, 0].tolist()).contrast(Colour(*ink)) > 4.5


def test_a_small_photo_covers_the_card_with_a_warning(tmp_path):
    Image.new("RGB", (300, 200), RED).save(tmp_path / "photo.jpg")
    printing = planned(disc_deck(), folder=tmp_path, backs="photo.jpg")
    card = blobs(painted(pixels(last_page(printing)), RED))[0]
    assert card[2:] == pytest.approx((87, 87), abs=0.3)
    assert "60 dpi" in printing.warnings[0]


def test_a_file_that_is_no_picture_is_blamed_on_its_key(tmp_path):
    (tmp_path / "back.png").write_text("hello", encoding="utf-8")
    with pytest.raises(DeckgenError) as raised:
        planned(disc_deck(), folder=tmp_path, backs="back.png")
    assert raised.value.problems[0].key == "print.backs"


@pytest.mark.parametrize("draw", ["ellipse", "rectangle"])
def test_a_logo_of_any_shape_stands_whole_on_the_colour(tmp_path, draw):
    logo = Image.new("RGBA", (600, 600))
    getattr(ImageDraw.Draw(logo), draw)((40, 40, 560, 560), fill=(255, 215, 0))
    logo.save(tmp_path / "logo.png")
    options = {"backs": "logo.png", "back_colour": "teal", "back_text": "Hello", "copies": 2}
    back = pixels(pdf(planned(disc_deck(), folder=tmp_path, **options))[1])
    logos = blobs(painted(back, (255, 215, 0)))
    assert len(logos) == 6
    assert all(25 < width < 60 and abs(width - height) < 0.5 for _, _, width, height in logos)


@pytest.mark.parametrize(
    ("options", "lines"),
    [
        ({}, []),
        ({"back_title": True}, ["Our deck"]),
        ({"back_text": "<b>For you</b>"}, ["Our deck", "<b>For you</b>"]),
        ({"back_text": "For you", "back_title": False}, ["For you"]),
    ],
)
def test_a_photo_back_carries_the_words_that_are_asked_for(tmp_path, options, lines):
    Image.new("RGB", (900, 900), "orange").save(tmp_path / "photo.jpg")
    back = last_page(planned(disc_deck(), folder=tmp_path, backs="photo.jpg", **options))
    assert words(back).splitlines() == lines


def test_the_box_takes_its_own_picture_or_else_the_backs(tmp_path):
    for name in ("red", "lime"):
        Image.new("RGB", (900, 900), name).save(tmp_path / f"{name}.png")
    for options, colour in (({"box": True}, (255, 0, 0)), ({"box_art": "lime.png"}, (0, 255, 0))):
        box = pdf(planned(disc_deck(), folder=tmp_path, backs="red.png", **options), "box")[0]
        ((_, _, width, height),) = blobs(painted(pixels(box), colour), least=40)
        assert min(width, height) > 85


@pytest.mark.slow
def test_a_tall_photo_keeps_its_face_on_the_card(tmp_path):
    photo = Image.new("RGB", (512, 1500), "lime")
    photo.paste(Image.fromarray(skimage.data.astronaut()))
    photo.save(tmp_path / "tall.jpg", quality=95)
    back = pixels(last_page(planned(disc_deck(), folder=tmp_path, backs="tall.jpg")))
    assert painted(back, (0, 255, 0)).sum() < inked(back).sum() / 20


def test_a_whole_photo_is_large_on_a_round_back_and_clear_of_the_title(tmp_path):
    Image.new("RGB", (1200, 900), RED).save(tmp_path / "a.jpg")
    options = {"backs": {"image": "a.jpg", "crop": "rounded"}, "back_text": "For you"}
    red = painted(pixels(last_page(planned(disc_deck(), folder=tmp_path, **options))), RED)
    _, _, width, height = blobs(red, least=20)[0]
    assert width > 55 and width / height == pytest.approx(4 / 3, abs=0.02)


def test_a_group_is_shown_whole_since_one_of_them_may_not_have_been_found(tmp_path):
    group = scene((1500, 900), *((x, 400, 0.8) for x in (550, 750, 950)))
    group.paste(RED, (1350, 300, 1450, 400))
    group.save(tmp_path / "us.jpg", quality=95)
    back = pixels(last_page(planned(disc_deck(), folder=tmp_path, backs="us.jpg")))
    assert blobs(painted(back, RED), least=3)
