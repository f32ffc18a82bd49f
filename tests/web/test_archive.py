import io
import tracemalloc
import unicodedata
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import deckgen
from deckgen.files import bundled_specs
from deckgen.spec.yaml_parser import parse_yaml
from deckgen.web import limits
from deckgen.web.storage.archive import write_zip
from deckgen.web.storage.project import Project
from tests.artwork.helpers import LICENCE, library_files
from tests.web.visitor import QUICK, WORDS, complaint, photo, unzipped, zipped

# Later releases must keep opening this.
FIRST_FORM = """\
title: Family
symbols:
  - image: my-files/Anna.jpg
    caption: Anna
    focus: 40% 50%
  - word: 12
  - image: 🐶
  - faces:
      - word: cat
      - word: gato
  - set: food
design:
  flip: 2
  shared: 1
  per_card: 3
"""


def test_a_zip_of_the_first_form_opens_and_is_what_save_writes(visitor):
    files = {"family.yaml": FIRST_FORM.encode(), "my-files/Anna.jpg": photo(1)}
    opened = visitor.open("anything.zip", zipped(files, zipfile.ZIP_STORED)).json
    outline = visitor.outline(opened["spec"])
    assert [tile["name"] for tile in outline["tiles"][:4]] == ["Anna", "12", "dog", "cat"]
    assert outline["design"]["cards"] == 7
    assert Project("family", opened["spec"]).text == FIRST_FORM
    assert unzipped(visitor.saved_zip()) == files


@pytest.mark.slow_unless(art=[["🐸"]])
@pytest.mark.parametrize("art", [[], ["🐸"]])
def test_the_command_line_builds_the_same_bytes_from_the_zip(visitor, tmp_path, art):
    paths = [visitor.upload(f"Zoë {n}.jpg", photo(n)).json["path"] for n in range(5)]
    spec = QUICK | {
        "symbols": [*art, {"image": paths[1], "focus": "30% 50%"}, *paths[2:], *WORDS[:4]],
        "print": {"backs": paths[0]},
        "worksheets": ["sprouts"],
    }
    visitor.save(spec)
    (tmp_path / "saved.zip").write_bytes(visitor.saved_zip())
    with zipfile.ZipFile(tmp_path / "saved.zip") as archive:
        archive.extractall(tmp_path / "saved")
    built = deckgen.build(tmp_path / "saved/mine.yaml", tmp_path / "out", formats="pdf")
    expected = {path.name: path.read_bytes() for path in built.files if path.suffix == ".pdf"}
    downloaded = visitor.build("cards", spec) | visitor.build("worksheets", spec)
    assert len(expected) == 4
    assert {name: downloaded[name] for name in expected} == expected


def test_only_files_in_use_are_saved_even_while_the_spec_is_wrong(visitor):
    kept, _ = (visitor.upload(f"{n}.jpg", photo(n)).json["path"] for n in range(2))
    visitor.save({"symbols": [{"image": kept}, {"imgae": "x"}]})
    assert set(unzipped(visitor.saved_zip())) == {"mine.yaml", kept}


def test_folders_and_the_pictures_of_lists_survive_a_round_trip(visitor):
    files = {
        "deck.yaml": b"# mine\nsymbols: [photos/, lists/words.csv]\n",
        "photos/1.jpg": photo(1),
        "lists/words.csv": "\n".join(["art/2.jpg", *WORDS]).encode(),
        "lists/art/2.jpg": photo(2),
    }
    as_a_mac_zips = {f"My deck/{name}": content for name, content in files.items()}
    as_a_mac_zips |= {"__MACOSX/._deck.yaml": b"x", "My deck/.DS_Store": b"x", "My deck/": b""}
    assert not visitor.outline(visitor.open("a.zip", zipped(as_a_mac_zips)).json["spec"])[
        "problems"
    ]
    assert unzipped(visitor.saved_zip()) == files


@pytest.mark.slow_unless(name=["starter", "vocabulary", "twin-box"])
@pytest.mark.parametrize("name", bundled_specs())
def test_an_opened_spec_keeps_its_text_and_after_a_change_its_other_values(visitor, name):
    text = bundled_specs()[name].read_text(encoding="utf-8")
    spec = visitor.open(f"{name}.yaml", text.encode()).json["spec"]
    visitor.save(spec, name)
    assert unzipped(visitor.saved_zip()) == {f"{name}.yaml": text.encode()}
    visitor.save(spec | {"seed": "9"}, name)
    saved = unzipped(visitor.saved_zip())[f"{name}.yaml"].decode()
    assert parse_yaml(saved, name).value == parse_yaml(text, name).value | {"seed": "9"}


awkward = st.text(" \t\n\r\xa0\x85\u2028\u200d\ufeff#:-?&*!|>'\"%@`[]{},\\~.ab1é🐶", max_size=8)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(awkward | st.text(max_size=8), min_size=1, max_size=4))
def test_any_text_reads_back_as_it_was(texts):
    values = {"title": texts[0], "symbols": [*texts, {"word": texts[-1]}]}
    parsed = parse_yaml(Project("a", values).text, "a")
    assert (parsed.value, parsed.problems, parsed.warnings) == (values, [], [])


