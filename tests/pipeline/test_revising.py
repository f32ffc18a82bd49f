"""With `printed`, every symbol keeps its cards, and only the cards that changed are printed."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
import yaml

import deckgen
from deckgen import DeckgenError
from tests.artwork.pictures.scenes import save_old_deck
from tests.outputs.support import pixels, words

STORED = Path(__file__).parents[1] / "stored"
NAMES, INKS = "bat cup elk jar key raven yak", "red blue green orange navy black teal"
WORDS = ["apple", "bread", "cheese", "dates", "eggs", "figs", "grapes"]
PAIRS = [{"faces": [word, word.upper() + "X"]} for word in WORDS]


class Studio:
    """A designer's folder: art, a spec, and the output."""

    def __init__(self, folder):
        self.folder, self.out = folder, folder / "out"
        (folder / "art").mkdir()
        for name, colour in zip(NAMES.split(), INKS.split(), strict=True):
            self.draw(name, colour)

    def draw(self, name, colour):
        (self.folder / f"art/{name}.svg").write_text(
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
            f'<path d="M0 0H9L4 8Z" fill="{colour}"/></svg>'
        )

    def build(self, name="zoo", formats="pdf", **keys):
        spec = {"symbols": "art", "layout": {"effort": "draft"}} | keys
        spec = {key: value for key, value in spec.items() if value}
        (self.folder / f"{name}.yaml").write_text(yaml.safe_dump(spec), encoding="utf-8")
        return deckgen.build(self.folder / f"{name}.yaml", self.out, formats=formats)

    def printed(self, **keys):
        """Builds a first version into v1/."""
        self.build(**keys)
        self.out.rename(self.folder / "v1")
        return self.record(folder="v1")

    def revise(self, print=None, **keys):
        printing = {"only": "changed"} | (print or {})
        return self.build(**{"printed": "v1/zoo.json", "print": printing} | keys)

    def record(self, name="zoo", folder="out"):
        return json.loads((self.folder / folder / f"{name}.json").read_bytes())

    def pdf(self, name, folder="out"):
        return pypdfium2.PdfDocument((self.folder / folder / f"{name}.pdf").read_bytes())


@pytest.fixture
def studio(tmp_path):
    return Studio(tmp_path)


def cards_with(record, name):
    hands = ([mark["face"] for mark in card["layout"]] for card in record["cards"])
    return [number for number, hand in enumerate(hands, 1) if name in hand]


def places(record, but=()):
    return [
        [[mark[key] for key in ("x_mm", "y_mm", "size_mm", "angle")] for mark in card["layout"]]
        for number, card in enumerate(record["cards"], 1)
        if number not in but
    ]


def assert_reprinted_alike(folder, name):
    """The first sheets, above the ruler. A record rounds places, which shades an edge's pixels."""
    files = (folder / f"{name}-{kind}.pdf" for kind in ("cards", "reprint"))
    first, again = (pixels(pypdfium2.PdfDocument(file.read_bytes())[0], 1) for file in files)
    assert np.abs(first - again)[:270].max() < 16


def test_a_renamed_file_keeps_its_cards_and_nothing_is_printed(studio):
    before = studio.printed()
    (studio.folder / "art/raven.svg").rename(studio.folder / "art/broom.svg")
    built = studio.revise(seed=5)
    after = studio.record()
    assert cards_with(after, "broom") == cards_with(before, "raven")
    assert (after["changed"], places(after)) == ([], places(before))
    assert "`raven` is now called `broom`: no card changes" in built.notes
    assert sorted(file.name for file in built.files) == ["zoo-guide.pdf", "zoo.json"]


def test_a_redrawn_symbol_changes_its_cards_alone_and_the_record_can_be_printed_from(studio):
    before = studio.printed(print={"backs": "pattern"})
    studio.draw("elk", "purple")
    exports = ["shop", "csv", "game-crafter", "tabletop-simulator", "cricut"]
    built = studio.revise({"backs": "pattern", "export": exports, "dpi": 30}, name="zoo-v2")
    after, changed = studio.record("zoo-v2"), cards_with(before, "elk")
    assert after["changed"] == changed == [1, 4, 6]
    assert places(after, but=changed) == places(before, but=changed)
    assert "the art of `elk` has changed: cards 1, 4 and 6" in built.notes
    assert [n for n, card in enumerate(after["cards"], 1) if card["printed"]] == changed
    assert after["title"] == "Zoo", "the backs must not give the new cards away"
    assert len(studio.pdf("zoo-v2-reprint-shop")) == 2 * 3
    assert all("-reprint-" in path.name for path in studio.out.iterdir() if path.is_dir())
    faces = sorted(
        file.stem for file in (studio.out / "zoo-v2-reprint-game-crafter").glob("card-*")
    )
    assert faces == ["card-01", "card-04", "card-06"]
    assert deckgen.verify(studio.out / "zoo-v2.csv").valid
    page = words(studio.pdf("zoo-v2-take-out")[0])
    assert page.count("elk") == 3 and all(f"Card {number}" in page for number in changed)

    shutil.copy(studio.out / "zoo-v2.json", studio.folder / "v2.json")
    studio.draw("yak", "brown")
    studio.revise({"backs": "pattern"}, printed="v2.json")
    assert studio.record()["changed"] == cards_with(before, "yak")


