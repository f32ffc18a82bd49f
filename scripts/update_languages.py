"""Brings the catalogues in deckgen/text/languages/ up to date with the printed strings.

python scripts/update_languages.py       updates every catalogue
python scripts/update_languages.py de    starts one for German as well
"""

from __future__ import annotations

import io
from collections.abc import Iterator
from pathlib import Path

import click
from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message, pofile
from babel.messages.extract import extract_from_file

import deckgen
from deckgen.artwork.reading.sets import bundled_sets
from deckgen.text.language import CATALOGUES, SYMBOL_CONTEXT

SOURCES = sorted(Path(deckgen.__file__).parent.rglob("*.py"), key=lambda file: file.parts)
_KEYWORDS = {"say": None, "count": (1, 2), "message": None}


def printed_strings() -> Catalog:
    """Sentences in the order of the source, then the bundled symbols' names."""
    template = Catalog()
    for file in SOURCES:
        for _, text, _, _ in extract_from_file("python", file, _KEYWORDS):
            template.add(text)
    for found in bundled_sets().values():
        for name, art in found.symbols.items():
            template.add(name, context=SYMBOL_CONTEXT, auto_comments=[art])
    return template


def read_catalogue(code: str) -> Catalog:
    with (CATALOGUES / f"{code}.po").open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def updated(catalogue: Catalog, template: Catalog) -> str:
    """A reworded string keeps its old translation, marked fuzzy so that it is not printed."""
    catalogue.update(template)
    for entry in catalogue:
        # Babel takes the sign in "100% on card" for a placeholder.
        entry.flags &= {"fuzzy"}
    written = io.BytesIO()
    pofile.write_po(
        written, catalogue, width=100, no_location=True, omit_header=True, ignore_obsolete=True
    )
    return f"{_header(catalogue)}\n{written.getvalue().decode('utf-8').rstrip()}\n"


def unfinished(catalogue: Catalog) -> Iterator[Message]:
    for entry in catalogue:
        forms = [entry.string] if isinstance(entry.string, str) else entry.string or [""]
        if entry.id and (entry.fuzzy or not all(forms)):
            yield entry


def _header(catalogue: Catalog) -> str:
    """Babel's own has dates and people, which would change with every run."""
    fields = {
        "Language": catalogue.locale_identifier,
        "Content-Type": "text/plain; charset=utf-8",
        "Plural-Forms": catalogue.plural_forms,
    }
    lines = ['msgid ""', 'msgstr ""', *(f'"{key}: {value}\\n"' for key, value in fields.items())]
    return "\n".join([catalogue.header_comment, *lines, ""])


def _new_catalogue(code: str) -> Catalog:
    try:
        locale = Locale.parse(code)
    except (ValueError, UnknownLocaleError):
        raise click.BadParameter(f"`{code}` is not a language code such as de or fr.") from None
    comment = f"# What deckgen prints, in {locale.english_name}. See docs/languages.md."
    return Catalog(locale, header_comment=comment, fuzzy=False)


@click.command(help="Update every catalogue, and start one for each language code in NEW.")
@click.argument("new", nargs=-1)
def main(new: tuple[str, ...]) -> None:
    catalogues = {code: _new_catalogue(code) for code in new if code != "en"}
    catalogues |= {file.stem: read_catalogue(file.stem) for file in CATALOGUES.glob("*.po")}
    template = printed_strings()
    for code, catalogue in sorted(catalogues.items()):
        text = updated(catalogue, template)
        (CATALOGUES / f"{code}.po").write_text(text, encoding="utf-8", newline="\n")
        click.echo(f"{code}.po: {len(list(unfinished(catalogue)))} of {len(catalogue)} to do")


if __name__ == "__main__":
    main()