def test_a_zip_of_photos_alone_becomes_a_deck(visitor):
    names = ["Trip/10.jpg", "Trip/2.jpg", unicodedata.normalize("NFD", "Trip/Zoë.jpg")]
    opened = visitor.open("Trip.zip", zipped(dict.fromkeys(names, b"x"))).json
    images = [entry["image"] for entry in opened["spec"]["symbols"]]
    assert (opened["name"], images) == ("Trip", ["Trip/2.jpg", "Trip/10.jpg", "Trip/Zoë.jpg"])


@pytest.mark.parametrize("path", ["../out.txt", "a/../../out.txt", "..\\out.txt", "C:out.txt", "/"])
def test_a_zip_cannot_write_outside_its_folder(visitor, tmp_path, path):
    path = str(tmp_path / "out.txt") if path == "/" else path
    before = visitor.project
    response = visitor.open("a.zip", zipped({"a.yaml": "design: twin", path: "x"}))
    assert "not safe to unpack" in complaint(response)
    assert not list(tmp_path.rglob("out.txt"))
    assert visitor.project == before


def test_a_zip_is_measured_unpacked(visitor, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TOTAL_BYTES", 10**6)
    small = zipped({"a.yaml": "design: twin", "a.bmp": bytes(600_000), "b.bmp": bytes(600_000)})
    assert len(small) < 10_000
    assert "over the limit" in complaint(visitor.open("a.zip", small))


@pytest.mark.parametrize(
    ("name", "data", "what"),
    [
        ("a.zip", zipped({"a.yaml": "design: twin"})[:-30], "damaged"),
        ("a.zip", b"", "damaged"),
        ("a.zip", zipped({"a.yaml": "design: twin"}, zipfile.ZIP_BZIP2), "unusual"),
        ("a.zip", zipped({"notes.doc": "x"}), "neither a deck nor pictures"),
        ("a.zip", zipped({"b.yaml": "", "c.yaml": ""}), "several decks: b.yaml, c.yaml"),
        ("a.yaml", b"symbols: [cat", "not valid YAML"),
        ("a.yaml", b"seed: 1\nseed: 2", "given twice"),
    ],
    ids=range(7),
)
def test_what_cannot_be_opened_leaves_the_project_alone(visitor, name, data, what):
    before = visitor.project
    assert what in complaint(visitor.open(name, data))
    assert visitor.project == before


def test_an_upload_never_replaces_another(visitor):
    uploads = [("a.jpg", 1), ("A.jpg", 2), ("a.jpg", 1)]
    paths = [visitor.upload(name, photo(seed)).json["path"] for name, seed in uploads]
    assert paths == ["my-files/a.jpg", "my-files/A (2).jpg", "my-files/a.jpg"]


LIBRARY = library_files("dog", "cat", "cow") | {"LICENSE.txt": LICENCE}


def test_a_saved_zip_has_only_what_the_deck_uses_of_the_pages_library(visitor):
    client = visitor.client
    client.post("/api/libraries?name=art.zip", data=zipped(LIBRARY))
    dog, cat = (
        client.get(f"/api/art/search?text={word}&language=de").json["found"][0]["image"]
        for word in ("Hund", "Katze")
    )
    taken = client.post(visitor.at("library-pictures"), json={"images": [dog, cat]})
    visitor.save({"symbols": [{"image": dog}], "words": {"pictures": taken.json["folders"]}})
    saved = {"mine.yaml", "libraries/art/set/dog.svg", "libraries/art/LICENSE.txt"}
    assert set(unzipped(visitor.saved_zip())) == saved
    bad = client.post("/api/libraries?name=b.zip", data=zipped({"../a.svg": ""}))
    assert "not safe" in complaint(bad)


def test_a_library_that_came_zipped_with_a_spec_is_saved_smaller(visitor):
    spec = "words: {draw: picture, pictures: art.zip}\nsymbols: [dog, pig]"
    visitor.open("a.zip", zipped({"a.yaml": spec, "art.zip": zipped(LIBRARY)}))
    with zipfile.ZipFile(io.BytesIO(visitor.saved_zip())) as saved:
        assert sorted(saved.namelist()) == ["a.yaml", "art.zip"]
        assert set(unzipped(saved.read("art.zip"))) == {"set/dog.svg", "LICENSE.txt"}


def test_a_spec_in_its_languages_code_page_keeps_its_comments(visitor):
    text = "# Első változat\nlanguage: hu\ntitle: Szőlő\nsymbols: animals\n"
    visitor.open("deck.yaml", text.encode("cp1250"))
    assert unzipped(visitor.saved_zip())["deck.yaml"].decode() == text


def test_a_large_file_is_zipped_without_being_held_in_memory(tmp_path):
    (tmp_path / "cards.pdf").write_bytes(bytes(20_000_000))
    tracemalloc.start()
    with (tmp_path / "print.zip").open("wb") as target:
        write_zip(target, {"cards.pdf": tmp_path / "cards.pdf"})
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 10_000_000
    assert zipfile.Path(tmp_path / "print.zip", "cards.pdf").read_bytes() == bytes(20_000_000)
