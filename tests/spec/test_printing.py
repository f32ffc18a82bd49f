import pytest
from pydantic import ValidationError

from deckgen.spec.printing import PrintSection


@pytest.mark.parametrize(
    ("key", "written", "value"),
    [
        ("paper", "a4", (210, 297)),
        ("paper", "US Letter", (215.9, 279.4)),
        ("paper", "A3 landscape", (420, 297)),
        ("paper", "12x18in", (304.8, 457.2)),
        ("only", "3", (3,)),
        ("only", "3-5", (3, 4, 5)),
        ("only", "7, 3", (3, 7)),
        ("only", ["7", "3", "2 - 3"], (2, 3, 7)),
        ("back_offset", ["0.5mm", "−1"], (0.5, -1)),
        ("back_offset", "0,5, -1", (0.5, -1)),
        ("back_offset", "2,-1", (2, -1)),
        ("backs", "Pattern", "pattern"),
        ("backs", "no", "none"),
        ("duplex", "Short edge", "short-edge"),
        ("export", "CSV, game crafter", ("csv", "game-crafter")),
    ],
)
def test_values_as_people_write_them(key, written, value):
    assert getattr(PrintSection(**{key: written}), key) == value


@pytest.mark.parametrize(
    ("key", "written"),
    [
        ("paper", "B7"),
        ("paper", "210mm"),
        ("paper", "8.5x11"),
        ("only", "0"),
        ("only", "5-3"),
        ("only", "1-999999999"),
        ("only", []),
        ("back_offset", "1mm"),
        ("back_offset", "0,5"),
        ("back_offset", ["1", "40"]),
        ("copies", "0"),
    ],
)
def test_bad_values_are_refused(key, written):
    with pytest.raises(ValidationError):
        PrintSection(**{key: written})


def test_handouts_get_upright_paper():
    assert PrintSection(paper="a4 landscape").page_size == (210, 297)
