"""Finds input files: the bundled folders, and the paths that a spec may reach."""

from __future__ import annotations

import os
import unicodedata
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from deckgen.errors import DeckgenError, Problem, did_you_mean
from deckgen.messages import either

_PACKAGE = Path(__file__).parent
_ADD_IT = "Add that file, or remove what names it."


def bundled(folder: str) -> Path:
    """`designs` or `symbols`: inside the package in a wheel, beside it in a checkout."""
    installed = _PACKAGE / "_bundled" / folder
    return installed if installed.is_dir() else _PACKAGE.parent / folder


def bundled_specs() -> dict[str, Path]:
    return {path.stem: path for path in sorted(bundled("designs").glob("*.yaml"))}


def bundled_name(written: str) -> str:
    """`Møbee` is the bundled `mobee`."""
    return written.strip().lower().replace("ø", "o").replace("_", "-")


@dataclass(frozen=True)
class FileScope:
    """Turns every path that a user wrote into a real one. None leaves `root`, if that is set.

    `seen` gathers the paths asked for, which are the ones that `--watch` looks at.
    `built` is the record of an earlier build, whose files are to be read as they were then.
    """

    base: Path
    root: Path | None = None
    seen: set[Path] = field(default_factory=set, compare=False, repr=False)
    built: dict[str, Any] | None = field(default=None, compare=False, repr=False)

    def beside(self, file: Path) -> FileScope:
        """The scope for paths written inside `file`."""
        return replace(self, base=file.parent)

    def resolve(self, written: str) -> Path:
        """The path that `written` names, whether or not it exists."""
        if any(unicodedata.category(char) == "Cc" for char in written):
            cure = "In double quotes a backslash starts an escape: use / or single quotes."
            raise DeckgenError(Problem(f"the path {written!r} holds a control character", cure))
        # Specs travel between systems, which differ in separators and in how they store accents.
        spellings = [written, written.replace("\\", "/")]
        spellings += [unicodedata.normalize(form, spellings[1]) for form in ("NFC", "NFD")]
        paths = [self._join(spelling) for spelling in spellings]
        found = next((path for path in paths if os.path.exists(path)), paths[1])
        self.seen.add(found)
        return found

    def find(self, written: str) -> Path | None:
        """The existing file or folder that `written` names, if it names one within reach."""
        try:
            path = self.resolve(written)
        except DeckgenError:
            return None
        return path if written.strip() and os.path.exists(path) else None

    def existing(self, written: str, kind: str, otherwise: str = "") -> Path:
        """Raises if there is no such `kind` of thing. `otherwise` is one more line of cure."""
        path = self.resolve(written)
        if written and os.path.exists(path):
            return path
        if "://" in written:
            cure = "deckgen does not download. Save the file beside the spec, and name it here."
        else:
            cure = f"{suggestion(path)}Paths start from the folder of the file that names them."
            cure += otherwise and f"\n{otherwise}"
        raise DeckgenError(Problem(f"there is no {kind} `{written}`", either(cure, page=_ADD_IT)))

    def _join(self, written: str) -> Path:
        if self.root is None:
            return self.base / os.path.expanduser(written)
        path = self.base / written
        # The lexical test comes first: on Windows, merely resolving //host/share contacts host.
        inside = Path(os.path.abspath(path)).is_relative_to(os.path.abspath(self.root))
        if not inside or not path.resolve().is_relative_to(self.root.resolve()):
            what = f"`{written}` is not among the uploaded files"
            cure = "Upload the file with the spec, and name it by a path relative to the spec."
            raise DeckgenError(Problem(what, either(cure, page=_ADD_IT)))
        return path


def neighbours(path: Path) -> list[str]:
    try:
        return sorted(os.listdir(path.parent))
    except (OSError, ValueError):
        return []


def suggestion(path: Path) -> str:
    nearby = neighbours(path)
    same = [name for name in nearby if Path(name).stem.lower() == path.stem.lower()]
    return f"Did you mean `{same[0]}`? " if same else did_you_mean(path.name, nearby)
