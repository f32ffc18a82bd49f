"""Joins tables that stand side by side on one sheet, so that they are read one after the other."""

from deckgen.inputs.columns import describe
from deckgen.inputs.table import ListOptions, Row, Table, offer, tidy_cells
from deckgen.messages import note


def stack_side_by_side(table: Table, options: ListOptions, is_asked: bool) -> None:
    """Repeated headings are proof enough. An empty column alone may be there for looks."""
    rows = table.kept
    width = max((len(row.cells) for row in rows), default=0)
    there = [i for i in range(min(width, 100)) if table.column(i) and i not in table.left_out]
    is_chosen = options.columns or (options.use and all(map(str.isdecimal, options.use)))
    if is_chosen or not (blocks := _blocks(table, there)):
        return
    if not (table.headings or is_asked):
        apart = offer("columns", "tables", "the empty column divides two tables")
        table.doubt(
            "the whole of each row matches, across an empty column", "columns: faces", apart
        )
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
