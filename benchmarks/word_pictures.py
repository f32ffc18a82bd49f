"""Prints the picture that each line of a word list finds, for a reader to judge, and counts them.

    python benchmarks/word_pictures.py LIST LANGUAGES [LIBRARY...]

LIST is UTF-8, with a tab between a word and its translation. LANGUAGES is `en`, or `es,en`.
"""

import sys
from pathlib import Path

from deckgen.artwork.reading.library import open_library
from deckgen.artwork.reading.picture_search import row_pictures
from deckgen.artwork.reading.senses import Written
from deckgen.files import FileScope


def main(file: str, languages: str, *libraries: str) -> None:
    lines = Path(file).read_text(encoding="utf-8").splitlines()
    rows = [list(map(Written, line.split("\t"), languages.split(","))) for line in lines]
    found = row_pictures(rows, [open_library(each, FileScope(Path())) for each in libraries])
    for line, picture in zip(lines, found, strict=True):
        print(line, picture.picture if picture else "", sep="\t")
    print(f"{sum(map(bool, found))} of {len(rows)} have a picture", file=sys.stderr)


if __name__ == "__main__":
    main(*sys.argv[1:])
