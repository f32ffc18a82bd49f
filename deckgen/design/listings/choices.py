"""Lets the deck's own rule choose between two readings, and asks where it cannot.

Fit only ever chooses how every row is read. It never leaves a row out, as the row that fits worst
is the faulty card that the user is looking for.
"""

from collections.abc import Callable, Sequence

from deckgen.design.listings.cells import MOSTLY, about_cards, about_symbols, numbered, turned
from deckgen.design.listings.listing import MAX_CARDS, Options, say_reading
from deckgen.design.rules import Rule, lacking_one_symbol
from deckgen.design.verifier import faulty_sets
from deckgen.design.wording import rule
from deckgen.inputs.table import Row
from deckgen.messages import either, option, worded


def numbers_are_labels(body: list[Row], options: Options) -> bool:
    """Numbers in the first column may be symbols too: `1 2 4`, `2 3 5`, `3 4 6`, ..."""
    whole = [row.filled for row in body]
    as_symbols = options.fit(whole)
    as_labels = options.fit([tuple(filter(None, row.cells[1:])) for row in body])
    repeats = sum(card[0] in card[1:] for card in whole if card) / len(body)
    if 2 * as_labels.misfit < as_symbols.misfit + repeats:
        return True
    if 2 * as_symbols.misfit < as_labels.misfit or options.read_as == "rows":
        return False
    cure = (
        "If they are symbols, say so with " + say_reading("rows") + ". "
        "If they number the cards, add a header row that begins with `card`"
    )
    if not as_labels.faults and as_labels.shared != as_symbols.shared:
        cure += ", or give " + either(
            f"`--shared {as_labels.shared}`", page=option("design.shared", as_labels.shared)
        )
        cure += f" (without them, {rule(as_labels.flip, as_labels.shared)})"
    what = "the numbers in the first column could be symbols or card numbers"
    raise options.error(what, cure + ".", body[0].line)


def ask_if_columns_fit(body: list[Row], options: Options) -> None:
    """A few long rows may be the first, second, ... symbols of many cards."""
    rows, columns = ([row.filled for row in way] for way in (body, turned(body)))
    if not 2 < len(rows) < len(columns) <= MAX_CARDS:
        return
    sound = len(set(map(frozenset, rows))) == len(rows) and all(len(set(r)) == len(r) for r in rows)
    if not (sound and options.fit(rows).misfit < 0.5) and options.fit(columns).misfit < 1 - MOSTLY:
        what = "the rows do not make a deck, but each column could be a card"
        cure = worded(
            "If so, say {}, or put `# one card a column` on the first line. "
            "If each row is a card, say {}.",
            say_reading("columns"),
            say_reading("rows"),
        )
        raise options.error(what, cure, body[0].line)


def cards_are_columns(corner: str, rows: list[Row], columns: list[Row], options: Options) -> bool:
    """Which way round a matrix is. A line's `mark` is its name, and its cells are what it ticks.

    A plane less one symbol, turned round, is a plane less one card, which keeps the rule. So
    nearness alone must not clear a deck that may be one slip from right the other way round.
    """
    if options.by_columns is not None:
        return options.by_columns
    for way, cards, symbols in ((True, columns, rows), (False, rows, columns)):
        if _named(cards, about_cards) or _named(symbols, about_symbols):
            return way
    if about_cards(corner) or about_symbols(corner):
        return bool(about_symbols(corner))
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


def _is_one_slip(cards: Sequence[Sequence[str]], rule: Rule) -> bool:
    """Whether one lost symbol, or one wrong card, accounts for every fault."""
    suspects = set(range(len(cards)))
    for group, _ in faulty_sets(cards, rule.flip, rule.shared):
        if not (suspects := suspects.intersection(group)):
            return bool(lacking_one_symbol(cards, rule))
    return True


def _named(lines: list[Row], test: Callable[[str], object]) -> bool:
    return 2 * sum(bool(test(line.mark)) for line in lines) > len(lines)


def _is_word(name: str) -> bool:
    return len(name) > 2 and not numbered(name)
