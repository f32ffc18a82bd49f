import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).parent.parent


@pytest.mark.slow
def test_the_installed_wheel_builds_a_deck_away_from_the_checkout(tmp_path):
    def python(*arguments, **options):
        command = [sys.executable, *map(str, arguments)]
        return subprocess.run(
            command, check=True, capture_output=True, encoding="utf-8", **options
        ).stdout

    python("-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, PROJECT)
    (wheel,) = tmp_path.glob("*.whl")
    shutil.unpack_archive(wheel, tmp_path / "site", "zip")  # not every Python has pip
    elsewhere = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(tmp_path / "site")}}
    where = python(
        "-c", "from deckgen.files import bundled; print(bundled('symbols'))", **elsewhere
    )
    assert Path(where.strip()).is_relative_to(tmp_path / "site")
    said = python("-m", "deckgen", "build", "twin", "--set", "language=hu", **elsewhere)
    assert "56 triples checked" in said
    assert (tmp_path / "output/twin-cards.pdf").is_file()
