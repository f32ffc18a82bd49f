"""Chooses the columns of a list to print, and whether each row or each cell is a symbol."""

from __future__ import annotations

import re
from collections.abc import Sequence

from deckgen.errors import did_you_mean
from deckgen.inputs.headings import COUNTER_HEADING, NOTES_HEADING
from deckgen.inputs.numbering import BULLET, WORD_FOR_ONE, is_counting
from deckgen.inputs.separators import PAIRINGS
from deckgen.inputs.table import ListOptions, Table, brief, usual
from deckgen.messages import Offer, some_of, worded

MAX_FACES = 12
_MOST_UNHEADED = 4  # A wider table with no header may as well be a grid of words.


def choose_columns(table: Table, options: ListOptions) -> list[int]:
    there = sorted({i for row in table.kept for i, cell in enumerate(row.cells) if cell})
    if options.use:
        chosen = list(dict.fromkeys(_column(table, name, there) for name in options.use))
        table.left_out = {i: "not chosen" for i in there if i not in chosen}
        return chosen
    there = [i for i in there if i not in table.left_out]
    if len(there) > 1 and len(table.kept) > 1 and _is_numbering(table, there, options):
        first = there.pop(0)
        table.left_out[first] = "numbering"
        for row in table.kept:  # A row that lacks its number has a word in that place.
            if re.search(r"[^\W\d]{2}", row.at(first)):
                row.cells = (*row.cells[:first], "", *row.cells[first:])
    notes = [i for i in there[:100] if _holds_notes(table, i, there, options)]
    if 0 < len(notes) < len(there):
        table.left_out |= dict.fromkeys(notes, "notes")
        chosen = [i for i in there if i not in notes]
        text = f"left out as notes: column {describe(table, notes)}"
        table.doubt(text, "use", as_use(table, chosen), as_use(table, there), "print the notes too")
        return chosen
    return there


def rows_are_symbols(table: Table, columns: list[int], options: ListOptions) -> bool:
    """Rather than each cell being one. Raises if the table could be either."""
    rows = table.kept
    if options.columns == "symbols" or len(columns) == 1:
        return False
    widths = [max((n for n, i in enumerate(columns, 1) if row.at(i)), default=0) for row in rows]
    width = usual(widths)
    odd = [row for row, each in zip(rows, widths, strict=True) if each != width]
    is_said = options.columns or options.use or table.kind == "export"
    is_headed = table.headings[1:] and columns[-1] < len(table.headings)
    faces = usual(sum(bool(row.at(i)) for i in columns) for row in rows)
    if faces <= MAX_FACES and (is_said or (is_headed and len(rows) > 1)):
        return True
    if len(rows) == 1:
        return False
    is_tall = len(rows) >= min(6, 2 * width) or table.separator in PAIRINGS
    is_narrow = table.headings[1:] or (is_tall and width <= _MOST_UNHEADED)
    if faces <= MAX_FACES and is_narrow and width > 1 and len(odd) <= max(1, 0.3 * len(rows)):
        if odd:
            shown = some_of([brief(row.text) for row in odd], 4)
            text = f"most rows have {width} cells, but each of these is a symbol too: {shown}"
            table.doubt(text, "columns", "faces", "symbols", "make every cell a symbol")
        return True
    what = f"it is not plain how to read this list's {len(columns)} columns"
    what += f": this row has {widths[rows.index(odd[0])]} and most have {width}" if odd else ""
    offers = [
        Offer("lists.use", as_use(table, columns[:2]), "or whichever columns are to match"),
        Offer("lists.columns", "symbols", "each cell is a symbol"),
        Offer("lists.columns", "faces", "each row is a symbol, with a face in each cell"),
    ]
    if faces > MAX_FACES:
        what = f"this list has {len(columns)} columns, and a symbol has at most {MAX_FACES} faces"
        offers.pop()
    if table.kind == "typed" and table.separator != "tab":
        offers.append(Offer("lists.separator", "none", "each line is a symbol"))
    cure = f"They are {describe(table, columns)}."
    cure += "" if table.headings else worded(" {header: true} leaves out the first row.")
    raise table.error(what, cure, (odd or rows)[0].line, *offers)