def test_a_new_symbol_takes_the_place_of_one_that_went_before_a_spare_does(studio):
    before = studio.printed(symbols=[*WORDS, "spare"])
    now = ["spare", *reversed(WORDS[1:]), "zebra"]
    built = studio.revise(symbols=now)
    after = studio.record()
    assert after["changed"] == cards_with(after, "zebra") == cards_with(before, "apple")
    assert all(cards_with(after, word) == cards_with(before, word) for word in WORDS[1:])
    assert any(text.endswith("them: spare. Remove a symbol to make room") for text in built.notes)


@pytest.mark.parametrize("piles", [False, True])
def test_one_face_changes_only_the_cards_that_show_it(studio, piles):
    keys = {"design": {"piles": piles}, "print": {"copies": 2}}
    before = studio.printed(symbols=PAIRS, **keys)
    studio.revise(symbols=[{"faces": ["apples", "APPLEX"]}, *PAIRS[1:]], **keys)
    after = studio.record()
    assert after["changed"] == cards_with(before, "apple") == cards_with(after, "apples")
    assert cards_with(after, "APPLEX") == cards_with(before, "APPLEX") != []
    assert {len(after["cards"][number - 1]["printed"]) for number in after["changed"]} == {2}


def test_a_symbol_of_another_kind_moves_no_other_face(studio):
    both = [
        {"word": w, "draw": ["text", "picture"]}
        for w in ("dog", "cat", "fox", "pig", "owl", "bee", "ant")
    ]
    before = studio.printed(symbols=both)
    studio.revise(symbols=["if", *both[1:]])

    def faces(record):
        shown = (zip(card["symbols"], card["faces"], strict=True) for card in record["cards"])
        return [[face for symbol, face in card if symbol] for card in shown]

    assert faces(studio.record()) == faces(before)


def test_a_new_word_that_an_old_one_turns_into_underlines_it(studio):
    before = studio.printed(symbols=["wow", *WORDS[1:]])
    studio.revise(symbols=["wow", "mom", *WORDS[2:]])
    wanted = {*cards_with(before, "wow"), *cards_with(before, "bread")}
    assert studio.record()["changed"] == sorted(wanted)


def test_a_listing_may_be_written_in_another_order(studio):
    cards = ["a,b,c", "a,d,e", "a,f,g", "b,d,f", "b,e,g", "c,d,g", "c,e,f"]
    listing, keys = studio.folder / "cards.csv", {"design": {"file": "cards.csv"}, "symbols": None}
    listing.write_text("\n".join(cards))
    before = studio.printed(**keys)
    listing.write_text("\n".join(reversed(cards)).replace("e", "k"))
    studio.revise(**keys)
    assert studio.record()["changed"] == cards_with(before, "e")


def test_what_cannot_be_revised_says_why(studio):
    studio.printed(symbols=[*WORDS, *"hijklm"])
    with pytest.raises(DeckgenError, match=r"needs 1 more symbol in place of `apple`"):
        studio.revise(symbols=[*WORDS[1:], *"hijklm"])
    with pytest.raises(DeckgenError, match="13 cards and 13 symbols, and this design has 7 and 7"):
        studio.revise(symbols=[*WORDS, *"hijklm"], design={"per_card": 3})
    with pytest.raises(DeckgenError, match="needs to know which deck is on paper"):
        studio.revise(printed=None)
    with pytest.raises(DeckgenError, match="not a record that deckgen wrote"):
        studio.revise(printed="v1/zoo-cards.pdf")
    record = studio.record(folder="v1")
    del record["cards"][3]["layout"]
    (studio.folder / "cut.json").write_text(json.dumps(record))
    with pytest.raises(DeckgenError, match=r"zoo.yaml:\d+: the record of `cut.json` is damaged"):
        studio.revise(symbols=[*WORDS, *"hijklm"], printed="cut.json")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"print": {"backs": "art/cup.svg"}}, "its backs have changed"),
        ({"print": {"ink": "grey"}}, "it was printed in colour"),
        ({"print": {"copies": 3}}, "copies: 1"),
        ({"card": {"numbers": True}}, "numbers"),
    ],
)
def test_a_reprint_and_a_revision_see_the_same_difference(studio, keys, said):
    studio.build(print={"backs": "art/bat.svg"})
    printing = {"backs": "art/bat.svg"} | keys.get("print", {})
    with pytest.raises(DeckgenError, match=said):
        studio.build(**keys | {"print": printing | {"only": 2}})
    studio.out.rename(studio.folder / "v1")
    assert any(said in text for text in studio.revise(**keys | {"print": printing}).warnings)
    assert len(studio.record()["changed"]) == 7


