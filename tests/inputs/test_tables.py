import openpyxl
import pytest

from deckgen.inputs.table import MAX_ROWS, ListOptions
from deckgen.inputs.text import MAX_BYTES, code_pages_for, decode
from deckgen.inputs.word_list import read_word_list
from tests.artwork.helpers import problems
from tests.design.decks import refusal

PAIRS = (("café", "coffee"), ("ice cream", "Eis"), ("Bär", "bear"))
TEXT = "café,coffee\nice cream,Eis\nBär,bear\n"


def read(path, **options):
    return read_word_list(path, ListOptions(columns="faces", header=False, **options))


def rows_of(path, **options):
    return tuple(row.cells for row in read(path, **options).table.kept)


@pytest.fixture
def save(tmp_path):
    def save(content, name="words.csv", encoding="utf-8"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return path

    return save


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_ends(save, encoding, ending):
    path = save(TEXT.replace("\n", ending), encoding=encoding)
    assert rows_of(path) == PAIRS
    assert decode(path.read_bytes(), path.name).text == TEXT


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1252", "cat café dog"),
        ("cp1252", "éléphant chèvre cœur château garçon"),
        ("cp1252", "Bär Löwe Fuß Tür"),
        ("cp1252", "niño pingüino camión árbol"),
        ("cp1252", "maçã pão coração limões"),
        ("cp1252", "æble bjørn ål sø"),
        ("cp1252", "caffè città più però"),
        ("cp1252", "3×4 24÷2 ½ 5² 20° €5"),
        ("cp1250", "kočka pes kůň medvěd tygr žába"),
        ("cp1250", "żółw koń słoń wąż"),
        ("cp1250", "szőlő tűz körte béka"),
        ("cp1250", "mačka kuća čaša žaba"),
        ("cp1250", "pisică câine peşte raţă"),
        ("cp1251", "кошка собака ёж медведь"),
        ("cp1251", "кіт їжак ведмідь"),
        ("cp1251", "cat кошка dog собака"),
        ("cp1253", "γάτα σκύλος άλογο ψάρι"),
        ("cp1254", "köpek kuş balık ağaç ayı"),
        ("cp1255", "חתול כלב סוס דג ארנב"),
        ("cp1256", "قطة كلب حصان سمكة"),
        ("cp1257", "katė šuo žuvis ąžuolas vėžlys"),
        ("mac_roman", "été forêt où Noël"),
    ],
)
def test_a_guessed_code_page_is_shown_until_it_is_given(save, encoding, words):
    path = save(words.replace(" ", "\r\n"), encoding=encoding)
    guessed = read(path)
    (doubt,) = guessed.table.messages
    readings = [rows_of(path), *(rows_of(path, encoding=offer.value) for offer in doubt.offers)]
    assert tuple((word,) for word in words.split()) in readings
    assert next(row.text for row in guessed.table.rows if not row.text.isascii()) in doubt.text
    assert [word for (word,) in rows_of(path, encoding=encoding)] == words.split()
    assert not read(path, encoding=encoding).table.messages


@pytest.mark.parametrize(
    ("languages", "computer", "encoding", "words"),
    [
        (["en"], "cp1252", "cp1252", "6×8 7×8 8×8"),
        (["en"], "UTF-8", "cp1252", "£1.20 £4 75p"),
        (["es"], "cp1250", "cp1252", "año gato perro"),
        (["fr"], "UTF-8", "cp1252", "café thé cœur"),
        (["pl", "en"], "cp1252", "cp1250", "koń kot pies"),
        (["en"], "cp1250", "cp1250", "koń kot pies"),
        (["th"], "UTF-8", "cp874", "แมว ปลา ช้าง"),
        (["en"], "cp1252", "cp932", "いぬ ねこ とり"),
    ],
)
def test_the_words_language_or_else_the_computer_gives_the_code_page(
    save, monkeypatch, languages, computer, encoding, words
):
    monkeypatch.setattr("locale.getencoding", lambda: computer)
    monkeypatch.setenv("LANG", "en_GB.UTF-8")
    path = save(words.replace(" ", "\r\n"), encoding=encoding)
    assert [
        word for (word,) in rows_of(path, code_pages=code_pages_for(languages))
    ] == words.split()


