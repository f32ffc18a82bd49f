"""Finds the cards between the titles, headings and notes, and says what it leaves out."""

from collections import Counter
from collections.abc import Iterable

from deckgen.design.listings import cells as cell
from deckgen.design.listings.listing import MOST_NOTES, Options, say_reading
from deckgen.inputs.headings import is_header
from deckgen.inputs.table import Cells, Row, brief, usual


def find_cards(rows: list[Row], options: Options) -> list[Row]:
    """A card's symbols recur, or it is numbered like the rest. Only the two ends are trimmed."""
    packed = usual(len(row.filled) for row in rows) <= 2
    words = {row: set(map(str.casefold, _words(row, packed))) for row in rows}
    uses = Counter(word for row in rows for word in words[row])
    width, margin = usual(map(len, words.values())), usual(map(indent, rows))
    first = [row.at(margin) for row in rows]
    are_numbered = len(set(map(cell.numbered, first)) - {None}) >= cell.MOSTLY * (len(rows) - 2) > 1
    labels = cell.in_turn(first) if are_numbered else set()
    numeric = all(word.isdecimal() for word, count in uses.items() if count > 1)
    first_wide = next((i for i, row in enumerate(rows) if len(words[row]) >= width), 0)

    def is_card(row: Row) -> bool:
        recurring, index = sum(uses[word] > 1 for word in words[row]), rows.index(row)
        has_number = are_numbered and cell.numbered(first[index])
        if first[index] in labels:
            return True
        # Two signs make a header, so `card, 1, 2, 3` is one even if 1, 2 and 3 are symbols.
        tops_numbers = are_numbered and not has_number and index <= first_wide
        is_corner = tops_numbers and (len(first[index]) < 4 or cell.about_cards(first[index]))
        signs = bool(is_corner) + (not recurring) + _are_headings(row.cells[margin:])
        if signs > 1 and index < len(rows) / 2:
            return False
        is_numbers = has_number or (numeric and "".join(row.cells).isdecimal())
        if 2 * recurring > len(words[row]) or (is_numbers and row.cells[1:]):
            return True
        if abs(len(words[row]) - width) > (recurring > 0):
            # `13` in a title is a count, but `anchor` in a row is a sign of a card.
            if numeric or are_numbered or not recurring:
                return False
            what = "this row has few symbols of any other, so it could be a note or a faulty card"
        elif recurring or index > len(rows) / 2:
            return True
        else:
            if not options.read_as and (are_numbered or is_header(row, rows[index + 1 :])):
                return False
            what = "this row has no symbol of any other, so it could be a header or a faulty card"
        if options.read_as == "rows":
            return True
        cure = "If it is a card, say so with " + say_reading("rows")
        cure += ". If not, delete it or begin it with `# `."
        raise options.error(what, cure, row.line)

    if max(uses.values(), default=0) < 2:
        return rows
    rest = rows[next((i for i, row in enumerate(rows[:MOST_NOTES]) if is_card(row)), 0) :]
    below = next((i for i, row in enumerate(rest[:0:-1][:MOST_NOTES]) if is_card(row)), 0)
    return rest[: len(rest) - below]


def _words(row: Row, packed: bool) -> Cells:
    """If `packed`, a card's symbols are all in the cell after its number."""
    filled = row.filled
    return (filled[0], *cell.split_list(filled[1])) if packed and len(filled) == 2 else filled


def _are_headings(cells: Cells) -> bool:
    """They name cards or symbols, or count `1, 2, 3`, `s1, s2, s3` or `A, B, C`, or repeat."""
    texts = [text.casefold() for text in cells if text]
    if any(cell.about_symbols(text) or cell.about_cards(text) for text in texts):
        return True
    for run in (run for run in (texts, texts[1:]) if len(run) > 1):
        word, start = cell.numbered(run[0]) or ("", 2)
        if start < 2 and all(cell.numbered(text) == (word, n) for n, text in enumerate(run, start)):
            return True
        is_lettered = all(text == chr(n) for n, text in enumerate(run, ord("a")))
        if is_lettered or len(set(run)) == 1 or run[:3] == ["first", "second", "third"]:
            return True
    return False


def indent(row: Row) -> int:
    """How many empty cells the row begins with."""
    return next((column for column, text in enumerate(row.cells) if text), 0)


def skipped_lines(rows: list[Row], cards: list[Row]) -> str:
    used = set(cards)
    if not (notes := [row for row in rows if row not in used]):
        return ""
    several, lines = len(notes) > 1, ", ".join(str(row.line) for row in notes)
    phrase = f"; line{'s' * several} {lines} taken as headings or notes"
    # The last is shown, as the likeliest to be a card that was taken for something else.
    last = brief(" ".join(notes[-1].cells), 24)
    return f"{phrase} ({'the last is ' * several}`{last}`)" if last else phrase


def ignored_columns(header: Row, columns: Iterable[int]) -> str:
    return "".join(f"; column `{header.at(column) or column + 1}` ignored" for column in columns)
