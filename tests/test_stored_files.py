"""What users stored with a release opens in every later one. Never regenerate tests/stored."""

import json
import shutil
from pathlib import Path

import pytest

import deckgen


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
