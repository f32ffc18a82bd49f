"""A list that is not Unicode is read as it was when its deck was built, whatever the computer."""

import json
import shutil
from pathlib import Path

import pytest

from deckgen import build

STORED = Path(__file__).parent.parent / "stored" / "encodings"
QUICK = {"layout.effort": "draft"}
POLISH = "koń,horse\nżaba,frog\nsłoń,elephant\nkot,cat\npies,dog\nryba,fish\nlis,fox\n"
# Each is named for the record that a release wrote of it: its text, and how that was saved.
FILES = {
    "first-times.csv": ("".join(f"{n * 6},{n}×6\n" for n in range(2, 9)), "cp1252"),
    "first-dos.txt": ("Bär\nLöwe\nKäfer\nHund\nMaus\nFuchs\nIgel\n", "cp850"),
    "first-spec.yaml": ("symbols: [szőlő, tűz, körte, alma, kutya, macska, hal]\n", "cp1250"),
    "second-polish.csv": (POLISH, "cp1250"),
}


def faces(record):
    return [sorted(mark["face"] for mark in card["layout"]) for card in record["cards"]]


def rebuilt(file, **overrides):
    build(file, file.parent / "out", formats="pdf", overrides=QUICK | overrides)
    return json.loads((file.parent / "out" / f"{file.stem}.json").read_bytes())


@pytest.fixture(autouse=True)
def a_greek_computer(monkeypatch):
    monkeypatch.setattr("locale.getencoding", lambda: "cp1253")


@pytest.mark.parametrize("name", FILES)
def test_an_earlier_releases_record_gives_the_encoding(tmp_path, name):
    file, (text, encoding) = tmp_path / name, FILES[name]
    file.write_bytes(text.encode(encoding))
    (tmp_path / "out").mkdir()
    stored = Path(shutil.copy(STORED / f"{file.stem}.json", tmp_path / "out"))
    before = json.loads(stored.read_bytes())
    after = rebuilt(file)
    assert [s["fingerprint"] for s in after["symbols"]] == [
        s["fingerprint"] for s in before["symbols"]
    ]
    assert [card["symbols"] for card in after["cards"]] == [
        card["symbols"] for card in before["cards"]
    ]


def test_the_encoding_is_recorded_until_the_list_is_saved_as_unicode(tmp_path):
    (file := tmp_path / "pets.csv").write_bytes(POLISH.encode("cp1250"))
    first = rebuilt(file, **{"words.language": "pl"})
    assert first["encodings"] == {"pets.csv": "cp1250"} and first["symbols"][0]["name"] == "koń"
    assert faces(rebuilt(file)) == faces(first)
    file.write_text(POLISH, encoding="utf-8")
    last = rebuilt(file)
    assert faces(last) == faces(first) and "encodings" not in last
