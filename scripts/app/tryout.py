"""Tries a packed app as a user would: unpacked elsewhere, with no Python on the PATH.

build/venv/bin/python scripts/app/tryout.py dist/deckgen-linux-x86_64.tar.gz [FOLDER OF PHOTOS]
"""

import io
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

import docx
import odfdo
import pillow_heif
import psutil
from PIL import Image

DRAWN = """\
symbols:
  - {list: words.csv}
  - {word: 3/4, draw: [maths, pie]}
  - {word: dog, draw: [text, picture]}
  - 🐢
font: school
language: hu
print: {export: [play]}
worksheets: [find-the-match, bingo, flashcards]
"""
PATIENCE_SECONDS = 120


def check(claim: str, holds: object) -> None:
    print("ok    " if holds else "FAILED", claim, flush=True)
    if not holds:
        sys.exit(1)


def add_photos(folder: Path) -> None:
    """Adds seven, one of them as an iPhone saves it."""
    pillow_heif.register_heif_opener()
    folder.mkdir(exist_ok=True)
    for number, suffix in enumerate([".heic"] + [".jpg"] * 6):
        view = (-2 + number / 4, -1, -1 + number / 4, 0)
        bands = [Image.effect_mandelbrot((800, 800), view, 20 + number * band) for band in range(3)]
        Image.merge("RGB", bands).save(folder / f"made-{number}{suffix}")


def build(program: Path, *arguments: str) -> int:
    """Returns how many processes, besides the first, worked for a second or more."""
    process = psutil.Popen([program, "build", "--quiet", *arguments])
    seconds = {}
    while process.poll() is None:
        with suppress(psutil.Error):
            seconds |= {child.pid: sum(child.cpu_times()[:2]) for child in process.children()}
        time.sleep(0.1)
    check(f"deckgen build {' '.join(arguments)}", process.returncode == 0)
    return sum(spent >= 1 for spent in seconds.values())


def try_the_command(program: Path) -> None:
    check("deckgen --version", subprocess.run([program, "--version"]).returncode == 0)
    build(program, "photos", "--format", "pdf,svg,png")
    record = json.loads(Path("output/photos.json").read_bytes())
    check("the HEIC photo is in the deck", "made-0" in [s["name"] for s in record["symbols"]])
    build(program, "sprouts")
    workers = build(program, "dobble", "--set", "design.per_card=6", "--set", "layout.effort=best")
    check(f"{workers} more processes on {os.cpu_count()} cores", workers or os.cpu_count() == 1)
    Path("words.csv").write_text("tűzoltó\nőszibarack\nkörte\nszőlő\n", encoding="cp1250")
    Path("drawn.yaml").write_text(DRAWN, encoding="utf-8")
    build(program, "drawn.yaml")
    for file in word_lists():
        build(program, file)


def word_lists() -> list[str]:
    """Saves one list in Word's format and one in LibreOffice's, and returns their names."""
    document, workbook, table = docx.Document(), odfdo.Document("spreadsheet"), odfdo.Table("Words")
    words = ["cat", "dog", "hen", "owl", "pig", "fox", "bee"]
    for word in words:
        document.add_paragraph(word)
    table.set_values([[word] for word in words])
    workbook.body.clear()
    workbook.body.append(table)
    document.save("typed.docx")
    workbook.save("sheet.ods")
    return ["typed.docx", "sheet.ods"]


def try_the_page(starter: Path, home: Path) -> None:
    def fetch(path: str, method: str = "GET") -> io.BufferedIOBase:
        request = urllib.request.Request(address + path, None, {"X-Deckgen": "1"}, method=method)
        return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request)

    def has_ended() -> bool:
        deadline = time.monotonic() + PATIENCE_SECONDS
        with suppress(OSError):
            while time.monotonic() < deadline and fetch("").read():
                time.sleep(0.5)
        return time.monotonic() < deadline

    subprocess.run([starter], check=True, timeout=PATIENCE_SECONDS)
    address = (home / "web" / "address.txt").read_text()
    try:
        check("a double click serves the page", b"Quit" in fetch("").read())
        check("the page has its project", json.load(fetch("api/project"))["spec"])
        check("the page has its menus", json.load(fetch("api/menus")))
        subprocess.run([starter], check=True, timeout=PATIENCE_SECONDS)
        starts = (home / "log.txt").read_bytes().count(b"Your work is kept")
        check("a second click starts no second server", starts == 1)
    finally:
        fetch("api/quit", "POST")
    check("Quit ends it", has_ended())


def main(packed: str, photos: str | None = None) -> None:
    with tempfile.TemporaryDirectory(prefix="deckgen é ", ignore_cleanup_errors=True) as made:
        folder = Path(made).resolve()
        shutil.unpack_archive(packed, folder / "app")
        if photos:
            shutil.copytree(photos, folder / "photos")
        add_photos(folder / "photos")
        starter = next((folder / "app").rglob("Start deckgen*"))
        os.chdir(folder)
        os.environ.pop("PYTHONPATH", None)
        program = starter.with_stem("deckgen")
        os.environ.update(PATH="", DECKGEN_HOME=str(folder / "home"))
        try_the_command(program)
        try_the_page(starter, folder / "home")
        os.chdir(folder.parent)


if __name__ == "__main__":
    main(*sys.argv[1:])
