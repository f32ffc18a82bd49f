"""Reads cards from a grid of marks, with or without headings and totals."""

import re
from collections import Counter
from collections.abc import Callable, Iterable

from deckgen.design.listings import cells as cell
from deckgen.design.listings.listing import MAX_CARDS, Listing, Options, say_reading
from deckgen.design.listings.notes import ignored_columns, skipped_lines
from deckgen.design.rules import Rule, lacking_one_symbol
from deckgen.design.verifier import faulty_sets
from deckgen.inputs.table import MAX_SYMBOLS, Cells, Row
from deckgen.messages import worded

_YES = {"1", "1.0", "1.00", "1,0", "1,00", "x", "×", "✓", "✔", "✔️", "✅", "●", "•", "■", "*"}
_YES |= {"☑", "☑️", "☒", "y", "yes", "true", "wahr", "vrai", "igen", "ja", "oui", "da", "igaz"}
_NO = {"", "0", "0.0", "0.00", "0,0", "0,00", "-", "–", "—", ".", "·", "✗", "✘", "❌", "☐", "○"}
_NO |= {"□", "n", "no", "false", "falsch", "faux", "nem", "nein", "non", "nu", "hamis"}
_MARKS = _YES | _NO
_TOTAL = re.compile(r"(grand )?(totals?|sum|summe|count|Σ)\W*", re.IGNORECASE)
_USE_MARKS = "Use 1 or x for a symbol that is on the card, and 0 or nothing for one that is not."
_USE_MARKS += worded("\nIf rows list symbols, use {}.", say_reading("rows"))


def read_matrix(rows: list[Row], how: str, options: Options) -> Listing | None:
    """None if the rows list their symbols instead."""
    rows = _spread(rows)
    if not (options.read_as.startswith("matrix") if options.read_as else _is_matrix(rows, options)):
        return None
    body = _rows_of_marks(rows, options)
    width = max(len(row.cells) for row in body)
    options.check_limit(max(width, len(body)), MAX_SYMBOLS + 2, "rows or columns")
    options.check_limit(min(width, len(body)), MAX_CARDS + 2, "rows and columns")
    grid = cell.turned(body)
    start = next((i for i, column in enumerate(grid) if _holds_marks(column)), width)
    header = _header(rows[: rows.index(body[0])], start, width)
    # Totals and remarks have a heading or fill their column. Any other text is a slip.
    asides = [i for i in range(start, width) if header.at(i) or all(grid[i].cells)]
    asides = [i for i in asides if grid[i].filled and not _holds_marks(grid[i])]
    kept = sorted(set(range(start, width)) - set(asides))
    for row in body:
        for i in (i for i in kept if row.at(i).casefold() not in _MARKS):
            what = f"`{row.at(i)[:40]}` in column {i + 1} is not a mark"
            raise options.error(f"{what}, though this looks like a matrix", _USE_MARKS, row.line)
    names = next((column for column in grid[:start][::-1] if column.filled), Row(0, ()))
    across = [Row(r.line, _ticks(map(r.at, kept)), mark=names.at(i)) for i, r in enumerate(body)]
    down = [Row(0, _ticks(grid[i].cells), mark=header.at(i)) for i in kept]
    corner = next(filter(None, header.cells[:start]), "")
    cards, symbols, way = across, down, "row"
    if _cards_are_columns(corner, across, down, options):
        cards, symbols, way = [line for line in down if line.mark or line.cells], across, "column"
    name_at = {str(place): line.mark or str(place) for place, line in enumerate(symbols, 1)}
    for name, count in Counter(name_at.values()).items():
        if count > 1:
            what = f"the matrix has {count} symbols called `{name}`"
            raise options.error(what, "Give each symbol a name of its own.")
    for card in cards:
        card.cells = tuple(name_at[place] for place in card.cells)
    how += f": an incidence matrix with one card a {way}"
    how += skipped_lines(rows, body) + ignored_columns(header, asides)
    return Listing(cards, how, options, tuple(name_at.values()))


def _spread(rows: list[Row]) -> list[Row]:
    """`0110100` is a row of seven cells."""
    packed = {r for r in rows if r.cells and re.fullmatch("[01]{3,}|[.xX]{3,}", r.cells[-1])}
    lengths = {len(row.cells[-1]) for row in packed}
    if len(packed) < cell.MOSTLY * len(rows) or len(lengths) != 1 or rows[-1].cells[2:]:
        return rows
    return [Row(r.line, (*r.cells[:-1], *r.cells[-1])) if r in packed else r for r in rows]


def _is_matrix(rows: list[Row], options: Options) -> bool:
    """A card names each symbol once, but a matrix's row repeats its mark."""
    repeating = [row.filled for row in rows if _ticks(row.cells)[1:]]
    repeating = [cells for cells in repeating if len(set(map(str.casefold, cells))) < len(cells)]
    if 2 * len(repeating) > len(rows):
        if cell.mostly(text.casefold() in _MARKS for cells in repeating for text in cells[2:-1]):
            return True
    elif len(rows) < 2 or any(set(row.filled) - {"0", "1"} for row in rows):
        return False
    what = "this could be a list of each card's symbols, or a matrix of marks"
    cure = worded("Say which, with {} or {}.", say_reading("rows"), say_reading("matrix"))
    raise options.error(what, cure, rows[0].line)