def name_of(table: Table, column: int) -> str:
    return f"`{brief(_heading(table, column))}`" if _heading(table, column) else str(column + 1)


def describe(table: Table, columns: Sequence[int]) -> str:
    """Each by its number, its heading and its first cell."""
    described = []
    for column in columns[:20]:
        first = next((row.at(column) for row in table.kept if row.at(column)), "")
        name = f" {name_of(table, column)}" if _heading(table, column) else ""
        described.append(f"{column + 1}{name} ({brief(first, 20)})")
    return ", ".join(described) + (f" and {len(columns) - 20} more" if columns[20:] else "")


def as_use(table: Table, columns: Sequence[int]) -> str:
    """The value of `use` for these columns: headings where they are safe to type, else numbers."""
    names = [_heading(table, column) for column in columns]
    folded = [heading.casefold() for heading in table.headings]
    if not all(
        re.fullmatch(r"[^\W\d][\w ]*", n) and folded.count(n.casefold()) == 1 for n in names
    ):
        names = [str(column + 1) for column in columns]
    return f"[{', '.join(names)}]"


def _heading(table: Table, column: int) -> str:
    return "".join(table.headings[column : column + 1])


def _column(table: Table, name: str, there: list[int]) -> int:
    headings = [heading.casefold() for heading in table.headings]
    if name.isdecimal() and int(name[:9]) - 1 in there:
        return int(name) - 1
    if name.casefold() in headings:
        return headings.index(name.casefold())
    cure = f"{did_you_mean(name, table.headings)}The columns are {describe(table, there)}."
    raise table.error(f"this list has no column `{name}` to use", cure)


def _is_numbering(table: Table, there: list[int], options: ListOptions) -> bool:
    """Whether the first column is left out. It stays under `Number`, or beside `one` or a sum."""
    rows = [row for row in table.kept if row.filled[1:]]
    cells = [row.at(there[0]) for row in rows]
    numbers = [int(m[1]) for cell in cells if (m := re.fullmatch(r"\(?(\d{1,6})[.)]?", cell))]
    is_bulleted = len(set(cells)) == 1 and BULLET.fullmatch(f"{cells[0]}\t")
    if options.numbering == "keep" or not (is_bulleted or len(numbers) >= max(2, len(cells) - 1)):
        return False
    if options.numbering:
        return True
    heading = _heading(table, there[0]).lower()
    if not is_bulleted and not (is_counting(numbers) and 2 * len(set(numbers)) > len(numbers)):
        return False
    if is_bulleted or re.fullmatch(r"\(?\d+[.)]", cells[0]):
        is_left_out = True
    elif table.headings:
        is_left_out = bool(COUNTER_HEADING.fullmatch(heading))
        is_left_out &= numbers[0] == 1 and numbers == sorted(numbers)
    else:
        is_left_out = numbers == list(range(1, len(numbers) + 1)) and not options.columns
        is_left_out &= cells[0] == "1" and not any(
            WORD_FOR_ONE.fullmatch(rows[0].at(i)) for i in there[1:]
        )
    text = f"the first column ({', '.join(cells[:3])}, ...) "
    if is_left_out:
        text += "is taken for numbering and left out"
        table.doubt(text, "numbering", "drop", "keep", "print the numbers as faces")
    elif numbers[:3] == [1, 2, 3] and not options.columns:
        text += "could be numbering, and is printed"
        table.doubt(text, "numbering", "keep", "drop", "leave the numbers out")
    return is_left_out


def _holds_notes(table: Table, column: int, there: list[int], options: ListOptions) -> bool:
    """The same in every row, or headed as notes, unless the list is about those notes."""
    cells = [row.at(column) for row in table.kept]
    if len(cells) > 3 and len(set(cells)) == 1:
        return not (options.numbering == "keep" and column == 0)
    if not NOTES_HEADING.fullmatch(_heading(table, column).lower()):
        return False
    if not all(cells) or len(set(cells)) < 0.8 * len(cells):
        return True
    is_terse = len(there) == 2 and 2 * sum(" " in cell for cell in cells) < len(cells)
    return column != there[0] and not is_terse
