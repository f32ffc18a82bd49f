"""Writes docs/spec-reference.md and docs/deckgen.schema.json from the spec model.

python docs/make_reference.py
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from deckgen.spec.schema import json_schema

Schema = dict[str, Any]
DOCS = Path(__file__).parent
INTRODUCTION = """# Every key of a spec

Generated from the spec model by `python docs/make_reference.py`.
[The spec](spec.md) explains how a file is read.
"""


def generated() -> dict[str, str]:
    schema = json_schema()
    sections = _tables("Top level", "", schema, schema["$defs"], set())
    return {
        "spec-reference.md": "\n".join([INTRODUCTION, *sections]),
        "deckgen.schema.json": json.dumps(schema, indent=1, ensure_ascii=False) + "\n",
    }


def _tables(
    heading: str, path: str, section: Schema, known: Schema, done: set[str]
) -> Iterator[str]:
    rows = [
        f"| `{key}` | {_default(option)} | {_meaning(option, known)} |\n"
        for key, option in section["properties"].items()
        if "const" not in option
    ]
    about = f"{section['description']}\n\n" if "description" in section else ""
    yield f"## {heading}\n\n{about}| Key | Default | Meaning |\n|---|---|---|\n{''.join(rows)}"
    for key, option in section["properties"].items():
        for name in _references(option):
            if name not in done and "properties" in known[name]:
                done.add(name)
                kind = known[name]["properties"].get("type", {}).get("const")
                title = f"`{path}{key}`" + (f": `{kind}`" if kind else "")
                yield from _tables(title, f"{path}{key}.", known[name], known, done)


def _references(part: object) -> Iterator[str]:
    if isinstance(part, dict) and "$ref" in part:
        yield part["$ref"].rpartition("/")[2]
    elif isinstance(part, dict | list):
        for inner in part.values() if isinstance(part, dict) else part:
            yield from _references(inner)


def _default(option: Schema) -> str:
    value = option.get("default")
    if value in (None, [], {}, ""):
        return ""
    if isinstance(value, float):
        return f"`{value:g}{'mm' if option.get('format') == 'length' else ''}`"
    return f"`{value if isinstance(value, str) else json.dumps(value)}`"


def _meaning(option: Schema, known: Schema) -> str:
    text = option.get("description") or known[next(_references(option))]["description"]
    choices = [f"`{choice}`" for choice in option.get("enum", ())]
    if not all(choice in text for choice in choices):
        text = f"{', '.join(choices)}. {text}"
    return text.replace("|", "\\|")


if __name__ == "__main__":
    for file, text in generated().items():
        (DOCS / file).write_text(text, encoding="utf-8", newline="\n")
