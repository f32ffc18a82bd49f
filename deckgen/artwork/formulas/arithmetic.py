"""Works out a typed number or sum as an exact fraction."""

import contextlib
import re
from fractions import Fraction

from deckgen.artwork.formulas.parser import (
    NUMBER,
    VULGAR,
    Bracket,
    Part,
    Root,
    Row,
    Scripted,
    Stacked,
    Unreadable,
    parse,
)

_MOST_BITS = 4_000  # about 1,200 digits; 9^9^9 has 370 million
_TIMES, _DIVIDED = ("×", "·", "of"), ("÷", ":")


def numbers(text: str, decimal_marks: str = ".,") -> list[Fraction]:
    """Its value with each decimal mark that makes sense of it: `1,500` has two, and `cat` none.

    A power that is huge, and a root that is no fraction, have none either.
    """
    values = []
    text = re.sub(r" ?= ?[?_□.…]*$", "", text)  # as in `7×8 = ?`
    for mark in decimal_marks if re.search(rf"[\d{VULGAR}]", text) else "":
        with contextlib.suppress(Unreadable, ZeroDivisionError):
            values.append(_Reckoner(mark).sum(parse(text)))
    return list(dict.fromkeys(values))


class _Reckoner:
    def __init__(self, decimal_mark: str) -> None:
        self.point, self.thousands = decimal_mark, ".,".replace(decimal_mark, "")

    def sum(self, row: Row) -> Fraction:
        rest = [part for part in reversed(row) if part != " "]
        total = self._product(rest)
        while rest:
            if rest[-1] not in ("+", "−"):
                raise Unreadable("two numbers have no sign between them")
            total += self._product(rest)
        return total

    def _product(self, rest: list[Part]) -> Fraction:
        value = self._factor(rest)
        while rest and (rest[-1] in _TIMES + _DIVIDED or isinstance(rest[-1], Bracket | Root)):
            sign = rest.pop() if isinstance(rest[-1], str) else "×"  # as in 2(3 + 4)
            factor = self._factor(rest)
            value = value / factor if sign in _DIVIDED else value * factor
        return value

    def _factor(self, rest: list[Part]) -> Fraction:
        if not rest:
            raise Unreadable("it stops too soon")
        part = rest.pop()
        if part in ("+", "−"):
            return self._factor(rest) * (1 if part == "+" else -1)
        value = self._value(part)
        if isinstance(part, str) and rest and isinstance(rest[-1], Stacked):
            value += self._value(rest.pop())  # a mixed number
        if rest[-1:] == ["%"]:
            rest.pop()
            value /= 100
        return value

    def _value(self, part: Part) -> Fraction:
        match part:
            case Bracket():
                return self.sum(part.inside)
            case Stacked():
                return self.sum(part.above) / self.sum(part.below)
            case Root():
                return _power(self.sum(part.inside), 1 / self.sum(part.degree or ("2",)))
            case Scripted(lowered=()):
                return _power(self._value(part.base), self.sum(part.raised))
            case str() if NUMBER.fullmatch(part):
                return self._number(part)
        raise Unreadable("it holds more than numbers")

    def _number(self, digits: str) -> Fraction:
        whole, _, decimals = digits.partition(self.point)
        # A leading nought marks a code, such as 007 or 0101.
        shape = rf"0?|(?!0)(\d+|\d{{1,3}}([ {self.thousands}]\d{{3}})+)"
        if not re.fullmatch(shape, whole) or not re.fullmatch(r"\d*", decimals):
            raise Unreadable("it is no number")
        return Fraction(int(re.sub(r"\D", "", digits)), 10 ** len(decimals))


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    bits = max(base.numerator.bit_length(), base.denominator.bit_length())
    if bits * max(abs(exponent.numerator), exponent.denominator) > _MOST_BITS:
        raise Unreadable("it is too large")
    degree = exponent.denominator
    root = Fraction(_whole_root(abs(base.numerator), degree), _whole_root(base.denominator, degree))
    root *= -1 if base < 0 else 1
    if root**degree != base:
        raise Unreadable("it is no fraction")
    return root**exponent.numerator


def _whole_root(number: int, degree: int) -> int:
    """Rounded down."""
    root = 0
    for bit in reversed(range(number.bit_length() // degree + 1)):
        if (root | 1 << bit) ** degree <= number:
            root |= 1 << bit
    return root
