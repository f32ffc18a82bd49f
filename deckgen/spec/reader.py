"""Reads a source (a spec, a bundled name, a folder or a word list) into a `Spec`."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from deckgen.errors import DeckgenError, Problem, Problems, did_you_mean
from deckgen.files import FileScope, bundled_name, bundled_specs, neighbours
from deckgen.inputs.text import code_pages_for, decode, read_bytes
from deckgen.messages import HasMessages, Message, either, note, warning
from deckgen.spec import overrides as overriding
from deckgen.spec.plain_errors import explain
from deckgen.spec.settings import Settings
from deckgen.spec.yaml_parser import Parsed, parse_yaml

MAX_SPEC_BYTES = 500_000
_ASK_FOR_SOMETHING = "Add `design: dobble`, `symbols:` or `worksheets:`; `deckgen new` shows how."


@dataclass(frozen=True)
class Origin:
    """Where each key was written, to turn a problem's key into a file and a line."""

    file: str
    lines: Mapping[str, int] = field(default_factory=dict)
    overridden: tuple[str, ...] = ()

    def locate(self, problem: Problem) -> Problem:
        if problem.file:
            return problem
        steps = (problem.key or "").split(".")
        for key in (".".join(steps[:count]) for count in range(len(steps), 0, -1)):
            if key in self.overridden:
                return replace(problem, file=f"{overriding.ORIGIN} {key}")
            if key in self.lines and not key.startswith(tuple(f"{k}." for k in self.overridden)):
                return replace(problem, file=self.file, line=self.lines[key])
        if inner := [key for key in self.overridden if key.partition(".")[0] == steps[0]]:
            return replace(problem, file=f"{overriding.ORIGIN} {inner[0]}")
        return replace(problem, file=self.file, line=min(self.lines.values(), default=None))

    def error(self, *problems: Problem) -> DeckgenError:
        located = list(map(self.locate, problems))
        return DeckgenError(*sorted(located, key=lambda p: (p.file != self.file, p.line or 0)))


@dataclass(frozen=True)
class Spec(HasMessages):
    """A source that has been read. `name` is the stem of the files that it builds.

    Sections with `problems` keep their defaults, so that the rest can still be checked.
    """

    name: str
    settings: Settings = field(repr=False)
    scope: FileScope = field(repr=False)
    origin: Origin = field(repr=False)
    problems: tuple[Problem, ...] = field(default=(), repr=False)
    messages: tuple[Message, ...] = field(default=(), repr=False)

    def is_sound(self, *sections: str) -> bool:
        return not any((p.key or "").partition(".")[0] in sections for p in self.problems)


def load_spec(
    source: str | os.PathLike[str], *, overrides: Mapping[str, object] | None = None
) -> Spec:
    """Read a YAML spec, a bundled spec's name, a folder of pictures or a word list.

    `overrides` maps dotted keys to values, as `--set` does. Raises DeckgenError.
    """
    spec = read_spec(source, overrides)
    if spec.problems:
        raise spec.origin.error(*spec.problems)
    return spec


def read_spec(
    source: str | os.PathLike[str],
    overrides: Mapping[str, object] | None = None,
    as_built: Callable[[str, Path], Sequence[str]] = lambda name, file: (),
) -> Spec:
    """As `load_spec`, but keeps what problems it can.

    `as_built` gives the code pages in which an earlier build of that name may have read the file.
    """
    written = os.fspath(source)
    path, here = Path(os.path.expanduser(written)), FileScope(Path())
    bundled = bundled_specs().get(bundled_name(written))
    if not written or not os.path.exists(path):
        if bundled is None:
            raise DeckgenError(_missing_source(written))
        return _validated(bundled.stem, parse_file(bundled, written), here, overrides)
    whole = Path(os.path.abspath(path))
    name = (whole.name if path.is_dir() else whole.stem) or "deck"
    if path.is_file() and (is_yaml(path) or path.name.lower().endswith((".json", ".json.txt"))):
        name = name.removesuffix(".yaml").removesuffix(".yml")
        parsed = parse_file(path, written, as_built(name, path))
        spec = _validated(name, parsed, here.beside(path), overrides)
    else:
        spec = _validated(name, Parsed(written, {"symbols": str(path)}), here, overrides)
    if bundled:
        chosen = note(f"Using `{written}` in this folder, not the bundled spec of that name.")
        spec = replace(spec, messages=(chosen, *spec.messages))
    return spec


