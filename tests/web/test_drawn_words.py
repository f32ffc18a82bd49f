"""Drawn words keep their faces on the page, and the teachers' decks open there."""

import pytest

from deckgen.files import bundled_specs
from tests.web.visitor import zipped


def kinds(tiles):
    return [[face.get("draw") for face in tile["faces"]] for tile in tiles]


def test_a_list_spelt_out_keeps_how_it_is_drawn(visitor):
    spec = "words: {draw: [text, picture]}\nsymbols: [w.txt, {list: f.csv, draw: [maths, pie]}]"
    files = {"a.yaml": spec, "w.txt": "dog\ntruth\ncat"}
    files["f.csv"] = "Fraction,Word\n1/2,half\n1/3,third\n1/4,quarter\n1/5,fifth"
    opened = visitor.open("a.zip", zipped(files)).json["spec"]
    tiles = visitor.outline(opened)["tiles"]
    spelt = visitor.outline(opened | {"symbols": [tile["entry"] for tile in tiles]})["tiles"]
    pictured = [["text", "picture"]]
    assert kinds(tiles) == [pictured, [["text"]], pictured, *[[["maths", "pie"], ["text"]]] * 4]
    assert [tile["faces"] for tile in spelt] == [tile["faces"] for tile in tiles]


@pytest.mark.parametrize(
    "name", ["picture-words", "first-words", "fractions", "telling-the-time", "maths-and-music"]
)
def test_a_teachers_deck_opens_alone_with_two_faces_for_every_word(visitor, name):
    opened = visitor.open("a.yaml", bundled_specs()[name].read_bytes()).json["spec"]
    outline = visitor.outline(opened)
    assert not outline["problems"]
    assert not outline["warnings"]
    assert [len(draw) for (draw,) in kinds(outline["tiles"])] == [2] * outline["design"]["cards"]
