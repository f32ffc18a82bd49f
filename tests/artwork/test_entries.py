import importlib.util
import json

import pytest
from PIL import Image
from pydantic import ValidationError

from deckgen.artwork.reading.entries import gather_symbols
from deckgen.artwork.reading.sets import bundled_sets
from deckgen.artwork.reading.sources import ReadingContext
from deckgen.errors import DeckgenError
from deckgen.files import FileScope
from deckgen.text import load_language
from tests.artwork.helpers import ENTRIES, gather, load, names, photo, problems


def pictures(folder, *files):
    folder.mkdir(exist_ok=True)
    for seed, file in enumerate(files):
        photo(seed, (40, 30)).save(folder / file, "PNG")


def test_a_lone_name_is_a_set(tmp_path):
    sources = gather(tmp_path, "Animals").sources
    assert [source.name for source in sources] == list(bundled_sets()["animals"].symbols)
    assert {source.set_name for source in sources} == {"animals"}


def test_a_lone_typo_gets_a_suggestion(tmp_path):
    (problem,) = problems(tmp_path, "animls")
    assert "Did you mean `animals`?" in problem.cure


def test_text_in_a_list_stays_text(tmp_path):
    words = ["food", "no", "010", "1:30", "<b>&", "and/or", "1/2", "/sh/", "©", ".", "~", "e.g."]
    assert names(tmp_path, words) == words


def test_a_folder_wins_over_a_set_with_a_note(tmp_path):
    pictures(tmp_path / "food", "soup.png")
    gathered = gather(tmp_path, "food")
    assert [source.name for source in gathered.sources] == ["soup"]
    assert "not the bundled set" in gathered.notes[0]
    assert gather(tmp_path, {"set": "food"}).sources[0].set_name == "food"


def test_a_phone_folder_is_in_natural_order_and_names_only_what_matters(tmp_path):
    pictures(tmp_path, "IMG_10.JPG", "img_2.jpg", "IMG_1.PNG", "._IMG_1.PNG")
    for file in (".DS_Store", "Thumbs.db", "clip.MOV", "deck.yaml", "deck-cards.pdf"):
        (tmp_path / file).write_bytes(b"x")
    (tmp_path / "deck-svg").mkdir()
    written = ["deck-cards.pdf", "deck-svg/card-01.svg", "deck.json"]
    (tmp_path / "deck.json").write_text(json.dumps({"generator": "deckgen", "files": written}))
    gathered = gather(tmp_path, ".")
    assert [source.name for source in gathered.sources] == ["IMG_1", "img_2", "IMG_10"]
    assert gathered.warnings == ("not pictures, so skipped in `.`: `clip.MOV`",)


def test_every_missing_path_is_reported_under_its_entry(tmp_path):
    pictures(tmp_path / "photos", "anna.png")
    found = problems(tmp_path, ["cat", "photos/anna.jpg", "words.txt", "gone/", "photos/ben"])
    assert [problem.key for problem in found] == [f"symbols.{n}" for n in (1, 2, 3, 4)]
    assert "Did you mean `anna.png`?" in found[0].cure


@pytest.mark.parametrize(
    "entries",
    [
        ["café", "dog", "cafe\u0301"],
        ["a b", "dog", "a  b\u200b"],
        ["❤️", "dog", "❤"],
        [{"faces": ["3×4", "12"]}, "dog", {"faces": ["2×6", "12"]}],
    ],
)
def test_a_repeat_names_both_places(tmp_path, entries):
    (problem,) = problems(tmp_path, entries)
    assert "entry 1" in problem.what
    assert "entry 3" in problem.what


def test_a_copied_file_names_both(tmp_path):
    pictures(tmp_path, "a.png", "b.png")
    (tmp_path / "c.png").write_bytes((tmp_path / "a.png").read_bytes())
    with pytest.raises(DeckgenError, match=r"`a\.png` and `c\.png` are the same picture"):
        gather(tmp_path, ".")


def test_one_word_may_serve_two_languages(tmp_path):
    assert len(gather(tmp_path, [{"faces": ["hotel", "hotel"]}, "dog"]).sources[0].faces) == 1


