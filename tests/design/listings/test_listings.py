import csv
import io
import json

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckgen.design import design_from_file, find_design, verify
from deckgen.design.listings import read_listing
from deckgen.design.listings.listing import Options
from deckgen.errors import DeckgenError
from tests.design.decks import WORDS, refusal, word_deck

DECK = word_deck()
NUMBERS = [[str(WORDS.index(word) + 1) for word in card] for card in DECK]
FANO_BY_SHIFTS = [[str((start + step) % 7 + 1) for step in (0, 1, 3)] for start in range(7)]


def lines(deck, separator=",", before="", after=""):
    return "".join(
        f"{before.format(number)}{separator.join(card)}{after}\n"
        for number, card in enumerate(deck, 1)
    )


def marks(deck, yes="1", no="0"):
    return [[yes if word in card else no for word in WORDS] for card in deck]


def by_symbol(deck, yes="x", no=""):
    return [[word, *(yes if word in card else no for card in deck)] for word in WORDS]


@pytest.fixture
def save(tmp_path):
    def save(text, name="deck.csv", encoding="utf-8"):
        path = tmp_path / name
        path.write_bytes(text.encode(encoding))
        return path

    return save


def cards_in(path, **options):
    return [sorted(card) for card in read_listing(path, Options(**options)).cards]


def same(deck):
    return [sorted(card) for card in deck]


HEADER = "card,symbol 1,symbol 2,symbol 3,symbol 4\n"
LAYOUTS = {
    "commas": lines(DECK),
    "commas and spaces": lines(DECK, ", "),
    "spaces": lines(DECK, " "),
    "aligned": lines(DECK, "    ", "  "),
    "semicolons": lines(DECK, ";"),
    "tabs": lines(DECK, "\t"),
    "numbered": lines(DECK, ",", "{},"),
    "numbered, with spaces": lines(DECK, " ", "{} "),
    "header": HEADER + lines(DECK, ",", "{},"),
    "header alone": "Bild 1,Bild 2,Bild 3,Bild 4\n" + lines(DECK),
    "letters for a header": "A,B,C,D\n" + lines(DECK),
    "unknown header": "Nr,Motiv A,Motiv B,Motiv C,Motiv D\n" + lines(DECK, ",", "{},"),
    "title": "Our clock game,,,,\n,,,,\n" + HEADER + lines(DECK, ",", "{},"),
    "typed title": "My deck\n\n" + lines(DECK, " "),
    "footer": lines(DECK) + "\nTyped in from the box\n",
    "comments": "# the deck, so far\n" + lines(DECK, " "),
    "blank rows": lines(DECK, after="\n"),
    "margin": ",," + HEADER + lines(DECK, ",", ",,{},"),
    "Card 1:": lines(DECK, ", ", "Card {}: "),
    "Card 1: with spaces": lines(DECK, " ", "Card {}: "),
    "Card 1": lines(DECK, " ", "Card {} "),
    "1.": lines(DECK, ", ", "{}. "),
    "1 -": lines(DECK, " ", "{} - "),
    "printed lists": "".join(f"{card}\n" for card in DECK),
    "labelled lists": lines(DECK, ", ", "Card {}: [", "]"),
    "one cell": "card,symbols\n" + lines(DECK, " ", "{},"),
    "one quoted cell": "card,symbols\n" + lines(DECK, ", ", '{},"', '"'),
    "notes column": HEADER[:-1] + ",notes\n" + lines(DECK, ",", "{},", ",checked"),
    "numbers last": "s1,s2,s3,s4,card\n" + lines([[*c, str(n)] for n, c in enumerate(DECK)]),
    "first card typed otherwise": lines(DECK[:1], " ") + lines(DECK[1:]),
    "cards in columns": lines([[f"Card {n}" for n in range(1, 14)], *zip(*DECK, strict=True)]),
    "matrix": lines([["card", *WORDS]]) + lines(marks(DECK), ",", "{},"),
    "matrix of crosses": lines([["", *WORDS]]) + lines(marks(DECK, "X", ""), ",", "Card {},"),
    "matrix, unnumbered": lines([WORDS, *marks(DECK, "TRUE", "FALSE")], ";"),
    "matrix, no corner": lines([WORDS], " ") + lines(marks(DECK), " ", "{} "),
    "matrix with title and totals": "My deck\n"
    + lines([["card", *WORDS, "total"]])
    + lines(marks(DECK), ",", "{},", ",4")
    + lines([["Total", *"4" * 13, "52"]]),
    "matrix by symbol": lines([["symbol", *map(str, range(1, 14))], *by_symbol(DECK)]),
    "matrix by symbol, no header": lines(by_symbol(DECK)),
    "JSON": json.dumps(DECK),
    "YAML": lines(DECK, ", ", "- [", "]"),
    "YAML under a key": "cards:\n" + lines(DECK, ", ", "  - [", "]"),
    "YAML lines": lines(DECK, " ", "- "),
}


