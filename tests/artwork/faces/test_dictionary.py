"""Words find their pictures, and never a wrong or a shared one."""

from collections import Counter

import pytest

from deckgen.artwork import ArtOptions, load_symbols
from deckgen.artwork.pictures.emoji import emoji_picture
from deckgen.artwork.reading.dictionary import (
    DICTIONARY_LANGUAGES,
    find_colour,
    find_picture,
    search_pictures,
)
from deckgen.artwork.reading.word_pictures import picture_messages
from deckgen.errors import DeckgenError
from deckgen.files import bundled
from tests.artwork.helpers import gather, photo, printed, problems


def shown(sources):
    return [[face.record["text"] for face in source.faces] for source in sources]


def drawn(*words, draw=("text", "picture")):
    return [{"word": word, "draw": draw} for word in words]


@pytest.mark.parametrize(
    ("table", "find"), [("dictionary", find_picture), ("colours", find_colour)]
)
def test_every_listed_word_finds_its_own_row(table, find):
    lines = (bundled("symbols") / f"{table}.tsv").read_text(encoding="utf-8").splitlines()
    header, *rows = (line.split("\t") for line in lines if not line.startswith("#"))
    assert tuple(header[1:]) == DICTIONARY_LANGUAGES
    assert max(Counter(row[0] for row in rows).values()) == 1
    for art, *cells in rows:
        assert table == "colours" or emoji_picture(art)
        for language, cell in zip(DICTIONARY_LANGUAGES, cells, strict=True):
            assert all(find(word, language) == art for word in cell.split(",") if word), cell


@pytest.mark.parametrize(
    ("language", "words", "emoji"),
    [
        ("en", ["Dog", "a dog", "the dogs", "puppies"], "🐶"),
        ("fr", ["l’oiseau", "L'OISEAU", "des oiseaux", "oiseau (m)", "un oiseau (n.m.)"], "🐦"),
        ("fr", ["un oeuf", "des œufs"], "🥚"),
        ("de", ["der Fuß", "Fuss", "Fuß, der", "der Fuß, -¨e"], "🦶"),
        ("es", ["el árbol", "los árboles", "a\u0301rbol"], "🌳"),
        ("hu", ["alma", "az alma", "egy alma"], "🍎"),
        ("ro", ["pește", "peşte", "un pește", "peștele"], "🐟"),
        ("ro", ["calul"], "🐴"),
        ("ro", ["pisica", "o pisică"], "🐱"),
        ("it", ["il cane"], "🐕"),
        ("ja", ["バナナ"], "🍌"),
    ],
)
def test_a_word_is_found_as_teachers_write_it(language, words, emoji):
    assert {word: find_picture(word, language) for word in words} == dict.fromkeys(words, emoji)


@pytest.mark.parametrize(
    ("language", "word"),
    [
        *[("en", word) for word in ("table", "to fly", "bat (cricket)", "hot", "chien", "the")],
        *[("fr", word) for word in ("rose", "le tour", "vers", "péché")],
        *[("es", "el papa"), ("de", "reisen"), ("ro", "peste"), ("pt", "peixes")],
    ],
)
def test_a_doubtful_word_has_no_picture(language, word):
    assert find_picture(word, language) is None


def test_an_unknown_language_lists_the_known_ones():
    with pytest.raises(DeckgenError, match="en, fr, de"):
        find_picture("hond", "nl")


def test_a_miss_stays_text_and_is_listed(tmp_path):
    for draw, dog in ((("text", "picture"), ["dog", "🐶"]), ("picture", ["🐶"])):
        sources = gather(tmp_path, drawn("dog", "table", draw=draw)).sources
        assert shown(sources) == [dog, ["table"]]
        (message,) = picture_messages(sources, "en")
        assert "1 of 2" in message.text
        assert "`table`" in message.text


def test_a_picture_goes_to_one_symbol(tmp_path):
    entries = [*drawn("dog", "puppy", "cat"), {"faces": ["Tom", "🐱"]}, {"set": "animals"}]
    sources = gather(tmp_path, entries).sources
    assert shown(sources[:4]) == [["dog", "🐶"], ["puppy"], ["cat"], ["Tom", "🐱"]]
    assert max(Counter(text for faces in shown(sources) for text in faces).values()) == 1
    assert [message.kind for message in picture_messages(sources, "en")] == ["warning"] * 2


def test_a_picture_beside_a_word_replaces_the_dictionarys(tmp_path):
    (tmp_path / "words.csv").write_text("ball,🏐\ntable,🪑\ncat,\n", encoding="utf-8")
    listed = {"list": "words.csv", "columns": "faces", "draw": ["picture", "text"]}
    both = {"faces": [{"word": "dog", "draw": "picture"}, "🐕"]}
    sources = gather(tmp_path, [listed, both]).sources
    assert shown(sources) == [["🏐", "ball"], ["🪑", "table"], ["🐱", "cat"], ["🐶", "🐕"]]
    assert [source.name for source in sources] == ["ball", "table", "cat", "dog"]
    assert not list(picture_messages(sources, "en"))


def test_a_words_picture_has_the_edge_of_any_emoji(tmp_path):
    entries = (drawn("dog", draw="picture"), [{"image": "🐶"}])
    found, typed = (
        load_symbols(gather(tmp_path, each, edge="teal").sources, ArtOptions(40)).symbols[0]
        for each in entries
    )
    assert (printed(found.looks[0]) == printed(typed.looks[0])).all()


def test_a_list_in_another_language_is_offered_that_language(tmp_path):
    sources = gather(tmp_path, drawn("le chien", "le chat", "la vache")).sources
    (message,) = picture_messages(sources, "en")
    assert [(offer.key, offer.value) for offer in message.offers] == [("words.language", "fr")]


def test_only_a_lists_first_column_is_drawn(tmp_path):
    (tmp_path / "words.csv").write_text("English,French\ncat,chat\nbread,pain\nrose,car\n")
    sources = gather(tmp_path, [{"list": "words.csv", "draw": ["picture"]}]).sources
    assert shown(sources) == [["🐱", "chat"], ["🍞", "pain"], ["🌹", "car"]]


def test_an_image_by_name_gives_way_to_the_users_file(tmp_path):
    assert shown(gather(tmp_path, [{"image": "dog"}]).sources) == [["🐶"]]
    assert "no picture `dgo`" in problems(tmp_path, [{"image": "dgo"}])[0].what
    photo(1).save(tmp_path / "Dog.png")
    assert "Dog.png" in problems(tmp_path, [{"image": "dog"}])[0].cure


def test_a_search_puts_the_exact_picture_first_and_needs_no_accents():
    first, *others = search_pictures("ball", "en")
    assert (first.emoji, first.is_exact) == ("⚽", True)
    assert "🎈" in [found.emoji for found in others if not found.is_exact]
    assert search_pictures("elephant", "fr")[0][:2] == ("🐘", "éléphant")
    assert search_pictures(" ", "fr") == []
