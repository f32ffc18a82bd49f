"""A reprint frames each picture as the lost card did."""

import json
import shutil
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageDraw

import deckgen
from deckgen.pipeline.plan import plan
from deckgen.pipeline.render import render_deck
from deckgen.pipeline.reporter import Reporter
from tests.artwork.helpers import printed
from tests.artwork.pictures.scenes import save_old_deck

# Written by the first release, from the pictures and the options below.
STORED = Path(__file__).parents[1] / "stored/first-release-photos.json"
OPTIONS = {"layout.effort": "draft", "pictures.captions": True}


@pytest.fixture
def folder(tmp_path):
    save_old_deck(tmp_path / "old")
    return tmp_path / "old"


def test_a_deck_of_the_first_release_is_reprinted_as_it_was(folder, tmp_path):
    shutil.copy(STORED, tmp_path / "old.json")
    spec = deckgen.load_spec(folder, overrides=OPTIONS | {"print.only": "1-7"})
    planned = plan(spec, Reporter(), output=tmp_path).decks[0]
    record = json.loads(STORED.read_bytes())
    deck = render_deck(planned, Reporter()).deck
    for card, before in zip(deck.cards, record["cards"], strict=True):
        assert list(card.symbols) == before["symbols"]
        places = [v for mark in card.marks for v in (mark.placement.x, mark.placement.diameter)]
        wanted = [v for mark in before["layout"] for v in (mark["x_mm"], mark["size_mm"])]
        assert places == pytest.approx(wanted, abs=0.01)
    looks = {symbol.name: symbol.looks[0] for symbol in deck.symbols}
    assert looks["aunt anna"].record["frame"] == pytest.approx([0.207, 0, 0.793, 1], abs=0.001)
    assert (printed(looks["halves"].uncaptioned)[2:-2, 2:-2, 1] < 50).all(), (
        "its white was cut away"
    )


def test_a_reprint_keeps_the_recorded_frames_and_edges(folder, tmp_path):
    def reprint(**changes):
        overrides = OPTIONS | {"print.only": "1-3"} | changes
        deckgen.build(folder, tmp_path / "out", formats="pdf", overrides=overrides)
        return (tmp_path / "out/old-reprint.pdf").read_bytes()

    deckgen.build(folder, tmp_path / "out", formats="pdf", overrides=OPTIONS)
    (anna,) = json.loads((tmp_path / "out/old.json").read_bytes())["symbols"][0]["faces"]
    assert anna["frame"][0] < 160 / 512 < 295 / 512 < anna["frame"][2] < 0.72
    changes = {"zoom": 3, "focus": "bottom", "edge": "red", "crop": "square"}
    assert reprint() == reprint(**{f"pictures.{key}": value for key, value in changes.items()})
    with pytest.raises(deckgen.DeckgenError, match="the caption of `aunt anna` has changed"):
        reprint(**{"pictures.captions": False})


def test_a_logo_that_covered_the_first_releases_backs_covers_the_reprints(folder, tmp_path):
    logo = Image.new("RGBA", (600, 600))
    ImageDraw.Draw(logo).ellipse((0, 0, 599, 599), "gold")
    logo.save(tmp_path / "logo.png")
    shutil.copy(STORED, tmp_path / "old.json")
    options = OPTIONS | {"print.backs": str(tmp_path / "logo.png"), "print.back_colour": "blue"}

    def has_blue(name, **more):
        deckgen.build(folder, tmp_path, formats="pdf", overrides=options | more)
        back = pypdfium2.PdfDocument((tmp_path / name).read_bytes())[1].render(0.5).to_pil()
        return (0, 0, 255) in {colour for _, colour in back.convert("RGB").getcolors(10**6)}

    assert not has_blue("old-reprint.pdf", **{"print.only": "1"})
    assert has_blue("old-cards.pdf")
