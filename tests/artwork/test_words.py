import numpy as np
import pytest

from deckgen.artwork.checks.small_letters import small_letter_warnings
from deckgen.artwork.drawing.inks import palette, word_inks
from deckgen.artwork.drawing.lettering import break_lines
from deckgen.artwork.drawing.underlines import turn_into_others
from deckgen.artwork.pictures.emoji import EMOJI_CREDIT
from deckgen.scene import Colour
from deckgen.spec.words import WordsSection
from deckgen.text import bundled_font, shape
from tests.artwork.helpers import load, look_of, printed, problems, stray_ink


def bands(look):
    """How many separate rows of ink it prints."""
    inked = (printed(look, margin=2)[..., 3] > 128).any(axis=1)
    return int((inked[1:] & ~inked[:-1]).sum())


@pytest.mark.parametrize("word", ["tűzoltó", "Ελλάδα", "مرحبا بالعالم", "שלום", "नमस्ते", "9", "-"])
def test_the_mask_holds_the_word(tmp_path, word):
    look = look_of(tmp_path, word)
    assert (look.is_word, stray_ink(look)) == (True, 0)
    assert printed(look)[..., 3].mean() > 30


@pytest.mark.parametrize(
    ("word", "rows"),
    [("6", 2), ("9", 2), ("68", 2), ("7", 1), ("56", 1), ("THE BROWN BEAR", 2), ("120 + 345", 1)],
)
def test_underlines_and_line_breaks(tmp_path, word, rows):
    assert bands(look_of(tmp_path, word)) == rows


@pytest.mark.parametrize(("word", "code"), [("a猫", "U+732B"), ("a ሀ", "U+1200")])
def test_a_missing_glyph_is_named(tmp_path, word, code):
    (problem,) = problems(tmp_path, ["cat", word])
    assert (code in problem.what, problem.key) == (True, "symbols.1")


def test_the_users_font_comes_first(tmp_path):
    regular = bundled_font(bold=False)
    ink = shape("l", [regular]).outline.bounds()
    rows, columns = look_of(tmp_path, "l", font=regular).mask.shape
    assert columns / rows == pytest.approx(ink.width / ink.height, abs=0.01)


@pytest.mark.parametrize("code", ["ffffff", "ffebc8", "000080", "000000", "777777", "ff0000"])
def test_every_ink_is_readable(code):
    background = Colour.from_hex(code)
    assert min(colour.contrast(background) for colour in palette(background)) >= 4.5


def test_colour_does_not_tell_which_faces_belong_together():
    colours = palette(Colour(255, 255, 255))
    pairs = [[word_inks(colours, n, face, False)[0] for face in (0, 1)] for n in range(57)]
    assert all(first != second for first, second in pairs)
    assert len(set(map(tuple, pairs))) == 57


def test_mixed_colouring_adds_looks_but_not_faces(tmp_path):
    entries = [{"faces": ["12", "3×4"]}, "cat"]
    assert [len(symbol.looks) for symbol in load(tmp_path, entries).symbols] == [2, 1]
    twelve, cat = load(tmp_path, entries, words=WordsSection(colouring="mixed")).symbols
    assert len({look.drawing.drawing.fill for look in cat.looks}) == 4
    assert [look.name for look in twelve.faces] == ["12", "3×4"]


def test_a_pale_ink_is_warned_of(tmp_path):
    assert "#ffff00" in load(tmp_path, [{"word": "sun", "colour": "yellow"}]).warnings[0]


@pytest.mark.parametrize("word", ["go🦊go", "I ❤️ you", "🐶🐱", "a🇫🇷b", "a👩🏽‍🚀b", "שלום🐶שלום"])
def test_emoji_print_in_colour_inside_a_word_and_are_credited(tmp_path, word):
    look = look_of(tmp_path, {"word": word, "colour": "black"})
    pixels = printed(look)
    assert (np.ptp(pixels[..., :3], axis=2)[pixels[..., 3] == 255] > 60).mean() > 0.05
    assert (look.is_word, stray_ink(look), look.credit) == (True, 0, EMOJI_CREDIT)


@pytest.mark.parametrize("word", ["A ♥ B", "a ↗ b", "1 # 2", "a ⌚\ufe0e b"])
def test_signs_stay_letters(tmp_path, word):
    assert look_of(tmp_path, {"word": word}).credit is None


def test_a_long_entry_breaks_after_a_slash_but_a_unit_does_not():
    fonts = [bundled_font(bold=True)]
    lines = break_lines("to walk/stroll/wander/ramble/roam/hike/trek", fonts, 4.6)
    assert lines == ["to walk/stroll/", "wander/ramble/", "roam/hike/trek"]
    for whole in ("kilometres/h", "and/or", "1234567/7654321"):
        assert break_lines(whole, fonts, 4.6) == [whole]


@pytest.mark.parametrize(
    "pair", ["up dn", "mom wow", "no ou", "NO ON", "MOM WOW", "dip d!p", "108 801", "wn um"]
)
def test_words_that_turn_into_each_other_are_found(pair):
    one, other = pair.split()
    assert turn_into_others([one, other, "pod", "cat", "SOS"]) == {one, other}
    assert not turn_into_others([one, "pod", "cat"])


def test_a_word_is_underlined_only_if_what_it_turns_into_is_in_the_deck(tmp_path):
    def rows(words):
        return [bands(symbol.looks[0]) for symbol in load(tmp_path, words).symbols]

    assert rows(["mom", "wow", "sun"]) == [2, 2, 1]
    assert rows(["mom", "sun"]) == [1, 1]


def test_small_letters_are_warned_of_by_their_printed_height(tmp_path):
    look = look_of(tmp_path, "THEFT")
    rows, columns = look.mask.shape
    size = 2.5 * columns / rows
    assert not small_letter_warnings([(look, 40), (look, size * 1.03)], str)
    (found,) = small_letter_warnings([(look, 40), (look, size * 0.97)], str)
    assert "`THEFT`" in found.text and "2.4 mm" in found.text


@pytest.mark.parametrize("words", ["le poisson", "der Elefant", "el caballo"])
def test_a_noun_keeps_its_article_on_its_line(tmp_path, words):
    rows, columns = look_of(tmp_path, words).mask.shape
    assert columns > 4 * rows
