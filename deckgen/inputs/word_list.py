"""Reads a word list, step by step, into the cells of each symbol."""

import os
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, replace

import yaml

from deckgen.errors import DeckgenError, Problem
from deckgen.inputs.columns import choose_columns, describe, stack_side_by_side
from deckgen.inputs.doubts import warn_of_doubts
from deckgen.inputs.files import read_table
from deckgen.inputs.numbering import take_off_marks
from deckgen.inputs.separators import join_continued, split_lines, split_one_line, without_full_stop
from deckgen.inputs.table import MAX_FACES, MAX_SYMBOLS, MAX_WORD_LENGTH, ListOptions, Table, brief
from deckgen.inputs.titles import leave_out_headings, mark_markup, mark_plain_titles
from deckgen.messages import Message, Offer, counted, note, some_of, warning

_ROWS_SHOWN = 3
_MOST_QUOTED = 8
SMALLEST_DECK = 7


@dataclass(frozen=True)
class WordList:
    """`symbols` has each symbol's line, and its faces by column. `columns` are those in use.

    If `by_rows`, each row is a symbol, and otherwise each cell. `opened` is the table untouched.
    """

    table: Table
    columns: list[int]
    by_rows: bool
    symbols: list[tuple[int, dict[int, str]]]
    opened: Table

    @property
    def how(self) -> str:
        sizes = {len(faces) for _, faces in self.symbols}
        tally = counted(len(self.symbols), "symbol")
        if max(sizes) > 1:
            tally += f", one a row, with {'up to ' * (len(sizes) > 1)}{max(sizes)} faces each"
        return f"{self.table.how}: {tally}"

    @property
    def preview(self) -> str:
        """The first rows and the last as they will print, and all that was left out."""
        shown = self.symbols[:_ROWS_SHOWN] + self.symbols[_ROWS_SHOWN:][-1:]
        rows = ["    " + " | ".join(map(brief, faces.values())) for _, faces in shown]
        if len(self.symbols) > len(rows):
            rows.insert(-1, "    ...")
        return "\n".join([*rows, *(f"  Left out: {each}" for each in _left_out(self.table))])

    @property
    def messages(self) -> list[Message]:
        table = self.table
        cells = ((line, column) for line, faces in self.symbols for column in faces)
        inexact = [table.inexact[cell] for cell in cells if cell in table.inexact]
        text = (
            f"{table.file}: these cells may not print as Excel shows them: {some_of(inexact, 6)}. "
            "Type them as text, after an apostrophe"
        )
        read = note(f"Read {table.file} as {self.how}.\n{self.preview}", "symbols")
        return [read, *table.messages, *[warning(text, "symbols")] * bool(inexact)]


def _left_out(table: Table) -> Iterator[str]:
    if mark := next((row.mark for row in table.kept if row.mark), ""):
        yield f"the marks before the words, such as `{mark}`"
    for reason in dict.fromkeys(row.left_out for row in table.rows if row.left_out):
        rows = [row for row in table.rows if row.left_out == reason]
        lines = [f"{row.line} `{brief(row.text)}`" for row in rows[:_MOST_QUOTED]]
        lines += [str(row.line) for row in rows[_MOST_QUOTED:]]
        yield f"line{'s' * (len(rows) > 1)} {brief(', '.join(lines), 600)} ({reason})"
    for column, reason in sorted(table.left_out.items())[:40]:
        if table.column(column):
            yield f"column {describe(table, [column])} ({reason})"


def read_word_list(path: str | os.PathLike[str], options: ListOptions, name: str = "") -> WordList:
    """Every offer, in a message or a problem, is for a key of `lists`, and has been tried."""
    words = _read(read_table(path, options, name), options)
    if len(words.symbols) > MAX_SYMBOLS:
        return words  # Its caller refuses it, so nothing is offered.
    for index, message in enumerate(words.table.messages):
        offers = tuple(o for o in message.offers if offer_works(o, words, path, options))
        words.table.messages[index] = replace(message, offers=offers)
    return words


def offer_works(
    offer: Offer, words: WordList, path: str | os.PathLike[str], options: ListOptions
) -> bool:
    """Whether it gives other symbols than `words`, and enough of them that can be used."""
    key = offer.key.removeprefix("lists.")
    if key == "sheet":
        return True  # It is known to have cells.
    value = yaml.load(offer.value, yaml.BaseLoader if key == "use" else yaml.SafeLoader)
    options, needs_file = replace(options, **{key: value}), key not in ("use", "columns", "skip")
    try:
        opened = read_table(path, options, words.table.file) if needs_file else words.opened
        other = _read(opened, options)
    except DeckgenError:
        return False
    enough = min(SMALLEST_DECK, len(other.symbols) - 1)
    return other.symbols != words.symbols and _count_usable(other) >= enough


def _count_usable(words: WordList) -> int:
    """How many symbols are neither too long nor a repeat."""
    seen, count = set[str](), 0
    for _, faces in words.symbols:
        if seen.isdisjoint(faces.values()) and max(map(len, faces.values())) <= MAX_WORD_LENGTH:
            seen.update(faces.values())
            count += len(faces) <= MAX_FACES
    return count


def _read(opened: Table, options: ListOptions) -> WordList:
    table = Table(**{key: copy(value) for key, value in vars(opened).items()})
    table.rows = list(map(copy, opened.rows))
    if has_tables := options.columns == "tables":
        options = replace(options, columns=None)
    skipped = set(options.skip or ())
    for row in table.rows:
        row.left_out = "skipped" if row.line in skipped else row.left_out
    mark_markup(table)
    if table.kind != "export":
        split_one_line(table, options)
        mark_plain_titles(table)
    if take_off_marks(table, options):
        options = replace(options, columns=options.columns or "symbols")
    split_lines(table, options)
    if options.continued:
        join_continued(table)
    if table.kind != "export" or options.header:
        leave_out_headings(table, options)
    without_full_stop(table)
    stack_side_by_side(table, options, has_tables)
    columns, by_rows = choose_columns(table, options) if table.kept else ([], False)
    cells = [(row.line, {i: row.at(i) for i in columns if row.at(i)}) for row in table.kept]
    symbols = [(line, faces) for line, faces in cells if faces]
    if not symbols:
        raise table.error("the list has no words", "Write one on each line.", 1)
    warn_of_doubts(table, columns, by_rows, options)
    if not by_rows:
        symbols = [(line, {i: cell}) for line, faces in symbols for i, cell in faces.items()]
    for line, faces in symbols:
        if len(faces) > MAX_FACES:  # A fault of that row alone, which the deck may not need.
            what = f"this row has {len(faces)} cells, and a symbol has at most {MAX_FACES} faces"
            table.faults[line, faces[max(faces)]] = Problem(what, "Delete some of its cells.")
    return WordList(table, columns, by_rows, symbols, opened)
