"""Splits the text of a CSV file, an Anki export or typed lines into the rows of a `Table`."""

import re
from collections.abc import Iterator

from deckgen.errors import DeckgenError, Problem
from deckgen.inputs import anki
from deckgen.inputs.numbering import without_mark_tabs
from deckgen.inputs.separators import DELIMITERS, NUMBER, QUOTED
from deckgen.inputs.table import MAX_ROWS, ListOptions, Row, Table, offer, too_big
from deckgen.inputs.text import Text

_DECLARED = re.compile(r'\s*?"?sep=(.)"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_CSV_QUOTE = re.compile(r'[,;]"[^"\s]')
_EMPTY_ROW = re.compile(r"^[ \t]*+[,;][ \t]*+[,;][,; \t]*+$", re.MULTILINE)
_POINT = re.compile(r"\([^()]*\)")
_QUOTED_CELL = re.compile(rf"(?:^|(?<=[\t;,|])) *{QUOTED} *(?=[\t;,|]|$)", re.MULTILINE)


def read_delimited(text: Text, file: str, suffix: str, options: ListOptions) -> Table:
    is_csv = suffix in (".csv", ".tsv") or bool(_CSV_QUOTE.search(text.text))
    lines = [line.strip() for line in text.text[:50_000].split("\n") if line.strip()]
    # A spreadsheet that writes 0,5 saves one column of such numbers without quotation marks.
    are_numbers = all(NUMBER.fullmatch(line) or _POINT.fullmatch(line) for line in lines)
    if are_numbers and re.search(r"\b0,|,0\d|[^\d,\s]", text.text) and ";" not in text.text:
        is_csv = False
    table = table_from_text(text, file, "spreadsheet" if is_csv else "typed", options)
    if are_numbers and table.separator == "comma" and lines[1:] and not options.separator:
        shown = f"`{lines[0]}` is read as a pair"
        table.doubt(shown, "separator: comma", offer("separator", "none", "each line is a number"))
    return table


def table_from_text(decoded: Text, file: str, kind: str, options: ListOptions) -> Table:
    text, separator = decoded.text, options.separator
    if text.count("\n") > 100 * MAX_ROWS:
        raise too_big(file, f"{MAX_ROWS:,} rows")
    table = Table(file, f"{decoded.encoding} text", kind)
    table.code_page = "" if decoded.encoding.startswith("UTF") else decoded.encoding.lower()
    if decoded.doubt:
        table.doubt(decoded.doubt, f"encoding: {table.code_page}", *decoded.offers)
    export = anki.HEADER.match(text)
    if declared := export or _DECLARED.match(text):
        table.kind = "export" if export else "spreadsheet"
        separator = separator or (anki.separator(export[0]) if export else declared[1])
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
    text = _EMPTY_ROW.sub("", text)
    if not export and separator != "tab":
        text = without_mark_tabs(text)
    if options.continued and re.search(r"\S\t+\S", text):
        separator = separator or "tab"
    mark = DELIMITERS.get(separator, separator) if separator else _delimiter(text, table)
    if mark == "\t" or (mark and len(mark) == 1 and table.kind != "typed"):
        table.separator = next((name for name, each in DELIMITERS.items() if each == mark), mark)
        table.how += f" separated by {table.separator}s" if mark != table.separator else ""
        table.fill(_records(text, mark, table))
    elif table.kind == "typed":
        table.fill(Row(line, (typed,)) for line, typed in enumerate(text.split("\n"), 1))
    else:
        table.fill(_records(text, "\n", table))
    if export:
        anki.apply_header(table, export[0])
    elif anki.MARKUP.search(text):  # Older versions of Anki write no header.
        anki.take_out_markup(table, is_html=True)
    return table


def _delimiter(text: str, table: Table) -> str | None:
    """The mark that most lines hold; a stray comma in one phrase is not one."""
    lines = [line for line in _QUOTED_CELL.sub("x", text[:500_000]).split("\n") if line.strip()]
    marks = "\t" if table.kind == "typed" else "\t;,|"
    # A tab that only indents a line, or trails it, separates nothing.
    holding = {mark: sum(mark in line.strip() for line in lines) for mark in marks}
    if any(line.count("|") == 2 and re.search(r"(?<!\w)\|\S*\|", line) for line in lines):
        holding["|"] = 0  # As in |-3|.
    if table.file.lower().endswith(".tsv") and holding["\t"]:
        return "\t"
    for mark in marks[:3]:
        if len(lines) > 2 and holding[mark] and len({line.count(mark) for line in lines}) == 1:
            return mark  # As a spreadsheet saves it: every row as wide as the others.
    most = max(holding.values())
    # Commas also occur inside cells, so a tab or semicolon on nearly as many lines wins.
    best = next(mark for mark, count in holding.items() if count >= 0.8 * most)
    return best if 2 * most > len(lines) else None


def _records(text: str, mark: str, table: Table) -> Iterator[Row]:
    """Unlike `csv`, this keeps the quotation marks in a typed line such as `"Big" Ben,clock`."""
    if '"' not in text:  # Much quicker.
        yield from (Row(n, tuple(row.split(mark))) for n, row in enumerate(text.split("\n"), 1))
        return
    m = re.escape(mark)
    first = line = 1
    row: list[str] = []
    for match in re.finditer(rf"(?: *({QUOTED}) *|([^{m}\n]*))({m}|\n|\Z)", text):
        quoted, bare, end = match.groups("")
        if mark != "\n" and table.kind != "typed" and re.fullmatch(' *"[^"]+', bare):
            what = "a quotation mark opens a cell here and is never closed"
            cure = 'Remove the mark, or close it. A mark inside a quoted cell is written "".'
            raise DeckgenError(Problem(what, cure, table.file, line))
        row.append(quoted[1:-1].replace('""', '"') or bare)
        line += match[0].count("\n")
        if end in ("\n", ""):
            yield Row(first, tuple(row))
            first, row = line, []
