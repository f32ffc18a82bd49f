"""Words find their pictures, and never a wrong or a shared one."""

import hashlib
from collections import Counter

import pytest

from deckgen.artwork.checks.found_pictures import picture_messages
from deckgen.artwork.drawing.loader import load_symbols
from deckgen.artwork.faces import ArtOptions
from deckgen.artwork.reading.dictionary import PICTURE_TABLES, read_table
from deckgen.artwork.reading.picture_search import row_pictures, search_pictures
from deckgen.artwork.reading.senses import Written, senses_of
from deckgen.artwork.reading.sets import bundled_picture, bundled_set
from deckgen.errors import DeckgenError
from deckgen.files import bundled
from tests.artwork.helpers import gather, load, look_of, photo, printed, problems, stray_ink


def find_picture(word, language, english=None):
    row = [Written(word, language), *([Written(english, "en")] if english else [])]
    (found,) = row_pictures([row])
    return found and found.picture


def shown(sources):
    return [[face.record["text"] for face in source.faces] for source in sources]


def drawn(*words, draw=("text", "picture")):
    return [{"word": word, "draw": draw} for word in words]


@pytest.mark.parametrize("table", PICTURE_TABLES)
def test_every_listed_word_leads_to_its_row_and_every_picture_exists(table):
    for sense in read_table(table):
        assert not sense.picture or bundled_picture(sense.picture), sense.picture
        for language, words in sense.names.items():
            assert [word for word in words if sense not in senses_of(word, language)] == []


def test_every_everyday_drawing_is_named_in_every_language():
    named = {sense.picture for sense in read_table("dictionary") if all(sense.names.values())}
    assert set(bundled_set("everyday").symbols.values()) <= named


def test_the_first_dictionary_is_as_it_was_released():
    rows = (bundled("symbols") / "first-dictionary.tsv").read_text(encoding="utf-8").split("\n")[1:]
    assert hashlib.sha256("\n".join(rows).encode()).hexdigest()[:12] == "c44f4ef73540"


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
        ("en", ["to swim", "swim", "(to) swim", "I swim", "swim (swam, swum)"], "🏊"),
        ("en", ["glove(s)", "my gloves"], "🧤"),
        ("en", ["to fly", "fly (v)"], "🛫"),
        ("en", ["riding a bike", "ride a bike"], "🚴"),
        ("en", ["pointing", "pointing at"], "👉"),
        ("de", ["der Flughafen", "der Flug, ¨-e"], "🛫"),
        ("fr", ["le voyage", "ton voyage", "les voyages"], "🧳"),
        ("de", ["der Arm, -e"], "💪"),
        ("de", ["die Zahlen"], "🔢"),
        ("de", ["das Buch, -ü, er", "das Buch, ¨-er", "das Buch (Bücher)"], "📖"),
        ("de", ["lesen (liest)", "vor|lesen"], "everyday/read.svg"),
        ("de", ["Lehrer/in", "der Lehrer/die Lehrerin", "der Lehrer, –"], "👨‍🏫"),
        ("es", ["cansado/a", "cansado, -a", "estoy cansada"], "🥱"),
        ("fr", ["vert(e)", "vert/verte"], "colour 22a43a"),
        ("fr", ["il pleut !"], "🌧️"),
        ("hu", ["huszonhárom"], "numeral 23"),
        ("ro", ["a citi"], "everyday/read.svg"),
        ("it", ["il cane"], "🐕"),
        ("ja", ["バナナ"], "🍌"),
    ],
)
def test_a_word_is_found_as_teachers_write_it(language, words, emoji):
    assert {word: find_picture(word, language) for word in words} == dict.fromkeys(words, emoji)


@pytest.mark.parametrize(
    ("language", "word"),
    [
        *[("en", word) for word in ("to book", "bat (cricket)", "light", "chien", "the", "his")],
        *[
            ("en", "yes/no"),
            ("en", "a (English)"),
            ("de", "auf sein"),
            ("de", "arm"),
            ("de", "die Bank"),
            ("es", "unos"),
            ("es", "el bebe"),
        ],
        *[("fr", word) for word in ("le tour", "vers", "péché")],
        *[("es", "el papa"), ("ro", "peste"), ("pt", "peixes")],
    ],
)
def test_a_doubtful_word_has_no_picture(language, word):
    assert find_picture(word, language) is None


@pytest.mark.parametrize(
    ("word", "language", "english", "picture"),
    [
        ("la tierra", "es", "soil", None),
        ("la tierra", "es", "dirt", None),
        ("la Tierra", "es", "the Earth", "🌍"),
        ("naranja", "es", "orange (colour)", "colour ff8a00"),
        ("die Bank", "de", "bench", "everyday/bench.svg"),
        ("die Bank", "de", "bank", "🏦"),
        ("der Köter", "de", "dog", "🐶"),
        ("der Hund", "de", "hound", "🐶"),
        ("der Schläger", "de", "bat", None),
        ("el maestro", "es", "teacher", "👨‍🏫"),
        ("la pimienta", "es", "pepper", None),
        ("hond", "nl", "dog", "🐶"),
    ],
)
def test_a_translation_finds_a_picture_and_chooses_its_sense(word, language, english, picture):
    assert find_picture(word, language, english) == picture


def test_an_unknown_language_lists_the_known_ones(tmp_path):
    with pytest.raises(DeckgenError, match="en, fr, de"):
        gather(tmp_path, drawn("hond"), words={"language": "nl"})


