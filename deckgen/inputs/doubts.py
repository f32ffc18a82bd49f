"""Warns of what a list's structure leaves in doubt, once it has been read."""

import re
from collections import Counter

from deckgen.inputs.column_kinds import is_commentary, word_and_meanings
from deckgen.inputs.columns import EACH_CELL, describe, pair_offers
from deckgen.inputs.headings import COLUMN_HEADING
from deckgen.inputs.table import ListOptions, Row, Table, brief, offer, script_of, usual
from deckgen.messages import Offer, listed, some_of

_MOST_SKIPPED = 40
_PARAGRAPH = range(81, 10_000)  # characters: too many for a face
_MOST_FACES_UNASKED = 4
# Signs between two words, with any spaces. An apostrophe, a bracket or a stop belongs to its word.
_BETWEEN_WORDS = re.compile(
    r"(?<=[^\W\d]{2})[.?!)]??"
    r"( ?(?:[^\w\s'’.?!()\[\]\"\u0300-\u1cff]{1,8}|\t|\.{3,20}) ?)(?=[^\W\d]|[¿¡(])"
)


def skip_offer(lines: list[int], options: ListOptions) -> list[Offer]:
    """Empty if the lines are too many to type."""
    skipped = sorted({*lines, *(options.skip or ())})
    about = "leave these lines out" if lines[1:] else "leave that line out"
    return [offer("skip", skipped, about)] if len(skipped) <= _MOST_SKIPPED else []


def warn_of_doubts(table: Table, columns: list[int], by_rows: bool, options: ListOptions) -> None:
    if options.columns or not (by_rows or len(columns) == 1):
        return
    if not (by_rows or options.use or options.separator) and _unused_separator(table, columns[0]):
        return  # Until that is settled, any line may look odd.
    if len(table.kept) > 3 and options.titles != "keep":
        _odd_lines(table, columns, options)
    if by_rows and not options.use:
        _extra_columns(table, [i for i in columns if table.column(i)[1:]])
        _separate_lists(table, columns)


def _odd_lines(table: Table, columns: list[int], options: ListOptions) -> None:
    """Those that lack the others' second column or number, or are a sentence among words."""
    rows = [row for row in table.kept if any(map(row.at, columns))]
    is_paired = usual(sum(bool(row.at(i)) for i in columns) for row in rows) > 1
    is_marked = any(row.mark for row in rows)
    lengths = sorted(len(row.at(columns[0]).split()) for row in rows)
    most_words = lengths[int(0.8 * (len(rows) - 1))]
    are_small_words = most_words == 1 and 2 * sum(row.text.islower() for row in rows) > len(rows)
    has_few_gaps = 2 * sum(row.is_after_gap for row in rows) < len(rows) - 1

    def is_odd(row: Row) -> bool:
        faces, words = sum(bool(row.at(i)) for i in columns), row.at(columns[0]).split()
        if is_paired or faces > 1:
            return faces == 1 or not is_paired
        is_phrase = words[1].islower() if words[1:] else row.is_after_gap and has_few_gaps
        is_long = len(words) > 2 * most_words + 1
        is_title = are_small_words and is_phrase and words[0].istitle()
        return not row.mark if is_marked else is_long or is_title

    if odd := list(filter(is_odd, rows)):
        offers, first = skip_offer([row.line for row in odd], options), odd[0].text.replace(",", "")
        if options.continued is None and first[:1].islower() and not _BETWEEN_WORDS.search(first):
            offers.insert(0, offer("continued", "true", "join such a line to the one above"))
        shown = listed([f"line {row.line} `{brief(row.text)}`" for row in odd], 4)
        table.doubt(f"unlike the other lines, but printed: {shown}", "titles: keep", *offers)


def _unused_separator(table: Table, column: int) -> bool:
    """For a list that was read as one column. True if it warns."""
    lines = table.column(column, 400)
    if len(lines) < 3:
        return False
    marks = [set(_BETWEEN_WORDS.findall(line[:500])) for line in lines]
    signs = Counter(sorted(mark.strip(" ") for each in marks for mark in each))
    sign, count = signs.most_common(1)[0] if signs else ("", 0)
    scripts = [set(map(script_of, line.split()[:20])) - {""} for line in lines]
    if count >= 0.6 * len(lines):
        spaced = [each for each in marks if f" {sign} " in each]
        mark = f" {sign} " if len(spaced) == count else sign.replace("\t", "tab")
        what = f"most lines have `{mark.strip()}`"
    elif sum(len(each) > 1 for each in scripts) >= 0.6 * len(lines):
        mark, what = "alphabet", "most lines change alphabet"
    elif 2 * sum(len(line) in _PARAGRAPH for line in lines) > len(lines):
        mark, what = "space", "most lines are very long"
    else:
        return False
    other = offer("separator", mark if mark.isalpha() else f"'{mark}'", "split the lines there")
    text = f"{what}, but each is printed whole, as in `{brief(lines[0])}`"
    table.doubt(text, "separator: none", other)
    return True


def _extra_columns(table: Table, columns: list[int]) -> None:
    """All of them print, but they are very many, or one holds examples, dates or the like."""
    if len(columns) < 3 or "extra" in table.left_out.values():
        return
    asides = set(columns) - set(word_and_meanings(table, columns))
    if len(columns) > _MOST_FACES_UNASKED or any(is_commentary(table, i) for i in asides):
        text = f"all these columns are printed, and match: {describe(table, columns)}"
        table.doubt(text, "columns: faces", *pair_offers(table, columns))


def _separate_lists(table: Table, columns: list[int]) -> None:
    """Separate lists may stand side by side: `Week 1` and `Week 2`, or each in its own order."""
    cells = [[cell.casefold() for cell in table.column(i)] for i in columns]
    headings = [table.heading(i).lower() for i in columns]
    kinds = {re.sub(r"\d+|\b[a-z]$", "", heading) for heading in headings}
    are_numbered = len(kinds) == 1 and all(kinds) and not COLUMN_HEADING.fullmatch(headings[0])
    are_sorted = all(len(c) > 4 and c == sorted(c) and c[0][0].isalpha() for c in cells)
    # Translations that begin alike are in order by nature.
    alike = sum(one[0] == other[0] for one, other in zip(*cells[:2], strict=False))
    if are_numbered or (are_sorted and 2 * alike < len(cells[0])):
        pair = some_of([brief(table.kept[0].at(i)) for i in columns], 4)
        text = f"the columns may be separate lists, but the words of each row match: {pair}"
        table.doubt(text, "columns: faces", EACH_CELL)
