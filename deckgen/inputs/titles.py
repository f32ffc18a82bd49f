"""Leaves out a list's titles, header row and Markdown rules, unless the options say no."""

import re

from deckgen.inputs.headings import count_heading_signs, is_header
from deckgen.inputs.separators import PAIRINGS
from deckgen.inputs.table import MOST_TITLES, ListOptions, Row, Table, brief, offer, usual
from deckgen.messages import some_of

_RULE = re.compile(r"[|: ]*+(?:[-=_*]{3}|-+\|)[-=_*|: ]*")
_MARKED_TITLE = re.compile(r"#{1,4} \w.*|(?=.*\w\w).*:(\*\*)?|.*:\s*_{3,}.*")
_TITLE = re.compile(
    r".*\b(week|unit|lesson|list|year|grade|term|chapter|lecke|hét|lecția) #?\d.*"
    r"|(?=.* )(?-i:(?![a-z])).*\b(spellings?|vocabulary|vocab|word list)\b.*",
    re.IGNORECASE,
)


def mark_markup(table: Table) -> None:
    """Rules, banners and code fences are no text. An underlined first line is a title."""
    rows = table.kept
    for index, row in enumerate(rows):
        is_rule = index and _RULE.fullmatch(row.text) and re.search(r"\w\w", rows[index - 1].text)
        if is_rule or row.text.startswith(("```", "#####")):
            row.left_out = "markup"
            if is_rule and index == 1 and len(row.cells) == 1 and "|" not in row.text:
                rows[0].left_out = "title"


def mark_plain_titles(table: Table) -> None:
    """`# Pets` and `Pets:` are titles wherever they stand."""
    rows = table.kept
    marked = [row for row in rows if len(row.filled) == 1]
    marked = [row for row in marked if len(row.text) < 200 and _MARKED_TITLE.fullmatch(row.text)]
    for row in marked if len(marked) <= len(rows) / 3 else ():
        row.left_out = "title"


def leave_out_headings(table: Table, options: ListOptions) -> None:
    for row in _find_titles(table, options):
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
        for row in table.kept:  # Each part of a long table may repeat the headings.
            row.left_out = "header" * (row.cells == header.cells and len(row.cells) > 1)
    printed = [brief(row.text) for row in titles if not row.left_out]
    if printed and options.header and not options.titles:
        text = f"these look like titles, and are printed: {some_of(printed)}"
        table.doubt(text, "titles: keep", offer("titles", "drop", "leave the titles out"))
    rows = table.kept
    if rows and not header and options.header is None and count_heading_signs(rows[0], rows[1:]):
        line = f"line {rows[0].line} ({some_of(list(map(brief, rows[0].filled)), 6)})"
        other = offer("header", "true", "leave that line out")
        table.doubt(f"{line} could be a heading, and is printed", "header: false", other)


def _header(table: Table, titles: list[Row], options: ListOptions) -> Row | None:
    rows = table.kept
    if options.header is False or not rows:
        return None
    used = {name.casefold() for name in options.use or () if not name.isdecimal()}
    for index, row in enumerate(rows[: MOST_TITLES + 1]):
        if used.intersection(map(str.casefold, row.cells)) or _is_underlined(row, table):
            return row
        is_wordy = all(len(above.text.split()) > 2 for above in rows[:index])
        may_head = is_wordy or row.filled[1:] or _is_set_apart(rows, index)
        if may_head and not row.mark and is_header(row, rows[index + 1 :]):
            return row
        if row.filled[1:]:
            if options.header and options.columns != "symbols":
                return row
            break
    if options.header and not options.titles:
        return min([*titles, rows[0]], key=lambda row: row.line)
    return rows[0] if options.header else None


def _is_underlined(row: Row, table: Table) -> bool:
    """As a Markdown table's headings are."""
    below = [other for other in table.rows[:8] if other.line == row.line + 1]
    return bool(row.filled[1:] and below and below[0].left_out == "markup" and "|" in below[0].text)


def _find_titles(table: Table, options: ListOptions) -> list[Row]:
    """A line that lacks the others' mark or columns is a title at the top or after a gap."""
    rows = table.kept
    if len(rows) < 3:
        return []
    is_marked = any(row.mark for row in rows)
    is_wide = usual(len(row.filled) for row in rows) > 1 and not options.columns
    plain = [bool(row.mark) if is_marked else not is_wide or len(row.filled) > 1 for row in rows]
    top = plain.index(True)
    if is_marked:  # Headings over numbered rows have no number.
        top = next((i for i in range(top) if rows[i].filled[1:] and rows[top].filled[1:]), top)
    titles = rows[: max(top, _count_top_titles(rows, table.separator in PAIRINGS))]
    has_few_gaps = 2 * sum(row.is_after_gap for row in rows[1:]) < len(rows) - 1
    patterns = {_less_digits(row.text) for row in titles}
    for row, is_plain in zip(rows[top + 1 : -1], plain[top + 1 :], strict=False):
        first = row.text[0]
        is_alike = top and first.isupper() == rows[top - 1].text[0].isupper()
        is_apart = row.is_after_gap and has_few_gaps and (is_marked or not first.islower())
        is_section = (
            is_apart
            or (is_marked and first.isalpha() and not first.islower())
            or (is_alike and (is_marked or table.kind == "typed"))
            or _less_digits(row.text) in patterns
        )
        if is_section and not is_plain and len(row.filled) == 1:
            titles.append(row)
    return titles


def _less_digits(text: str) -> str:
    return re.sub(r"\d+", "", text)


def _count_top_titles(rows: list[Row], in_pairs: bool) -> int:
    """A title is also known by its words, or by a blank line under it and a look of its own."""
    for count in range(min(MOST_TITLES, len(rows) - 3), 0, -1):
        top, below = rows[:count], [row.text[:200] for row in rows[count:]]
        if any(row.mark or (row.filled[1:] and not in_pairs) for row in top):
            continue
        if all(_TITLE.fullmatch(row.text[:200]) for row in top):
            if not any(map(_TITLE.fullmatch, below)):
                return count
        elif _is_set_apart(rows, count) and not any(row.filled[1:] for row in top):
            title = top[0].text
            capital = title[0].isupper() and 2 * sum(t[0].islower() for t in below) > len(below)
            # `ice cream` and `hot dog` may stand together above a blank line.
            spaces = [row.text.count(" ") for row in top]
            are_phrases = all(spaces) and max(spaces) >= min(count, 2) and " " not in "".join(below)
            if are_phrases or (capital and count == 1):
                return count
    return 0


def _is_set_apart(rows: list[Row], count: int) -> bool:
    """Whether the list's only blank line comes after the first `count` rows."""
    return rows[count].is_after_gap and not any(row.is_after_gap for row in rows[count + 1 :])
