"""Follows the `#` lines at the top of an Anki export, and takes the markup out of its fields."""

from __future__ import annotations

import html
import re

from deckgen.inputs.number_formats import in_small_letters
from deckgen.inputs.table import Table, tidy, tidy_cells

HEADER = re.compile(
    r"\s*+(?:```.*\n)?"
    r"(?:#(?:separator|html|columns|if matches|(?:tags|deck|notetype|guid)(?: column)?):.*\n)+"
    r"(?:#[a-z ]+:.*\n)*"
)
_SOUND = re.compile(r"\[sound:[^\]\[]*\]")
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}")


def separator(header: str) -> str:
    given = _settings(header).get("separator", "tab")
    return {"pipe": "|", "colon": ":", "space": " "}.get(given.lower(), given.lower())


def apply_header(table: Table, header: str) -> None:
    settings = _settings(header)
    table.how = f"an Anki export in {table.how}, less any markup, sounds and pictures"
    table.headings = tidy_cells(re.split(r"[\t,;|]", settings.get("columns", "")))
    for key in ("guid", "notetype", "deck", "tags"):
        if (column := settings.get(f"{key} column", "").strip()).isdecimal():
            table.left_out[int(column[:6]) - 1] = f"Anki's {key}"
    for row in table.rows:
        row.cells = tidy_cells(_plain(cell, settings.get("html") != "false") for cell in row.cells)


def _settings(header: str) -> dict[str, str]:
    return {key: value.strip() or value for key, value in re.findall(r"#([^:]*):(.*)", header)}


def _plain(field: str, is_html: bool) -> str:
    field = _CLOZE.sub(r"\1", _SOUND.sub("", field))
    if is_html:
        field = re.sub(r"<(style|script|rt)\b[^<]*</\1>", "", field)
        field = re.sub(
            r"<(su[bp])>([^<]*)</\1>", lambda m: in_small_letters(m[2], m[1]) or m[2], field
        )
        field = re.sub(r"</?(?:br|div|p|li|hr)\b[^<>]*>", "\n", field)
        field = html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", field))
    return "\n".join(filter(None, map(tidy, field.split("\n"))))
