"""Saves planned files in the output folder: all of them or none, and never over the user's.

A file is deckgen's to replace or delete only while NAME.json holds its checksum.
"""

import itertools
import os
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from deckgen.errors import DeckgenError, Problem
from deckgen.messages import either
from deckgen.outputs.file import File
from deckgen.pipeline.record import Record, read_record, record_bytes, record_name
from deckgen.staging import checksum, clear_up, one_at_a_time, staged

_ELSEWHERE = "choose another output folder with -o"


def check_output(folder: Path, name: str, move_aside: bool = False) -> None:
    """The faults that can be seen before anything is built. Clears up after a killed build."""
    existing = next((p for p in (folder, *folder.parents) if os.path.lexists(p)), Path())
    if not existing.is_dir():
        what = f"the output folder cannot be made, as `{existing}` is a file"
        raise DeckgenError(Problem(what, f"Move that file, or {_ELSEWHERE}.", str(folder)))
    if not os.access(existing, os.W_OK | os.X_OK):
        cure = f"Change the folder's permissions, or {_ELSEWHERE}."
        raise DeckgenError(Problem("the output folder cannot be written to", cure, str(folder)))
    with _explained(folder):
        clear_up(folder)
    file = record_name(name)
    if not move_aside and os.path.lexists(folder / file) and _own_record(folder, name) is None:
        raise _in_the_way(folder, [file])


def _own_record(folder: Path, name: str) -> Record | None:
    file = record_name(name)
    return None if _set_that_owns(folder, file) else read_record(folder / file)


def _set_that_owns(folder: Path, file: str) -> str | None:
    """`week-1.json` may be the first deck of the set `week`, and so not `week-1.yaml`'s."""
    name = file.rpartition("-")[0]
    record = read_record(folder / record_name(name)) if name else None
    is_owned = record and record["checksums"].get(file, "") == checksum(folder, file)
    return name if is_owned else None


def save(
    files: Sequence[File],
    folder: Path,
    name: str,
    record: Record,
    keep_earlier: bool = False,
    move_aside: bool = False,
    to_keep: Callable[[], Sequence[Path]] = tuple,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> tuple[list[Path], list[Path]]:
    """Writes `files`, then the record of them. Earlier files go.

    With `keep_earlier` they stay, and so does what the earlier record says of the deck.

    What is in the way is refused or, with `move_aside`, renamed. So are the earlier records that
    `to_keep` gives. Returns the new names of each of those two kinds.
    """
    with _explained(folder), one_at_a_time(folder), ExitStack() as moving_back:
        check_output(folder, name, move_aside)
        with staged(folder) as staging:
            for done, file in enumerate(files):
                on_progress(done, len(files))
                staging.write(file.name, file.content())
            new = dict(staging.checksums)
            before = _own_record(folder, name)
            earlier = before["checksums"] if before else {}
            renewed = set(map(_folded, new))
            kept = {f: c for f, c in earlier.items() if keep_earlier and _folded(f) not in renewed}
            written = before if before and keep_earlier else record
            staging.write(record_name(name), record_bytes(name, written, kept | new))
            ours = _unchanged(folder, name, earlier, new) + [record_name(name)] * bool(before)
            foreign = _occupied(folder, (file for file in staging.checksums if file not in ours))
            if foreign and not move_aside:
                raise _in_the_way(folder, foreign)
            moved = [_move_aside(folder / file, moving_back) for file in foreign]
            records = [_move_aside(file, moving_back) for file in (to_keep() if before else ())]
            staging.swap(leaving=[file for file in ours if file not in kept])
        moving_back.pop_all()
    return moved, records


def _unchanged(folder: Path, name: str, *checksums: Mapping[str, str]) -> list[str]:
    """Those of the named files that are in `folder` with a checksum given for them."""
    known = {(_folded(file), str(given)) for each in checksums for file, given in each.items()}
    return [
        file
        for file in dict.fromkeys(itertools.chain(*checksums))
        if _folded(file).startswith(_folded(name))
        and (_folded(file), checksum(folder, file) or "") in known
    ]


def _folded(file: str) -> str:
    """To Windows and macOS, `Zoo.json` is `zoo.json`, and to macOS an é is one however coded."""
    return unicodedata.normalize("NFC", file).casefold()


def _occupied(folder: Path, files: Iterable[str]) -> list[str]:
    """What lies where those files, or their folders, have to go."""
    places = (file if (folder / file).parent.is_dir() else os.path.dirname(file) for file in files)
    return [place for place in dict.fromkeys(places) if os.path.lexists(folder / place)]


def _move_aside(path: Path, moving_back: ExitStack) -> Path:
    names = (path.with_stem(f"{path.stem} (kept {number})") for number in itertools.count(1))
    aside = path.rename(next(name for name in names if not os.path.lexists(name)))
    moving_back.callback(lambda: None if os.path.lexists(path) else aside.rename(path))
    return aside


@contextmanager
def _explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cure = f"Close it if another program has it open, check the free space, or {_ELSEWHERE}."
        what = f"cannot be written: {error.strerror}"
        cure = either(cure, page="Check that the disk has room.")
        raise DeckgenError(Problem(what, cure, str(error.filename or folder))) from error


def _in_the_way(folder: Path, files: Sequence[str]) -> DeckgenError:
    what = "deckgen did not write this file, or it has been changed since, so it is not replaced"
    records = [file for file in files if file.endswith(".json") and read_record(folder / file)]
    if records:
        owner = _set_that_owns(folder, records[0])
        whose = f"a deck of the set `{owner}`" if owner else "another build"
        what = f"this is the record of {whose}, so neither it nor its files are replaced"
        cure = f"Rename one of the two specs, or {_ELSEWHERE}."
        return DeckgenError(Problem(what, cure, str(folder / records[0])))
    if len(files) > 1:
        what += f"; nor are {len(files) - 1} more, such as `{files[1]}`"
    cure = f"Add --move-aside to keep it under another name, or {_ELSEWHERE}."
    return DeckgenError(Problem(what, cure, str(folder / files[0])))
