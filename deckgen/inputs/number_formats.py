"""Turns a cell's value and number format into the text that a spreadsheet shows."""

import calendar
import datetime as dt
import math
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from typing import Any

_LITERAL = r'"[^"]*"|\\.|_.|\*.|\[[^\]]*\]'
_DATE_PART = re.compile(rf"{_LITERAL}|am/pm|y+|m+|d+|h+|s+|.", re.IGNORECASE)
_ELAPSED = re.compile(r"\[(h+|m+|s+)\]", re.IGNORECASE)
_SECTION = re.compile(rf"(?:^|;)((?:{_LITERAL}|[^;])*)")
# In brackets: a colour, a currency with a language (but no calendar or numerals), or elapsed time.
_KNOWN_BRACKET = re.compile(r"\[(?:[a-z]+|color ?\d+|\$[^-]*(?:-[0-9a-f]{1,4}|-[a-z]{2}-.*)?)\]")
_FRACTION = re.compile(r'([#0?]+(?:\\? |" ")+)?[#?0]+/([?#0]+|[1-9]\d*)')
_NUMBER_PART = re.compile(
    rf"{_LITERAL}|{_FRACTION.pattern}|[#0?][#0?,]*(?:\.[#0?]*)?|\.[#0?]+|(?i:general)|."
)
# Excel shows this built-in format in the reader's own order of day and month, which is not saved.
_LOCAL_DATE = "mm-dd-yy"
_LEVELS = {
    "sup": dict(zip("0123456789+-−=()nxy ", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿˣʸ ", strict=True)),
    "sub": dict(zip("0123456789+-−=()nx ", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙₓ ", strict=True)),
}


def in_small_letters(text: str, level: str) -> str | None:
    """As a superscript or a subscript, or None if Unicode has no such letters."""
    letters = _LEVELS.get(level[:3], dict(zip(text, text, strict=True)))
    return "".join(map(letters.__getitem__, text)) if set(text) <= set(letters) else None


def as_displayed(value: Any, number_format: str) -> tuple[str, bool]:
    """The text, and whether the whole format is understood, so that it is what Excel shows."""
    if isinstance(value, str | bool | None):
        is_plain = "@" not in number_format or number_format.split(";")[-1].strip("_-() ") == "@"
        return str(value).upper() if isinstance(value, bool) else value or "", is_plain
    # A format's second section is for a negative number, less its sign, and its third for 0.
    sections = _SECTION.findall(number_format or "General")
    section = sections[2 if value == 0 and sections[2:] else 0]
    is_number = isinstance(value, int | float)
    if is_number and value < 0 and sections[1:]:
        value, section = -value, sections[1]
    text, is_exact = _number(value, section) if is_number else _date(value, section)
    brackets = [part for part in re.findall(_LITERAL, number_format.lower()) if part[0] == "["]
    return text, is_exact and all(map(_KNOWN_BRACKET.fullmatch, brackets))


def _literal(part: str) -> str:
    if part.startswith("[$"):
        return part[2:-1].split("-")[0]
    if len(part) > 1 and part[0] in "[_*":
        return ""
    return part.strip('"') if part[0] == '"' else part[-1]


def _number(value: float, section: str) -> tuple[str, bool]:
    parts = [found[0] for found in _NUMBER_PART.finditer(section)]
    places = [part for part in parts if re.match(r"(?i)\.?[#0?@]|general", part)]
    if len(places) != 1 or (0 < abs(value) < 1e-9 and places[0][0] in "Gg"):
        text = f"{value:.15G}"  # Scientific notation, telephone numbers and the like.
    else:
        number = abs(Decimal(f"{value:.15g}")) * (100 if "%" in parts else 1)
        shown = (_digits(number, part) if part in places else _literal(part) for part in parts)
        text = ("-" if value < 0 else "") + "".join(shown)
    codes = re.sub(_LITERAL, " ", section.lower())
    if codes == "general":  # Excel turns to scientific notation as the column's width requires.
        return text, not 1e-9 <= abs(value) < 1e-4 or round(value, 9) == value
    is_known = re.fullmatch(r"(general|[\d#?@.,%/:()$€£¥+\- ])*", codes)
    is_scaled = re.search(r"[0#],(?![0#])|%.*%", codes)
    return text, bool(is_known and len(places) == 1 and not is_scaled)


def _digits(number: Decimal, places: str) -> str:
    if fraction := _FRACTION.fullmatch(places):
        return _fraction(float(number), mixed=bool(fraction[1]), below=fraction[2])
    if places[0] in "Gg@":
        places = "0." + "#" * max(0, 10 - len(str(int(number))))  # General shows ten digits.
    before, _, after = places.partition(".")
    rounded = number.quantize(Decimal(10) ** -len(after), ROUND_HALF_UP, Context(prec=400))
    whole, _, decimals = f"{rounded:f}".partition(".")
    whole = f"{int(whole):,}" if "," in before else whole.lstrip("0").zfill(before.count("0"))
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return f"{whole}.{decimals}" if decimals else whole or "0"


def _fraction(value: float, mixed: bool, below: str) -> str:
    if below.isdigit() and int(below):
        top, bottom = math.floor(value * int(below) + 0.5), int(below)
    else:
        top, bottom = Fraction(value).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    whole, top = divmod(top, bottom) if mixed else (0, top)
    return f"{whole or ''} {top}/{bottom}".strip() if top else str(whole)


def _date(value: dt.date | dt.time | dt.timedelta, section: str) -> tuple[str, bool]:
    """Excel names months and days in the reader's language, unless the format gives one."""
    text = _date_text(value, "yyyy-mm-dd" if section == _LOCAL_DATE else section)
    section = section.lower()
    codes = re.sub(_LITERAL, " ", section)
    is_named = re.search("mmm|ddd", codes) and not re.search(r"\[\$-(\w*09|en\b.*)\]", section)
    is_local = section == _LOCAL_DATE or re.search(r"\$-f[48]00", section)
    is_known = re.fullmatch(r"(?!.*mmmmm)(am/pm|[ymdhs:/.,()\- ])*", codes)
    return text, bool(is_known and not is_local and not is_named)


def _date_text(value: dt.date | dt.time | dt.timedelta, pattern: str) -> str:
    start = dt.datetime(1900, 1, 1)
    if isinstance(value, dt.timedelta):
        moment = start + value
    elif isinstance(value, dt.time):
        moment = dt.datetime.combine(start, value)
    else:
        moment = value if isinstance(value, dt.datetime) else dt.datetime.combine(value, dt.time())
    parts = _DATE_PART.findall(pattern)
    codes = [part.lower() for part in parts]
    units = [
        code.strip("[")[0] if code[0] in "ymdhs" or _ELAPSED.match(code) else "" for code in codes
    ]
    text = ""
    for index, (part, code) in enumerate(zip(parts, codes, strict=True)):
        # `m` means minutes after hours or before seconds, and otherwise the month.
        near_time = "".join(units[:index]).endswith("h") or "".join(units[index + 1 :])[:1] == "s"
        if code == "am/pm":
            text += "AM" if moment.hour < 12 else "PM"
        elif _ELAPSED.match(code):
            unit = dt.timedelta(seconds={"h": 3600, "m": 60, "s": 1}[code[1]])
            text += str((moment - start) // unit).zfill(len(code) - 2)
        elif units[index]:
            text += _date_field(moment, code, minutes=near_time, twelve_hour="am/pm" in codes)
        else:
            text += _literal(part)
    return text


def _date_field(moment: dt.datetime, code: str, minutes: bool, twelve_hour: bool) -> str:
    if code[0] == "y":
        return str(moment.year)[-2 if len(code) < 3 else 0 :]
    if code[0] in "md" and len(code) > 2:
        month, day = calendar.month_name[moment.month], calendar.day_name[moment.weekday()]
        name = month if code[0] == "m" else day
        return name[:3] if len(code) == 3 else name
    number = {
        "m": moment.minute if minutes else moment.month,
        "d": moment.day,
        "h": (moment.hour - 1) % 12 + 1 if twelve_hour else moment.hour,
        "s": moment.second,
    }[code[0]]
    return str(number).zfill(len(code))