def _rows_of_marks(rows: list[Row], options: Options) -> list[Row]:
    """A row with hardly a tick, such as `Version, 1`, counts only if it begins as the others do."""

    def kind(row: Row) -> str:
        number = cell.numbered(row.at(0))
        return number[0] if number else "a mark" if row.at(0).casefold() in _MARKS else "a name"

    marked = set(filter(_is_marked, rows))
    if not marked:
        cure = worded("Mark each card's symbols with 1 or x, or use {}.", say_reading("rows"))
        raise options.error("no row holds the marks of a matrix", cure)
    ((common, _),) = Counter(kind(row) for row in rows if row in marked).most_common(1)
    labels = cell.in_turn([row.at(0) for row in rows])
    sure = {row for row in marked if kind(row) == common or _ticks(row.cells[1:])[1:]}
    sure |= {row for row in marked if row.at(0) and row.at(0).casefold() in _MARKS}
    sure |= {row for row in rows if len(row.cells) == 1 and row.at(0) in labels}
    places = [place for place, row in enumerate(rows) if row in sure]
    return [row for row in rows[places[0] : places[-1] + 1] if row in marked or kind(row) == common]


def _is_marked(row: Row) -> bool:
    filled = [text.casefold() for text in row.filled]
    marks = sum(text in _MARKS for text in filled)
    are_headings = len(set(filled)) == len(filled) > 2  # Though they may include 0, 1, x and y.
    if not marks or are_headings or filled == ["-"] or _TOTAL.fullmatch(filled[0]):
        return False
    return len(filled) - marks <= max(3, marks // 2)


def _holds_marks(column: Row) -> bool:
    marks, filled = sum(text.casefold() in _MARKS for text in column.filled), len(column.filled)
    return 2 * marks > filled or (marks > 0 and 2 * filled <= len(column.cells))


def _header(above: list[Row], start: int, width: int) -> Row:
    """The row that best names each column: not units or colours, and words before numbers."""

    def naming_power(cells: Cells) -> tuple[bool, bool]:
        names = set(filter(None, cells[start:]))
        return len(names) >= cell.MOSTLY * len(cells[start:]), not all(map(str.isdecimal, names))

    wide = [row.cells for row in above if len(row.filled) >= max(1, (width - start) * cell.MOSTLY)]
    names = max(reversed(wide), key=naming_power, default=("",))
    # Typed matrices, and R's, have no cell above the row names.
    return Row(0, ("",) * start + names if names[0] and len(names) == width - start else names)


def _ticks(cells: Iterable[str]) -> Cells:
    """The places that are ticked, counted from 1."""
    return tuple(str(place) for place, text in enumerate(cells, 1) if text.casefold() in _YES)


def _cards_are_columns(corner: str, rows: list[Row], columns: list[Row], options: Options) -> bool:
    """Which way round a matrix is. A line's `mark` is its name, and its cells are what it ticks.

    A plane less one symbol, turned round, is a plane less one card, which keeps the rule. So
    nearness alone must not clear a deck that may be one slip from right the other way round.
    """
    if options.by_columns is not None:
        return options.by_columns
    for way, cards, symbols in ((True, columns, rows), (False, rows, columns)):
        if _named(cards, cell.about_cards) or _named(symbols, cell.about_symbols):
            return way
    if cell.about_cards(corner) or cell.about_symbols(corner):
        return bool(cell.about_symbols(corner))
    if max(len(rows), len(columns)) > MAX_CARDS:
        return len(rows) > MAX_CARDS
    decks = [[line.cells for line in lines if line.cells] for lines in (rows, columns)]
    rules = [options.fit(deck) for deck in decks]
    has_words = _named(rows, _is_word), _named(columns, _is_word)
    by_names = has_words[0] if has_words[0] != has_words[1] else None  # Words name symbols.
    nearer = rules[1].misfit < rules[0].misfit
    if 2 * rules[nearer].misfit >= rules[not nearer].misfit:
        return bool(by_names)
    only_rows_named = any(row.mark for row in rows) and not any(line.mark for line in columns)
    if nearer == by_names or (only_rows_named and by_names is None and not nearer):
        return nearer
    one_slip = _is_one_slip(decks[not nearer], rules[not nearer])
    if one_slip and by_names is not None:
        return by_names
    # Rows are the custom, so a plane that lacks cards is believed in rows but not in columns.
    planes = {len(card) * (len(card) - 1) + 1 for card in decks[1]}
    is_short = nearer and planes == {len(rows)} and len(decks[1]) < len(rows)
    if rules[nearer].faults or not (one_slip or is_short or by_names is not None):
        return nearer
    ways = ("row", "column")
    what = (
        f"nothing says which way round this matrix is: with one card a {ways[nearer]} its "
        f"{len(decks[nearer])} cards keep the rule, and with one card a {ways[not nearer]} its "
        f"{len(decks[not nearer])} cards break it"
    )
    cure = worded(
        "Say which, with {} or {}, or put "
        "`# one card a row` or `# one card a column` on the file's first line.",
        *map(say_reading, ("matrix-rows", "matrix-columns")),
    )
    raise options.error(what, cure)


def _is_one_slip(cards: list[Cells], rule: Rule) -> bool:
    """Whether one lost symbol, or one wrong card, accounts for every fault."""
    suspects = set(range(len(cards)))
    for group, _ in faulty_sets(cards, rule.flip, rule.shared):
        if not (suspects := suspects.intersection(group)):
            return bool(lacking_one_symbol(cards, rule))
    return True


def _named(lines: list[Row], test: Callable[[str], object]) -> bool:
    return 2 * sum(bool(test(line.mark)) for line in lines) > len(lines)


def _is_word(name: str) -> bool:
    return len(name) > 2 and not cell.numbered(name)
