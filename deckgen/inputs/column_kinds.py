"""Tells a table's words and meanings from its ids, ticks and the like, by what the cells hold."""

import re
from collections.abc import Callable, Sequence

from deckgen.inputs.headings import NOTES_HEADING, is_heading_word, is_text
from deckgen.inputs.table import MAX_WORD_LENGTH, SAMPLE_ROWS, Table, script_of

NOTES = "notes"
_LINK = re.compile(r"(?i)https?://\S+|[\w. /\\-]+\.(?:mp3|ogg|wav|m4a)")
# A long number, a name with a number such as `card_12`, or random letters, digits and signs.
_ID = re.compile(
    r"\d{10,}|[A-Za-z]+[-_]?\d{3,}|[A-Za-z]{2,}[-_]\d+"
    r"|(?!.*\.[A-Za-z]{3,4}$)(?=(?:.*[A-Za-z]){3})(?=.*[\d#$%&*+=?@^_~])[!-~]{8,40}"
)
_SURE_ID = re.compile(r"\d{13}$|[\da-f-]{32,}$|(?=.*[a-z])(?=.+[A-Z])(?=.*[!#$%&*?@^_~])")
_FIGURES = re.compile(r"[\d/.:% -]+")
_TICK = re.compile(r"[✓✔☑✅✗✘❌☐xX*]\ufe0f?")
_PRONUNCIATION = re.compile(r"\[.*\]|^/.*/$|[\u0250-\u02a8ˈˌː]")


def why_unfit(table: Table, column: int, there: Sequence[int]) -> str:
    """What a column holds, if that is nothing to play with.

    It takes more to leave out one of only two columns, as that may hold the answers.
    """
    cells, rows = table.column(column), len(table.kept)
    distinct, has_pair_beside = len(set(cells)), len(there) > 2
    if _holds_notes(table, column, there):
        return NOTES
    if _mostly(_LINK.fullmatch, cells):
        return "links or sounds"
    if rows > 3 and distinct <= 2 and all(map(_TICK.fullmatch, cells)):
        return "ticks"
    if len(cells) > 3 and distinct <= len(cells) * 0.6 and has_pair_beside:
        return "mostly repeats"
    if distinct < 7 and len(cells) >= max(4, 3 * distinct) and _mostly(is_text, cells):
        return "mostly repeats"
    if has_pair_beside and _mostly(lambda cell: len(cell) > MAX_WORD_LENGTH, cells, 0.5):
        return "too long"
    is_even = max(map(len, cells), default=0) - min(map(len, cells), default=0) <= 2
    is_id = _mostly(_ID.fullmatch, cells) and (has_pair_beside or _mostly(_SURE_ID.match, cells))
    if is_id and is_even and rows > 3:
        return "ids"
    is_copy = any(table.column(other) == cells for other in there[:20] if other < column)
    return "a copy" if is_copy and has_pair_beside and rows > 3 else ""


def word_and_meanings(table: Table, columns: Sequence[int]) -> list[int]:
    """The column of words, then any that could be their meanings, the likeliest first.

    A plural or an example echoes its word, and a meaning does not.
    """
    rows = table.kept[:SAMPLE_ROWS]
    full = [i for i in columns if 2 * sum(bool(row.at(i)) for row in rows) > len(rows)]
    full = [i for i in full if not _mostly(_PRONUNCIATION.search, table.column(i), 0.6)]
    wordy = [i for i in full if _mostly(is_text, table.column(i))]
    full = wordy if wordy[1:] else full

    def echoes(column: int, word: int) -> bool:
        filled = [row for row in rows if row.at(column) and row.at(word)]
        echoing = sum(_stem(row.at(word)) in row.at(column).casefold() for row in filled)
        return 2 * echoing > len(filled)

    own: list[int] = []
    for column in full[:20]:
        own += [] if any(echoes(column, word) for word in own) else [column]
    word, *meanings = own if own[1:] else full or columns
    script = script_of(table.column(word)[0])
    meanings.sort(key=lambda i: script_of(table.column(i)[0]) == script)
    meanings.sort(key=lambda i: not is_heading_word(table.heading(i)))
    return [word, *meanings]


def is_commentary(table: Table, column: int) -> bool:
    """Sentences, pronunciations, or dates or scores at a row's end, rather than forms of a word."""
    cells, heading = table.column(column), table.heading(column)
    has_own_heading = column > 1 and heading and not is_heading_word(heading)
    if has_own_heading and _mostly(_FIGURES.fullmatch, cells):
        return True
    return _mostly(lambda cell: cell.count(" ") > 2 or _PRONUNCIATION.search(cell), cells, 0.6)


def _stem(cell: str) -> str:
    word = max(cell.casefold().split() or [cell], key=len)
    return word[: max(min(3, len(word) // 2 + 1), len(word) - 2)]


def _mostly(test: Callable[[str], object], cells: Sequence[str], share: float = 0.7) -> bool:
    return sum(bool(test(cell)) for cell in cells) > share * len(cells)


def _holds_notes(table: Table, column: int, there: Sequence[int]) -> bool:
    """The same in every row, or headed as notes, unless the list is about those notes."""
    cells = [row.at(column) for row in table.kept]
    if len(cells) > 3 and len(set(cells)) == 1:
        return True
    if there[2:] and table.headings[1:] and not table.heading(column):
        return 2 * sum(map(bool, cells)) < len(cells)  # Jottings beside the table.
    if not NOTES_HEADING.fullmatch(table.heading(column).lower()):
        return False
    if not all(cells) or len(set(cells)) < 0.8 * len(cells):
        return True
    is_terse = len(there) == 2 and 2 * sum(" " in cell for cell in cells) < len(cells)
    return column != there[0] and not is_terse