def test_a_set_gives_way_to_what_is_already_listed(tmp_path):
    found = names(tmp_path, ["🐢", {"set": "classic"}, {"set": "animals"}])
    assert found[0] == "turtle"
    assert len(set(found)) == len(found)
    assert not any("(" in name for name in found)


def test_files_with_one_stem_get_unique_names(tmp_path):
    pictures(tmp_path / "p", "dog.jpg", "dog.png")
    gathered = gather(tmp_path, ["p/", "dog"])
    assert [source.name for source in gathered.sources] == ["dog (2)", "dog (3)", "dog"]
    assert "numbered" in gathered.warnings[0]


def test_joined_emoji_keep_their_own_art(tmp_path):
    sources = gather(tmp_path, ["👩", "👩🏽", "👩‍🚀", "🏳️‍🌈", "🇭🇺", "1️⃣"]).sources
    assert len({source.faces[0].file.path for source in sources}) == 6
    assert sources[2].name == "woman astronaut"


def test_fingerprints_follow_content_and_not_names(tmp_path):
    pictures(tmp_path, "a.png", "b.png")
    before = gather(tmp_path, ["a.png", "b.png", "dog", "🐶"]).sources
    prints = [source.fingerprint() for source in before]
    (tmp_path / "b.png").replace(tmp_path / "a.png")
    assert gather(tmp_path, ["a.png", "dog"]).sources[0].fingerprint() == prints[1] != prints[0]
    assert prints[2:] == ["577e4e25f07f", "b100ff981e9b"]


def test_captions_name_pictures(tmp_path):
    pictures(tmp_path, "aunt_anna.png", "b.png")
    entries = ["aunt_anna.png", {"image": "b.png", "caption": "Ben"}]
    sources = gather(tmp_path, entries, captions="true").sources
    assert [(s.name, s.faces[0].caption) for s in sources] == [("aunt anna",) * 2, ("Ben",) * 2]


def test_heic_without_the_extra_gives_one_install_line(tmp_path, monkeypatch):
    pictures(tmp_path, "a.HEIC", "b.heic")
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    (problem,) = problems(tmp_path, ".")
    assert problem.cure.endswith("-m pip install pillow-heif")


def test_a_list_cannot_reach_outside_the_uploaded_files(tmp_path):
    pictures(tmp_path, "private.png")
    (root := tmp_path / "upload").mkdir()
    (root / "words.txt").write_text("cat\n../private.png\n")
    with pytest.raises(DeckgenError, match="not among the uploaded files"):
        gather_symbols(["words.txt"], ReadingContext(FileScope(root, root), load_language("en")))


def test_limits(tmp_path):
    (tmp_path / "many.txt").write_text("\n".join(f"w{n}" for n in range(5001)))
    assert "limit of 5,000" in problems(tmp_path, "many.txt")[0].what
    assert "limit of 80" in problems(tmp_path, ["a" * 81, "b"])[0].what


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"caption": "Ben"}, "does not say what to print"),
        ({"word": "a", "image": "b.png"}, "cannot share an entry"),
        ({"word": "a", "crop": "circle"}, "`crop` goes with `image`"),
        ({"image": "a.png", "focus": "left right"}, "not a point"),
        ({"image": "a.png", "focus": "130% 5%"}, "not a point"),
    ],
)
def test_unsound_entries(entry, message):
    with pytest.raises(ValidationError, match=message):
        ENTRIES.validate_python([entry])


def test_a_set_gives_way_to_a_symbol_that_players_would_call_by_the_same_name(tmp_path):
    gathered = gather(tmp_path, [{"set": "classic"}, "Owl", {"set": "shapes"}])
    found = [source.name.lower() for source in gathered.sources]
    assert (found.count("owl"), found.count("star")) == (1, 1)
    assert not gathered.warnings
    assert "owl" in gathered.notes[0]


def test_a_camera_s_name_and_a_typed_formula_are_no_names_for_a_player(tmp_path):
    for name, colour in (("Ana", "red"), ("IMG_2041", "blue")):
        Image.new("RGB", (60, 60), colour).save(tmp_path / f"{name}.png")
    symbols = load(tmp_path, ["Ana.png", "IMG_2041.png", {"word": "H_2O", "draw": "maths"}]).symbols
    assert [symbol.looks[0].has_name for symbol in symbols] == [True, False, False]
