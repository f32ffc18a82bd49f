"""Word documents and LibreOffice spreadsheets give the same list as a text file would."""

import docx
import odfdo
import pytest

from deckgen.inputs.table import ListOptions
from deckgen.inputs.word_list import read_word_list
from tests.inputs.test_word_list import PAIRS, WORDS, symbols, warnings


@pytest.fixture
def read(tmp_path):
    def read(document, name, **options):
        document.save(tmp_path / name)
        return read_word_list(tmp_path / name, ListOptions(**options))

    return read


def add_table(document, rows):
    grid = document.add_table(0, len(rows[0]))
    for row in rows:
        for cell, text in zip(grid.add_row().cells, row, strict=True):
            cell.text = text


@pytest.mark.parametrize("between", ["\t", " – "])
def test_paragraphs_are_lines_and_a_heading_is_a_title(read, between):
    document = docx.Document()
    document.add_heading("pets - and more", 1)
    add_table(document, [("Name", "Date")])
    for pair in PAIRS:
        document.add_paragraph(between.join(pair), "List Number")
    words = read(document, "a.docx")
    assert (symbols(words), warnings(words)) == (PAIRS, [])
    assert "2 `Name Date` (outside the list)" in words.messages[0].text


def test_tables_are_read_as_one_and_the_text_around_them_is_named(read):
    document = docx.Document()
    for part in PAIRS[:3], PAIRS[3:]:
        document.add_paragraph("Learn these")
        add_table(document, [("English", "Spanish"), *part])
    words = read(document, "a.docx")
    assert (symbols(words), warnings(words)) == (PAIRS, [])
    assert "`Learn these`" in words.messages[0].text


def test_a_list_may_stand_in_one_cell(read):
    document = docx.Document()
    add_table(document, [["\n".join(word for (word,) in WORDS)]])
    assert symbols(read(document, "a.docx")) == WORDS


def test_raised_letters_stay_raised(read):
    document = docx.Document()
    document.add_paragraph("5").add_run("2").font.superscript = True
    assert symbols(read(document, "a.docx")) == [("5²",)]


def test_a_libreoffice_sheet_is_read_as_it_is_shown(read):
    document, sheet, other = odfdo.Document("spreadsheet"), odfdo.Table("Pets"), odfdo.Table("More")
    sheet.set_values([["secret", "oculto"], *map(list, PAIRS), ["half"]])
    sheet.set_cell((1, 7), odfdo.Cell(0.5, text="50 %"))
    sheet.append(odfdo.Row(width=1, repeated=1_000_000))
    sheet.get_elements("table:table-row")[0].set_attribute("table:visibility", "collapse")
    other.set_values([["fox"]])
    document.body.clear()
    document.body.extend([sheet, other])
    words = read(document, "a.ods")
    assert (symbols(words), warnings(words)) == ([*PAIRS, ("half", "50 %")], [])
    assert symbols(read(document, "a.ods", sheet="more")) == [("fox",)]


def test_a_link_prints_without_its_address(read):
    document = odfdo.Document("spreadsheet")
    document.body.clear()
    sheet = odfdo.Table("Links")
    for row, word in enumerate(["cat", "dog", "hen"]):
        cell, paragraph = odfdo.Cell(), odfdo.Paragraph("the ")
        paragraph.append(odfdo.Link(f"https://example.org/{word}", text=word))
        cell.append(paragraph)
        sheet.set_cell((0, row), cell)
    document.body.append(sheet)
    assert symbols(read(document, "a.ods")) == [("the cat",), ("the dog",), ("the hen",)]


def test_a_bold_row_of_a_word_table_is_its_header(read):
    document = docx.Document()
    add_table(document, [("ours", "theirs"), *PAIRS])
    for cell in document.tables[0].rows[0].cells:
        cell.paragraphs[0].runs[0].bold = True
    assert symbols(read(document, "a.docx")) == PAIRS
