"""What a family's own photos need: captions, frames that lose nobody, backs, and filling up."""

import json
import shutil
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageDraw

import deckgen
from deckgen.artwork.pictures.names import is_automatic_name
from tests.artwork.helpers import look_of, photo, printed
from tests.artwork.pictures.scenes import astronaut, head_box, save_gift, scene
from tests.artwork.pictures.test_framing import frame_of, holds
from tests.outputs.support import blobs, disc_deck, last_page, painted, pixels, planned

STORED = Path(__file__).parents[2] / "stored"
AUTOMATIC = """IMG_4101; IMG_E4101; img_0042; IMG_4101 (1); Copy of IMG_4101; DSC01234; DSCN0042;
_MG_0007; P1010001; 100_1234; GOPR0123; DJI_0001; PXL_20230704_120000123; 20230704_120000;
IMG-20230704-WA0001; WhatsApp Image 2023-07-04 at 12.00.00; Bildschirmfoto 2023-07-04 um 9.15.02;
Photo on 7-4-23 at 12.00.15; 1000012345; FB_IMG_1688472000; Snapchat-123456789; image0; image (3);
3F2504E0-4F89-11D3-9A0C-0305E82C3301; FullSizeRender; Scan 12; unnamed"""
CHOSEN = "Anna; cousin_tom; Sam 2019; Apollo 11; R2D2; 1984; 7; 1914-1918; picture; Imgard; Dede"


def test_a_name_that_a_camera_or_an_app_made_is_told_from_a_person_s():
    assert [n for n in AUTOMATIC.split(";") if not is_automatic_name(n.strip())] == []
    assert [n for n in CHOSEN.split(";") if is_automatic_name(n.strip())] == []


@pytest.fixture(scope="module")
def gift(tmp_path_factory):
    folder = tmp_path_factory.mktemp("gift")
    (folder / "photos").mkdir()
    for number in range(5):
        photo(number).save(folder / f"photos/IMG_410{number}.jpg")
    astronaut().save(folder / "photos/Eileen.jpg")
    scene((1000, 700), (400, 300, 1.2), (620, 330, 1.2)).save(folder / "photos/twins.jpg")
    spec = "symbols: [photos/, {set: animals, fill: true}]\npictures: {captions: own}\n"
    (folder / "gift.yaml").write_text(spec + "layout: {effort: draft}\n")
    built = deckgen.build(folder / "gift.yaml", folder / "out", formats=["pdf"])
    return built, json.loads((folder / "out/gift.json").read_text())


def test_only_names_that_a_person_chose_are_captions_and_a_note_names_the_rest(gift):
    built, record = gift
    captions = [symbol["faces"][0].get("caption") for symbol in record["symbols"]]
    assert [caption for caption in captions if caption] == ["Eileen", "twins"]
    assert any(note.startswith("No caption") and "`IMG 4104`" in note for note in built.notes)


def test_filling_up_stops_at_the_next_full_deck(gift):
    assert (len(gift[1]["symbols"]), len(gift[1]["cards"])) == (13, 13)


def test_a_group_is_the_largest_on_each_of_its_cards(gift):
    layouts = [card["layout"] for card in gift[1]["cards"]]
    sizes = [{mark["face"]: mark["size_mm"] for mark in layout} for layout in layouts]
    shares = [card["twins"] / max(card.values()) for card in sizes if "twins" in card]
    assert len(shares) == 4 and min(shares) > 0.85


@pytest.mark.slow
def test_a_gift_from_the_second_release_is_reprinted_with_its_caption_and_back(tmp_path):
    save_gift(tmp_path)
    shutil.copy(STORED / "second-release-gift.json", tmp_path / "gift.json")
    cards = json.loads((tmp_path / "gift.json").read_text())["cards"]
    lost = next(number for number, card in enumerate(cards, 1) if 0 in card["symbols"])
    deckgen.build(tmp_path / "gift.yaml", tmp_path, formats=["pdf"], overrides={"print.only": lost})
    front, back = map(pixels, pypdfium2.PdfDocument((tmp_path / "gift-reprint.pdf").read_bytes()))
    labels = [b for b in blobs(painted(front, (38, 54, 84)), least=4) if max(b[2:]) > 15]
    assert len(labels) == 1, "a camera's name was printed then"
    # The photo fills the card, slid towards the face, and so shows just a sliver of its green.
    ((_, _, width, height),) = blobs(painted(back, (0, 255, 0)), least=2)
    assert width < 12 and height > 30


