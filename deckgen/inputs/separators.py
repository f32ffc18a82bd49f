"""Splits typed lines such as `dog - perro` into cells, at the separator that most of them have."""

import re

from deckgen.inputs.table import MOST_TITLES, ListOptions, Row, Table, offer, tidy_cells, usual

QUOTED = r'"(?:[^"]|"")*+"'
DELIMITERS = {"tab": "\t", "semicolon": ";", "comma": ",", "bar": "|"}
NUMBER = re.compile(
    r"[-+−]?(?:[$£€¥] ?)?(?:\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:[. ]\d{3})*(?:,\d+)?)"
    r"(?: [^\d,]+|(?!st$|nd$|rd$|th$)[^\d\s,]{1,4})?|\d+,\d+ ?[-+×x*·:÷/] ?\d+,\d+"
)
# In order of rank. Those between the two semicolons make pairs, and need text on both sides.
SEPARATORS = {
    "bar": r"\|",
    "semicolon": r";(?=\S)",
    "equals": r"(?<![<>!=])=(?![<>=])",
    "arrow": r" (?:-+>|=>|→) ",
    "dash": r" [-–—] ",
    "colon": r"::? |：",
    "gap": r"(?<! ) {3,}",
    "semicolon ": r";",
    "comma": r",",
}
# How a line that lacks the separator may have it mistyped, or in its Chinese form.
_LOOSE = {
    "equals": r" (?:==|=>) ",
    "dash": r"(?<=[^\W\d]{2})(?: [-–—]|[-–—] |[–—])(?=[^\W\d]{2})",
    "colon": r"(?<=[^\W\d]|[.)-]):(?=[^\W\d])",
    "comma": "，",
}
_NOT_LATIN = "[\u0370-\u1cff\u2e80-\ud7ff]"
# Only where they are asked for. `alphabet` is the gap at which a line changes alphabet.
_ON_REQUEST = {
    "space": " +",
    "alphabet": rf"(?<=[a-zA-Z\xc0-\u024f.)\]]) *(?={_NOT_LATIN})|(?<={_NOT_LATIN}) *(?=[a-zA-Z])",
}
_SPLIT_AT = SEPARATORS | _ON_REQUEST | {"tab": "\t", "semicolon": ";"}
PAIRINGS = ("equals", "arrow", "dash", "colon", "gap", "alphabet")
NAMES = ("none", "tab", *_ON_REQUEST, *map(str.strip, SEPARATORS))
# Nothing separates inside quotation marks, brackets or the bars of |-3|, or in 7 - 3 and x - 3,
# or before a German plural's mark, as in `das Buch, -ü, er`.
_NEVER_SPLIT = re.compile(
    rf"(?<![^\s,;|]){QUOTED}|\([^()]*\)|\[[^\[\]]*\]|(?<![^\W\d])\|[^|\s](?:[^|]*[^|\s])?\|(?![\w:-])"
    r"|(?<=[\d½¼¾²³%)]) ?[-–:] (?=[-−($£€]?[\d½¼¾]|[a-z]\b)"
    r"|(?:(?<=\b[a-z])|(?<=\d[a-z])) [-–] (?=\d)"
    r'|[A-ZÄÖÜ][a-zäöüß]{1,40}, (?:[-–](?:[äöüÄÖÜ]u?|[¨"])|¨-?|[-–])'
    r"(?:(?:, ?)?-?(?:e[nr]?|n|nen|se?))?(?=$|[,;:\t]| [-–=(])"
)


def split_one_line(table: Table, options: ListOptions) -> None:
    """`1. cat 2. dog`, and Quizlet's `cat,gato;dog,perro`, hold their rows on one line."""
    if len(table.rows) != 1 or options.separator in ("none", "semicolon"):
        return
    (row,) = table.rows
    line = "\t".join(row.cells) if table.kind == "typed" else row.at(0) * (len(row.cells) == 1)
    parts = re.split(r" (?=\d+[.)] )", line) if line.startswith("1") else [line]
    if len(parts) < 3:
        parts = [part for part in line.split(";") if part.strip()]
        if len(parts) < 3 or not all(re.search(r"[\t,=]| - ", part) for part in parts):
            return
    table.rows = []
    table.fill(Row(row.line, tuple(part.split("\t"))) for part in parts)


def without_full_stop(table: Table) -> None:
    """For a list that was typed as one sentence."""
    for row in table.kept if len(table.kept) == 1 else ():
        if len(row.cells) > 2 and re.fullmatch(r"[^.]+\.", row.text):
            row.cells = (*row.cells[:-1], row.cells[-1][:-1])


