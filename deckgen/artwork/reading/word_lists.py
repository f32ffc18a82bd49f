"""Reads the word list that an entry names, and words its offers and errors for that entry."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from deckgen.artwork.reading.sources import LIST_SUFFIXES, ReadingContext
from deckgen.errors import Problem
from deckgen.inputs.as_built import code_pages_as_built, is_utf8, list_options_as_built
from deckgen.inputs.column_kinds import why_unfit
from deckgen.inputs.columns import describe, name_of, pair_offers
from deckgen.inputs.doubts import skip_offer
from deckgen.inputs.table import ListOptions
from deckgen.inputs.text import code_pages_for, read_bytes
from deckgen.inputs.word_list import offer_works, read_word_list
from deckgen.messages import Message, Offer, either
from deckgen.spec.lists import ListsSection
from deckgen.spec.symbols import SymbolEntry


def likely_code_pages(path: Path, context: ReadingContext) -> tuple[str, ...]:
    """For a file that is not Unicode: the one that it was built in, or those of its languages."""
    languages = [context.word_language, *context.words.language[1:]]
    return code_pages_for(languages, code_pages_as_built(context.scope.built, path))


def is_list(entry: str | SymbolEntry) -> bool:
    if isinstance(entry, str):
        return os.path.splitext(entry.strip())[1].lower() in LIST_SUFFIXES
    return entry.list is not None


class ListEntry:
    """The list at `path`, which is named by the spec's entry at `index`."""

    def __init__(
        self, entries: Sequence[str | SymbolEntry], index: int, path: Path, context: ReadingContext
    ) -> None:
        self.index, self.entry, self.path = index, entries[index], path
        self.is_alone = sum(map(is_list, entries)) < 2
        own = {key: self._own(key) for key in ListsSection.model_fields}
        given = {key: value if own[key] is None else own[key] for key, value in context.lists}
        encoding = context.lists.encoding  # which is meant for the lists that are not UTF-8
        if encoding and not (data := read_bytes(path)).isascii() and is_utf8(data):
            given["encoding"] = own["encoding"]
        self.options = ListOptions(**given, code_pages=likely_code_pages(path, context))  # type: ignore[arg-type]
        self.as_before = list_options_as_built(context.scope.built, path, self.options, encoding)
        self.options = replace(self.options, **self.as_before)
        self.words = read_word_list(path, self.options)
        if self.as_before:
            keys = ", ".join(f"{key}: {value}".lower() for key, value in self.as_before.items())
            text = "it is read as an earlier release read it, so that its cards stay the same"
            afresh = either(". To read it afresh, build into another folder")
            self.words.table.doubt(text + afresh, keys)

    def messages(self) -> list[Message]:
        return [replace(m, offers=self._aimed(m.offers)) for m in self.words.messages]

    def skip_offers(self, lines: list[int]) -> tuple[Offer, ...]:
        """None if one of those lines holds another symbol too."""
        symbols = sum(line in lines for line, _ in self.words.symbols[:1000])
        return self._aimed(skip_offer(lines, self.options)) if symbols <= len(lines) else ()

    def explained(self, problem: Problem, at_fault: Sequence[int]) -> Problem:
        """Adds how the list was read, and the other ways to read it, as one may be the cause."""
        words, table = self.words, self.words.table
        what, cure = problem.what, problem.advice + f"\nIt was read as {words.how}."
        offers = [o for m in table.messages if m.kind == "warning" for o in m.offers]
        if len(words.columns) > 1:
            names = ", ".join(name_of(table, column) for column in at_fault[:12])
            what = f"in column {names}: " + what
            cure += f"\nThe columns are {describe(table, words.columns)}."
        if words.by_rows and len(words.columns) > 2:
            fit = [i for i in words.columns if not why_unfit(table, i, words.columns)]
            pairs = pair_offers(table, fit) if fit else []
            offers += [o for o in pairs if offer_works(o, words, self.path, self.options)]
        return replace(problem, what=what, cure=cure).offering(*self._aimed(dict.fromkeys(offers)))

    def _own(self, key: str) -> object:
        return None if isinstance(self.entry, str) else getattr(self.entry, key)

    def _aimed(self, offers: Iterable[Offer]) -> tuple[Offer, ...]:
        """`lists` would change the spec's other lists too, and gives way to an entry's own key."""
        aimed = []
        for offer in offers:
            key = offer.key.removeprefix("lists.")
            if self.is_alone and self._own(key) is None:
                aimed.append(offer)
            elif isinstance(self.entry, str):
                value = offer.value if offer.value[0] in "['" else _quoted(offer.value)
                whole = f"{{list: {_quoted(self.entry.strip())}, {key}: {value}}}"
                aimed.append(Offer(f"symbols.{self.index}", whole, offer.about))
            else:
                aimed.append(replace(offer, key=f"symbols.{self.index}.{key}"))
        return tuple(aimed)


def _quoted(text: str) -> str:
    return text if text.isalnum() else "'{}'".format(text.replace("'", "''"))
