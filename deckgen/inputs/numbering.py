"""Takes bullets and numbering off the start of each row."""

import re
from collections import Counter
from collections.abc import Sequence

from deckgen.inputs.table import ListOptions, Row, Table, brief, offer
from deckgen.messages import note

# Word's bullets arrive as private-use characters, and its second level as `o` and a tab.
_SIGN = r"[•·‣⁃\u25a0-\u27bf\u2b00-\u2bff\uf000-\uf0ff\U0001f300-\U0001faff]\ufe0f?"
BULLET = re.compile(rf"[-*] \[[ xX]?\]\s+|{_SIGN}(?!{_SIGN}|\u200d)\s*|[-*–—]\s+|o\t")
_COUNTER = re.compile(
    r"\(?(?P<n>\d{1,4})(?:[.)]{1,2}(?:\s+|(?=[^\W\dºª]))|(?P<pair> [-–]|:) (?=[^\W\d]))"
    r"|\(?(?P<letter>[a-z])[.)]\s+"
)
_MARK_AND_TAB = re.compile(rf"^ *(\(?(?:\d+|[a-z])[.)]|{_SIGN}|[-*–o])\t", re.MULTILINE)
# Beside 1, 2, 3, a column that starts like this is there to be matched with the numbers.
WORD_FOR_ONE = re.compile(
    r"one|un[aoeu]?|um|eins?|een|egy|jeden|один|ένα|first|1st|[iah]|hydrogen|jan\w*|ian\w*|enero"
    r"|monday|sunday|[\d\W][\d\Wx]*\d|\d|[一١१]",
    re.IGNORECASE,
)
_MOSTLY = 0.6


def without_mark_tabs(text: str) -> str:
    """Word puts a tab after each bullet or number, which makes no table of a list."""
    marks = _MARK_AND_TAB.findall(text)
    is_list = all(mark[-1] in ".)" or text.count(mark + "\t") > 1 for mark in set(marks[:99]))
    if not is_list or re.search(r"\t.*\t", text):
        return text
    return _MARK_AND_TAB.sub(lambda mark: "• " if mark[1] == "o" else f"{mark[1]} ", text)


def is_counting(numbers: Sequence[int]) -> bool:
    """Whether these are 1, 2, 3, allowing for a slip, a fresh start, a later start or a shuffle."""
    there = {0, min(numbers, default=0) - 1, *numbers}
    return sum(number - 1 in there for number in numbers) >= max(2, 0.75 * len(numbers))


def take_off_marks(table: Table, options: ListOptions) -> bool:
    """True if every cell of a table had a number, as in one list set in columns."""
    rows = table.kept
    if not rows or (options.numbering or (table.kind == "export" and "keep")) == "keep":
        return False
    cells = [cell for row in rows for cell in row.filled]
    found = list(filter(None, map(_COUNTER.match, cells)))
    in_columns = len(found) == len(cells) > len(rows) and _is_numbering(found)
    marks = _marks(rows, table, options, 1 if in_columns else max(2, _MOSTLY * len(rows)))
    for row in rows:
        if mark := marks.get(row):
            row.mark, first = mark[0].strip(), row.at(0)[mark.end() :]
            rest = (_COUNTER.sub("", cell, 1) if in_columns else cell for cell in row.cells[1:])
            row.cells = (re.sub(r"^\*\*(.+?)\*\*", r"\1", first), *rest)
    return in_columns


def _marks(
    rows: list[Row], table: Table, options: ListOptions, enough: float
) -> dict[Row, re.Match[str]]:
    def matching(pattern: re.Pattern[str]) -> dict[Row, re.Match[str]]:
        found = ((row, pattern.match(row.at(0))) for row in rows)
        return {row: mark for row, mark in found if mark and mark.end() < len(mark.string)}

    counters, bullets = matching(_COUNTER), matching(BULLET)
    # Signs that differ from line to line, as in `● circle`, are part of the words.
    uses = Counter(mark[0][0] for mark in bullets.values())
    if sum(count for count in uses.values() if count > 1) < enough:
        bullets = {row: mark for row, mark in bullets.items() if uses[mark[0][0]] > 2}
    if options.numbering:
        return counters | bullets
    if all(re.fullmatch(r"[-–] [\d.,/]+", mark.string) for mark in bullets.values()):
        bullets = {}  # Negative numbers.
    if counters and enough > 1 and not _is_numbering(list(counters.values())):
        first = next(iter(counters.values()))
        if len(counters) >= enough and not first["pair"]:
            text = f"`{brief(first.string)}` keeps its number, as the list does not count 1, 2, 3."
            other = offer("numbering", "drop", "leave the numbers out")
            table.messages.append(note(text, "symbols", other))
        counters = {}
    marks = counters | bullets
    return {row: marks[row] for row in rows if row in marks} if len(marks) >= enough else {}


def _is_numbering(marks: list[re.Match[str]]) -> bool:
    numbers = [int(mark["n"]) if mark["n"] else ord(mark["letter"]) - 96 for mark in marks]
    words = [mark.string[mark.end() :] for mark in marks]
    if 2 * len(set(words)) <= len(words):
        return False  # 5. Klasse, 6. Klasse
    if marks[0]["pair"]:  # `1 - uno` may be a pair, so it is judged as a column is.
        in_order = numbers == list(range(1, len(numbers) + 1))
        return in_order and not WORD_FOR_ONE.fullmatch(words[0])
    return is_counting(numbers) and (min(numbers) == 1 or max(numbers) < 1000)
