"""Chooses the columns of a list to print, and whether each row or each cell is a symbol."""

import re
from collections.abc import Sequence

from deckgen.errors import did_you_mean
from deckgen.inputs.column_kinds import NOTES, why_unfit, word_and_meanings
from deckgen.inputs.headings import COUNTER_HEADING, is_heading_word
from deckgen.inputs.numbering import BULLET, WORD_FOR_ONE, is_counting
from deckgen.inputs.separators import PAIRINGS
from deckgen.inputs.table import MAX_FACES, ListOptions, Row, Table, brief, offer, tidy_cells, usual
from deckgen.messages import Offer, note

_MOST_UNHEADED = 4  # A wider table with no header may as well be a grid of words.
_MOST_OFFERED = 3
EACH_CELL = offer("columns", "symbols", "each cell is a symbol")


def choose_columns(table: Table, options: ListOptions) -> tuple[list[int], bool]:
    """The columns to print, and whether each row is a symbol, rather than each cell."""
    there = sorted({i for row in table.kept for i, cell in enumerate(row.cells) if cell})
    if options.use:
        chosen = list(dict.fromkeys(_column(table, name, there) for name in options.use))
        table.left_out = {i: "not chosen" for i in there if i not in chosen}
        return chosen, len(chosen) > 1 and options.columns != "symbols"
    there = [i for i in there if i not in table.left_out]
    if len(there) > 1 and len(table.kept) > 1 and _is_numbering(table, there, options):
        first = there.pop(0)
        table.left_out[first] = "numbering"
        for row in table.kept:  # A row that lacks its number has a word in that place.
            if re.search(r"[^\W\d]{2}", row.at(first)):
                row.cells = (*row.cells[:first], "", *row.cells[first:])
    columns = _without_unfit(table, there, options)
    if len(columns) < 2 or options.columns == "symbols":
        return columns, False
    # A table with ids or word classes was made for reference, and not every column for playing.
    is_reference = any(table.left_out.get(i, NOTES) != NOTES for i in there)
    if not (is_reference and columns[2:]) and _rows_are_symbols(table, columns, options):
        return columns, True
    rows = table.kept
    if not is_reference and len(rows) < 2 * len(columns) and (columns[2:] or not rows[1:]):
        if rows[1:]:
            is_grid = len({len(row.filled) for row in rows}) == 1
            pair = pair_offers(table, columns)[:1] if is_grid else []
            faces = offer("columns", "faces", "the cells of each row match")
            table.doubt("each cell is a symbol of its own", "columns: symbols", *pair, faces)
        return columns, False
    return _word_and_meaning(table, columns, is_reference), True


def _word_and_meaning(table: Table, columns: list[int], is_reference: bool) -> list[int]:
    """A reference table with headings may keep a third column, such as a word's reading."""
    ranked = word_and_meanings(table, columns)
    chosen = sorted(ranked if is_reference and table.headings and len(ranked) <= 3 else ranked[:2])
    chosen = chosen if chosen[1:] else columns[:2]
    others = pair_offers(table, columns)
    if not is_reference:
        others.append(EACH_CELL)
        if all(map(table.kept[0].at, columns)):
            others.append(offer("use", as_use(table, columns), "all the columns match"))
    table.left_out |= {i: "extra" for i in columns if i not in chosen}
    text = f"these columns are taken to match: {describe(table, chosen)}"
    table.doubt(text, f"use: [{', '.join(as_use(table, chosen))}]", *others)
    return chosen


def pair_offers(table: Table, columns: list[int]) -> list[Offer]:
    """Each offers the words with one column that may be their meanings."""
    word, *meanings = word_and_meanings(table, columns)
    meanings = [i for i in meanings if is_heading_word(table.heading(i))] or meanings
    pairs = [sorted((word, meaning)) for meaning in meanings[:_MOST_OFFERED]]
    examples = (" | ".join(brief(table.column(i)[0], 20) for i in pair) for pair in pairs)
    return [offer("use", as_use(table, p), about) for p, about in zip(pairs, examples, strict=True)]


def _without_unfit(table: Table, there: list[int], options: ListOptions) -> list[int]:
    """From the right, so that the last two columns to remain are judged as a pair."""
    columns = list(there)
    for column in reversed(there[options.numbering == "keep" : 100]):
        reason = columns[1:] and why_unfit(table, column, columns)
        if reason and (reason == NOTES or not options.columns):
            table.left_out[column] = reason
            columns.remove(column)
    if len(columns) == 1 < len(there) and "mostly repeats" in table.left_out.values():
        text = f"only column {describe(table, columns)} is printed, with nothing to match it"
        table.doubt(text, f"use: {columns[0] + 1}")
    return columns


