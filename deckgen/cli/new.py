"""Runs `deckgen new`, which writes a spec to start from."""

import json
from pathlib import Path

import click

from deckgen.errors import DeckgenError, Problem, did_you_mean
from deckgen.files import bundled_name, bundled_specs

_USUAL_TEMPLATE = "starter"
_SCHEMA_FILE = "deckgen.schema.json"


@click.command(
    short_help="Write a short, commented spec to start from.",
    epilog=f"Templates: {', '.join(bundled_specs())}.",
)
@click.argument("template", default=_USUAL_TEMPLATE)
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    help="Where to write it (default my-TEMPLATE.yaml); - for standard output.",
)
@click.option(
    "--schema",
    is_flag=True,
    help=f"Also write {_SCHEMA_FILE} beside it, for completion in editors.",
)
def command(template: str, output: str | None, schema: bool) -> None:
    """Write a short, commented spec to start from. No file is ever replaced."""
    specs, name = bundled_specs(), bundled_name(template)
    if name not in specs:
        cure = (
            f"{did_you_mean(name, specs)}The templates are {', '.join(specs)}; -o names the file."
        )
        raise DeckgenError(Problem(f"there is no template `{template}`", cure))
    text = specs[name].read_text(encoding="utf-8")
    if output == "-":
        click.echo(text, nl=False)
        return
    file = Path(output or f"my-{'deck' if name == _USUAL_TEMPLATE else name}.yaml")
    if file.suffix.lower() not in (".yaml", ".yml"):
        file = Path(f"{file}.yaml")  # under any other name it would be read as a word list
    if schema:
        text = f"# yaml-language-server: $schema={_SCHEMA_FILE}\n{text}"
    _create(file, text)
    if schema and not file.with_name(_SCHEMA_FILE).exists():
        from deckgen.spec.schema import json_schema

        _create(file.with_name(_SCHEMA_FILE), json.dumps(json_schema(), indent=1) + "\n")
    click.echo(f"Wrote {file}. Edit it, then run: deckgen build {file}")


def _create(file: Path, text: str) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("x", encoding="utf-8") as stream:
            stream.write(text)
    except OSError as error:
        what = "already exists" if file.exists() else f"cannot be written: {error.strerror}"
        raise DeckgenError(Problem(what, "Choose another name with -o.", str(file))) from error
