"""Finds the row of column headings, and leaves it and the titles out unless the options say no."""

from __future__ import annotations

import re
from collections.abc import Sequence

from deckgen.inputs.table import ListOptions, Row, Table, brief, usual
from deckgen.inputs.titles import MOST_TITLES, find_titles, is_set_apart
from deckgen.messages import some_of

# What heads a list of words. Over one column, `English` or `name` could be a word to learn.
_LIST_HEADING = re.compile(
    r"(\w+ )?(words|word ?list|vocab(ulary)?|spellings)( \d+)?|word|terms?|symbols?"
    r"|szó|szavak|cuvânt|cuvinte|wort|wörter|mots|palabras?"
)
_COLUMN_HEADING = re.compile(
    r"(name|item|text|label|caption|picture|image|photo|emoji|file|face|front|back|side|column"
    r"|question|answer|problem|sum|product|result|number|fraction|decimal|percent|percentage"
    r"|translation|meaning|definition|synonym|antonym|opposite|singular|plural|present|past"
    r"|capital|element|formula|animal|mot|név|kép|nume|imagine)s?( \w|\d)?"
    r"|country|countries"
    r"|english|spanish|french|german|italian|portuguese|dutch|polish|czech|russian|ukrainian"
    r"|greek|latin|welsh|irish|swedish|danish|norwegian|finnish|turkish|arabic|hebrew|hindi"
    r"|chinese|japanese|korean|thai|hungarian|romanian"
    r"|español|espanol|inglés|ingles|français|francais|anglais|deutsch|englisch|italiano|inglese"
    r"|português|nederlands|polski|русский|magyar|angol|német|román|română|engleză|maghiară"
    r"|en|es|fr|de|hu|ro"
)
COUNTER_HEADING = re.compile(r"#|№|no\.?|nr\.?|id|index|")
NOTES_HEADING = re.compile(r"notes?|comments?|remarks?|tags?|level|lesson|week|category|topic")


def leave_out_headings(table: Table, options: ListOptions) -> None:
    for row in find_titles(table, options):
        row.left_out = "title"
    titles = [row for row in table.rows if row.left_out == "title"]
    header = _header(table, titles, options)
    is_kept = options.titles == "keep" or (options.header is not None and not options.titles)
    for row in titles if is_kept else ():
        row.left_out = ""
    if header:
        above = table.kept[: table.kept.index(header)]
        for row in above if options.titles != "keep" else ():
            row.left_out = "title"
        header.left_out, table.headings = "header", header.cells
        titles = (
            [row for row in titles if row not in (*above, header)] if options.header else titles
        )
        titles += [row for row in above if not options.header]
    _warn_of_guesses(table, header, titles, options)


def _warn_of_guesses(
    table: Table, header: Row | None, titles: list[Row], options: ListOptions
) -> None:
    shown = some_of([brief(row.text) for row in titles])
    if titles and not options.titles and options.header:
        text = f"these look like titles, and are printed: {shown}"
        table.doubt(text, "titles", "keep", "drop", "leave the titles out")
    elif titles and not options.titles and options.header is None:
        table.doubt(f"left out as a title: {shown}", "titles", "drop", "keep", "print the titles")
    rows = table.kept
    if options.header is not None or not rows or _names_columns(header, options):
        return
    first = header or rows[0]
    line = f"line {first.line} ({some_of(list(map(brief, first.filled)), 6)})"
    if header:
        text = f"{line} is taken for a heading and left out"
        table.doubt(text, "header", "true", "false", "print the first row")
    elif not titles and not first.mark and _could_be_header(first, rows[1:]):
        text = f"{line} could be a heading, and is printed"
        table.doubt(text, "header", "false", "true", "leave the first row out")


def _header(table: Table, titles: list[Row], options: ListOptions) -> Row | None:
    rows = table.kept
    if options.header is False or not rows:
        return None
    for index, row in enumerate(rows[: MOST_TITLES + 1]):
        if _names_columns(row, options) or _is_underlined(row, table):
            return row
        is_wordy = all(len(above.text.split()) > 2 for above in rows[:index])
        may_head = is_wordy or row.filled[1:] or is_set_apart(rows, index)
        if may_head and not row.mark and is_header(row, rows[index + 1 :]):
            return row
        if row.filled[1:]:
            if options.header and options.columns != "symbols":
                return row
            break
    if options.header and not options.titles:
        return min([*titles, rows[0]], key=lambda row: row.line)
    return rows[0] if options.header else None


def _names_columns(row: Row | None, options: ListOptions) -> bool:
    names = {name.casefold() for name in options.use or () if not name.isdecimal()}
    return bool(row and names.intersection(map(str.casefold, row.cells)))


def _is_underlined(row: Row, table: Table) -> bool:
    """As a Markdown table's headings are."""
    below = [other for other in table.rows[:8] if other.line == row.line + 1]
    return bool(row.filled[1:] and below and below[0].left_out == "markup" and "|" in below[0].text)


def is_header(row: Row, below: Sequence[Row]) -> bool:
    """By its words, or by standing out: text over numbers, or capitals over small letters."""
    cells = row.filled
    if not below:
        return False
    if len(cells) == 1 and usual(len(other.filled) for other in below) == 1:
        if cells[0].endswith(":") and len(cells[0]) > 3:
            return not any(other.text.endswith(":") for other in below)
        stands_out = _stands_out(row, below) and _is_heading_word(cells[0])
        return stands_out or bool(_LIST_HEADING.fullmatch(cells[0].lower()))
    known = sum(map(_is_heading_word, cells))
    if len(row.cells) == 1:
        return False
    if known == len(cells) or known >= 2 or not {"English", "Word"}.isdisjoint(cells):
        return True
    if len(below) < 4 or not all(map(is_text, cells)):
        return False
    columns = ([other.at(i) for other in below if other.at(i)] for i in range(len(row.cells)))
    return any(c and not any(map(is_text, c)) for c in columns) or _stands_out(row, below)


def _could_be_header(row: Row, below: Sequence[Row]) -> bool:
    if len(row.filled) == 1:
        return len(below) > 2 and _stands_out(row, below)
    is_capitalised = all(cell[0].isupper() and is_text(cell) for cell in row.filled)
    return len(below) > 2 and (is_capitalised or any(map(_is_heading_word, row.filled)))


def _stands_out(row: Row, below: Sequence[Row]) -> bool:
    capitals = any(cell[0].isupper() for other in below for cell in other.filled)
    return not capitals and all(cell[0].isupper() for cell in row.filled)


def _is_heading_word(cell: str) -> bool:
    plain = cell.lower().replace("_", " ").rstrip(":")
    patterns = (_LIST_HEADING, _COLUMN_HEADING, COUNTER_HEADING, NOTES_HEADING)
    return any(pattern.fullmatch(plain) for pattern in patterns)


def is_text(cell: str) -> bool:
    """Not a number, a sum, a sign or a picture's file."""
    is_file = re.search(r"\w\.[a-z]{3,4}$", cell, re.IGNORECASE)
    return not is_file and any(map(str.isalpha, re.sub(r"(?<=\d) ?x ?(?=\d)", "", cell)))
