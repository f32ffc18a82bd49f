"""Colours, underlines and sizes are as a teacher would want them."""

import json

import pytest

import deckgen
from deckgen.artwork.drawing.lettering import word_lines
from deckgen.artwork.grammar import as_spoken, gender_of
from deckgen.outputs.guide.symbol_list import symbol_rows
from deckgen.pipeline.files import files
from deckgen.pipeline.plan import plan
from deckgen.pipeline.render import render
from deckgen.pipeline.reporter import Reporter
from deckgen.scene import Shape, Stamp
from deckgen.text import bundled_font
from tests.artwork.test_words import bands
from tests.sample_decks import leaves, page_context, texts

BLACK, BLUE, RED, GREEN = "#1a1a1a", "#1560d0", "#d01c1f", "#1b7f2a"
NOUNS = "symbols: [der Löwe, die Eule, das Kamel, laufen, grün, das Rot, die Rose]\n"
LETTERS = "symbols: [b, d, p, q, mom, wow, '6']\n"
CLASS_SET = "symbols: ['1', '2', '3', '4', '5', '6', '7']\nwords: {draw: [text, dots]}\n"
CLASS_SET += "design: {piles: true}\n"


@pytest.fixture
def spec(tmp_path):
    def spec(text, layout=""):
        text += f"layout: {{effort: draft, {layout}}}\n"
        (tmp_path / "x.yaml").write_text(text, encoding="utf-8")
        return tmp_path / "x.yaml"

    return spec


def rendered(file):
    return render(plan(deckgen.load_spec(file), Reporter()), Reporter())


def inks(made):
    looks = {symbol.name: symbol.looks for symbol in made.deck.symbols}
    return {name: {look.drawing.drawing.fill.hex for look in own} for name, own in looks.items()}


def on_the_sheets(made):
    found = (node for page in made.handouts.pages for node, _ in leaves(page.children))
    return [node.drawing for node in found if type(node) is Stamp and type(node.drawing) is Shape]


@pytest.mark.parametrize("words", ["{}", "{colouring: mixed}", "{colours: [red, blue]}"])
def test_a_colours_name_is_never_in_another_colour(spec, words):
    found = inks(rendered(spec(f"{NOUNS}words: {words}\n")))
    assert found["grün"] == found["das Rot"] == {BLACK} != found["laufen"]


def test_gender_colours_nouns_by_their_article_on_cards_and_sheets(spec):
    made = rendered(spec(NOUNS + "words: {colouring: gender}\nworksheets: [flashcards]\n"))
    assert list(inks(made).values()) == [{i} for i in (BLUE, RED, GREEN, BLACK, BLACK, BLACK, RED)]
    assert {word.fill.hex for word in on_the_sheets(made)} == {BLUE, RED, GREEN, BLACK}


@pytest.mark.parametrize(
    ("text", "language", "gender"),
    [
        ("Löwe, der", "", 0),
        ("die Eltern (pl)", "de", None),
        ("l’eau (f)", "fr", 1),
        ("l’eau", "fr", None),
        ("le pain", "", 0),
        ("le mele", "it", 1),
        ("las gafas", "", 1),
        ("die out", "en", None),
        ("run (n)", "", None),
        ("lavar", "es", None),
    ],
)
def test_gender_is_read_from_an_article_or_a_mark(text, language, gender):
    assert gender_of(text, language) == gender


def test_worksheet_words_are_black_unless_given_a_colour_of_their_own(spec):
    text = NOUNS.replace("laufen", "{word: laufen, colour: '#800080'}")
    made = rendered(spec(text + "worksheets: [{type: find-the-match, pages: 1}, join-up]\n"))
    assert {word.fill.hex for word in on_the_sheets(made)} == {BLACK, "#800080"}


