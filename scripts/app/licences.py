"""Gathers the licence of everything that the app carries into one text."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator, Sequence
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path

from packaging.requirements import Requirement

_NOTICE = re.compile(r"(^|/)(licen[cs]e|copying|notice)[^/]*(/|$)", re.IGNORECASE)
_PREFACE = """\
deckgen's app carries the work of others, under the licences below.

The emoji are Twemoji, (c) Twitter, Inc. and other contributors, under CC BY 4.0:
https://creativecommons.org/licenses/by/4.0/

deckgen itself has no licence, and this file gives no permission to pass the app on.

The following libraries, for HEIC photos and inside OpenCV, are under the GNU GPL or LGPL. The texts
of those licences are among the entries below.
"""
# The wheels' own notices leave some of these out, so the files themselves are looked at.
_COPYLEFT = {
    "libx264": "x264, GPL",
    "libx265": "x265, GPL",
    "libheif": "libheif, LGPL version 3",
    "libde265": "libde265, LGPL version 3",
}
_FFMPEG_LICENCE = re.compile(rb"libavcodec license: ([ -~]+)")


def text(modules: Iterable[str], binaries: Sequence[str]) -> str:
    """For all that deckgen requires, and whatever else is among what was frozen."""
    providers = packages_distributions()
    names = {name for module in modules for name in providers.get(module, ())} - {"deckgen"}
    packages = {name.lower(): distribution(name) for name in {*names, "pyinstaller"}}
    _add_needs(Requirement("deckgen[heic]"), packages)
    entries = {f"Python {sys.version.split()[0]}": _of_python()}
    entries |= {f"{p.name} {p.version}": _of_package(p) for _, p in sorted(packages.items())}
    entries |= _of_debian_libraries(binaries)
    rule = "=" * 79
    parts = (f"{rule}\n{name}\n{rule}\n\n{licence}" for name, licence in entries.items())
    return "\n\n".join([_PREFACE + "".join(sorted(set(copyleft(binaries)))), *parts])


def copyleft(binaries: Iterable[str]) -> Iterator[str]:
    """A line for each video or HEIC library. OpenCV's FFmpeg is GPL on a Mac, and LGPL on Linux."""
    for file in map(Path, binaries):
        for prefix, about in _COPYLEFT.items():
            if file.name.startswith(prefix):
                yield f"\n  {file.name}: {about}"
        if "avcodec" in file.name and (stated := _FFMPEG_LICENCE.search(file.read_bytes())):
            yield f"\n  {file.name}: FFmpeg, {stated[1].decode()}"


def _add_needs(wanted: Requirement, found: dict[str, Distribution]) -> None:
    for need in map(Requirement, distribution(wanted.name).requires or ()):
        if not need.marker or any(need.marker.evaluate({"extra": e}) for e in {"", *wanted.extras}):
            package = distribution(need.name)
            found[package.name.lower()] = package
            _add_needs(need, found)


def _of_package(package: Distribution) -> str:
    """Its licence files or, if it ships none, the licence that it names."""
    files = [f for f in package.files or () if _NOTICE.search(str(f))]
    files = [file for file in files if file.suffix not in (".py", ".pyc")]
    named = package.metadata.get("License-Expression") or package.metadata.get("License")
    if not (files or named):
        sys.exit(f"{package.name} states no licence, so it cannot go into the app.")
    return _joined(Path(file.locate()) for file in files) or named


def _of_python() -> str:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    files = [file for folder in folders for file in Path(folder).glob("LICENSE*.txt")]
    return _joined(files) or sys.exit("This Python has no LICENSE.txt to go into the app.")


def _of_debian_libraries(binaries: Iterable[str]) -> dict[str, str]:
    """On Linux, Python leaves zlib, OpenSSL and the like to the system, so they are copied."""
    names = [f"*/{Path(path).name}" for path in binaries if path.startswith(("/lib", "/usr/lib"))]
    if not (names and shutil.which("dpkg")):
        return {}
    owners = subprocess.run(["dpkg", "--search", *names], capture_output=True, text=True).stdout
    packages = sorted({line.partition(":")[0] for line in owners.splitlines()})
    return {name: _joined(Path("/usr/share/doc", name).glob("copyright")) for name in packages}


def _joined(files: Iterable[Path]) -> str:
    return "\n\n".join(dict.fromkeys(file.read_text("utf-8", "replace") for file in files))
