"""A list is read as it was when its deck was built, whatever the computer or the release."""

import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from deckgen import build
from deckgen.cli import check

STORED = Path(__file__).parent.parent / "stored" / "lists"
QUICK = {"layout.effort": "draft"}
POLISH = "koń,horse\nżaba,frog\nsłoń,elephant\nkot,cat\npies,dog\nryba,fish\nlis,fox\n"
FARM = ["la chèvre", "l'œuf", "chat", "chien", "âne", "loup", "ours"]
# Each is named for the record that a release wrote of it: its text, and how that was saved.
FILES = {
    "first-times.csv": ("".join(f"{n * 6},{n}×6\n" for n in range(2, 9)), "cp1252"),
    "first-dos.txt": ("Bär\nLöwe\nKäfer\nHund\nMaus\nFuchs\nIgel\n", "cp850"),
    "first-spec.yaml": ("symbols: [szőlő, tűz, körte, alma, kutya, macska, hal]\n", "cp1250"),
    "second-polish.csv": (POLISH, "cp1250"),
    "second-greetings.txt": (
        "Good morning everyone\nSee you later\n\nhello\ngoodbye\nplease\nthanks\nsorry\n",
        "utf-8",
    ),
    "second-codes.csv": (
        "Bus,coach,A-101\nZug,train,A-102\nBoot,boat,A-103\nRad,bike,A-104\nAuto,car,A-105\n"
        "Kran,crane,A-106\nTram,streetcar,A-107\n",
        "utf-8",
    ),
    "first-dashes.txt": (
        "le chat - cat\nle chien - dog\nle lit - bed\nla mer - sea\nle feu - fire\n"
        "le riz - rice\nbonjour\n",
        "utf-8",
    ),
}


def faces(record):
    return [sorted(mark["face"] for mark in card["layout"]) for card in record["cards"]]


def rebuilt(file, **overrides):
    build(file, file.parent / "out", formats="pdf", overrides=QUICK | overrides)
    return json.loads((file.parent / "out" / f"{file.stem}.json").read_bytes())


@pytest.fixture(autouse=True)
def a_greek_computer(monkeypatch):
    monkeypatch.setattr("locale.getencoding", lambda: "cp1253")


def as_a_release_left_it(folder, name):
    file, (text, encoding) = folder / name, FILES[name]
    file.write_bytes(text.encode(encoding))
    (folder / "out").mkdir()
    stored = Path(shutil.copy(STORED / f"{file.stem}.json", folder / "out"))
    return file, json.loads(stored.read_bytes())


@pytest.mark.parametrize("name", FILES)
def test_an_earlier_releases_record_gives_the_reading(tmp_path, name):
    file, before = as_a_release_left_it(tmp_path, name)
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


def test_check_and_later_builds_keep_that_reading_though_a_word_changes(tmp_path):
    file, before = as_a_release_left_it(tmp_path, "second-codes.csv")
    assert faces(rebuilt(file)) == faces(before)
    file.write_text(FILES[file.name][0].replace("coach", "omnibus"), encoding="utf-8")

    def checked(folder):
        return CliRunner().invoke(check.command, [str(file), "-o", str(tmp_path / folder)]).output

    assert "Bus | omnibus | A-101" in checked("out")
    assert "Bus | omnibus\n" in checked("elsewhere")


def test_a_title_that_was_left_out_then_is_not_brought_back(tmp_path):
    file, before = as_a_release_left_it(tmp_path, "second-greetings.txt")
    file.write_text("Unit 3 phrases\n" + FILES[file.name][0], encoding="utf-8")
    assert faces(rebuilt(file)) == faces(before)


def spec_with_an_encoding(folder, saved_as):
    (folder / "farm.txt").write_bytes("\n".join(FARM).encode(saved_as))
    (spec := folder / "second-garbled.yaml").write_text(
        "symbols: farm.txt\nlists: {encoding: cp1252}"
    )
    return spec


@pytest.mark.parametrize("saved_as", ["cp1252", "utf-8", "utf-8-sig"])
def test_the_specs_code_page_leaves_a_unicode_list_alone(tmp_path, saved_as):
    record = rebuilt(spec_with_an_encoding(tmp_path, saved_as))
    assert [symbol["name"] for symbol in record["symbols"]] == FARM


def test_a_deck_that_a_release_garbled_by_the_specs_code_page_is_reprinted_as_it_is(tmp_path):
    spec, out = spec_with_an_encoding(tmp_path, "utf-8"), tmp_path / "out"
    out.mkdir()
    before = json.loads(Path(shutil.copy(STORED / "second-garbled.json", out)).read_bytes())
    reprint = build(spec, out, formats="pdf", overrides=QUICK | {"print.only": 2})
    assert "as an earlier release read it" in reprint.warnings[0]
    assert faces(rebuilt(spec)) == faces(rebuilt(spec)) == faces(before)
