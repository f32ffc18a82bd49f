"""What users stored with a release opens in every later one. Never regenerate tests/stored."""

import json
import shutil
from pathlib import Path

import pytest

import deckgen
from deckgen.pipeline import render


@pytest.fixture
def stored(tmp_path):
    return shutil.copytree(Path(__file__).parent / "stored/format-1", tmp_path / "stored")


def hands(record):
    record = json.loads(record.read_text(encoding="utf-8"))
    return [{record["symbols"][s]["name"] for s in card["symbols"]} for card in record["cards"]]


def test_the_spec_gives_the_same_cards(stored, tmp_path):
    deckgen.build(stored / "zoo.yaml", tmp_path / "new", formats="pdf")
    assert hands(tmp_path / "new/zoo.json") == hands(stored / "zoo.json")


def test_the_record_can_be_verified_and_reprinted_from(stored):
    assert deckgen.verify(stored / "zoo.json").valid
    deckgen.build(stored / "zoo.yaml", stored, overrides={"print.only": 3})
    assert (stored / "zoo-reprint.pdf").is_file()


def test_a_reprinted_card_is_laid_out_as_the_lost_one_was(stored, monkeypatch):
    dealt = []
    real = render.deal
    monkeypatch.setattr(render, "deal", lambda *a, **k: dealt.append(real(*a, **k)) or dealt[-1])
    before = json.loads((stored / "zoo.json").read_bytes())["cards"][2]["layout"]
    deckgen.build(stored / "zoo.yaml", stored, overrides={"print.only": 3})
    ((card,),) = (deck.cards for deck, _ in dealt)
    for was, mark in zip(before, card.marks, strict=True):
        at = mark.placement
        recorded = [was[key] for key in ("x_mm", "y_mm", "size_mm", "angle")]
        assert [at.x, at.y, at.diameter, at.angle] == pytest.approx(recorded, abs=0.01)


def test_a_card_whose_old_places_no_longer_fit_is_laid_out_afresh(stored):
    record = json.loads((stored / "zoo.json").read_bytes())
    record["cards"][2]["layout"][0]["size_mm"] = 80
    (stored / "zoo.json").write_text(json.dumps(record), encoding="utf-8")
    assert deckgen.build(stored / "zoo.yaml", stored, overrides={"print.only": [2, 3]}).files
