"""Turns one sheet of an Excel workbook into a `Table`, each cell as Excel shows it."""

from __future__ import annotations

import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from deckgen.errors import DeckgenError, Problem, did_you_mean
from deckgen.inputs.number_formats import as_displayed, in_small_letters, is_exact
from deckgen.inputs.table import MAX_CELLS, Table, brief, too_big
from deckgen.messages import some_of

_MAX_UNPACKED_BYTES = 50_000_000
_TRUE = ("1", "true")


def read_workbook(data: bytes, file: str, sheet: str | None) -> Table:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl warns of every feature that it skips.
            return _read(data, file, sheet)
    except DeckgenError:
        raise
    except Exception as error:  # A damaged workbook fails in zipfile, XML or openpyxl, variously.
        what = "the file is not an Excel workbook, or is damaged"
        cure = "Open it in your spreadsheet program and save it as .xlsx or CSV UTF-8."
        raise DeckgenError(Problem(what, cure, file=file)) from error


def _read(data: bytes, file: str, wanted: str | None) -> Table:
    import openpyxl  # Slow to import, and seldom needed.

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > _MAX_UNPACKED_BYTES:
            raise too_big(file, f"{_MAX_UNPACKED_BYTES // 1_000_000} MB once unpacked")
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, rich_text=True)
    sheets = [sheet for sheet in book.worksheets if wanted or sheet.sheet_state == "visible"]
    names = tuple(sheet.title for sheet in sheets if _has_cells(sheet))
    if wanted:
        places = {str(place): name for place, name in enumerate(book.sheetnames, 1)}
        name = (places | {n.strip().casefold(): n for n in names}).get(wanted.strip().casefold())
        if not name:
            cure = f"{did_you_mean(wanted, names)}Its sheets are {some_of(names, 40)}."
            raise DeckgenError(Problem(f"there is no sheet `{wanted}`", cure, file))
    elif not (name := next((n for n in names if book[n] is book.active), "".join(names[:1]))):
        return Table(file, "an Excel workbook")
    table = Table(file, f"Excel workbook, sheet `{name}`", sheets=names, sheet=name)
    if not wanted and (others := [other for other in names if other != name]):
        text = f"only the sheet `{name}` is read, not {some_of(others)}"
        other = others[0] if others[0][0].isalnum() else str(book.sheetnames.index(others[0]) + 1)
        table.doubt(text, "sheet", name, other, "or another sheet")
    values = _parser(book[name], data_only=True)
    table.fill(_rows(book[name], values, table))
    for row in table.rows:
        row.left_out = "hidden" * (
            values.row_dimensions.get(str(row.line), {}).get("hidden") in _TRUE
        )
    width = max((len(row.cells) for row in table.rows), default=0)
    for span in values.column_dimensions.values():
        if span.get("hidden") in _TRUE:
            hidden = range(int(span["min"]) - 1, min(width, int(span["max"])))
            table.left_out |= dict.fromkeys(hidden, "hidden")
    return table


def _parser(sheet: Any, data_only: bool) -> Any:
    """A read-only sheet drops rich text and what is hidden, which its parser has."""
    from openpyxl.worksheet._reader import WorkSheetParser

    book = sheet.parent
    formats = book._date_formats, book._timedelta_formats
    source = sheet._get_source()
    return WorkSheetParser(source, sheet._shared_strings, data_only, book.epoch, *formats, True)


def _has_cells(sheet: Any) -> bool:
    rows = _parser(sheet, data_only=False).parse()
    return any(cell["value"] is not None for _, row in rows for cell in row)


def _rows(sheet: Any, values: Any, table: Table) -> Iterator[tuple[int, list[str]]]:
    from openpyxl.cell.read_only import ReadOnlyCell

    count = 0
    formulas = _parser(sheet, data_only=False).parse()
    for (line, row), (_, written) in zip(values.parse(), formulas, strict=True):
        texts: dict[int, str] = {}
        for found, source in zip(row, written, strict=True):
            cell = ReadOnlyCell(sheet, **found)
            text, exact = _cell_text(cell)
            unworked = source["data_type"] == "f" and cell.value is None and cell.data_type == "n"
            if unworked or cell.data_type == "e":
                fault = "a formula with no saved result" if unworked else f"the error {text}"
                cure = "Open the workbook, put the cell right and save it again."
                problem = Problem(f"cell {cell.coordinate} holds {fault}", cure, table.file, line)
                table.faults[line, cell.column - 1], text = problem, text or "#"
            elif not exact:
                table.inexact[line, cell.column - 1] = f"{cell.coordinate}: {brief(text)}"
            texts |= {cell.column: text} if text else {}
        count += len(row) + 1
        if count > 2 * MAX_CELLS:
            raise too_big(table.file, f"{MAX_CELLS:,} cells")
        yield line, [texts.get(column + 1, "") for column in range(max(texts, default=0))]


def _cell_text(cell: Any) -> tuple[str, bool]:
    """The text, and whether it is surely what Excel shows."""
    if not isinstance(cell.value, list):
        return as_displayed(cell.value, cell.number_format), is_exact(
            cell.value, cell.number_format
        )
    runs = [(str(run), getattr(getattr(run, "font", None), "vertAlign", "")) for run in cell.value]
    texts = [in_small_letters(text, level or "") for text, level in runs]
    return "".join(new or old for new, (old, _) in zip(texts, runs, strict=True)), None not in texts
