"""Turns one sheet of an Excel workbook into a `Table`, each cell as Excel shows it."""

import io
from collections.abc import Iterator
from typing import Any

from deckgen.errors import DeckgenError, Problem, did_you_mean
from deckgen.inputs.number_formats import as_displayed, in_small_letters
from deckgen.inputs.table import (
    MAX_CELLS,
    MAX_FACES,
    MAX_SYMBOLS,
    ListOptions,
    Row,
    Table,
    brief,
    offer,
    too_big,
)
from deckgen.messages import note, some_of

_TRUE = ("1", "true")


def read_workbook(data: bytes, file: str, options: ListOptions) -> Table:
    import openpyxl  # Slow to import, and seldom needed.

    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, rich_text=True)
    shown = (sheet for sheet in book.worksheets if options.sheet or sheet.sheet_state == "visible")
    filled = [sheet.title for sheet in shown if _has_cells(sheet)]
    left_open = book.active.title if book.active else ""
    table = sheet_table(file, "an Excel workbook", options, book.sheetnames, filled, left_open)
    if not table.sheet:
        return table
    values = _parser(book[table.sheet])
    table.fill(_rows(book[table.sheet], values, table))
    width = max((len(row.cells) for row in table.rows), default=0)
    for span in values.column_dimensions.values():
        if span.get("hidden") in _TRUE:
            hidden = range(int(span["min"]) - 1, min(width, int(span["max"])))
            table.left_out |= dict.fromkeys(hidden, "hidden")
    return table


def sheet_table(
    file: str, kind: str, options: ListOptions, names: list[str], filled: list[str], shown: str = ""
) -> Table:
    """An empty table that says which sheet to read. Those `filled` have cells; `shown` was open."""
    name = shown if shown in filled else "".join(filled[:1])
    if wanted := options.sheet:
        places = {str(place): name for place, name in enumerate(names, 1)}
        places |= {name.strip().casefold(): name for name in filled}
        if not (name := places.get(wanted.strip().casefold(), "")):
            cure = f"{did_you_mean(wanted, filled)}Its sheets are {some_of(filled, 40)}."
            raise DeckgenError(Problem(f"there is no sheet `{wanted}`", cure, file))
    table = Table(file, kind + f", sheet `{name}`" * bool(name), sheets=tuple(filled), sheet=name)
    if not wanted and (others := [other for other in filled if other != name]):
        other = others[0] if others[0][0].isalnum() else names.index(others[0]) + 1
        text = f"Its other sheets are not read: {some_of(others)}."
        table.messages.append(note(text, "symbols", offer("sheet", other, "read that one instead")))
    return table


def _parser(sheet: Any) -> Any:
    """A read-only sheet drops rich text and what is hidden, which its parser has.

    Each cell comes with whether it has a formula.
    """
    from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

    book = sheet.parent
    formats = book._date_formats, book._timedelta_formats
    source = sheet._get_source()
    parser = WorkSheetParser(source, sheet._shared_strings, True, book.epoch, *formats, True)
    parse_cell = parser.parse_cell
    parser.parse_cell = lambda cell: (parse_cell(cell), cell.find(FORMULA_TAG) is not None)
    return parser


def _has_cells(sheet: Any) -> bool:
    cells = (cell for _, row in _parser(sheet).parse() for cell in row)
    return any(cell["value"] is not None or has_formula for cell, has_formula in cells)


def _rows(sheet: Any, values: Any, table: Table) -> Iterator[Row]:
    from openpyxl.cell.read_only import ReadOnlyCell

    count = wide_rows = 0
    for line, row in values.parse():
        texts: dict[int, str] = {}
        is_bold = True
        for found, has_formula in row:
            cell = ReadOnlyCell(sheet, **found)
            text, exact = _cell_text(cell)
            unworked = has_formula and cell.value is None and cell.data_type == "n"
            if unworked or cell.data_type == "e":
                fault = "a formula with no saved result" if unworked else f"the error {text}"
                cure = "Open the workbook, put the cell right and save it again."
                problem = Problem(f"cell {cell.coordinate} holds {fault}", cure, table.file, line)
                text = text or "#"
                table.faults[line, text] = problem
            elif not exact:
                table.inexact[line, cell.column - 1] = f"{cell.coordinate}: {brief(text)}"
            if text:
                texts[cell.column] = text
                is_bold = is_bold and bool(cell.font.b)
        count += len(row) + 1
        if count > 2 * MAX_CELLS:
            raise too_big(table.file, f"{MAX_CELLS:,} cells")
        is_hidden = values.row_dimensions.get(str(line), {}).get("hidden") in _TRUE
        wide_rows += len(texts) > MAX_FACES and not is_hidden
        if wide_rows > MAX_SYMBOLS + 1:  # Beyond a header. The rest could take a minute.
            raise too_big(table.file, f"{MAX_SYMBOLS:,} symbols")
        cells = tuple(texts.get(column + 1, "") for column in range(max(texts, default=0)))
        yield Row(line, cells, left_out="hidden" if is_hidden else "", is_bold=is_bold)


def _cell_text(cell: Any) -> tuple[str, bool]:
    """The text, and whether it is surely what Excel shows."""
    value, number_format = cell.value, cell.number_format
    if number_format == "General" and type(value) is int and abs(value) < 1e10:
        return str(value), True  # As below, but many times as fast.
    if not isinstance(value, list):
        return as_displayed(value, number_format)
    runs = [(str(run), getattr(getattr(run, "font", None), "vertAlign", "")) for run in value]
    texts = [in_small_letters(text, level or "") for text, level in runs]
    return "".join(new or old for new, (old, _) in zip(texts, runs, strict=True)), None not in texts
