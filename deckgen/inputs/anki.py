"""Follows the `#` lines at the top of an Anki export, and takes the markup out of its fields."""

import html
import re

from deckgen.errors import Problem
from deckgen.inputs.number_formats import in_small_letters
from deckgen.inputs.table import Table, brief, tidy, tidy_cells

HEADER = re.compile(
    r"\s*+(?:```.*\n)?"
    r"(?:#(?:separator|html|columns|if matches|(?:tags|deck|notetype|guid)(?: column)?):.*\n)+"
    r"(?:#[a-z ]+:.*\n)*"
)
# What shows that a file with no such lines came from Anki, and is not a list about HTML.
MARKUP = re.compile(r"\[sound:|\{\{c\d[\d,]*::|\w(?:<br ?/?>|&nbsp;)+\w|</div>\t|<img src=")
_UNSEEN = re.compile(r"\[sound:[^\]\[]*\]|\{\{c[\d,]+::image-occlusion:[^{}]*\}\}")
_SPOKEN = re.compile(r"\[anki:tts[^\]\[]*\]((?:(?!\[/?anki:).)*)\[/anki:tts\]", re.DOTALL)
_INNERMOST_CLOZE = re.compile(
    r"\{\{c\d[\d,]*::((?:(?!\{\{c\d).)*?)(?:::[^{}]*)?\}\}(?!\}(?!\}))", re.DOTALL
)
_FURIGANA = re.compile(r" ?([\u4e00-\u9fff々]{1,20})\[[\u3040-\u30ff]+\]")
_TEX = re.compile(
    r"(?:\\[(\[]|\[(?:\$\$?|latex)\])(.{0,500}?)(?:\\[)\]]|\[/(?:\$\$?|latex)\])", re.DOTALL
)
_TEX_SIGNS = {"times": "×", "div": "÷", "cdot": "·", "pm": "±", "pi": "π"}
_DEEPEST_CLOZE = 10


def separator(header: str) -> str:
    given = _settings(header).get("separator", "tab")
    return {"pipe": "|", "colon": ":", "space": " "}.get(given.lower(), given.lower())


def apply_header(table: Table, header: str) -> None:
    settings = _settings(header)
    table.headings = tidy_cells(re.split(r"[\t,;|]", settings.get("columns", "")))
    for key in ("guid", "notetype", "deck", "tags"):
        if (column := settings.get(f"{key} column", "").strip()).isdecimal():
            table.left_out[int(column[:6]) - 1] = f"Anki's {key}"
    take_out_markup(table, is_html=settings.get("html") != "false")


def take_out_markup(table: Table, is_html: bool) -> None:
    table.how = f"an Anki export in {table.how}, less any markup, sounds and pictures"
    for row in table.rows:
        row.cells = tidy_cells(_plain(cell, is_html) for cell in row.cells)
        row.text = " ".join(row.filled)
        row.left_out = "" if row.cells else "no words"
        for cell in filter(_TEX.search, row.cells):
            what = f"`{brief(cell)}` is a formula in TeX, which cannot be printed"
            table.faults[row.line, cell] = Problem(what, "Type it as plain text, such as `3/4`.")


def _settings(header: str) -> dict[str, str]:
    return {key: value.strip() or value for key, value in re.findall(r"#([^:]*):(.*)", header)}


def _plain(field: str, is_html: bool) -> str:
    # Anki speaks a `tts` tag's words and does not show them, but they may be all that there is.
    field = _UNSEEN.sub("", _SPOKEN.sub("", field).strip() or _SPOKEN.sub(r"\1", field))
    for _ in range(min(field.count("{{c"), _DEEPEST_CLOZE)):
        field = _INNERMOST_CLOZE.sub(r"\1", field)
    if is_html:
        field = re.sub(r"(?s)<!--.{0,2000}?-->|<(style|script|rt|rp)\b[^<]*</\1>", "", field)
        field = re.sub(r"<(?P<level>su[bp])>(?P<text>[^<]*)</\1>", _small, field)
        field = re.sub(r"</?(?:br|div|p|li|hr|tr)\b[^<>]*>", "\n", field)
        field = html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", field))
    field = _TEX.sub(_simple_tex, _FURIGANA.sub(r"\1", field))
    return "\n".join(filter(None, map(tidy, field.split("\n"))))


def _small(found: re.Match[str]) -> str:
    return in_small_letters(found["text"], found["level"]) or found["text"]


def _simple_tex(found: re.Match[str]) -> str:
    """Powers, indices, plain fractions and a few signs. Anything harder stays as it is."""
    text = re.sub(r"(?<!\d)\\[dt]?frac\{(\d+)\}\{(\d+)\}", r"\1/\2", found[1].strip("$ "))
    text = re.sub(r"\\([a-z]+)", lambda name: _TEX_SIGNS.get(name[1], name[0]), text)
    for sign, level in (("^", "sup"), ("_", "sub")):
        for whole, part in re.findall(rf"(\{sign}(\{{[^{{}}]*\}}|\w))", text):
            text = text.replace(whole, in_small_letters(part.strip("{}"), level) or whole, 1)
    return found[0] if re.search(r"[\\{}^_]", text) else text
