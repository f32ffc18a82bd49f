"""Keeps the page's picture libraries, and copies into a deck the pictures that it uses."""

import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from deckgen.artwork.reading.library import Library, open_library
from deckgen.artwork.reading.picture_search import Found
from deckgen.errors import DeckgenError
from deckgen.files import FileScope

FOLDER = "libraries"


class Libraries:
    """Each is kept as its zip. A picture's name is the path that its copy has in a deck."""

    def __init__(self, home: Path) -> None:
        self._folder = home / FOLDER

    def all(self) -> list[Library]:
        found, scope = [], FileScope(self._folder)
        for path in sorted(self._folder.glob("*.zip")):
            with suppress(DeckgenError):
                found.append(open_library(path.name, scope, f"{FOLDER}/{path.stem}"))
        return found

    def add(self, received: Path) -> None:
        open_library(received.name, FileScope(received.parent))  # refuses a bad one
        self._folder.mkdir(exist_ok=True)
        received.replace(self._folder / f"{received.stem}.zip")

    def remove(self, shown: str) -> None:
        for library in self.all():
            if library.shown == shown:
                library.path.unlink()

    def find(self, name: str) -> Found:
        for library in self.all():
            if member := library.member_at(name):
                return Found(str(member), library)
        return Found(name)

    def copy(self, names: Iterable[str], files: Path) -> list[str]:
        """Gives the folders that the copies are in, for `words.pictures`."""
        folders = []
        for library in self.all():
            if members := list(filter(None, map(library.member_at, names))):
                for member, path in library.unpacked(members).items():
                    (files / library.shown / member).parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(path, files / library.shown / member)
                folders.append(library.shown)
        return folders