def _rows_are_symbols(table: Table, columns: list[int], options: ListOptions) -> bool:
    """Whether that is plain: from an option, the headings, or a tall and even shape."""
    rows = table.kept
    widths = [max((n for n, i in enumerate(columns, 1) if row.at(i)), default=0) for row in rows]
    width = usual(widths)
    if usual(sum(bool(row.at(i)) for i in columns) for row in rows) > MAX_FACES:
        return False
    is_headed = table.headings[1:] and columns[-1] < len(table.headings)
    if options.columns or table.kind == "export" or (is_headed and len(rows) > 1):
        return True
    is_tall = len(rows) >= min(6, 2 * width) or table.separator in PAIRINGS
    is_narrow = table.headings[1:] or (is_tall and width <= _MOST_UNHEADED)
    is_even = len(rows) - widths.count(width) <= max(1, 0.3 * len(rows))
    return bool(is_narrow and is_even and len(rows) > 1)


def name_of(table: Table, column: int) -> str:
    return f"`{brief(table.heading(column))}`" if table.heading(column) else str(column + 1)


def describe(table: Table, columns: Sequence[int]) -> str:
    """Each by its number, its heading and its first cell."""
    described = []
    for column in columns[:20]:
        first = "".join(table.column(column, 1))
        name = f" {name_of(table, column)}" if table.heading(column) else ""
        described.append(f"{column + 1}{name} ({brief(first, 20)})")
    return ", ".join(described) + (f" and {len(columns) - 20} more" if columns[20:] else "")


def as_use(table: Table, columns: Sequence[int]) -> list[str]:
    """The value of `use` for these columns: headings where they are safe to type, else numbers."""
    names = [table.heading(column) for column in columns]
    folded = [heading.casefold() for heading in table.headings]
    safe = (re.fullmatch(r"[^\W\d][\w ]*", n) and folded.count(n.casefold()) == 1 for n in names)
    return names if all(safe) else [str(column + 1) for column in columns]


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
    heading = table.heading(there[0]).lower()
    if not is_bulleted and not (is_counting(numbers) and 2 * len(set(numbers)) > len(numbers)):
        return False
    if is_bulleted or re.fullmatch(r"\(?\d+[.)]", cells[0]):
        is_left_out = True
    elif table.headings:
        is_left_out = bool(COUNTER_HEADING.fullmatch(heading))
        is_left_out &= numbers[0] == 1 and numbers == sorted(numbers)
    else:
        is_left_out = numbers == list(range(1, len(numbers) + 1)) and not options.columns
        is_matched = any(WORD_FOR_ONE.fullmatch(rows[0].at(i)) for i in there[1:])
        is_left_out &= cells[0] == "1" and not is_matched
    text = f"the first column ({', '.join(cells[:3])}, ...) "
    if is_left_out and cells[0] == "1" and len(there) == 2 and not table.headings:
        other = offer("numbering", "keep", "each number matches its word")
        table.doubt(text + "is taken for numbering and left out", "numbering: drop", other)
    elif not is_left_out and numbers[:3] == [1, 2, 3] and not options.columns:
        other = offer("numbering", "drop", "leave the numbers out")
        table.doubt(text + "could be numbering, and is printed", "numbering: keep", other)
    return is_left_out


def stack_side_by_side(table: Table, options: ListOptions, is_asked: bool) -> None:
    """Joins tables that stand side by side, so that they are read one after the other.

    Repeated headings are proof enough. An empty column alone may be there for looks.
    """
    rows = table.kept
    width = max((len(row.cells) for row in rows), default=0)
    there = [i for i in range(min(width, 100)) if table.column(i) and i not in table.left_out]
    is_chosen = options.columns or (options.use and all(map(str.isdecimal, options.use)))
    if is_chosen or not (blocks := _blocks(table, there)):
        return
    if not (table.headings or is_asked):
        apart = offer("columns", "tables", "the empty column divides two tables")
        text = "the whole of each row matches, across an empty column"
        table.doubt(text, "columns: faces", apart)
        return
    table.how += f", with {len(blocks)} tables side by side"
    places = {column: place for block in blocks for place, column in enumerate(block)}
    if others := [i for i in there if i not in places]:
        table.messages.append(note(f"Left out: column {describe(table, others)}.", "symbols"))
    table.rows = [row for row in table.rows if row.left_out]
    table.headings, table.left_out = tidy_cells(map(table.heading, blocks[0])), {}
    for row in table.rows:
        row.cells = table.headings if row.left_out == "header" else row.filled[:1]
    for block in blocks:
        parts = ((row.line, tidy_cells(map(row.at, block))) for row in rows)
        table.rows += [Row(line, cells, " ".join(cells)) for line, cells in parts if cells]
    table.inexact = {(line, places.get(i, -1)): name for (line, i), name in table.inexact.items()}


def _blocks(table: Table, there: list[int]) -> list[list[int]]:
    """Each table's columns. They have the same headings, or the same width and a gap between."""
    names = {i: table.heading(i).casefold() for i in there}
    blocks: list[list[int]] = []
    for i in there:
        if not blocks or (names[i] == names[there[0]] if table.headings else i - 1 not in there):
            blocks.append([])
        if not names[i] or list(names.values()).count(names[i]) > 1:
            blocks[-1].append(i)
    are_alike = len({tuple(names[i] for i in block) for block in blocks}) == 1
    return blocks if are_alike and blocks[1:] and blocks[0][1:] else []