def test_a_lost_card_comes_from_the_printed_record_in_any_folder(studio):
    before = studio.printed()
    studio.draw("elk", "purple")
    untouched = studio.revise({"only": 2})
    assert 2 not in cards_with(before, "elk")
    assert not untouched.warnings and not [text for text in untouched.notes if "elk" in text]
    (said,) = studio.revise({"only": 1}).warnings
    assert said.startswith("card 1 will differ from `v1/zoo.json`")


@pytest.mark.slow
def test_a_lost_card_of_a_revised_deck_needs_only_its_record(studio):
    studio.printed()
    (studio.folder / "art/raven.svg").unlink()
    studio.draw("ant", "purple")
    studio.build(printed="v1/zoo.json")
    studio.build(print={"only": "1-6"})
    assert_reprinted_alike(studio.out, "zoo")


def test_a_revision_that_undoes_the_last_one_warns_as_that_may_be_on_paper(studio):
    before = studio.printed(symbols=WORDS)
    studio.revise(symbols=["ham", *WORDS[1:]])
    assert not studio.revise(symbols=["jam", *WORDS[1:]]).warnings, "the same cards are replaced"
    third = [*WORDS[:-1], "jam"]  # with the second version's cards, jam would be on five
    (said,) = studio.revise(symbols=third).warnings
    assert not studio.revise(symbols=third, **yaml.safe_load(said.splitlines()[-1])).warnings
    assert studio.record()["changed"] == cards_with(before, "grapes")
    assert cards_with(studio.record(), "jam") == cards_with(before, "apple")


def test_other_symbols_on_the_cards_warn_and_keep_the_record(studio, deckgen_cli):
    studio.build()
    before = (studio.out / "zoo.json").read_bytes()
    studio.draw("elk", "purple")
    assert not studio.build(seed=2).warnings
    studio.draw("elk", "green")
    studio.build()
    (studio.folder / "art/raven.svg").rename(studio.folder / "art/broom.svg")
    said = deckgen_cli("build", "zoo.yaml", "-o", "out", "--format", "pdf", "-q").stderr
    assert (studio.out / "zoo (kept 1).json").read_bytes() == before
    offer = yaml.safe_load(said.splitlines()[-1])
    assert offer == {"printed": "out/zoo (kept 1).json"}
    assert not studio.build(**offer).warnings
    assert studio.record()["changed"] == []


def test_the_printed_record_is_kept_when_the_build_replaces_it(studio):
    studio.build()
    before = (studio.out / "zoo.json").read_bytes()
    studio.draw("elk", "purple")
    (said,) = studio.revise(printed="out/zoo.json").warnings
    assert "zoo (kept 1).json" in said
    assert (studio.out / "zoo (kept 1).json").read_bytes() == before


@pytest.mark.slow
def test_a_set_is_revised_deck_by_deck_from_its_kept_records(studio):
    studio.build(decks=[{}, {"symbols": WORDS}])
    before, decks = studio.record("zoo-2"), [{}, {"symbols": [*WORDS[1:], "ham"]}]
    (said,) = studio.build(decks=decks).warnings
    built = studio.revise(decks=[*decks, {}], **yaml.safe_load(said.splitlines()[-1]))
    changed = [studio.record(f"zoo-{number}")["changed"] for number in (1, 2, 3)]
    assert changed == [[], cards_with(before, "apple"), [1, 2, 3, 4, 5, 6, 7]]
    pdfs = [file.stem for file in built.files if file.suffix == ".pdf"]
    assert pdfs == ["zoo-2-reprint", "zoo-2-take-out", "zoo-3-reprint", "zoo-guide"]