def test_a_second_column_is_a_translation_only_in_another_language(tmp_path):
    (tmp_path / "es.csv").write_text("la tierra,soil\nla flor,flower\nel chucho,dog\n")
    words = {"language": "es", "draw": "picture"}
    sources = gather(tmp_path, ["es.csv"], words=words).sources
    assert shown(sources) == [["la tierra", "soil"], ["🌼", "flower"], ["🐶", "dog"]]
    rhymes = [{"faces": ["cat", "hat"]}, {"faces": ["jog", "frog"]}, {"faces": ["sock", "clock"]}]
    sources = gather(tmp_path, rhymes, words={"draw": "picture"}).sources
    assert [faces[0] for faces in shown(sources)] == ["🐱", "🏃", "🧦"]


def test_a_word_among_colours_is_a_colour(tmp_path):
    assert shown(gather(tmp_path, drawn("red", "orange")).sources)[1][1] == "colour ff8a00"
    assert shown(gather(tmp_path, drawn("pear", "orange")).sources)[1][1] == "🍊"


def test_a_colour_prints_as_a_swatch_and_leaves_the_words_black(tmp_path):
    word, swatch = load(tmp_path, drawn("green")).symbols[0].looks
    assert tuple(printed(swatch)[160, 160]) == (0x22, 0xA4, 0x3A, 255)
    pixels = printed(word)
    assert pixels[pixels[..., 3] == 255][:, :3].max() < 40


def test_a_number_word_gets_its_numeral_unless_the_deck_has_that_already(tmp_path):
    sources = gather(tmp_path, [*drawn("six", "twelve"), {"word": "12"}]).sources
    assert shown(sources) == [["six", "numeral 6"], ["twelve"], ["12"]]
    assert stray_ink(look_of(tmp_path, *drawn("thousand", draw="picture"))) == 0


def test_a_picture_that_needs_an_up_stays_upright(tmp_path):
    entries = [*drawn("under", "table", draw="picture"), {"image": "everyday/above.svg"}]
    assert [each.looks[0].max_angle for each in load(tmp_path, entries).symbols] == [0, 180, 0]
    assert [offer.key for offer in load(tmp_path, entries).messages[0].offers] == [
        "layout.rotation"
    ]
    angles = {s.name: s.faces[0].max_angle for s in gather(tmp_path, ["everyday"]).sources}
    assert (angles["behind"], angles["skirt"]) == (0, 180)


def test_a_picture_goes_to_the_word_that_it_shows_best(tmp_path):
    sources = gather(tmp_path, drawn("father", "home", "brother", "man", "house", "boy")).sources
    assert [faces[1:] for faces in shown(sources)] == [[], [], [], ["👨"], ["🏠"], ["👦"]]


def test_a_miss_that_lacks_only_an_accent_says_so(tmp_path):
    sources = gather(tmp_path, drawn("el arbol", "pero"), words={"language": "es"}).sources
    (message,) = picture_messages(sources, "es")
    assert "accent: write `árbol`." in message.text


def test_a_set_keeps_the_symbols_that_it_had_beside_the_first_dictionary(tmp_path):
    """`slow` has since gained the snail, and `Earth` beside `soil` has lost the globe."""
    entries = [*drawn("slow"), {"faces": ["Earth", "talaj"], "draw": "picture"}, {"set": "nature"}]
    sources = gather(tmp_path, entries, words={"language": ["en", "hu"]}).sources
    whole = list(bundled_set("nature").symbols.values())
    assert {"🐌", "🌍"} <= set(whole)
    assert shown(sources) == [["slow"], ["Earth", "talaj"], *([a] for a in whole if a != "🌍")]


def test_an_image_by_name_keeps_its_first_picture_and_its_own_language(tmp_path):
    entries = [{"image": "shirt"}, {"image": "skirt"}]
    assert shown(gather(tmp_path, entries).sources) == [["👔"], ["everyday/skirt.svg"]]
    (bread,) = gather(tmp_path, [{"image": "pan"}], language="es").sources
    assert (bread.name, shown([bread])) == ("pan", [["🍞"]])


def test_a_miss_stays_text_and_is_listed(tmp_path):
    for draw, dog in ((("text", "picture"), ["dog", "🐶"]), ("picture", ["🐶"])):
        sources = gather(tmp_path, drawn("dog", "truth", draw=draw)).sources
        assert shown(sources) == [dog, ["truth"]]
        (message,) = picture_messages(sources, "en")
        assert "1 of 2" in message.text
        assert "`truth`" in message.text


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
    (tmp_path / "words.csv").write_text("English,French\ncat,chat\nbread,pain\nrose,églantine\n")
    sources = gather(tmp_path, [{"list": "words.csv", "draw": ["picture"]}]).sources
    assert shown(sources) == [["🐱", "chat"], ["🍞", "pain"], ["🌹", "églantine"]]


def test_an_image_by_name_gives_way_to_the_users_file(tmp_path):
    assert shown(gather(tmp_path, [{"image": "dog"}]).sources) == [["🐶"]]
    assert "no picture `dgo`" in problems(tmp_path, [{"image": "dgo"}])[0].what
    photo(1).save(tmp_path / "Dog.png")
    assert "Dog.png" in problems(tmp_path, [{"image": "dog"}])[0].cure


def test_a_search_puts_the_exact_picture_first_and_needs_no_accents():
    first, *others = search_pictures("ball", "en")
    assert (first.found.picture, first.is_exact) == ("⚽", True)
    assert "🎈" in [hit.found.picture for hit in others if not hit.is_exact]
    assert search_pictures("elephant", "fr")[0].word == "éléphant"
    assert search_pictures(" ", "fr") == []
    assert "🍌" in [hit.found.picture for hit in search_pictures("ナナ", "ja")]
