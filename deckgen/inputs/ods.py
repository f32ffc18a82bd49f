"""Reads one sheet of a LibreOffice spreadsheet, which saves each cell's text as it is shown."""

import io
from collections.abc import Iterator
from typing import Any

from deckgen.errors import Problem
from deckgen.inputs.table import MAX_ROWS, ListOptions, Row, Table
from deckgen.inputs.workbook import sheet_table

_MOST_COLUMNS = 1024
_IS_HIDDEN = ("collapse", "filter")


def read_ods(data: bytes, file: str, options: ListOptions) -> Table:
    import odfdo  # Slow to import, and seldom needed.

    sheets = {sheet.name or "": sheet for sheet in odfdo.Document(io.BytesIO(data)).body.tables}
    filled = [name for name, sheet in sheets.items() if sheet.get_element("descendant::text:p")]
    table = sheet_table(file, "a LibreOffice spreadsheet", options, list(sheets), filled)
    if table.sheet:
        sheet = sheets[table.sheet]
        table.fill(_rows(sheet, table))
        for index, column in _repeated(sheet.get_elements("descendant::table:table-column")):
            if column.get_attribute("table:visibility") in _IS_HIDDEN:
                table.left_out[index] = "hidden"
    return table


def _rows(sheet: Any, table: Table) -> Iterator[Row]:
    for index, row in _repeated(sheet.get_elements("descendant::table:table-row"), MAX_ROWS + 1):
        texts = {}
        for column, cell in _repeated(row.children):
            for link in cell.get_elements("descendant::text:a"):
                link.tag = "text:span"  # or its address would come with its text
            texts[column] = "\n".join(part.inner_text for part in cell.get_elements("text:p"))
            if cell.get_attribute("calcext:value-type") == "error":
                what, cure = f"a cell holds the error {texts[column]}", "Put the cell right."
                table.faults[index + 1, texts[column]] = Problem(what, cure, table.file, index + 1)
        cells = tuple(texts.get(column, "") for column in range(max(texts, default=0) + 1))
        is_hidden = row.get_attribute("table:visibility") in _IS_HIDDEN
        yield Row(index + 1, cells, left_out="hidden" if is_hidden else "")


def _repeated(elements: list[Any], most: int = _MOST_COLUMNS) -> Iterator[tuple[int, Any]]:
    """Each with its index. A run of like rows or cells is saved once, and may be a million long."""
    index = 0
    for element in elements:
        count = element.repeated or 1 if hasattr(element, "repeated") else 1
        if element.tag.endswith("column") or element.get_element("descendant::text:p"):
            yield from ((each, element) for each in range(index, min(index + count, most)))
        index += count
