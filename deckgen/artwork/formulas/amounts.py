"""Works out money and metric measures, such as `£1 + 50p` and `1 m 20 cm`."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from deckgen.artwork.formulas.arithmetic import numbers
from deckgen.artwork.formulas.parser import NUMBER, VULGAR
from deckgen.artwork.formulas.times import Time

# Each unit, as so many of the smallest. Cents alone may be those of euros or of dollars.
_MEASURES = {
    "p": {"p": 1, "£": 100},
    "c": {"c": 1, "ct": 1, "¢": 1, "€": 100},
    "¢": {"c": 1, "ct": 1, "¢": 1, "$": 100},
    "bani": {"bani": 1, "ban": 1, "lei": 100, "leu": 100},
    "Ft": {"Ft": 1},
    "mm": {"mm": 1, "cm": 10, "dm": 100, "m": 1000, "km": 10**6},
    "mg": {"mg": 1, "g": 1000, "dkg": 10**4, "kg": 10**6, "t": 10**9},
    "ml": {"ml": 1, "mL": 1, "cl": 10, "dl": 100, "l": 1000, "L": 1000},
}
_UNITS = {unit: size for units in _MEASURES.values() for unit, size in units.items()}
_NUMBER = rf"(?:\d+ )?\d+/\d+|\d* ?[{VULGAR}]|{NUMBER.pattern}"
_AMOUNT = re.compile(
    rf"(?P<sign>[£€$]) ?(?P<sum>{_NUMBER})"
    rf"|(?P<number>{_NUMBER}) ?(?P<unit>{'|'.join(map(re.escape, _UNITS))})(?!\w)"
)


class Amount(NamedTuple):
    """`unit` is the smallest of its measure, or empty for a plain number."""

    number: Fraction
    unit: str = ""

    def __str__(self) -> str:
        number, unit = self
        if unit == "mg" and number >= 1000:
            number, unit = number / 1000, "g"
        return f"{number}{' ' * (len(unit) > 1)}{unit}"


Reading = Amount | Time


def amounts(text: str, decimal_marks: str = ".,") -> list[Amount]:
    """Its value with each decimal mark that makes sense of it."""
    units = {found["sign"] or found["unit"] for found in _AMOUNT.finditer(text)}
    fitting = (least for least, own in _MEASURES.items() if units <= own.keys())
    measures = sorted(fitting, key=lambda least: least not in units)
    if not (units and measures):
        return [Amount(number) for number in numbers(text, decimal_marks)]
    once, twice = (numbers(_in_figures(text, scale), decimal_marks) for scale in (1, 2))
    # An amount doubles when its units do. `£1 ÷ 20p` and `2 m × 3 m` are of another measure.
    return [Amount(a, unit) for a in once if 2 * a in twice for unit in measures]


def _in_figures(text: str, scale: int) -> str:
    def in_figures(found: re.Match[str]) -> str:
        size = _UNITS[found["sign"] or found["unit"]]
        return f"[({found['sum'] or found['number']})×{size * scale}]"

    # Amounts side by side, as in `1 m 20 cm`, are one amount.
    return re.sub(r"\] ?\[", "+", _AMOUNT.sub(in_figures, text))


def are_unequal(values: Iterable[Sequence[Reading]]) -> bool:
    """Whether things with these readings differ. `20p` beside `20`, or beside `cat`, may not."""
    by_measure: dict[str, list[set[Reading]]] = {}
    for readings in values:
        for measure in {getattr(reading, "unit", "") for reading in readings}:
            by_measure.setdefault(measure, []).append(set(readings))
    return any(not set.intersection(*alike) for alike in by_measure.values())
