"""Knows a row of column headings by its words, or by how it stands out from the rows below."""

import re
from collections.abc import Sequence

from deckgen.inputs.table import Row, script_of, usual

# What heads a list of words. Over one column, `English` or `name` could be a word to learn.
_LIST_HEADING = re.compile(
    r"(\w+ )?(words|word ?list|vocab(ulary)?|spellings)( \d+)?|word|terms?|symbols?"
    r"|szó|szavak|cuvânt|cuvinte|wort|wörter|mots|palabras?"
)
COLUMN_HEADING = re.compile(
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


def is_header(row: Row, below: Sequence[Row]) -> bool:
    """By its words, or by standing out: bold, text over numbers, or capitals over small letters."""
    cells = row.filled
    if not below:
        return False
    if len(cells) == 1 and usual(len(other.filled) for other in below) == 1:
        if cells[0].endswith(":") and len(cells[0]) > 3:
            return not any(other.text.endswith(":") for other in below)
        stands_out = _stands_out(row, below) and is_heading_word(cells[0])
        return stands_out or bool(_LIST_HEADING.fullmatch(cells[0].lower()))
    known = sum(map(is_heading_word, cells))
    if len(row.cells) == 1:
        return False
    is_bold_below = any(
        other.is_bold and other.filled[1:] and other.cells != row.cells for other in below
    )
    if (row.is_bold and not is_bold_below) or count_heading_signs(row, below) > 1:
        return True
    if known == len(cells) or known >= 2 or not {"English", "Word"}.isdisjoint(cells):
        return True
    if len(below) < 4 or not all(map(is_text, cells)):
        return False
    columns = ([other.at(i) for other in below[:400] if other.at(i)] for i in range(len(row.cells)))
    return any(c and not any(map(is_text, c)) for c in columns) or _stands_out(row, below)


def count_heading_signs(row: Row, below: Sequence[Row]) -> int:
    """The cells that are a heading's word, or unlike their column. One may be chance."""
    if len(below) < 3 or row.mark:
        return 0
    signs, is_capitalised = 0, all(cell[0].isupper() for cell in row.filled)
    for column, cell in enumerate(row.cells[:100]):
        others = [other.at(column) for other in below[:100] if other.at(column)]
        if not (cell and others):
            continue
        scripts = [script_of(other) for other in others]
        capitals = sum(other[0].isupper() for other in others)
        most_capitals = len(others) // 10 if row.filled[1:] else 0
        has_rare_capital = cell[0].isupper() and capitals <= most_capitals
        is_capitalised &= has_rare_capital or not any(o.lower() != o.upper() for o in others)
        words = [cell, *cell.split() * has_rare_capital] if row.filled[1:] else []
        is_foreign = script_of(cell) and 10 * scripts.count(script_of(cell)) < len(scripts)
        is_lone = is_text(cell) and cell not in others and len(others) >= 5 * len(set(others))
        signs += any(map(is_heading_word, words)) + bool(is_foreign or is_lone)
    return signs + is_capitalised or int(row.is_bold and not below[0].is_bold)


def _stands_out(row: Row, below: Sequence[Row]) -> bool:
    capitals = any(cell[0].isupper() for other in below for cell in other.filled)
    return not capitals and all(cell[0].isupper() for cell in row.filled)


def is_heading_word(cell: str) -> bool:
    plain = cell.lower().replace("_", " ").rstrip(":")
    patterns = (_LIST_HEADING, COLUMN_HEADING, COUNTER_HEADING, NOTES_HEADING)
    return any(pattern.fullmatch(plain) for pattern in patterns)


def is_text(cell: str) -> bool:
    """Not a number, a sum, a sign or a picture's file."""
    is_file = re.search(r"\w\.[a-z]{3,4}$", cell, re.IGNORECASE)
    return not is_file and any(map(str.isalpha, re.sub(r"(?<=\d) ?x ?(?=\d)", "", cell)))