def spec_from_text(name: str, text: str, folder: Path) -> Spec:
    """As `read_spec` for `text` saved in `folder` as NAME.yaml. No path may leave `folder`."""
    return _validated(name, parse_yaml(text, f"{name}.yaml"), FileScope(folder, folder))


def is_yaml(path: Path) -> bool:
    """Notepad saves `deck.yaml` as `deck.yaml.txt`."""
    return path.name.lower().removesuffix(".txt").endswith((".yaml", ".yml"))


def _missing_source(written: str) -> Problem:
    nearby = [str(Path(written).parent / name) for name in neighbours(Path(written))]
    names = list(bundled_specs())
    return Problem(
        "there is no such file, folder or bundled spec",
        f"{did_you_mean(written, names + nearby)}The bundled specs are {', '.join(names)}.",
        file=written,
    )


def parse_file(path: Path, shown: str, as_built: Sequence[str] = ()) -> Parsed:
    if path.stat().st_size > MAX_SPEC_BYTES:
        what = f"the spec is over the limit of {MAX_SPEC_BYTES // 1000} kB"
        raise DeckgenError(Problem(what, "Keep long lists in a word list.", shown, 1))
    data = read_bytes(path)
    languages = re.findall(r"\blanguage: *\W?([a-z]{2})\b", data.decode("latin-1"))
    text, _, doubt, _ = decode(data, str(path), code_pages=code_pages_for(languages, as_built))
    parsed = parse_yaml(text, shown)
    if doubt:
        parsed.warnings.append(Problem(doubt, "If those are wrong, save it as UTF-8.", shown))
    if not isinstance(parsed.value, dict | None):
        cure = f"Write `key: value` lines, with a space after each colon. {_ASK_FOR_SOMETHING}"
        problem = Problem("a spec needs keys and values", cure, shown, 1)
        raise DeckgenError(*parsed.problems, problem)
    if {"format", "files"} <= set(parsed.value or ()):
        cure = "Build the YAML spec that made it, or name it in a spec as `design: {file: ...}`."
        raise DeckgenError(Problem("this is the record of a build, not a spec", cure, shown, 1))
    return parsed


def _validated(
    name: str, parsed: Parsed, scope: FileScope, overrides: Mapping[str, object] | None = None
) -> Spec:
    problems = Problems()
    problems.found += parsed.problems
    given: dict[str, Any] = parsed.value or {}
    changes = {overriding.override_key(key): value for key, value in (overrides or {}).items()}
    for key, value in changes.items():
        with problems.collect():
            given = overriding.overridden(given, key, value)
    try:
        settings = Settings.model_validate(given)
    except ValidationError as error:
        problems.found += explain(error, given)
        broken = {details["loc"][0] for details in error.errors()}
        broken.add("decks")  # they may lean on what is left out
        settings = Settings.model_validate({k: v for k, v in given.items() if k not in broken})
    if not (problems.found or settings.asks_for_deck or settings.decks or settings.worksheets):
        what = "the spec asks for neither a deck nor worksheets"
        what = either(what, page="there is nothing to print yet")
        cure = either(_ASK_FOR_SOMETHING, page="Add some symbols.")
        problems.add(Problem(what, cure, parsed.file, 1))
    origin = Origin(parsed.file, parsed.lines, tuple(changes))
    warnings = tuple(warning(str(doubt)) for doubt in parsed.warnings)
    return Spec(name, settings, scope, origin, tuple(problems.found), warnings)
