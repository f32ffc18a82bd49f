"""Warns of what a list's structure leaves in doubt, once it has been read."""

import re
from collections import Counter

from deckgen.inputs.column_kinds import is_commentary, word_and_meanings
from deckgen.inputs.columns import describe, pair_offers
from deckgen.inputs.headings import COLUMN_HEADING
from deckgen.inputs.table import (
    MAX_WORD_LENGTH,
    ListOptions,
    Row,
    Table,
    brief,
    offer,
    script_of,
    usual,
)
from deckgen.messages import Offer, some_of

_MOST_SKIPPED = 40
_LONGEST_PARAGRAPH = 10_000
_MOST_FACES_UNASKED = 4
# Signs between two words, with any spaces. An apostrophe, a bracket or a stop belongs to its word.
_BETWEEN_WORDS = re.compile(
    r"(?<=[^\W\d]{2})[.?!)]?( ?(?:[^\w\s'’.?!()\[\]\"\u0300-\u1cff]{1,8}|\t) ?)(?=[^\W\d]|[¿¡(])"
)


def skip_offer(lines: list[int], options: ListOptions) -> list[Offer]:
    """Empty if the lines are too many to type."""
    skipped = sorted({*lines, *(options.skip or ())})
    about = "leave these lines out" if lines[1:] else "leave that line out"
    return [offer("skip", skipped, about)] if len(skipped) <= _MOST_SKIPPED else []


def warn_of_odd_lines(table: Table, columns: list[int], options: ListOptions) -> None:
    """Those that lack the others' second column or number, or are a sentence among words."""
    rows = table.kept
    if len(rows) < 4 or options.titles == "keep" or options.columns:
        return
    is_paired = usual(sum(bool(row.at(i)) for i in columns) for row in rows) > 1
    is_marked = any(row.mark for row in rows)
    lengths = sorted(len(row.at(columns[0]).split()) for row in rows)
    most_words = lengths[int(0.8 * (len(rows) - 1))]

    def is_odd(row: Row) -> bool:
        faces = sum(bool(row.at(i)) for i in columns)
        if is_paired or faces > 1:
            return faces == 1 or not is_paired
        words = row.at(columns[0]).split()
        is_titled = (
            most_words == 1
            and words[1:]
            and words[0].istitle()
            and words[1].islower()
            and rows[len(rows) // 2].text.islower()
        )
        return not row.mark if is_marked else bool(len(words) > 2 * most_words + 1 or is_titled)

    if odd := list(filter(is_odd, rows)):
        shown = some_of([f"{row.line}: {brief(row.text)}" for row in odd], 4)
        text = (
            "these lines are unlike the rest, and are"
            if odd[1:]
            else "this line is unlike the rest, and is"
        )
        offers = skip_offer([row.line for row in odd], options)
        may_continue = odd[0].text[0].islower() and not _BETWEEN_WORDS.search(
            odd[0].text.replace(",", "")
        )
        if options.continued is None and may_continue:
            offers.insert(0, offer("continued", "true", "join such a line to the one above"))
        table.doubt(f"{text} printed: {shown}", "titles: keep", *offers)


def warn_of_unused_separator(table: Table, column: int, options: ListOptions) -> bool:
    """For a list that was read as one column. True if it warns."""
    lines = table.column(column, 400)
    if options.separator or options.columns or options.use or len(lines) < 3:
        return False
    marks = [set(_BETWEEN_WORDS.findall(line[:500])) for line in lines]
    sign, count = max(
        Counter(sorted(m.strip(" ") for each in marks for m in each)).items(),
        key=lambda item: item[1],
        default=("", 0),
    )
    changing = [
        line for line in lines if len({script_of(word) for word in line.split()[:20]} - {""}) > 1
    ]
    if count >= 0.6 * len(lines):
        spaced = [each for each in marks if f" {sign} " in each]
        mark = f" {sign} " if len(spaced) == count else sign.replace("\t", "tab")
        what = f"most lines have `{mark.strip()}`"
    elif len(changing) >= 0.6 * len(lines):
        mark, what = "alphabet", "most lines change alphabet"
    elif 2 * sum(MAX_WORD_LENGTH < len(line) < _LONGEST_PARAGRAPH for line in lines) > len(lines):
        mark, what = "space", "most lines are very long"
    else:
        return False
    other = offer("separator", mark if mark.isalpha() else f"'{mark}'", "split the lines there")
    table.doubt(
        f"{what}, but each is printed whole, as in `{brief(lines[0])}`", "separator: none", other
    )
    return True


def warn_of_extra_columns(table: Table, columns: list[int], options: ListOptions) -> None:
    """All of them print, but they are very many, or one holds examples or pronunciations."""
    columns = [i for i in columns if table.column(i)[1:]]
    if options.columns or options.use or len(columns) < 3 or "extra" in table.left_out.values():
        return
    asides = set(columns) - set(word_and_meanings(table, columns))
    if len(columns) > _MOST_FACES_UNASKED or any(is_commentary(table.column(i)) for i in asides):
        text = f"all these columns are printed, and match: {describe(table, columns)}"
        table.doubt(text, "columns: faces", *pair_offers(table, columns))


def warn_if_not_pairs(table: Table, columns: list[int], options: ListOptions) -> None:
    """Separate lists may stand side by side: `Week 1` and `Week 2`, or each in its own order."""
    if options.columns or options.use or table.kind == "export":
        return
    cells = [[cell.casefold() for cell in table.column(i)] for i in columns]
    headings = [table.heading(i) for i in columns]
    kinds = {re.sub(r"\d+|\b[A-Z]$", "", heading) for heading in headings}
    are_numbered = (
        len(kinds) == 1 and all(kinds) and not COLUMN_HEADING.fullmatch(headings[0].lower())
    )
    are_sorted = all(len(c) > 4 and c == sorted(c) and c[0][0].isalpha() for c in cells)
    # Translations that begin alike are in order by nature.
    alike = sum(one[0] == other[0] for one, other in zip(*cells[:2], strict=False))
    if are_numbered or (are_sorted and 2 * alike < len(cells[0])):
        pair = some_of([brief(table.kept[0].at(i)) for i in columns], 4)
        text = f"the columns may be separate lists, but the words of each row match: {pair}"
        table.doubt(text, "columns: faces", offer("columns", "symbols", "each cell is a symbol"))
