"""Listings that could be taken for something else: each is read right, or asked about."""

import json

import docx
import openpyxl
import pytest

from deckgen.design import design_from_file, verify
from deckgen.design.listings import read_listing
from deckgen.design.listings.listing import Options
from tests.design.decks import WORDS, named_deck, refusal, word_deck

NAMES = {"bomb": "ice cream", "eye": "fish and chips"}
DECK = [[NAMES.get(word, word) for word in card] for card in word_deck()]
SYMBOLS = [NAMES.get(word, word) for word in WORDS]
MARKS = [["1" if word in card else "0" for word in SYMBOLS] for card in DECK]
HEADED = [["", *SYMBOLS], *([f"Card {n}", *row] for n, row in enumerate(MARKS, 1))]
NUMBERED = [[str(n), *row] for n, row in enumerate(MARKS, 1)]


def lines(rows, separator=",", before="", after=""):
    return "".join(f"{before.format(n)}{separator.join(r)}{after}\n" for n, r in enumerate(rows, 1))


def turned(rows):
    return [list(column) for column in zip(*rows, strict=True)]


def cards_in(path, **options):
    return [sorted(card) for card in read_listing(path, Options(**options)).cards]


@pytest.fixture
def save(tmp_path):
    def save(text):
        path = tmp_path / "deck.txt"
        path.write_text(text, encoding="utf-8")
        return path

    return save


