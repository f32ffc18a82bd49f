"""A deck whose faces disagree, or whose symbols are equal, gets a warning."""

import pytest
import yaml

from deckgen.artwork.checks.meaning import meaning_warnings
from deckgen.files import bundled_specs
from tests.artwork.helpers import gather


def warnings(folder, symbols, language="en"):
    entries = [s if isinstance(s, dict) else {"faces": s} for s in symbols]
    return [each.text for each in meaning_warnings(gather(folder, entries).sources, language)]


@pytest.mark.parametrize(
    ("faces", "said"),
    [
        (["56", "7×9"], "`56`, `7×9` is 63"),
        (["1/3", "0,33", "a third"], "`1/3`, `0,33` is 33/100"),
        ([{"word": "3:30", "draw": "clock"}, "half past four"], "`half past four` is 4:30"),
        (["3:30 am", "15:30"], "`3:30 am` is 3:30, `15:30`"),
        ([{"word": "7", "draw": "dots"}, "5+3"], "`7`, `5+3` is 8"),
        (["45p", "20p + 20p + 2p"], "`20p + 20p + 2p` is 42p"),
        (["1,25 €", "1 € + 20 ct"], "`1 € + 20 ct` is 120c"),
        (["$1", "50¢ + 40¢"], "`$1` is 100¢, `50¢ + 40¢` is 90¢"),
        (["1 m 5 cm", "150 cm"], "`1 m 5 cm` is 1050 mm, `150 cm` is 1500 mm"),
    ],
)
def test_faces_that_differ_in_value(tmp_path, faces, said):
    (text,) = warnings(tmp_path, [["cat"], faces])
    assert "differ in value, at entry 2" in text
    assert text.endswith(said)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (["1/2"], ["2/4"]),
        (["12", "3×4"], ["2×6", "twelve"]),
        (["50%"], [{"word": "0,5", "draw": "pie"}]),
        (["1,000"], ["10^3"]),
        (["20:10", "4÷2"], ["1+1"]),
        (["15:30"], [{"word": "3:30", "draw": "clock"}]),
        (["quarter to 4"], ["3:45"]),
        (["£2"], ["200p"]),
        (["$2"], ["200¢"]),
        (["200 ct"], ["2 €"]),
        (["1/2 kg"], ["2 × 250 g"]),
    ],
)
def test_symbols_that_are_equal(tmp_path, one, other):
    (text,) = warnings(tmp_path, [one, other])
    assert "(entry 1) and" in text
    assert "(entry 2) are equal" in text


@pytest.mark.parametrize(
    "symbols",
    [
        [["1:10"], ["3:30"], ["2:20"], ["0.1"], ["1:00"]],
        [["03:30", "3:30 am"], ["15:30", "3:30 pm"]],
        [["3:30", "15:30", "half past three"], ["4.30", "half past four"]],
        [["£1.20", "£1 + 20p", "£1 20p"], ["1½ l", "1500 ml"], ["1/4 of £2", "50p"], ["50 g"]],
        [["20p", "20"], ["£1 ÷ 20p", "5"], ["2 m × 3 m", "6 m²"], ["4 pm"], ["2m + 3m", "5m"]],
        [["€1", "100c"], ["$1", "100¢ × 1"], ["€2"], ["$2"], ["€1 + $2"], ["€3"]],
        [["1914-1918"], ["1861–1865"]],
        [["12:4", "3"], ["20:10", "2"]],
        [["1,500", "3/2"], ["1500"], ["1.000", "10×100"], ["1"]],
        [["1", "one", "🐶"], ["007", "7 agents"], ["7"], ["9^9^9", "4"], ["x^2", "5"]],
    ],
)
def test_no_false_alarms(tmp_path, symbols):
    assert warnings(tmp_path, symbols) == []


def test_swatches_of_nearly_one_colour(tmp_path):
    names = ("white", "beige", "silver", "grey", "gold", "yellow", "ivory")
    (text,) = warnings(tmp_path, [{"word": name, "draw": ["text", "swatch"]} for name in names])
    assert text.startswith("`white` and `ivory` are nearly the same colour")


def test_an_equation_is_checked(tmp_path):
    sound = ["7×8=56", "1/2 = 0,5 = 50%", "2x = 10", "3+4=?", "3 <= 4", "3 != 4", "7÷2 = 3 r 1"]
    assert warnings(tmp_path, [[text] for text in sound]) == []
    (text,) = warnings(tmp_path, [{"word": "7×8 = 54", "draw": ["text", "maths"]}])
    assert "the sides of `7×8 = 54` differ" in text


def test_the_language_settles_a_lone_mark(tmp_path):
    assert warnings(tmp_path, [["1.000"], ["1"]], "en")
    assert not warnings(tmp_path, [["1.000"], ["1"]], "de")


def test_the_bundled_times_tables_are_right_until_one_is_changed(tmp_path):
    text = bundled_specs()["times-tables"].read_text(encoding="utf-8")
    symbols = yaml.load(text, Loader=yaml.BaseLoader)["symbols"]
    assert warnings(tmp_path, symbols) == []
    symbols[0]["faces"][1] = "1×8"
    assert len(warnings(tmp_path, symbols)) == 2


def test_many_warnings_are_cut_short(tmp_path):
    found = warnings(tmp_path, [[str(n), f"{n}+100"] for n in range(20)])
    assert len(found) == 9
    assert found[-1].endswith(": 12")
