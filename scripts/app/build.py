"""Builds the app for this system into dist/, with an environment of its own in build/."""

import os
import platform
import subprocess
import sys
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parent.parent
OLDEST_MACOS = "12.0"


def use_wheels_for_oldest_macos(pip: list[str | Path], folder: Path) -> None:
    """pip prefers the wheels for the Mac that it runs on, which do not load on an older one."""
    tag = f"macosx_{OLDEST_MACOS.replace('.', '_')}_{platform.machine()}"
    installed = subprocess.check_output([*pip, "freeze"], text=True).splitlines()
    names = [line for line in installed if "==" in line]  # all but deckgen itself
    only_wheels = ["--no-deps", "--only-binary", ":all:", "--platform", tag]
    subprocess.run([*pip, "download", "-q", *only_wheels, "-d", folder, *names], check=True)
    wheels = folder.glob("*.whl")
    subprocess.run([*pip, "install", "-q", "--no-deps", "--force-reinstall", *wheels], check=True)


if __name__ == "__main__":
    tools = PROJECT / "build" / "venv"
    venv.create(tools, clear=True, with_pip=True, symlinks=os.name != "nt")
    python = tools / ("Scripts" if os.name == "nt" else "bin") / "python"
    pip = [python, "-m", "pip"]
    subprocess.run([*pip, "install", "-q", ".[heic,app]"], cwd=PROJECT, check=True)
    if sys.platform == "darwin":
        use_wheels_for_oldest_macos(pip, tools / "wheels")
    subprocess.run([python, HERE / "freeze.py"], check=True)
