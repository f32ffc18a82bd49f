"""Describes a file that a build will write, before its bytes are made."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

Places = Mapping[int, Sequence[Mapping[str, float]]]
Group = Literal["cards", "worksheets", "record"]


@dataclass(frozen=True)
class File:
    """`name` is relative to the output folder, with `/`. `about` is for the closing summary.

    `places` is for the record: by a card's index, its page and centre for each copy. `group` is its
    output's.
    """

    name: str
    content: Callable[[], bytes]
    about: str = ""
    places: Places = field(default_factory=dict)
    group: Group = "cards"

    def is_named_after(self, stem: str) -> bool:
        return self.name.startswith((f"{stem}-", f"{stem}."))


def numbered(stem: str, number: int, total: int) -> str:
    """`card-07`: padded so that the files sort in order."""
    return f"{stem}-{number:0{max(2, len(str(total)))}}"
