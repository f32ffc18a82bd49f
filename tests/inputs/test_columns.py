"""Wide tables: the word and its meaning print, and every offer is one that a teacher would take."""

import openpyxl
import pytest
from openpyxl.styles import Font

from deckgen.inputs.table import ListOptions
from deckgen.inputs.word_list import read_word_list
from tests.design.decks import refusal
from tests.inputs.test_word_list import symbols, table, warnings

PAIRS = table(
    "Hund¦dog // Katze¦cat // Pferd¦horse // Vogel¦bird // Fisch¦trout // Ziege¦goat // "
    "Schaf¦sheep // Ente¦duck"
)
OTHER_COLUMNS = {
    "ids": [f"q{n}X!r{n * 7}Lm#" for n in range(8)],
    "note ids": [str(1_690_000_000_000 + 13 * n) for n in range(8)],
    "links": [f"https://example.org/{word}.png" for word, _ in PAIRS],
    "sounds": [f"{word}.mp3" for word, _ in PAIRS],
    "ticks": ["✔", "", "", "✔", "", "", "", ""],
    "articles": ["der", "die", "das", "der", "der", "die", "das", "die"],
    "essays": [f"{n} " + "far too long " * 9 for n in range(8)],
}


@pytest.fixture
def read(tmp_path):
    def read(rows, bold=False, **options):
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append([cell or None for cell in row])
        for cell in book.active[1]:
            cell.font = Font(bold=bold)
        book.save(tmp_path / "list.xlsx")
        return read_word_list(tmp_path / "list.xlsx", ListOptions(**options))

    return read


@pytest.mark.parametrize("place", [0, 1, 2])
@pytest.mark.parametrize("kind", OTHER_COLUMNS)
def test_a_column_that_is_no_word_is_left_out_and_named(read, kind, place):
    cells = zip(PAIRS, OTHER_COLUMNS[kind], strict=True)
    words = read([(*pair[:place], other, *pair[place:]) for pair, other in cells])
    assert (symbols(words), warnings(words)) == (PAIRS, [])
    assert f"Left out: column {place + 1} " in words.messages[0].text


def test_of_a_reference_table_the_word_and_its_meaning_print(read):
    rows = [
        (article, word, f"/{word.lower()}/", f"{word}n", f"Ich sehe {word} {n}.", meaning)
        for n, ((word, meaning), article) in enumerate(
            zip(PAIRS, OTHER_COLUMNS["articles"], strict=True)
        )
    ]
    words = read(rows)
    (doubt,) = warnings(words)
    assert symbols(words) == PAIRS and "`use: [2, 6]`" in doubt.text and not doubt.offers
    assert not warnings(read(rows, use=("2", "6")))


def test_an_offer_pairs_the_word_with_another_meaning(read):
    french = ["chien", "chat", "cheval", "oiseau", "truite", "chèvre", "mouton", "canard"]
    cells = zip(OTHER_COLUMNS["ids"], PAIRS, french, strict=True)
    (doubt,) = warnings(read([(key, *pair, other) for key, pair, other in cells]))
    assert [(o.value, o.about) for o in doubt.offers] == [("[2, 4]", "Hund | chien")]


@pytest.mark.parametrize("kind", ["ids", "note ids", "sounds"])
def test_an_id_or_a_sound_is_no_meaning(read, kind):
    words = [(word,) for word, _ in PAIRS]
    assert (
        symbols(read([(*w, other) for w, other in zip(words, OTHER_COLUMNS[kind], strict=True)]))
        == words
    )


def test_a_column_beside_tables_that_stand_side_by_side_is_named(read):
    halves = enumerate(zip(PAIRS[:4], PAIRS[4:], strict=True))
    rows = [("German", "English") * 2 + ("Page",), *[(*a, *b, f"p{n}") for n, (a, b) in halves]]
    words = read(rows)
    assert symbols(words) == PAIRS and "column 5 `Page`" in words.messages[1].text