def split_lines(table: Table, options: ListOptions) -> None:
    rows = table.kept
    is_split = table.separator or any(row.cells[1:] for row in rows)
    if is_split or not rows or options.separator == "none":
        return
    marked = [row for row in rows if row.mark]
    lines = [row.at(0) for row in marked or rows]
    name = options.separator or _find_separator(lines, table.kind, options)
    if name:
        counts = [len(_split(line, name)) for line in lines]
        # In a list of pairs, a second separator belongs to the second word.
        in_pairs = counts.count(2) > 0.6 * len(counts) and (name in PAIRINGS or counts[0] < 3)
        most = int(name == "alphabet" or (in_pairs and (name in PAIRINGS or not options.columns)))
        table.separator = name
        table.how += f" split at {_in_words(name)}"
    for row in table.rows:
        cells = _split(row.at(0), name, most) if name else row.cells
        row.cells = tidy_cells(map(_unquoted, cells)) if table.kind == "typed" else cells
    if not name and (number := _pair_or_number(lines, table.kind)):
        other = offer("separator", "comma", "each line is a pair")
        table.doubt(f"`{number}` is read as one number", "separator: none", other)


def join_continued(table: Table) -> None:
    """A line that lacks the others' separator or number goes on the end of the line above."""
    rows = table.kept
    is_wide = any(row.filled[1:] for row in rows)
    above = None
    for row in rows:
        if row.mark or row.filled[1:] or row.is_after_gap or not above:
            above = row if row.filled[1:] or (row.mark and not is_wide) else None
        else:
            column = min(len(row.cells), len(above.cells)) - 1 or len(above.cells) - 1
            joined = f"{above.cells[column]} {row.text}".strip()
            above.cells = (*above.cells[:column], joined, *above.cells[column + 1 :])
            row.left_out = "joined to the line above"


def _find_separator(lines: list[str], kind: str, options: ListOptions) -> str | None:
    for name, pattern in SEPARATORS.items():
        if (options.columns == "symbols") if name in PAIRINGS else (kind != "typed"):
            continue
        if name in PAIRINGS:
            parts = [_split(line, name) for line in lines[:400]]
            exact = sum(bool(re.search(pattern, line)) for line in lines[:400])
            holds = [len(cells) > 1 and all(cells) for cells in parts]
            titles = min(MOST_TITLES, [*holds, True].index(True))
            widths = (len(cells) for cells in parts if len(cells) > 1)
            enough = max(3, (0.3 if options.continued else 0.7) * (len(holds) - titles))
            is_mostly_exact = 2 * exact >= sum(holds) or name == "colon"
            if sum(holds) >= enough and is_mostly_exact and usual(widths) <= 4:
                return name
        else:
            mark = re.compile("[,，]" if name == "comma" else pattern)
            texts = (
                "" if len(lines) > 1 and NUMBER.fullmatch(line) else line for line in lines[:400]
            )
            holds = [bool(mark.search(_masked(text))) for text in texts]
            is_csv = len({line.count(",") for line in lines}) == 1 and "," in lines[0]
            if all(holds) or (2 * sum(holds) > len(holds) and (name == "comma" or not is_csv)):
                return name.strip()
    return "space" if len(lines) == 1 and " " in lines[0] else None


def _split(line: str, name: str, most: int = 0) -> tuple[str, ...]:
    """A separator that the spec spells out is taken at its word, even inside brackets."""
    if name == "bar" and line[:1] == line[-1:] == "|" and "|" in _masked(line)[1:-1]:
        return tidy_cells(line[1:-1].split("|"))  # A row of a Markdown table.
    pattern = _SPLIT_AT.get(name)
    searched = _masked(line) if pattern else line
    pattern = pattern or re.escape(name)
    if not re.search(pattern, searched):
        pattern = _LOOSE.get(name, pattern)
    spans = [found.span() for found in re.finditer(pattern, searched)][: most or None]
    ends = [0, *(end for span in spans for end in span), len(line)]
    return tidy_cells(line[start:end] for start, end in zip(ends[::2], ends[1::2], strict=True))


def _masked(line: str) -> str:
    return _NEVER_SPLIT.sub(lambda found: "x" * len(found[0]), line)


def _unquoted(cell: str) -> str:
    return cell[1:-1].replace('""', '"') if re.fullmatch(QUOTED, cell) else cell


def _in_words(name: str) -> str:
    plurals = {"equals": "`=`", "dash": "dashes", "alphabet": "the change of alphabet"}
    return plurals.get(name) or (f"{name}s" if name in (*SEPARATORS, "space") else f"`{name}`")


def _pair_or_number(lines: list[str], kind: str) -> str | None:
    """Nothing tells `12,144` from twelve and its square, unless the list has `0,5` or `1,000`."""
    bare = [line for line in lines if re.fullmatch(r"[1-9]\d*,[1-9]\d*", line)]
    return bare[0] if kind == "typed" and len(bare) >= max(2, len(lines) - 1) else None