@pytest.mark.parametrize("caption", ["Al", "Bartholomew", "Great-grandmother Wilhelmina"])
def test_a_caption_stays_under_the_chin_of_a_close_up(tmp_path, caption):
    close = astronaut().crop((135, 15, 315, 195)).resize((540, 540))
    ImageDraw.Draw(close).ellipse((255, 465, 285, 495), "lime")  # on the chin
    close.save(tmp_path / "a.jpg", quality=95)
    look = look_of(tmp_path, {"image": "a.jpg", "caption": caption})
    spot = (np.abs(printed(look)[..., :3].astype(int) - (0, 255, 0)).max(axis=2) < 90).nonzero()
    assert np.ptp(spot[0]) > 0.85 * np.ptp(spot[1]) > 0, "the spot is whole, so it is round"


def test_someone_whose_face_is_turned_away_stays_in_the_frame(tmp_path):
    both = Image.new("RGB", (1200, 800), (60, 110, 170))
    for x, image in ((900, astronaut()), (300, astronaut().rotate(180, center=(225, 118)))):
        both.paste(image.crop((135, 0, 315, 250)), (x - 90, 200))
    frame, shape = frame_of(tmp_path, both)
    assert shape == "rounded" and holds(frame, head_box(300, 318, 1))
    both.paste((60, 110, 170), (0, 0, 600, 800))
    assert frame_of(tmp_path, both)[1] == "circle"


@pytest.mark.parametrize(("length", "wanted"), [(200, "circle"), (1000, "rounded")])
def test_a_long_thing_keeps_its_ends(tmp_path, length, wanted):
    lake = Image.blend(Image.new("RGB", (1200, 750), (70, 120, 160)), photo(1, (1200, 750)), 0.2)
    box = [600 - length // 2, 280, 600 + length // 2, 480]
    lake.paste(astronaut().crop((300, 312, 500, 512)).resize((length, 200)), box[:2])
    frame, shape = frame_of(tmp_path, lake)
    assert shape == wanted and holds(frame, box)


def chins_on_the_back(folder, places, **options):
    """Each person has a lime spot on the chin."""
    image = scene((1600, 900), *((x, y, 1.2) for x, y in places))
    for x, y in places:
        ImageDraw.Draw(image).circle((x, y + 62), 16, "lime")
    image.save(folder / "all.jpg", quality=95)
    options.setdefault("backs", "all.jpg")
    printing = planned(disc_deck(), folder=folder, **options)
    backs = blobs(painted(pixels(last_page(printing)), (0, 255, 0)), least=0.5)
    return [width for _, _, width, _ in backs]


@pytest.mark.slow
def test_the_backs_lose_no_face_to_the_cut_or_the_title(tmp_path):
    filled = chins_on_the_back(tmp_path, [(800, 400)])
    cards = len(filled)
    wide = chins_on_the_back(tmp_path, [(150, 400), (800, 400), (1450, 400)])
    assert len(wide) == 3 * cards and max(wide) < 0.7 * min(filled)
    assert len(chins_on_the_back(tmp_path, [(800, 620)], back_text="With love")) == cards


def test_the_backs_take_a_crop_a_focus_and_a_zoom(tmp_path):
    def width(**framing):
        return max(chins_on_the_back(tmp_path, [(300, 400)], backs={"image": "all.jpg", **framing}))

    assert width(focus="19% 50%", zoom="2") == pytest.approx(2 * width(), rel=0.15)
    assert width(crop="none") < 0.7 * width()
