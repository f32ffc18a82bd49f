import pytest

from deckgen.pages.frame import Frame
from deckgen.pages.strips import Paginator, Rows, Strip, flow, prose
from deckgen.scene import Box
from deckgen.text import TextOverflow
from tests.sample_decks import texts

FRAME = Frame((100, 120), (), Box(10, 10, 80, 100))


def strip(name, height, space=0):
    return Strip(prose(name, 80).nodes, height, space)


def contents(pages):
    return ["".join(texts(page)) for page in pages]


def test_a_strip_that_would_cross_the_foot_starts_a_page_and_drops_its_space():
    strips = [strip("a", 45), strip("b", 45, space=10), strip("c", 1), strip("d", 100, space=5)]
    assert contents(flow(strips, FRAME)) == ["ab", "c", "d"]


def test_a_strip_taller_than_the_page_is_never_clipped():
    with pytest.raises(TextOverflow):
        flow([strip("a", 101)], FRAME)


def test_rows_share_pages_and_repeat_their_heading():
    book = Paginator()
    first = Rows(FRAME, strip("A", 10), [strip("a", 40), strip("b", 40), strip("c", 40)])
    second = Rows(FRAME, strip("B", 10), [strip("d", 30)])
    assert [book.add_rows(rows) for rows in (first, second, second)] == [1, 2, 3]
    assert contents(book.pages) == ["Aab", "AcBd", "Bd"]


def test_nothing_is_added_to_a_page_that_came_whole():
    book = Paginator()
    book.add(strip("a", 1), FRAME)
    assert book.add_pages([]) is None
    assert book.add_pages(flow([strip("b", 1)], FRAME)) == 2
    assert book.add(strip("c", 1), FRAME) == 3