def test_only_letters_that_can_turn_are_underlined(spec):
    def underlined(looks):
        return [bands(look) > 1 for look in looks]

    turning = [symbol.looks[0] for symbol in rendered(spec(LETTERS)).deck.symbols]
    upright = rendered(spec(LETTERS, "rotation: upright")).deck.symbols
    assert all(underlined(turning))
    assert not any(underlined([s.looks[0] for s in upright] + [look.plain for look in turning]))


def test_an_article_stays_with_its_noun_where_there_is_room():
    fonts = [bundled_font(bold=True)]
    assert word_lines("die Schildkröte, -n", fonts) == ["die Schildkröte, -n"]
    assert word_lines("Wo ist der Bahnhof?", fonts) == ["Wo ist", "der Bahnhof?"]
    assert word_lines("die Geschwindigkeitsbegrenzung", fonts)[0] == "die"


def test_ten_frames_and_music_signs_stay_upright_and_counters_large(spec):
    counted = CLASS_SET.replace("'7']", "{faces: ['♩', '♫'], draw: text}]")
    marks = [mark for card in rendered(spec(counted)).deck.cards for mark in card.marks]
    fixed = [mark for mark in marks if not mark.look.is_word or mark.look.name in "♩♫"]
    assert {mark.placement.angle for mark in fixed} == {0} != {m.placement.angle for m in marks}
    frames = [mark for mark in fixed if mark.look.is_counted]
    assert min(mark.look.letter_height * mark.placement.size / 100 for mark in frames) > 3


def test_in_a_class_set_the_colour_tells_the_table_and_the_mark_the_pile(spec):
    def schemes(printing):
        printed = rendered(spec(f"{CLASS_SET}print: {printing}\n"))
        return [printed.scheme(pile, copy) for copy in (0, 1) for pile in (0, 1)]

    a1, a2, b1, b2 = schemes("{copies: 2}")
    assert a1.colour == a2.colour != b1.colour == b2.colour
    assert [each.letter for each in (a1, a2, b1, b2)] == ["A·I", "A·II", "B·I", "B·II"]
    own = schemes("{copies: 2, back_colour: [red, blue, green, navy]}")
    assert len({each.colour for each in own}) == 4


def test_a_class_set_printed_with_a_colour_for_each_pile_keeps_them(spec, tmp_path):
    usual = "['#2353b5', '#d42f3c', '#178a4c', '#f5b81c']"
    deckgen.build(spec(f"{CLASS_SET}print: {{copies: 2, back_colour: {usual}}}\n"), tmp_path / "a")
    file = spec(f"{CLASS_SET}print: {{copies: 2}}\nprinted: a/x.json\n")
    deckgen.build(file, tmp_path / "b", formats="pdf")
    before, after = (json.loads((tmp_path / f / "x.json").read_bytes()) for f in "ab")
    assert (after["changed"], after["back_colours"]) == ([], before["back_colours"])


def test_the_guide_names_pictures_but_does_not_repeat_words(spec):
    deck = rendered(spec(LETTERS.replace("wow", "🐸"))).deck
    rows = symbol_rows(deck, page_context(), 180)
    assert texts(*(row.at(0, 0) for row in rows)) == ["frog"]


def test_colour_words_of_every_language_are_black_when_none_is_set(spec):
    found = inks(rendered(spec("symbols: [rojo, grün, rouge, piros, albastru, yellow, table]\n")))
    assert [ink == {BLACK} for ink in found.values()] == [True] * 6 + [False]


def test_a_call_has_no_notes_of_grammar():
    written = ["der Stuhl, ¨-e", "le chien (m)", "1/2", "f(x)", "3, 4", "Paris, France"]
    assert list(map(as_spoken, written)) == ["der Stuhl", "le chien", *written[2:]]


def test_a_sets_worksheets_are_listed_from_its_first_deck(spec):
    decks = f"decks:\n- {NOUNS}- {LETTERS}  worksheets: [flashcards]\n"
    names = [
        f.name for f in files(rendered(spec(decks + "worksheets: [flashcards]\n")), Reporter())
    ]
    assert names[-2:] == ["x-worksheets.pdf", "x-2-worksheets.pdf"]
