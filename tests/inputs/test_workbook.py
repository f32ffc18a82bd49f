import datetime as dt

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from deckgen.inputs.table import ListOptions
from deckgen.inputs.word_list import read_word_list
from tests.design.decks import refusal


def rich(text, raised, level="superscript"):
    return CellRichText(text, TextBlock(InlineFont(vertAlign=level), raised))


@pytest.fixture
def book():
    return openpyxl.Workbook()


@pytest.fixture
def read(book, tmp_path):
    def read(**options):
        book.save(tmp_path / "words.xlsx")
        words = read_word_list(tmp_path / "words.xlsx", ListOptions(header=False, **options))
        warnings = [message for message in words.messages if message.kind == "warning"]
        return [" | ".join(faces.values()) for _, faces in words.symbols], warnings

    return read


CELLS = [
    (12.0, "General", "12"),
    (0.1 + 0.2, "General", "0.3"),
    (1 / 3, "General", "0.333333333"),
    (2.5, 'General" cm"', "2.5 cm"),
    (7, "000", "007"),
    (0.5, "0.00", "0.50"),
    (2.675, "0.00", "2.68"),
    (2.5, "0", "3"),  # Excel rounds a half away from zero, where Python would round to even.
    (-0.125, "0.00", "-0.13"),
    (0.25, "0%", "25%"),
    (1234.5, '"£"#,##0.00', "£1,234.50"),
    (5, "#,##0.00\\ [$€-407]", "5.00 €"),
    (-3, "0;(0)", "(3)"),
    (0.75, "# ?/?", "3/4"),
    (1.5, "#\\ ?/?", "1 1/2"),
    (-2.25, '# ?/?" in"', "-2 1/4 in"),
    (0.5, "?/8", "4/8"),
    (True, "General", "TRUE"),
    (rich("2", "10"), "General", "2¹⁰"),
    (rich("CO", "2", "subscript"), "General", "CO₂"),
    (dt.datetime(2024, 2, 1), "dd/mm/yyyy", "01/02/2024"),
    (dt.datetime(2024, 2, 1), "[$-809]d mmmm", "1 February"),
    (dt.time(15, 5), "h:mm", "15:05"),
    (dt.time(15, 5), "h:mm AM/PM", "3:05 PM"),
    (dt.timedelta(hours=26, minutes=5), "[h]:mm", "26:05"),
    (dt.timedelta(minutes=75, seconds=4), "[mm]:ss", "75:04"),
    (dt.timedelta(seconds=95), "[ss]", "95"),
    (dt.time(7, 45), 'h" óra "mm" perc"', "7 óra 45 perc"),
    (4, '0" a;b"', "4 a;b"),
    (0.125, "# ?/4", "1/4"),
    (1e-11, "General", "1E-11"),
]


def test_cells_are_read_as_they_are_shown(book, read):
    sheet = book.create_sheet("Words")  # The first sheet stays empty.
    for row, (value, number_format, _) in enumerate(CELLS, 3):
        sheet.cell(row, 1, value).number_format = number_format
    assert read() == ([text for _, _, text in CELLS], [])


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (dt.datetime(2024, 1, 2), "[$-40C]d\\ mmmm;@", "2 January"),
        (dt.datetime(2024, 2, 1), "d-mmm", "1-Feb"),
        (dt.datetime(2024, 2, 1), "mm-dd-yy", "2024-02-01"),
        (12000, "0.0E+00", "12000"),
        (12, "[$-2000401]0", "12"),
        (12, "0 kg", "12 kg"),
        (dt.time(7, 45), "h:mm A/P", "7:45 A/P"),
        (123456, "000-000", "123456"),
        ("ten", '@" cm"', "ten"),
        (rich("1", "er"), "General", "1er"),
    ],
)
def test_a_cell_that_may_be_shown_otherwise_is_named(book, read, value, number_format, text):
    book.active.cell(2, 2, value).number_format = number_format
    _, (warning,) = read(separator="none")
    assert f"`B2: {text}`" in warning.text


def test_what_is_hidden_is_left_out(book, read):
    for row in ("a1", "b1", "c1"), ("a2", "b2", "c2"), ("a3", "b3", "c3"):
        book.active.append(row)
    book.active.row_dimensions[2].hidden = book.active.column_dimensions["B"].hidden = True
    assert read(columns="faces") == (["a1 | c1", "a3 | c3"], [])


def test_unread_sheets_are_named_until_one_is_chosen(book, read, tmp_path):
    book.active["A1"] = "cat"
    book.create_sheet("Empty")
    book.create_sheet("Week 3")["A1"] = "dog"
    assert read() == (["cat"], [])
    _, unread = read_word_list(tmp_path / "words.xlsx", ListOptions()).messages
    assert "`Week 3`" in unread.text and "Empty" not in unread.text
    assert read(sheet=unread.offers[0].value) == read(sheet="3") == (["dog"], [])
    assert "`Week 3`" in refusal(read, sheet="Week 4").cure
