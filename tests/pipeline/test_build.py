import json
import shutil
from dataclasses import replace
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageDraw

import deckgen
from deckgen import DeckgenError
from deckgen.files import bundled_specs
from deckgen.pipeline import render
from deckgen.pipeline.plan import plan
from deckgen.pipeline.reporter import Reporter

SMALL = {"design.per_card": 3, "layout.effort": "draft"}


def record_of(built):
    return json.loads(built.files[-1].read_text(encoding="utf-8"))


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def draw_pictures(folder, count):
    folder.mkdir(exist_ok=True)
    for number in range(count):
        image = Image.new("RGBA", (500, 500))
        ImageDraw.Draw(image).regular_polygon(
            (250, 250, 240), 3 + number, fill=(30 * number, 90, 0)
        )
        image.save(folder / f"{number}.png")


@pytest.mark.slow_unless(name=["starter", "first-words", "dobble"])
@pytest.mark.parametrize("name", bundled_specs())
def test_every_bundled_spec_builds(name, tmp_path):
    built = deckgen.build(name, output=tmp_path)
    assert not built.warnings
    assert {tmp_path / file for file in record_of(built)["files"]} == set(built.files)
    assert {tmp_path / file for file in contents(tmp_path)} == set(built.files)
    for file in tmp_path.glob("*.pdf"):
        assert len(pypdfium2.PdfDocument(file)) > 0
        assert file.read_bytes().count(b"/BaseFont") == file.read_bytes().count(b"/FontFile2")
    if name == "dobble":
        assert "1,596 pairs checked: each shares exactly 1 symbol" in built.notes
        assert len(list(tmp_path.glob("dobble-svg/card-??.svg"))) == 57
        assert (tmp_path / "dobble-cards.pdf").stat().st_size < 500_000


def test_twin_has_its_doubled_pairs_on_the_two_tetrahedra(tmp_path):
    record = record_of(deckgen.build("twin", tmp_path, overrides={"layout.effort": "draft"}))
    on = {
        symbol["name"]: {n for n, card in enumerate(record["cards"]) if index in card["symbols"]}
        for index, symbol in enumerate(record["symbols"])
    }
    assert [len(cards) for cards in on.values()] == [4] * 28
    assert on["yin"] == on["yang"]
    assert on["north pole"] == on["south pole"] == set(range(8)) - on["yin"]


def test_a_seed_changes_the_layout_and_not_the_deck(tmp_path):
    one, two = (
        record_of(deckgen.build("dobble", tmp_path, overrides=SMALL | {"seed": seed}))["cards"]
        for seed in (1, 2)
    )
    assert [card["symbols"] for card in one] == [card["symbols"] for card in two]
    assert [card["layout"] for card in one] != [card["layout"] for card in two]


def test_a_fault_after_the_design_is_caught_before_printing(tmp_path, monkeypatch):
    def misdeal(*arguments, real=render.deal, **options):
        deck, warnings = real(*arguments, **options)
        first = deck.cards[0]
        stranger = next(s for index, s in enumerate(deck.symbols) if index not in first.symbols)
        marks = (replace(first.marks[0], look=stranger.looks[0]), *first.marks[1:])
        return replace(deck, cards=(replace(first, marks=marks), *deck.cards[1:])), warnings

    monkeypatch.setattr(render, "deal", misdeal)
    with pytest.raises(DeckgenError, match="failed its check"):
        deckgen.build("dobble", tmp_path, overrides=SMALL)
    assert not contents(tmp_path)


def test_the_picture_folder_can_be_the_output_folder(tmp_path):
    folder = tmp_path / "mine"
    draw_pictures(folder, 8)
    originals = contents(folder)
    first = deckgen.build(folder, folder, formats="pdf,svg,png")
    after_first = contents(folder)
    second = deckgen.build(folder, folder, formats="pdf,svg,png")
    assert contents(folder) == after_first
    assert originals.items() <= after_first.items()
    assert first.warnings == second.warnings
    (left_out,) = (note for note in second.notes if note.startswith("Left out"))
    assert "no place for them: 7. To keep them all, add 5 more for a full deck of 13" in left_out


def test_a_smaller_build_leaves_no_stale_cards(tmp_path):
    deckgen.build("dobble", tmp_path, overrides=SMALL | {"design.per_card": 4})
    deckgen.build("dobble", tmp_path, overrides=SMALL)
    assert len(list(tmp_path.glob("dobble-svg/*"))) == 7


