"""Swaps new files into a folder, all of them or none, even if the process is killed.

A hidden folder holds `new/`, and takes what is replaced into `old/`. While it also holds a journal
the swap is unfinished, and whoever finds it so puts everything back.
"""

import hashlib
import json
import os
import secrets
import shutil
import tempfile
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

_PREFIX = ".deckgen-"
_DIGITS = 12
_LOCKS = Path(tempfile.gettempdir())


class Staging:
    def __init__(self, hidden: Path) -> None:
        self._folder, self._hidden = hidden.parent, hidden
        self._new, self._old = hidden / "new", hidden / "old"
        self._journal = hidden / "journal.json"
        # The system frees a lock however its holder ends, so a free one marks a leftover.
        self._lock = FileLock(f"{hidden}.lock")
        self.checksums: dict[str, str] = {}

    def write(self, file: str, content: bytes) -> None:
        with _blaming(self._folder / file):
            (self._new / file).parent.mkdir(parents=True, exist_ok=True)
            (self._new / file).write_bytes(content)
        self.checksums[file] = hashlib.sha256(content).hexdigest()

    def swap(self, leaving: Collection[str] = ()) -> None:
        """All leave before any arrives, so the folder never mixes two builds."""
        self._journal.write_text(json.dumps(self.checksums), encoding="utf-8")
        for file in leaving:
            with suppress(FileNotFoundError):
                self._move(file, self._folder, self._old)
        self._remove_empty(_parents(leaving) - _parents(self.checksums))
        for file in self.checksums:
            self._move(file, self._new, self._folder)
        self._journal.unlink()

    def _close(self) -> None:
        try:
            if self._journal.exists():
                self._undo()
            shutil.rmtree(self._hidden, ignore_errors=True)
        finally:
            self._lock.release()
        with suppress(OSError):
            os.unlink(self._lock.lock_file)

    def _undo(self) -> None:
        """Can itself be cut short and run again. A file that was edited meanwhile stays."""
        arriving: dict[str, str] = {}
        with suppress(ValueError):  # a journal that is cut short has had nothing moved yet
            arriving = json.loads(self._journal.read_bytes())
        for file, expected in arriving.items():
            if not (self._new / file).exists() and checksum(self._folder, file) == expected:
                self._move(file, self._folder, self._new)
        for earlier in [path for path in self._old.rglob("*") if path.is_file()]:
            file = str(earlier.relative_to(self._old))
            if not os.path.lexists(self._folder / file):
                self._move(file, self._old, self._folder)
        self._remove_empty(_parents(arriving))
        self._journal.unlink()

    def _move(self, file: str, source: Path, target: Path) -> None:
        with _blaming(self._folder / file):
            (target / file).parent.mkdir(parents=True, exist_ok=True)
            os.replace(source / file, target / file)

    def _remove_empty(self, folders: Iterable[str]) -> None:
        for folder in folders:
            with suppress(OSError):
                (self._folder / folder).rmdir()


@contextmanager
def staged(folder: Path) -> Iterator[Staging]:
    """Inside `folder`, because a rename is atomic only within one disk.

    Not by `tempfile`: on Windows its folders are for their owner alone, and so is all that is
    moved out of them.
    """
    folder.mkdir(parents=True, exist_ok=True)
    clear_up(folder)
    staging = Staging(folder / f"{_PREFIX}{secrets.token_hex(_DIGITS // 2)}")
    try:
        with suppress(OSError):  # some network drives have no locks
            staging._lock.acquire()
        yield staging
    finally:
        staging._close()


@contextmanager
def one_at_a_time(folder: Path) -> Iterator[None]:
    """Waits until no other process is in this block for `folder`.

    The lock lies elsewhere, as a lock's file cannot safely be deleted.
    """
    place = os.fsencode(os.path.normcase(os.path.realpath(folder)))
    name = f"deckgen-{hashlib.sha256(place).hexdigest()[: 2 * _DIGITS]}.lock"
    lock = FileLock(_LOCKS / name)
    try:
        with suppress(OSError):  # another user's file, or a disk with no locks
            lock.acquire()
        yield
    finally:
        lock.release()


def clear_up(folder: Path) -> None:
    """Undoes and removes what killed processes left in `folder`."""
    pattern = _PREFIX + "[0-9a-f]" * _DIGITS
    locks = (lock.with_suffix("") for lock in folder.glob(f"{pattern}.lock"))
    for left in map(Staging, {*folder.glob(pattern), *locks}):
        try:
            left._lock.acquire(blocking=False)
        except OSError:
            continue
        left._close()


def checksum(folder: Path, file: str) -> str | None:
    """None unless that is a plain file inside `folder`."""
    path = folder / file
    if Path(file).anchor or ".." in Path(file).parts or path.is_symlink() or not path.is_file():
        return None
    with path.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


def _parents(files: Iterable[str]) -> set[str]:
    return {os.path.dirname(file) for file in files} - {""}


@contextmanager
def _blaming(place: Path) -> Iterator[None]:
    """An error names the file that the user knows, not its hidden copy."""
    try:
        yield
    except OSError as error:
        error.filename = str(place)
        raise
