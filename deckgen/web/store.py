"""The folder that keeps the project, its uploads and its last build from one visit to the next."""

from __future__ import annotations

import filecmp
import itertools
import json
import os
import secrets
import shutil
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from deckgen.errors import DeckgenError
from deckgen.web import limits
from deckgen.web.names import file_name
from deckgen.web.project import Project

UPLOADS = "my-files"
_LONGEST_UPLOAD_SECONDS = 3600


class StaleProject(Exception):
    """The request is about a project that another has since replaced."""


class Store:
    """Each project has a folder of its own, so that one is replaced by another in one step."""

    def __init__(self, home: Path) -> None:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.home = home.resolve()
        self._index = self.home / "project.json"
        self._lock = threading.RLock()
        try:
            self.current()
        except (OSError, ValueError, LookupError, TypeError, AttributeError, DeckgenError):
            self.begin(Project.sample())
        self.files(self.current()[0]).mkdir(parents=True, exist_ok=True)
        for left in self.home.glob("scratch-*"):  # by a server that was ended during an upload
            if time.time() - left.stat().st_mtime > _LONGEST_UPLOAD_SECONDS:
                shutil.rmtree(left, ignore_errors=True)

    def current(self) -> tuple[str, Project]:
        with self._lock:
            kept = json.loads(self._index.read_text(encoding="utf-8"))
        return kept["id"], replace(Project.from_json(kept), written=kept["written"])

    def files(self, project_id: str) -> Path:
        """The spec's folder: all that it can reach."""
        return self._folder(project_id) / "files"

    def output(self, project_id: str) -> Path:
        return self._folder(project_id) / "output"

    def save(self, project_id: str, project: Project) -> None:
        with self._lock:
            self._folder(project_id)
            self._write(project_id, replace(project, written=self.current()[1].written))

    def begin(self, project: Project, files: Path | None = None) -> None:
        """Replaces the project. `files`, from `scratch`, is moved in to be its folder."""
        project_id = secrets.token_hex(8)
        folder = self.home / f"project-{project_id}"
        with self._lock:
            folder.mkdir()
            if files:
                files.rename(folder / "files")
            (folder / "files").mkdir(exist_ok=True)
            self._write(project_id, project)
            for earlier in set(self.home.glob("project-*")) - {folder}:
                shutil.rmtree(earlier, ignore_errors=True)

    def add_file(self, project_id: str, name: str, received: Path) -> str:
        """Moves `received` in, and returns its path in a spec. A path never changes content."""
        with self._lock:
            files = self.files(project_id)
            (files / UPLOADS).mkdir(exist_ok=True)
            taken = {path.name.casefold(): path for path in (files / UPLOADS).iterdir()}
            for candidate in _numbered(file_name(name)):
                earlier = taken.get(candidate.casefold())
                if earlier is None:
                    break
                if filecmp.cmp(earlier, received, shallow=False):
                    return f"{UPLOADS}/{earlier.name}"
            sizes = [path.stat().st_size for path in (received, *files_in(files))]
            limits.check_totals(len(sizes), sum(sizes))
            received.rename(files / UPLOADS / candidate)
        return f"{UPLOADS}/{candidate}"

    def copies(self, project_id: str, path: str) -> list[str]:
        """The paths of all the project's files with the content of that one."""
        files = self.files(project_id)
        alike = (f for f in files_in(files) if filecmp.cmp(f, files / path, shallow=False))
        return [file.relative_to(files).as_posix() for file in alike]

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        with tempfile.TemporaryDirectory(
            prefix="scratch-", dir=self.home, ignore_cleanup_errors=True
        ) as folder:
            yield Path(folder)

    def _folder(self, project_id: str) -> Path:
        if project_id != self.current()[0]:
            raise StaleProject
        return self.home / f"project-{project_id}"

    def _write(self, project_id: str, project: Project) -> None:
        kept = {"id": project_id, "name": project.name, "spec": project.values}
        draft = self._index.with_suffix(".draft")
        draft.write_text(json.dumps(kept | {"written": project.written}), encoding="utf-8")
        draft.replace(self._index)


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def _numbered(name: str) -> Iterator[str]:
    stem, suffix = os.path.splitext(name)
    yield name
    yield from (f"{stem} ({number}){suffix}" for number in itertools.count(2))
