"""A user's own library is searched first, by exact names, and credited."""

import zipfile

import pytest
from scipy import ndimage

from deckgen.artwork.checks.found_pictures import picture_messages
from deckgen.artwork.drawing.loader import load_symbols
from deckgen.artwork.faces import ArtOptions
from deckgen.artwork.reading import library
from deckgen.artwork.reading.dictionary import read_table
from deckgen.errors import DeckgenError
from tests.artwork.helpers import LICENCE, gather, library_files, printed, stray_ink, zipped


def found(folder, words, language="en", pictures="art.zip"):
    section = {"draw": "picture", "language": language, "pictures": pictures}
    sources = gather(
        folder, [{"faces": word.split(" = ")} for word in words], words=section
    ).sources
    return sources, [source.faces[0].record["text"].split("/")[-1] for source in sources]


def test_names_are_reached_exactly_by_any_side_or_the_dictionary(tmp_path):
    names = ["swim_,_to", "read_2_,_to", "under_1", "sad_man", "happy", "snow_man", "Kobold"]
    zipped(tmp_path / "art.zip", library_files(*names, "hot_dog", "banjo"))
    words = [
        "schwimmen",
        "lesen (liest)",
        "unter",
        "glücklich",
        "der Kobold, -e",
        "die Laute = banjo",
    ]
    _, pictures = found(tmp_path, [*words, "der Schnee", "der Hund = dog", "traurig"], ["de", "en"])
    own = ["swim_,_to", "read_2_,_to", "under_1", "happy", "Kobold", "banjo"]
    assert pictures == [*(f"{name}.svg" for name in own), "🌨️", "🐶", "🙁"]


def test_two_words_for_one_thing_do_not_get_a_picture_each(tmp_path):
    zipped(tmp_path / "art.zip", library_files("rain"))
    assert found(tmp_path, ["raining", "rain"])[1] == ["raining", "rain.svg"]


def test_libraries_are_searched_in_order(tmp_path):
    zipped(tmp_path / "art.zip", library_files("dog", "cat"))
    (tmp_path / "mine" / "pets").mkdir(parents=True)
    (tmp_path / "mine/pets/Dog.svg").write_text(library_files("a", "b", "c")["set/c.svg"])
    _, pictures = found(tmp_path, ["dog", "cat", "cow"], pictures=["mine/", "art.zip"])
    assert pictures == ["Dog.svg", "cat.svg", "🐮"]


def test_a_name_in_another_language_or_sense_is_not_taken(tmp_path):
    animals = [sense.names["en"][0] for sense in read_table("dictionary")[:30]]
    zipped(
        tmp_path / "art.zip",
        library_files(*animals, "hose", "orange", "I", "plane", "aeroplane", "shorts"),
    )
    assert found(tmp_path, ["plane", "short"])[1] == ["aeroplane.svg", "short.svg"]  # not `shorts`
    assert found(tmp_path, ["die Hose"], "de")[1] == ["👖"]
    assert found(tmp_path, ["orange (colour)", "I"])[1] == ["colour ff8a00", "I"]


def test_a_picture_is_chosen_by_its_path_and_is_credited_and_listed(tmp_path):
    zipped(tmp_path / "art.zip", library_files("dog", "dog_2", "cat") | {"LICENSE.txt": LICENCE})
    sources, pictures = found(tmp_path, ["dog = art.zip/set/dog_2.svg", "cat"])
    assert pictures == ["dog_2.svg", "cat.svg"]
    looks = [symbol.looks[0] for symbol in load_symbols(sources, ArtOptions(40)).symbols]
    assert {str(look.credit) for look in looks} == {
        "Pictures: Blob Art, © 2020 A School, CC BY 4.0"
    }
    (message,) = picture_messages(sources, "en")
    assert "`cat: cat.svg`" in message.text


def test_a_picture_in_several_parts_prints_as_one(tmp_path):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 90">{}</svg>'
    dot, ring = (
        '<circle cx="{}" cy="45" r="9"/>',
        '<circle cx="45" cy="45" r="40" fill="none" stroke="red"/>',
    )
    files = {"cat.svg": dot.format(15) + dot.format(75), "dog.svg": ring + dot.format(45)}
    zipped(tmp_path / "art.zip", {name: svg.format(shapes) for name, shapes in files.items()})
    symbols = load_symbols(found(tmp_path, ["cat", "dog"])[0], ArtOptions(40)).symbols
    apart, inside = (symbol.looks[0] for symbol in symbols)
    assert [ndimage.label(printed(look)[..., 3] > 99)[1] for look in (apart, inside)] == [1, 2]
    assert stray_ink(apart) == 0


@pytest.mark.parametrize(
    ("files", "says"),
    [
        ({"../dog.svg": ""}, "not safe"),
        ({"notes.txt": ""}, "has no pictures"),
        ({f"{n}.svg": "" for n in range(11)}, "limit of 10 files"),
        ({"dog.svg": " " * 6000}, "over a library's limit"),
        (None, "no zip at all"),
    ],
)
def test_a_bad_zip_is_refused(tmp_path, monkeypatch, files, says):
    monkeypatch.setattr(library, "MAX_LIBRARY_FILES", 10)
    monkeypatch.setattr(library, "MAX_LIBRARY_BYTES", 5000)
    monkeypatch.setattr(zipfile.ZipFile, "read", None)  # nothing is unpacked first
    zipped(tmp_path / "art.zip", files) if files else (tmp_path / "art.zip").write_text("dog")
    with pytest.raises(DeckgenError, match=says) as caught:
        found(tmp_path, ["dog"])
    assert caught.value.problems[0].key == "words.pictures"
