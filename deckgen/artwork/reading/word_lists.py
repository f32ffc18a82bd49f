"""Reads the word list that an entry names, and words its offers and errors for that entry."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from deckgen.errors import DeckgenError, Problem
from deckgen.inputs import ListOptions, WordList, read_word_list
from deckgen.inputs.columns import as_use, describe, name_of
from deckgen.messages import Message, Offer
from deckgen.spec.lists import ListsSection
from deckgen.spec.symbols import SymbolEntry


@dataclass
class ListEntry:
    """`entry` is as the spec has it. `is_alone` is whether the spec has no other list."""

    index: int
    entry: str | SymbolEntry
    is_alone: bool = True

    def read(self, path: Path, defaults: ListsSection) -> WordList:
        own = {key: self._own(key) for key in ListsSection.model_fields}
        given = {key: value if own[key] is None else own[key] for key, value in defaults}
        self.words = read_word_list(path, ListOptions(**given))  # type: ignore[arg-type]
        return self.words

    def messages(self) -> list[Message]:
        return [replace(m, offers=self._aimed(m.offers)) for m in self.words.messages]

    def aimed(self, error: DeckgenError) -> list[Problem]:
        return [p.offering(*self._aimed(p.offers)) for p in error.problems]

    def explained(self, problem: Problem, at_fault: Sequence[int]) -> Problem:
        """Adds how the list was read, and the other ways to read it, as one may be the cause."""
        words, table = self.words, self.words.table
        what, cure = problem.what, problem.advice + f"\nIt was read as {words.how}."
        offers = [o for m in table.messages if m.kind == "warning" for o in m.offers]
        sound = [column for column in words.columns if column not in at_fault]
        if len(words.columns) > 1:
            names = ", ".join(name_of(table, column) for column in at_fault[:12])
            what = f"in column {names}: " + what
            cure += f"\nThe columns are {describe(table, words.columns)}."
            offers = [offer for offer in offers if offer.key != "lists.use"]
        if sound:
            offers.insert(0, Offer("lists.use", as_use(table, sound), "print only these columns"))
        return replace(problem, what=what, cure=cure).offering(*self._aimed(offers))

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
                value = offer.value if key == "use" else _quoted(offer.value)
                whole = f"{{list: {_quoted(self.entry.strip())}, {key}: {value}}}"
                aimed.append(Offer(f"symbols.{self.index}", whole, offer.about))
            else:
                aimed.append(replace(offer, key=f"symbols.{self.index}.{key}"))
        return tuple(aimed)


def _quoted(text: str) -> str:
    return text if text.isalnum() else "'{}'".format(text.replace("'", "''"))