def test_a_listing_prints_with_its_own_words(tmp_path):
    (tmp_path / "cards.txt").write_text("sun, moon\nmoon, star\nstar, sun\n")
    draw_pictures(tmp_path / "moon", 2)
    (tmp_path / "own.yaml").write_text("design: {file: cards.txt}\n")
    record = record_of(deckgen.build(tmp_path / "own.yaml", tmp_path / "out"))
    names = [symbol["name"] for symbol in record["symbols"]]
    hands = [{names[symbol] for symbol in card["symbols"]} for card in record["cards"]]
    assert hands == [{"sun", "moon"}, {"moon", "star"}, {"star", "sun"}]


def test_a_design_beyond_the_bundled_art_says_so(tmp_path):
    with pytest.raises(DeckgenError, match=r"needs 273 symbols.*in the bundled set `classic`"):
        deckgen.build("dobble", tmp_path, overrides={"design.per_card": 17})


@pytest.fixture(scope="module")
def first_print(tmp_path_factory):
    folder = tmp_path_factory.mktemp("printed")
    draw_pictures(folder / "mine", 7)
    deckgen.build(folder / "mine", folder / "out")
    return folder


class TestReprint:
    @pytest.fixture
    def reprint(self, first_print, tmp_path):
        shutil.copytree(first_print, tmp_path, dirs_exist_ok=True)
        return lambda **more: deckgen.build(
            tmp_path / "mine", tmp_path / "out", overrides={"print.only": [2, 5]} | more
        )

    def test_adds_one_file_and_keeps_the_rest(self, reprint, tmp_path):
        before = contents(tmp_path / "out")
        assert len(record_of(reprint())["cards"]) == 7
        changed = {file.name for file, _ in contents(tmp_path / "out").items() ^ before.items()}
        assert changed == {"mine-reprint.pdf", "mine.json"}

    def test_refuses_after_a_picture_is_swapped(self, reprint, tmp_path):
        Image.new("RGB", (400, 400), "navy").save(tmp_path / "mine/3.png")
        with pytest.raises(DeckgenError, match="the art of `3` has changed"):
            reprint()

    def test_refuses_another_card_size(self, reprint):
        with pytest.raises(DeckgenError, match="circles of 85 × 85 mm"):
            reprint(**{"card.size": 70})

    def test_refuses_without_the_record(self, reprint, tmp_path):
        (tmp_path / "out/mine.json").unlink()
        with pytest.raises(DeckgenError, match="which is missing"):
            reprint()

    def test_refuses_a_card_that_is_not_there(self, reprint):
        with pytest.raises(DeckgenError, match="there is no card 8"):
            reprint(**{"print.only": 8})


def test_the_public_api_is_all_there():
    assert {"build", "load_spec", "find_design", "verify", "DeckgenError"} <= set(deckgen.__all__)
    assert all(callable(getattr(deckgen, name)) for name in deckgen.__all__)


def test_a_rule_alone_is_not_padded_out_with_bundled_art(tmp_path):
    with pytest.raises(DeckgenError, match="impossible"):
        deckgen.build(
            "dobble",
            tmp_path,
            overrides={"symbols": None, "design": {"flip": 2, "shared": 2, "per_card": 7}},
        )


def test_captions_reach_the_art_that_a_design_brings_with_it():
    spec = deckgen.load_spec("twin", overrides={"symbols": None, "pictures.captions": True})
    sources = plan(spec, Reporter()).decks[0].choice.sources
    assert [source.faces[0].caption for source in sources] == [source.name for source in sources]


def test_card_art_that_cannot_be_read_is_refused_by_the_plan(tmp_path, monkeypatch):
    def locked(path, *arguments, real=Path.open, **options):
        if path.name == "0.png":
            raise PermissionError(13, "Permission denied")
        return real(path, *arguments, **options)

    draw_pictures(tmp_path, 1)
    spec = deckgen.load_spec("dobble", overrides=SMALL | {"card.art": str(tmp_path / "0.png")})
    monkeypatch.setattr(Path, "open", locked)
    with pytest.raises(DeckgenError, match="cannot be read") as refusal:
        plan(spec, Reporter())
    assert [problem.key for problem in refusal.value.problems] == ["card.art"]
