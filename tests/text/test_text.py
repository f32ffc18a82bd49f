import unicodedata

import pytest

from deckgen import DeckgenError
from deckgen.scene import Text
from deckgen.text import (
    Style,
    TextOverflow,
    bundled_font,
    label,
    load_font,
    paragraph,
    shape,
    text_width,
)
from deckgen.text.direction import levels, visual_order

FONTS = [bundled_font()]


@pytest.mark.parametrize(
    ("logical", "visual"),
    [
        ("abc 12", "abc 12"),
        ("אבג", "גבא"),
        ("אב 123 גד", "דג 123 בא"),
        ("ab אב גד cd", "ab דג בא cd"),
        ("אב 1.5%", "1.5% בא"),
        ("אב ab 12!", "!ab 12 בא"),
        ("ab (אב) 3", "ab (בא) 3"),
    ],
)
def test_mixed_directions_come_out_in_reading_order(logical, visual):
    assert "".join(visual_order(list(zip(levels(logical), logical, strict=True)))) == visual


@pytest.mark.parametrize("word", ["سلسبيل", "क्ष"])
def test_letters_join(word):
    assert shape(word, FONTS).width < 0.8 * sum(shape(letter, FONTS).width for letter in word)


def test_accents_look_the_same_however_they_are_stored():
    assert shape(unicodedata.normalize("NFD", "őșé"), FONTS) == shape("őșé", FONTS)


def test_a_character_with_no_glyph_is_named():
    with pytest.raises(DeckgenError, match=r"`猫` \(U\+732B\)"):
        shape("a 猫", FONTS)


def test_a_file_that_is_no_font_is_refused(tmp_path):
    (tmp_path / "fake.ttf").write_text("hello")
    with pytest.raises(DeckgenError, match="not a font"):
        load_font(tmp_path / "fake.ttf")


def test_a_paragraph_stays_in_its_box():
    block = paragraph("Some words to wrap. " * 12, 10, 0, 60, Style(), height=30)
    lines = block.drawing.children
    assert all(isinstance(line, Text) for line in lines)
    assert " ".join(line.string for line in lines).split() == ("Some words to wrap. " * 12).split()
    assert block.height <= 30
    assert max(FONTS[0].plain_width(line.string) * line.size for line in lines) <= 60


def test_own_text_may_not_overflow_but_a_users_shrinks():
    words = "far too long for this"
    with pytest.raises(TextOverflow):
        label(words, 0, 0, Style(), width=10)
    shrunk = label(words, 0, 0, Style(), width=10, users_text=True)
    assert shrunk.size / Style().em * text_width(words, Style()) == pytest.approx(10)