def test_answers_that_repeat_are_not_left_out(read):
    sums = [(f"{a} + {b}", str(a + b)) for a in range(1, 6) for b in range(1, 6)]
    assert symbols(read(sums)) == sums


def test_a_table_made_for_the_game_keeps_all_its_columns(read):
    verbs = table(
        "Base¦Past¦Participle // go¦went¦gone // see¦saw¦seen // do¦did¦done // eat¦ate¦eaten"
    )
    words = read(verbs)
    assert (symbols(words), warnings(words)) == (verbs[1:], [])


@pytest.mark.parametrize(
    ("top", "gap"), [([], [""]), ([["German", "English"]], [""]), ([["German", "English"]], [])]
)
def test_tables_side_by_side_are_read_one_after_the_other(read, top, gap):
    halves = zip(top + PAIRS[:4], top + PAIRS[4:], strict=True)
    rows = [[*left, *gap, *right] for left, right in halves]
    words = read(rows, columns=None if top else "tables")
    assert symbols(words) == PAIRS and not warnings(words)


def test_an_empty_column_alone_divides_nothing_but_is_doubted(read):
    halves = list(zip(PAIRS[:4] * 2, PAIRS[4:] * 2, strict=True))
    rows = [
        [f"{a}{n}", f"{b}{n}", "", f"{c}{n}", f"{d}{n}"]
        for n, ((a, b), (c, d)) in enumerate(halves)
    ]
    words = read(rows)
    assert symbols(words) == [tuple(filter(None, row)) for row in rows]
    assert [offer.value for doubt in warnings(words) for offer in doubt.offers] == ["tables"]


def test_rows_that_hold_only_a_column_left_out_make_no_other_look_odd(read):
    words = read([(*pair, "FALSE") for pair in PAIRS] + [("", "", "FALSE")] * 20)
    assert (symbols(words), warnings(words)) == (PAIRS, [])


def test_capitals_and_one_known_word_make_a_header(read):
    rows = [(word.lower(), meaning) for word, meaning in PAIRS] + [("mai", "May"), ("a", "b")]
    assert symbols(read([("Deutsch", "Engels"), *rows])) == rows


@pytest.mark.parametrize(
    "rows",
    [
        [("Group A", "Group B"), *[(word.lower(), meaning) for word, meaning in PAIRS]],
        list(zip(*map(sorted, zip(*PAIRS, strict=True)), strict=True)),
    ],
)
def test_columns_that_may_be_separate_lists_are_doubted(read, rows):
    (doubt,) = warnings(read(rows))
    assert [(o.key, o.value) for o in doubt.offers] == [("lists.columns", "symbols")]
    assert len(read(rows, columns="symbols").symbols) == 16
    assert not warnings(read(rows, columns="faces"))


def test_headings_that_repeat_beside_the_word_are_no_second_table(read):
    rows = [(word, *(f"{meaning}{n}" for n in "abcd")) for word, meaning in PAIRS]
    assert symbols(read([("Word", *("Singular", "Plural") * 2), *rows])) == rows


def test_a_bold_first_row_is_a_header_wherever_it_is_repeated(read):
    top = ("Sana", "käännös")
    assert symbols(read([top, *PAIRS[:4], top, *PAIRS[4:]], bold=True)) == PAIRS


@pytest.mark.parametrize("cell", ["2024-03-0{}", "{}0%"])
def test_a_column_of_dates_or_scores_is_doubted(read, cell):
    rows = [(*pair, cell.format(n)) for n, pair in enumerate(PAIRS, 1)]
    (doubt,) = warnings(read([("German", "English", "Tested"), *rows]))
    assert [offer.value for offer in doubt.offers] == ["[German, English]"]


def test_a_wide_workbook_is_refused_as_soon_as_it_has_too_many_rows(read, monkeypatch):
    monkeypatch.setattr("deckgen.inputs.workbook.MAX_SYMBOLS", 8)
    rows = [[f"word {row} {column}" for column in range(13)] for row in range(10)]
    assert read(rows[:9]).symbols
    assert "the limit is 8 symbols" in refusal(read, rows).what