@pytest.mark.parametrize(
    ("name", "content", "kind", "cure"),
    [
        ("a.apkg", b"PK\x03\x04", "an Anki package", "Notes in Plain Text"),
        ("a.xls", b"\xd0\xcf\x11\xe0", "old Excel", ".xlsx"),
        ("a.numbers", b"PK\x03\x04", "Numbers", "Export To"),
        ("a.pdf", b"%PDF-1.4", "a PDF", "copy the words"),
    ],
)
def test_another_format_is_named_with_how_to_export_it(save, name, content, kind, cure):
    problem = refusal(read, save(content, name))
    assert kind in problem.what and cure in problem.cure


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace(",", ";"),
        TEXT.replace(",", "\t"),
        TEXT.replace(",", " , "),
        TEXT.replace("\n", ",,\n") + ",,,\n",
        "sep=;\n" + TEXT.replace(",", ";"),
        '"café","coffee"\n"ice cream", "Eis"\n"Bär","bear"',
        "cafe\u0301,\u200bcoffee\nice\u00a0cream,Eis\u00a0\nBär,bear\n\x1a",
    ],
)
def test_separators_quotes_and_padding(save, text):
    assert rows_of(save(text)) == PAIRS


@pytest.mark.parametrize("name", ["words.txt", "words.csv"])
@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("ice cream\nyes, please\n", [["ice cream"], ["yes, please"]]),
        ('cat\n"yes, please"\n"no, thanks"\n', [["cat"], ["yes, please"], ["no, thanks"]]),
        (
            '"Big" Ben\n12" ruler\n"open\nshut\n',
            [['"Big" Ben'], ['12" ruler'], ['"open'], ["shut"]],
        ),
        ("\tcat\n\tdog\t\n", [["cat"], ["dog"]]),
        ("cat,\ndog,\n", [["cat"], ["dog"]]),
        ("1,5;3/2\n0,5;1/2\n2,5;5/2\n", [["1,5", "3/2"], ["0,5", "1/2"], ["2,5", "5/2"]]),
        (
            "a,b\nx;y,c\nd,x;y\nx;y,e\nx;y,f",
            [["a", "b"], ["x;y", "c"], ["d", "x;y"], ["x;y", "e"], ["x;y", "f"]],
        ),
        ('"Big" Ben,clock\n"say ""hi""",wave\n', [['"Big" Ben', "clock"], ['say "hi"', "wave"]]),
        ("a,,b\n,c\n", [["a", "", "b"], ["", "c"]]),
    ],
)
def test_only_a_real_separator_splits(save, name, text, rows):
    assert [list(row) for row in rows_of(save(text, name))] == rows


def test_line_numbers_count_blank_rows_and_cells_of_two_lines(save):
    table = read(save('sep=,\n\na,"b\nc"\n\nd,e\n')).table
    assert [(row.line, row.cells) for row in table.rows] == [(3, ("a", "b\nc")), (6, ("d", "e"))]
    assert table.how == "UTF-8 text separated by commas"


def test_an_unclosed_quote_does_not_swallow_the_rows_after_it(save):
    problem = refusal(read, save('a,b\nc,"d\ne,f\n'))
    assert problem.line == 2 and "never closed" in problem.what


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", "does not hold text"),
        (b"%PDF-1.7", "a PDF"),
        (b"{\\rtf1 cat}", "rich text"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Office file"),
        (b"PK\x03\x04 cut short", "damaged"),
        ("Bär\nLöwe\nTür\n".encode() + "café".encode("cp1252"), "two encodings"),
        (b"a\n" * (MAX_ROWS + 1), "too big"),
        (b"a" * (MAX_BYTES + 1), "too big"),
        (b"a b, " * 500_000, "on one line"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_refused(save, content, words):
    assert words in refusal(read, save(content)).what


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    assert "no such file" in refusal(read, tmp_path / "none.csv").what
    assert "folder" in refusal(read, tmp_path).what


@pytest.mark.parametrize(("value", "words"), [("=1+1", "no saved result"), ("#REF!", "#REF!")])
def test_a_cell_with_nothing_to_show_is_named(tmp_path, value, words):
    book = openpyxl.Workbook()
    book.active["B2"] = value
    book.save(tmp_path / "words.xlsx")
    (problem,) = problems(tmp_path, "words.xlsx")
    assert "B2" in problem.what and words in problem.what


@pytest.mark.parametrize("text", ["cat\ndog\0\npigs\n", "cat\n\0dog\npig\n", "cat\nd\0og\npig\n"])
def test_a_stray_nul_is_refused(save, text):
    assert "UTF-8" in refusal(read, save(text)).cure


@pytest.mark.parametrize("first", ["BMW", "OTTO", "MZ"])
def test_a_list_may_begin_as_a_binary_file_does(save, first):
    assert rows_of(save(f"{first}\nCitroën")) == ((first,), ("Citroën",))
