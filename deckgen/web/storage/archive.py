"""Saves a project as a zip of its spec and files, and opens such a zip or a bare spec."""

import io
import json
import os
import posixpath
import shutil
import zipfile
from contextlib import suppress
from pathlib import Path
from typing import IO

from deckgen.artwork.pictures.file import PICTURE_SUFFIXES
from deckgen.artwork.pictures.folders import read_folder
from deckgen.artwork.reading.library import Library, open_library
from deckgen.errors import DeckgenError, Problem
from deckgen.files import FileScope
from deckgen.inputs.zips import opened_zip, safe_members
from deckgen.pipeline.plan import plan, plan_deck
from deckgen.pipeline.reporter import Reporter
from deckgen.spec.reader import is_yaml
from deckgen.web import limits
from deckgen.web.storage.names import project_name
from deckgen.web.storage.project import Project, texts_in
from deckgen.web.storage.store import files_in

_PATH_KEYS = {
    *("symbols", "faces", "image", "list", "font", "design", "file", "decks", "card", "art"),
    *("print", "backs", "box_art", "tin_art", "profile"),
}
# By their names in a zip: files, or their contents.
Members = dict[str, Path | bytes]


def write_zip(target: IO[bytes], members: Members) -> None:
    """Undated, so that one project always gives the same zip."""
    with zipfile.ZipFile(target, "w") as archive:
        for name, content in members.items():
            member = zipfile.ZipInfo(name)
            member.create_system, member.external_attr = 3, 0o100644 << 16
            source = io.BytesIO(content) if isinstance(content, bytes) else content.open("rb")
            with source, archive.open(member, "w") as copy:
                shutil.copyfileobj(source, copy)  # a built file's size has no limit


def project_members(project: Project, files: Path) -> Members:
    """Only what the spec uses goes in: a photo that was removed is not passed on."""
    seen, libraries = _paths_seen(project, files), _libraries(project, files)
    used = _files_at(seen - libraries.keys(), files) - libraries.keys()
    parts: list[Members] = [{path.relative_to(files).as_posix(): path for path in used}]
    parts += [_library_members(library, seen, files) for library in libraries.values()]
    members: Members = {f"{project.name}.yaml": project.text.encode()}
    for part in parts:
        members |= {name: part[name] for name in sorted(part) if name not in members}
    return members


def _libraries(project: Project, files: Path) -> dict[Path, Library]:
    found = {}
    with suppress(DeckgenError):
        for deck in project.spec(files).settings.game:
            for written in deck.words.pictures:
                with suppress(DeckgenError):
                    library = open_library(written, FileScope(files, files))
                    found[library.path] = library
    return found


def _library_members(library: Library, seen: set[Path], files: Path) -> Members:
    """Just the pictures used, and its licence. A blank one keeps the library from vanishing."""
    name = library.path.relative_to(files).as_posix()
    used = [member for member in library.picture_files if library.path / member in seen]
    members: Members = {str(member): path for member, path in library.unpacked(used).items()}
    members = members or {"CREDIT.txt": b""}
    if library.path.is_dir():
        return {posixpath.normpath(f"{name}/{inner}"): file for inner, file in members.items()}
    write_zip(smaller := io.BytesIO(), members)
    return {name: smaller.getvalue()}


def open_project(received: Path, scratch: Path) -> tuple[Project, Path | None]:
    """The project, and the folder under `scratch` that holds its files."""
    with received.open("rb") as file:
        name, is_zip = received.name, file.read(2) == b"PK"
    if not is_zip and not name.lower().endswith(".zip"):
        return Project.from_file(received), None
    unpacked = scratch / "unpacked"
    _unpack(received, name, unpacked)
    stem = Path(name).stem
    spec = _find_spec(unpacked, stem)
    if spec is None:
        _refuse_print_files(unpacked, name)
        return _of_pictures(unpacked, stem), unpacked
    project = Project.from_file(spec)
    spec.unlink()
    return project, spec.parent


def open_bundled(path: Path, scratch: Path) -> tuple[Project, Path]:
    """With a copy of each file that the spec names."""
    project, home, files = Project.from_file(path), path.parent.resolve(), scratch / "f"
    files.mkdir()
    for used in _files_at(_paths_seen(project, home), home):
        copy = files / used.relative_to(home)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(used, copy)
    return project, files


def _paths_seen(project: Project, files: Path) -> set[Path]:
    """Planning finds the pictures that lists name; the walk serves a spec that has problems."""
    scope = FileScope(files, files)
    for text in texts_in(project.values, lambda key: key in _PATH_KEYS):
        if any(map(str.isalnum, text)):
            scope.find(text.strip())
    with suppress(DeckgenError):
        spec = project.spec(files)
        with suppress(DeckgenError):
            plan(spec, Reporter())
        for index in range(1, len(spec.settings.game)):  # `plan` stops at a deck with a problem
            with suppress(DeckgenError):
                plan_deck(spec, index, Reporter())
        scope.seen.update(spec.scope.seen)
    return scope.seen


def _files_at(paths: set[Path], files: Path) -> set[Path]:
    named = {path.resolve() for path in paths if os.path.exists(path)}
    return {path for path in files_in(files) if path in named or path.parent in named}


def _unpack(received: Path, shown: str, folder: Path) -> None:
    folder.mkdir()
    with opened_zip(received, shown) as archive:
        members = safe_members(archive, shown)
        for path, member in members.items():
            limits.check_file(str(path), member.file_size)
        limits.check_totals(len(members), sum(member.file_size for member in members.values()))
        for path, member in members.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            with archive.open(member) as source, (folder / path).open("xb") as copy:
                shutil.copyfileobj(source, copy)


def _find_spec(folder: Path, stem: str) -> Path | None:
    specs = [path for path in files_in(folder) if is_yaml(path)]
    top = min((len(path.parts) for path in specs), default=0)
    specs = [path for path in specs if len(path.parts) == top]
    specs = [path for path in specs if path.stem == stem] or specs
    if len(specs) > 1:
        what = f"the zip holds several decks: {', '.join(path.name for path in specs)}"
        raise DeckgenError(Problem(what, "Keep one, or give the zip the name of the one to open."))
    return specs[0] if specs else None


def _refuse_print_files(folder: Path, shown: str) -> None:
    """Their pictures are of whole cards, and would make a deck of nonsense."""
    for path in folder.rglob("*.json"):
        with suppress(OSError, ValueError, AttributeError, RecursionError):
            if json.loads(path.read_bytes()).get("generator") == "deckgen":
                what = "this zip holds finished files to print, and no deck to work on"
                cure = "Look for the deck in My decks, or open a zip that you saved from there."
                raise DeckgenError(Problem(what, cure, shown))


def _of_pictures(folder: Path, stem: str) -> Project:
    homes = {p.parent for p in files_in(folder) if p.name.lower().endswith(PICTURE_SUFFIXES)}
    pictures = [path for home in sorted(homes) for path in read_folder(home, stem).pictures]
    if not pictures:
        cure = "Open a zip saved from My decks, or one of pictures."
        raise DeckgenError(Problem("the zip holds neither a deck nor pictures", cure))
    entries = [{"image": path.relative_to(folder).as_posix()} for path in pictures]
    return Project(project_name(stem), {"symbols": entries})