FORMS = {
    "dashes": lines(DECK, " - "),
    "dashes after labels": lines(DECK, " - ", "Card {}: "),
    "slashes": lines(DECK, " / "),
    "full-width signs": lines(DECK, "，", "卡{}："),
    "no sign after the label": lines(DECK, ", ", "Card {} "),
    "more after the label": lines(DECK, ",", "Card {} (red),"),
    "wide spaces": lines(DECK, "   "),
    "full stops": lines(DECK, ", ", after="."),
    "and": "".join(f"{', '.join(card[:-1])} and {card[-1]}\n" for card in DECK),
    "number before the word": lines(DECK, ", ", "{}. kártya: "),
    "title with a comma": "My little deck, typed in\n" + lines(DECK),
    "below labels": lines(DECK, ", ", "Card {}:\n", "\n"),
    "a line each below labels": lines(DECK, "\n- ", "Card {}\n- "),
    "paragraphs": lines(DECK, "\n", after="\n"),
    "one symbol a row": "card,symbol\n"
    + "".join(f"{n},{word}\n" for n, card in enumerate(DECK, 1) for word in card),
    "from a program": f"cards = {DECK}",
    "under deck": json.dumps({"name": "Mine", "deck": DECK}),
    "stated columns": "# one card a column\n" + lines(turned(DECK)),
    "units": lines([HEADED[0], ["", *["(0/1)"] * 13], *HEADED[1:]]),
    "dashes for units": lines([HEADED[0], ["", *["-"] * 13], *HEADED[1:]]),
    "colours": lines([HEADED[0], ["colour", *["red", "blue"] * 6, "red"], *HEADED[1:]]),
    "numbers below names": lines([HEADED[0], ["", *map(str, range(1, 14))], *HEADED[1:]]),
    "title with a mark": "Version,1\n" + lines(HEADED[:1]) + "Box,1\n" + lines(HEADED[1:]),
    "subheading": lines([*HEADED[:6], ["Second box"], *HEADED[6:]]),
    "ticks and crosses": lines([[{"1": "✓", "0": "✗"}.get(c, c) for c in r] for r in HEADED]),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_cards(save, form):
    assert cards_in(save(FORMS[form])) == list(map(sorted, DECK))


@pytest.mark.parametrize("rows", [MARKS, NUMBERED], ids=["bare", "numbered"])
def test_notes_in_a_headless_matrix_are_not_cards(save, rows):
    report = verify(save(lines([["Deck", "1"], *rows[:6], ["Second box"], *rows[6:]])))
    assert report.valid and report.cards == 13 and "`Second box`" in report.how


@pytest.mark.parametrize("rows", [MARKS, NUMBERED], ids=["bare", "numbered"])
def test_a_headless_matrix_less_a_column_is_asked_about(save, rows):
    text = lines([row[:-1] for row in rows])
    assert "--read-as matrix-rows" in refusal(verify, save(text)).cure
    by_rows = verify(save(text), read_as="matrix-rows")
    by_columns = verify(save(text), read_as="matrix-columns")
    assert (by_rows.valid, by_rows.cards) == (False, 13)
    assert (by_columns.valid, by_columns.cards, len(by_columns.missing_cards)) == (True, 12, 1)
    assert not verify(save("# one card a row\n" + text)).valid
    assert len(design_from_file(save("# one card a column\n" + text)).cards) == 12


def test_a_matrix_less_a_row_is_asked_about_unless_its_rows_are_numbered(save):
    assert "which way round" in refusal(verify, save(lines(MARKS[:-1]))).what
    assert len(verify(save(lines(NUMBERED[:-1]))).missing_cards) == 1


@pytest.mark.parametrize("turn", [list, turned])
def test_words_name_symbols_so_a_lost_one_is_found(save, turn):
    (problem,) = verify(save(lines(turn([row[1:-1] for row in HEADED])))).problems
    a, b, c, d = (n for n, card in enumerate(DECK, 1) if SYMBOLS[-1] in card)
    assert problem.what.startswith(f"cards {a}, {b}, {c} and {d} are a symbol short")


@pytest.mark.parametrize("turn", [list, turned])
def test_a_matrix_that_is_plainly_one_way_round_needs_no_option(save, turn):
    deck = named_deck("affine-9")
    affine = [[str(int(f"s{symbol}" in card)) for symbol in range(12)] for card in deck]
    assert verify(save(lines(turn(affine)))).cards == 9


@pytest.mark.parametrize("rows", [MARKS, NUMBERED], ids=["bare", "numbered"])
@pytest.mark.parametrize("lost", [2, 3, 5])
def test_a_headless_matrix_less_several_columns_is_never_called_sound(save, rows, lost):
    path = save(lines([row[:-lost] for row in rows]))
    assert "--read-as matrix-rows" in refusal(verify, path).cure
    assert not verify(path, read_as="matrix-rows").valid
    assert len(verify(path, read_as="matrix-columns").missing_cards) == lost


@pytest.mark.parametrize("rows", [MARKS[:-2], NUMBERED[:-2], turned(HEADED[:-2])])
def test_a_matrix_less_two_cards_yields_them(save, rows):
    assert len(verify(save(lines(rows))).missing_cards) == 2


def test_unheaded_columns_of_words_are_asked_about(save):
    path = save(lines(turned(DECK)))
    assert "--read-as columns" in refusal(verify, path).cure
    assert cards_in(path, read_as="columns") == list(map(sorted, DECK))
    assert verify(path, read_as="rows").cards == 4


@pytest.mark.parametrize("label", ["Card {}: ", "{},"])
@pytest.mark.parametrize("deck", [[[], *DECK[1:]], [*DECK[:-1], []]], ids=["first", "last"])
def test_a_numbered_card_with_nothing_on_it_is_not_a_note(save, label, deck):
    report = verify(save(lines(deck, ",", label)))
    assert not report.valid and report.cards == 13


def test_a_mostly_wrong_first_card_is_not_a_title(save):
    path = save(lines([[DECK[0][0], *"qrstu"], *DECK[1:]]))
    assert refusal(verify, path).line == 1
    assert not verify(path, read_as="rows").valid


@pytest.mark.parametrize("label", ["", "Card {}: "])
def test_a_first_card_in_capitals_is_not_a_header(save, label):
    report = verify(save(lines([[word.upper() for word in DECK[0]], *DECK[1:]], ",", label)))
    assert not report.valid and report.cards == 13


def test_a_numbered_first_card_that_matches_nothing_is_not_a_header(save):
    report = verify(save(lines([["owl", "pig", "rat", "yak"], *DECK[1:]], ",", "Card {}: ")))
    assert not report.valid and report.cards == 13


FANO = [[str((start + step) % 7 + 1) for step in (0, 1, 3)] for start in range(7)]


@pytest.mark.parametrize("counts", ["7", "7 3", "7 7 3", "7 3 1"])
@pytest.mark.parametrize("separator", [" ", ","])
def test_a_first_line_of_counts_is_no_card(save, counts, separator):
    report = verify(save(lines([counts.split(), *FANO], separator)))
    assert (report.valid, report.cards, report.per_card) == (True, 7, 3)
    assert "line 1 holds counts" in report.how


@pytest.mark.parametrize(("first", "valid"), [("7 3 1", True), ("7 3", False)])
def test_a_first_card_that_looks_like_counts_is_a_card(save, first, valid):
    report = verify(save(lines([first.split(), *FANO[:-1]], " ")))
    assert (report.valid, report.cards) == (valid, 7)


def test_the_headline_names_a_repeat(save):
    report = verify(save(lines([[*DECK[0], DECK[0][0]], *DECK[1:]])))
    assert report.checked == f"78 pairs checked: card 1 has `{DECK[0][0]}` more than once"


def test_a_markdown_table_from_a_chat(save):
    text = "```\n| A | B | C | D |\n|---|---|---|---|\n" + lines(DECK, " | ", "| ", " |") + "```"
    assert cards_in(save(text)) == list(map(sorted, DECK))


def test_a_guessed_encoding_is_noted(tmp_path):
    (tmp_path / "deck.txt").write_text(lines(DECK), encoding="cp1252")
    (note,) = verify(tmp_path / "deck.txt").notes
    assert "lists.encoding" in note and "`caf" in note


def test_a_faulty_first_card_is_not_taken_for_counts(save):
    report = verify(save(lines([["6", "3", "1", "7"], *FANO[:-1]], " ")))
    assert (report.valid, report.cards) == (False, 7)


def test_hidden_rows_are_still_cards(tmp_path):
    book = openpyxl.Workbook()
    for card in DECK:
        book.active.append(card)
    book.active.row_dimensions[3].hidden = True
    book.save(tmp_path / "deck.xlsx")
    report = verify(tmp_path / "deck.xlsx")
    assert (report.valid, report.cards) == (True, 13)


def test_a_document_with_an_equation_is_read_with_a_note(tmp_path):
    document = docx.Document()
    for card in DECK:
        paragraph = document.add_paragraph("\t".join(card))
    paragraph._p.append(docx.oxml.OxmlElement("m:oMath"))
    document.save(tmp_path / "deck.docx")
    report = verify(tmp_path / "deck.docx")
    assert report.valid and "equations are not read" in report.notes[0]
