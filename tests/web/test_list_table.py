"""What the server says of a list before it is added, and of a symbol that is spelt out."""

import pytest

from tests.web.visitor import WORDS, zipped


def read(visitor, text, name="your words", **reading):
    data = text.encode() if isinstance(text, str) else text
    query = {"name": name, **reading}
    return visitor.client.post("/api/list", query_string=query, data=data).json


def texts(table):
    return [[cell and cell["text"] for cell in row["cells"]] for row in table["rows"]]


def faces(table):
    return [cell["face"] for row in table["rows"] for cell in row["cells"] if cell]


def spelt_out(visitor, files):
    opened = visitor.open("a.zip", zipped(files)).json["spec"]
    tiles = visitor.outline(opened)["tiles"]
    return tiles, visitor.outline(opened | {"symbols": [tile["entry"] for tile in tiles]})["tiles"]


@pytest.mark.parametrize(
    ("text", "cells", "by_rows"),
    [
        ("shark, tiburón", [["shark", "tiburón"]], True),
        ("12, 3×4", [["12", "3×4"]], True),
        ("the big red bus", [["the big red bus"]], True),
        ("tall - alto, alta", [["tall", "alto, alta"]], True),
        ("7 - 3", [["7 - 3"]], True),
        ("1,5", [["1,5"]], True),
        ("cat, dog, hen", [WORDS[:3]], False),
        (" ".join(WORDS), [WORDS], False),
        ("cat\ndog, perro\n1,5", [["cat", None], ["dog", "perro"], ["1,5", None]], True),
    ],
)
def test_a_few_words_are_read_as_an_addition_not_a_whole_deck(visitor, text, cells, by_rows):
    table = read(visitor, text)
    assert (texts(table), table["by_rows"]) == (cells, by_rows)


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("cat\n\n ice cream \n🐸", [{"word": "cat"}, {"word": "ice cream"}, {"image": "🐸"}]),
        ("cat, dog, hen", [{"word": word} for word in WORDS[:3]]),
        (" ".join(WORDS), [{"word": word} for word in WORDS]),
        ("ice cream", [{"word": "ice cream"}]),
        ("🐸 🐶", [{"image": "🐸"}, {"image": "🐶"}]),
        ("1. cat\n2. dog", [{"word": "cat"}, {"word": "dog"}]),
        (
            "🐶 dog\ncat 🐱\nowl",
            [{"image": "🐶", "caption": "dog"}, {"image": "🐱", "caption": "cat"}, {"word": "owl"}],
        ),
    ],
)
def test_pasted_words_become_entries(visitor, text, entries):
    assert faces(read(visitor, text)) == entries


def test_a_doubtful_reading_is_the_users_to_settle(visitor):
    assert texts(read(visitor, "cat, gato\ndog, perro")) == [["cat", "gato"], ["dog", "perro"]]
    headed = "Words\ncat\ndog"
    assert read(visitor, headed)["rows"][0]["left_out"]
    assert not read(visitor, headed, header="false")["rows"][0]["left_out"]
    commas = "cat\nyes, please\nhen\n1,5"
    assert texts(read(visitor, commas))[1::2] == [["yes", "please"], ["1,5", None]]
    assert texts(read(visitor, commas, separator="none"))[1] == ["yes, please"]


def test_a_guessed_encoding_is_owned_up_to_and_can_be_changed(visitor):
    data = "café\nthé\nélève\nforêt".encode("mac-roman")
    assert read(visitor, data, "w.txt")["encoding"]
    assert texts(read(visitor, data, "w.txt", encoding="mac-roman"))[2] == ["élève"]
    polish = "koń\nkot\nżaba".encode("cp1250")
    assert texts(read(visitor, polish, "w.txt", languages="pl en"))[0] == ["koń"]
    assert not read(visitor, "café\nthé")["encoding"]
    assert read(visitor, data, encoding="morse")["problems"]


def test_a_wide_table_starts_with_two_columns_but_a_grid_of_words_with_all(visitor):
    lines = [",".join(f"{letter}{number}" for letter in "abcde") for number in range(12)]
    tall, grid = (read(visitor, "\n".join(rows), "w.csv") for rows in (lines, lines[:4]))
    assert (tall["by_rows"], tall["columns"]) == (True, ["", "", "extra", "extra", "extra"])
    assert (grid["by_rows"], grid["columns"]) == (False, [""] * 5)


def test_a_doubt_is_shown_with_an_offer_that_reads_the_list_again(visitor):
    text = "red / rojo\nblue / azul\ngreen / verde\nblack / negro"
    (doubt,) = read(visitor, text)["doubts"]
    assert doubt["text"].startswith("most lines have `/`") and "separator" not in doubt["text"]
    again = read(visitor, text, **doubt["offers"][0]["reading"])
    assert (texts(again)[0], again["doubts"]) == (["red", "rojo"], [])


def test_a_cell_that_cannot_print_says_why(visitor):
    rows = read(visitor, f"cat\n{'x' * 81}\ndog")["rows"]
    assert ["80" in row["cells"][0].get("fault", "") for row in rows] == [False, True, False]


def test_pictures_come_from_the_column_and_language_that_know_most(visitor):
    rows = [["kurī", "el perro"], ["ngeru", "el gato"], ["tēpu", "la verdad"]]
    found = visitor.client.post("/api/list/pictures", json={"rows": rows, "likely": "en"}).json
    assert found["language"] == "es"
    assert [bool(picture) for picture in found["pictures"]] == [True, True, False]


def test_a_spelt_out_list_keeps_its_captions_and_which_column_is_drawn(visitor):
    spec = "words: {draw: clock}\nsymbols: [{list: a.csv, columns: faces}]"
    rows = "3:30,half past three\n,noon\n🐶 dog,chien"
    tiles, spelt = spelt_out(visitor, {"a.yaml": spec, "a.csv": rows})
    assert [tile["faces"][0].get("draw") for tile in tiles] == [["clock"], ["text"], None]
    assert [tile["faces"] for tile in spelt] == [tile["faces"] for tile in tiles]


def test_a_wrong_row_is_still_wrong_once_its_list_is_spelt_out(visitor):
    files = {"a.yaml": "symbols: l/w.txt", "l/w.txt": f"cat\nlost.jpg\n{'x' * 81}"}
    tiles, spelt = spelt_out(visitor, files)
    assert [tile["entry"] for tile in tiles[1:]] == [{"image": "l/lost.jpg"}, {"word": "x" * 81}]
    assert [tile.get("broken", False) for tile in spelt] == [False, True, True]


def test_emoji_of_the_users_own_are_not_taken_for_a_set(visitor):
    entries = [tile["entry"] for tile in visitor.outline({"symbols": "animals"})["tiles"][:5]]
    tiles = visitor.outline({"symbols": [{"image": "🚌"}, "owl", *entries]})["tiles"]
    assert [tile.get("was_set", False) for tile in tiles] == [False] * 2 + [True] * 5
