"""The pipeline's problems and remarks as the page shows them, without the server's own paths."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from deckgen.errors import Problem
from deckgen.spec.yaml_reading import parse_yaml
from deckgen.web.store import UPLOADS

_LINE_TO_PASTE = re.compile(r"\n(design: .+?) +# (.+)")


def plain(text: str, home: Path) -> str:
    """`home` is the store's: a path inside it is cut down to what the user knows it by."""
    slash = re.escape(os.sep)
    inner = rf"(project-\w+{slash}(files{slash})?|scratch-\w+{slash}(unpacked{slash})?)"
    text = re.sub(rf"{re.escape(str(home))}{slash}{inner}", "", text)
    return re.sub(rf"(?<![\w/\\-]){UPLOADS}[/\\]", "", text)


def problems_json(problems: Iterable[Problem], home: Path) -> list[dict[str, Any]]:
    return [
        {
            "what": plain(problem.what, home),
            "cure": plain(_LINE_TO_PASTE.sub("", problem.cure), home),
            "offers": _offers(problem.cure),
            "key": problem.key,
            "place": plain(_place(problem), home),
        }
        for problem in problems
    ]


def _offers(cure: str) -> list[dict[str, Any]]:
    """The page has no spec to paste a line into, so it makes each a button."""
    return [
        {"changes": parse_yaml(line, "offer").value, "about": about}
        for line, about in _LINE_TO_PASTE.findall(cure)
    ]


def _place(problem: Problem) -> str:
    """A key's field says where it is better than its line in a spec that nobody sees."""
    if not problem.file or (problem.key and problem.file.endswith(".yaml")):
        return ""
    return f"{problem.file}, line {problem.line}" if problem.line else problem.file
