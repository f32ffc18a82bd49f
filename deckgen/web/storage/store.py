"""Keeps every project in a folder between visits, with its uploads and its last download."""

import filecmp
import itertools
import json
import os
import re
import secrets
import shutil
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from deckgen.errors import DeckgenError
from deckgen.web import limits
from deckgen.web.storage.libraries import Libraries
from deckgen.web.storage.names import file_name
from deckgen.web.storage.project import Project

UPLOADS = "my-files"
DAYS_IN_THE_BIN = 30
_RECORD, _DELETED = "project.json", "deleted"
_SAVES_KEPT = 100
_LONGEST_UPLOAD_SECONDS = 3600
_DAMAGED = (OSError, ValueError, LookupError, TypeError, AttributeError, DeckgenError)


class ProjectGone(Exception):
    """The request is about a project that is no longer kept."""


@dataclass(frozen=True)
class Kept:
    id: str
    project: Project
    changed: float
    is_deleted: bool
    saves: tuple[str, ...]  # the names of the latest, so that one sent twice is taken once

    @property
    def revision(self) -> str:
        return self.saves[-1] if self.saves else ""


class Store:
    """Each project has a folder of its own, and one of them is the open one."""

    def __init__(self, home: Path) -> None:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.home = home.resolve()
        self.libraries = Libraries(self.home)
        self._open = self.home / "open.txt"
        self._lock = threading.RLock()
        self._take_over_first_release()
        for left in self.home.glob("scratch-*"):  # by a server that was ended during an upload
            if _age(left) > _LONGEST_UPLOAD_SECONDS:
                shutil.rmtree(left, ignore_errors=True)
        for mark in list(self.home.glob(f"deck-*/{_DELETED}")):
            if _age(mark) > DAYS_IN_THE_BIN * 86_400:
                shutil.rmtree(mark.parent, ignore_errors=True)
        self.files(self.current().id).mkdir(exist_ok=True)

    def current(self) -> Kept:
        """If that is deleted or damaged, the one changed last takes its place, or the sample."""
        with self._lock:
            with suppress(ProjectGone, *_DAMAGED):
                kept = self.kept(self._open.read_text(encoding="utf-8"))
                if not kept.is_deleted:
                    return kept
            others = (kept.id for kept in self.all() if not kept.is_deleted)
            project_id = next(others, None) or self.add(Project.sample())
            self.open(project_id)
            return self.kept(project_id)

    def all(self) -> list[Kept]:
        """The one changed last comes first. A damaged one is left where it is."""
        found = []
        for folder in self.home.glob("deck-*"):
            with suppress(ProjectGone, *_DAMAGED):
                found.append(self.kept(folder.name.removeprefix("deck-")))
        return sorted(found, key=lambda kept: -kept.changed)

    def kept(self, project_id: str) -> Kept:
        with self._lock:
            record = self._folder(project_id) / _RECORD
            given = json.loads(record.read_text(encoding="utf-8"))
            project = replace(Project.from_json(given), written=given["written"])
            changed, is_deleted = record.stat().st_mtime, record.with_name(_DELETED).exists()
            return Kept(project_id, project, changed, is_deleted, tuple(given.get("saves", ())))

    def files(self, project_id: str) -> Path:
        """The spec's folder: all that it can reach."""
        return self._folder(project_id) / "files"

    def output(self, project_id: str) -> Path:
        return self._folder(project_id) / "output"

    def thumbnail(self, project_id: str) -> Path:
        return self._folder(project_id) / "thumbnail.png"

    def save(
        self, project_id: str, project: Project, revision: str | None = None, name: str = ""
    ) -> bool:
        """Takes nothing if the project has been saved since `revision`, unless by this save."""
        with self._lock:
            kept = self.kept(project_id)
            if name in kept.saves or revision not in (None, kept.revision):
                return name in kept.saves
            saves = (*kept.saves, name or secrets.token_hex(8))[-_SAVES_KEPT:]
            _write(self._folder(project_id), replace(project, written=kept.project.written), saves)
            return True

    def add(self, project: Project, files: Path | None = None) -> str:
        """Gives the new project's id. `files`, from `scratch`, is moved in to be its folder."""
        project_id = secrets.token_hex(8)
        folder = self.home / f"deck-{project_id}"
        folder.mkdir()
        if files:
            files.rename(folder / "files")
        (folder / "files").mkdir(exist_ok=True)
        _write(folder, project)
        return project_id

    def open(self, project_id: str) -> None:
        with self._lock:
            self.restore(project_id)
            self._open.write_text(project_id, encoding="utf-8")

    def delete(self, project_id: str) -> None:
        (self._folder(project_id) / _DELETED).touch()

    def restore(self, project_id: str) -> None:
        (self._folder(project_id) / _DELETED).unlink(missing_ok=True)

    def empty_bin(self) -> None:
        with self._lock:
            for mark in list(self.home.glob(f"deck-*/{_DELETED}")):
                shutil.rmtree(mark.parent)

    def add_file(self, project_id: str, received: Path) -> str:
        """Moves `received` in, and returns its path in a spec. A path never changes content."""
        with self._lock:
            files = self.files(project_id)
            (files / UPLOADS).mkdir(exist_ok=True)
            taken = {path.name.casefold(): path for path in (files / UPLOADS).iterdir()}
            name, numbers = file_name(received.name), itertools.count(2)
            stem, suffix = os.path.splitext(name)
            while earlier := taken.get(name.casefold()):
                if filecmp.cmp(earlier, received, shallow=False):
                    return f"{UPLOADS}/{earlier.name}"
                name = f"{stem} ({next(numbers)}){suffix}"
            sizes = [path.stat().st_size for path in (received, *files_in(files))]
            limits.check_totals(len(sizes), sum(sizes))
            received.rename(files / UPLOADS / name)
        return f"{UPLOADS}/{name}"

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        with tempfile.TemporaryDirectory(
            prefix="scratch-", dir=self.home, ignore_cleanup_errors=True
        ) as folder:
            yield Path(folder)

    def _folder(self, project_id: str) -> Path:
        folder = self.home / f"deck-{project_id}"
        if not (re.fullmatch("[0-9a-f]{16}", project_id) and folder.is_dir()):
            raise ProjectGone
        return folder

    def _take_over_first_release(self) -> None:
        """Its one record lay beside `project-ID`. It deletes such folders, hence the new name."""
        record = self.home / _RECORD
        try:
            project_id = json.loads(record.read_text(encoding="utf-8"))["id"]
        except _DAMAGED:
            return
        folder = self.home / f"deck-{project_id}"
        with suppress(FileNotFoundError):
            (self.home / f"project-{project_id}").rename(folder)
        folder.mkdir(exist_ok=True)
        self.open(project_id)
        record.replace(folder / _RECORD)


def _write(folder: Path, project: Project, saves: tuple[str, ...] = ()) -> None:
    kept = {"name": project.name, "spec": project.values, "written": project.written}
    draft = folder / "project.draft"
    draft.write_text(json.dumps(kept | {"ids": project.ids, "saves": saves}), encoding="utf-8")
    draft.replace(folder / _RECORD)


def _age(path: Path) -> float:
    return time.time() - path.stat().st_mtime


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())