def test_a_deck_of_a_set_keeps_its_backs_when_it_is_built_alone(studio):
    studio.printed(decks=[{}, {"symbols": WORDS}])
    built = studio.build("zoo-2", symbols=WORDS, printed="v1/zoo.json")
    assert not built.warnings and studio.record("zoo-2")["changed"] == []
    backs = [pixels(studio.pdf("zoo-2-cards", folder)[1], 2) for folder in ("v1", "out")]
    assert np.array_equal(*backs)


def test_a_spec_and_a_deck_of_a_set_never_take_each_others_files(studio):
    def contents():
        return {file: file.read_bytes() for file in studio.out.iterdir()}

    studio.build("week", decks=[{}])
    studio.build("day-1")
    before = contents()
    with pytest.raises(DeckgenError, match="the record of a deck of the set `week`"):
        studio.build("week-1", symbols=WORDS)
    with pytest.raises(DeckgenError, match=r"day-1.json: this is the record of another build"):
        studio.build("day", decks=[{}])
    assert contents() == before


SAVER = """
import sys, pathlib
from deckgen.outputs.file import File
from deckgen.pipeline.save import save
print(flush=True), input()
for turn in range(40):
    files = [File(f"x-{sys.argv[2]}{turn}-{n}.txt", lambda: b"x") for n in range(5)]
    save(files, pathlib.Path(sys.argv[1]), "x", {"generator": "deckgen"})
"""


def test_two_builds_at_once_leave_no_file_that_is_in_no_record(tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    both = [subprocess.Popen([sys.executable, "-c", SAVER, tmp_path, who], **pipes) for who in "ab"]
    for saver in both:
        saver.stdout.readline()
    for saver in both:
        saver.stdin.write(b"\n")
        saver.stdin.flush()
    for saver in both:
        saver.communicate()
        assert saver.returncode == 0
    listed = json.loads((tmp_path / "x.json").read_bytes())["files"]
    assert sorted(file.name for file in tmp_path.iterdir()) == sorted(listed)


def stored(studio, release, name, change=("", ""), **overrides):
    """Builds a stored spec with one change, as a revision of the record stored with it."""
    text = (STORED / release / f"{name}.yaml").read_text(encoding="utf-8").replace(*change)
    (studio.folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    overrides |= {"printed": str(STORED / release / f"{name}.json")}
    spec = studio.folder / f"{name}.yaml"
    return deckgen.build(spec, studio.out, formats="pdf", overrides=overrides)


@pytest.mark.parametrize(
    ("release", "name", "own", "old", "new"),
    [
        ("format-1", "words", "words", "sun", "star"),
        ("second-release", "words", "words", "Mutter", "Mama"),
        ("second-release", "words", "words", "frog", "never"),
        ("second-release", "box", "box-2", "seven", "many"),
    ],
)
def test_a_deck_of_either_release_is_revised(studio, release, name, own, old, new):
    built = stored(studio, release, name, (old, new))
    before, after = studio.record(own, STORED / release), studio.record(own)
    assert after["changed"] == cards_with(before, old) != []
    assert places(after, but=after["changed"]) == places(before, but=after["changed"])
    assert not [text for text in built.warnings if "other places" in text or "differs" in text]


def test_a_grey_reprint_of_a_deck_whose_ink_was_not_recorded_warns(studio):
    built = stored(studio, "second-release", "words", **{"print.only": 1, "print.ink": "grey"})
    assert any("did not record its ink" in text for text in built.warnings)


def test_first_release_words_gain_no_underline_and_keep_their_lines(studio):
    stored(studio, "format-1", "words")
    faces = {symbol["name"]: symbol["faces"][0] for symbol in studio.record("words")["symbols"]}
    assert "underlined" not in faces["mom"] and faces["die Giraffe"]["lines"] == ["die", "Giraffe"]


@pytest.mark.slow
@pytest.mark.parametrize("record", ["first-release-photos.json", "second-release/photos.json"])
def test_printed_photos_keep_their_frames_from_one_revision_to_the_next(studio, record):
    save_old_deck(studio.folder / "old")
    keys = {"symbols": "old", "pictures": {"captions": True}}
    studio.build(printed=str(STORED / record), **keys)
    studio.out.rename(studio.folder / "v1")
    studio.build(printed="v1/zoo.json", **keys)
    assert studio.record(folder="v1")["changed"] == studio.record()["changed"] == []
    sheets = [pixels(studio.pdf("zoo-cards", folder)[0], 2) for folder in ("v1", "out")]
    assert np.array_equal(*sheets)
    studio.revise(symbols="old", pictures={"captions": True, "zoom": 2})
    assert studio.record()["changed"]
