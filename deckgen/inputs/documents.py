"""Reads the tables or the paragraphs of a Word document, whichever hold its list."""

import io
from itertools import zip_longest
from typing import Any

from deckgen.inputs.delimited import table_from_text
from deckgen.inputs.number_formats import in_small_letters
from deckgen.inputs.table import Cells, ListOptions, Row, Table, tidy
from deckgen.inputs.text import Text
from deckgen.messages import warning

OUTSIDE = "outside the list"
_BLOCKS = "(. | w:sdt/w:sdtContent)/w:p | (. | w:sdt/w:sdtContent)/w:tbl/w:tr"
# Word keeps text boxes, ruby readings and the old place of moved text among a paragraph's runs.
_RUNS = ".//w:r[not(ancestor::w:txbxContent or ancestor::w:rt or ancestor::w:moveFrom)]"
_PLAIN_RUNS = ".//w:r[normalize-space(w:t)][not(w:rPr/w:b[not(@w:val='0' or @w:val='false')])]"
_HEADER = "w:trPr/w:tblHeader"
_MOST_LINES_A_CELL = 4  # More make a list that is set out in a table, rather than one face.


def read_document(data: bytes, file: str, options: ListOptions) -> Table:
    """Each paragraph and each row of a table counts as a line."""
    import docx  # Slow to import, and seldom needed.

    document = docx.Document(io.BytesIO(data))
    lines: list[str] = []
    rows: list[Row] = []
    titles = set()
    for block in document.element.body.xpath(_BLOCKS):
        if block.tag.endswith("}tr"):
            for cells in _rows(block):
                lines.append("")
                rows.append(Row(len(lines), cells))
            rows[-1].is_bold = bool(block.xpath(_HEADER) or not block.xpath(_PLAIN_RUNS))
        else:
            lines += _text(block).split("\n")
            if block.style and document.styles.element.xpath(_title_style(block.style)):
                titles.add(len(lines))
    paragraphs = [Row(line, (text,)) for line, text in enumerate(lines, 1) if text.strip()]
    if len(rows) >= len(paragraphs) - len(titles):
        table, others = Table(file, "a Word document's table"), paragraphs
        table.fill(rows)
    else:
        typed = Text("\n".join(lines), "UTF-8")
        table, others = table_from_text(typed, file, "typed", options), rows
        table.how = table.how.replace("UTF-8", "a Word document's")
        for row in table.rows if 2 * len(titles) < len(paragraphs) else ():
            row.left_out = "title" * (row.line in titles and options.titles != "keep")
    texts = ((row.line, tidy(" ".join(row.cells))) for row in others)
    table.rows += [Row(line, (text,), text, left_out=OUTSIDE) for line, text in texts if text]
    table.rows.sort(key=lambda row: row.line)
    if document.element.xpath("//w:txbxContent | //m:oMath"):
        unread = f"{file}: its text boxes and equations are not read. Retype any that must print"
        table.messages.append(warning(unread, "symbols"))
    return table


def _title_style(style_id: str) -> str:
    """A style's id is in the writer's language, but its name is always in English."""
    name = "w:name[starts-with(@w:val, 'heading') or @w:val='Title' or @w:val='Subtitle']"
    return "w:style[@w:styleId='{}']/{}".format(style_id.replace("'", ""), name)


def _rows(row: Any) -> list[Cells]:
    cells: list[list[str]] = [[]] * row.grid_before
    for cell in row.tc_lst:
        text = "\n".join(map(_text, cell.xpath(".//w:p")))
        cells += [list(filter(str.strip, text.split("\n"))), *[[]] * (cell.grid_span - 1)]
    if max(map(len, cells), default=0) > _MOST_LINES_A_CELL:
        return list(zip_longest(*cells, fillvalue=""))
    return [tuple(map("\n".join, cells))]


def _text(paragraph: Any) -> str:
    runs = ((run.text, run.xpath("w:rPr/w:vertAlign/@w:val")) for run in paragraph.xpath(_RUNS))
    return "".join(in_small_letters(text, "".join(level)) or text for text, level in runs)