@pytest.mark.parametrize("name", ["deck.csv", "deck.txt"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_cards(save, layout, name):
    assert cards_in(save(LAYOUTS[layout], name)) == same(DECK)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("layout", ["header", "spaces", "matrix", "JSON"])
def test_every_encoding_gives_the_same_cards(save, layout, encoding):
    text = LAYOUTS[layout].replace("\n", "\r\n")
    assert cards_in(save(text, encoding=encoding)) == same(DECK)


@pytest.mark.parametrize(
    "text",
    [
        lines(NUMBERS, " "),
        lines(NUMBERS, ",", "{},"),
        lines(NUMBERS, " ", "{}: "),
        "card,1,2,3,4\n" + lines(NUMBERS, ",", "{},"),
        ",1,2,3,4\n" + lines(NUMBERS, ",", "{},"),
        "card,s1,s2,s3,s4\n" + lines(NUMBERS, ",", "{},").replace("1,", "n/a,", 1),
        lines(marks(DECK), " "),
        lines(marks(DECK), ""),
        lines(marks(DECK, "1", ""), ",", "{},"),
        json.dumps(marks(DECK, 1, 0)),
    ],
)
def test_numbered_symbols_are_told_from_card_numbers_and_marks(save, text):
    assert cards_in(save(text)) == same(NUMBERS)


def test_a_first_column_that_counts_up_may_be_symbols(save):
    assert cards_in(save(lines(FANO_BY_SHIFTS, " "))) == same(FANO_BY_SHIFTS)


def test_a_matrix_is_turned_round_when_only_its_columns_are_a_deck(save):
    deck = find_design("affine-9").cards
    path = save(lines([str(int(symbol in card)) for card in deck] for symbol in range(12)))
    assert cards_in(path) == same([str(symbol + 1) for symbol in card] for card in deck)
    assert "one card a column" in verify(path).how


def test_a_first_column_that_fits_both_ways_needs_an_option(save):
    biplane = [[str((start + step) % 7 + 1) for step in (0, 1, 2, 4)] for start in range(7)]
    path = save(lines(biplane))
    cure = refusal(verify, path).cure
    assert "--read-as rows" in cure and "--shared 1" in cure
    assert verify(path, read_as="rows").per_card == 4
    assert verify(path, shared=1).per_card == 3


def test_a_row_that_could_be_a_header_or_a_card_needs_an_option(save):
    path = save("north,south,east,west\n" + lines(DECK))
    problem = refusal(verify, path)
    assert problem.line == 1 and "--read-as rows" in problem.cure
    report = verify(path, read_as="rows")
    assert (report.cards, report.valid) == (14, False)


def test_noughts_and_ones_that_could_be_symbols_need_an_option(save):
    path = save("0 1\n1 0\n")
    assert "--read-as matrix" in refusal(verify, path).cure
    assert cards_in(path, read_as="matrix") == [["2"], ["1"]]
    assert cards_in(path, read_as="rows") == [["0", "1"], ["0", "1"]]


def test_a_stray_cell_in_a_matrix_is_named(save):
    grid = marks(DECK)
    grid[4][6] = "l"
    problem = refusal(verify, save(lines(grid)))
    assert problem.line == 5 and "`l` in column 7" in problem.what


def test_it_says_how_it_read_the_file(save):
    assert verify(save(LAYOUTS["title"].replace(",", ";"), encoding="utf-16")).how == (
        "UTF-16 text separated by semicolons: one card a row; "
        "lines 1, 3 taken as headings or notes "
        "(the last is `card symbol 1 symbol 2 s...`); column 1 names the cards"
    )


def test_a_workbook_is_read(tmp_path):
    book = openpyxl.Workbook()
    for number, card in enumerate(NUMBERS, 1):
        book.active.append([number, *map(int, card)])
    book.save(tmp_path / "deck.xlsx")
    assert cards_in(tmp_path / "deck.xlsx") == same(NUMBERS)


AWKWARD = [
    "=1+1",
    "+",
    "-3",
    "@home",
    "'tis",
    'a "b", c',
    "x;y",
    "1",
    "x",
    "3:15",
    "card",
    "# 1",
    "2",
]


def test_the_csv_export_reads_back(save):
    deck = [[AWKWARD[symbol] for symbol in card] for card in find_design("plane-13").cards]
    text = io.StringIO()
    csv.writer(text).writerows(
        [number, *(f"'{name}" if name[0] in "=+-@'" else name for name in card)]
        for number, card in enumerate(deck, 1)
    )
    assert cards_in(save(HEADER + text.getvalue(), encoding="utf-8-sig")) == same(deck)


def test_the_json_export_reads_back_with_its_rule_and_symbol_order(save):
    cube = find_design("twin")
    names = [str(number) for number in range(27, -1, -1)]
    export = {
        "design": {"name": "twin", "flip": 3, "shared": 2},
        "symbols": [{"name": name} for name in names],
        "cards": [{"symbols": card, "printed": []} for card in cube.cards],
    }
    design = design_from_file(save(json.dumps(export), "twin.json"))
    assert (design.cards, design.symbol_names) == (cube.cards, tuple(names))
    export["design"]["shared"] = 1
    assert not verify(save(json.dumps(export), "twin.json")).valid


def test_yaml_words_stay_words(save):
    path = save("- [no, 010]\n- [no, 1:30]\n- [010, 1:30]\n", "deck.yaml")
    assert design_from_file(path).symbol_names == ("no", "010", "1:30")


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.csv", "", "no deck"),
        ("a.csv", HEADER, "no deck"),
        ("a.json", "[[1, 2],\n[1 3]]", "not valid JSON"),
        ("a.json", '{"a": [1], "a": [2]}', "given twice"),
        ("a.json", "[[1, null], [1, 2]]", "blank"),
        ("a.json", '{"symbols": ["a"], "cards": [[0], [1]]}', "not in `symbols`"),
        ("a.json", "[" * 50_000, "nested"),
        ("a.yaml", "- " * 500 + "a", "nested"),
        ("a.yaml", "- &a [1, 2]\n- *a\n", "aliases"),
        ("a.yaml", "design: dobble\n", "not a list of cards"),
        ("a.txt", "a b\n" * 1_300, "too big"),
        ("a.txt", "é" + "\u00a0" * 100_000 + "x", "too big"),
        ("a.txt", (" ".join(map(str, range(300))) + "\n") * 3, "too big"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_not_a_listing_is_refused(save, name, text, words):
    problem = refusal(verify, save(text, name))
    assert words in problem.what and problem.file.endswith(name)


CELLS = st.sampled_from(
    ["", "0", "1", "1", "2", "x", "a", "b", "card", "Card 1:", "[", '"', "total"]
)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(
    st.lists(st.lists(CELLS, max_size=6), max_size=6),
    st.sampled_from(", \t"),
    st.sampled_from([None, "rows", "matrix"]),
)
def test_any_grid_gets_a_report_or_a_refusal(tmp_path_factory, grid, separator, read_as):
    path = tmp_path_factory.getbasetemp() / "grid.txt"
    path.write_text(lines(grid, separator), encoding="utf-8")
    for source in (path, grid):
        try:
            report = verify(source, read_as=read_as)
        except DeckgenError as error:
            assert error.problems[0].cure
        else:
            assert report.valid != bool(report.problems)
