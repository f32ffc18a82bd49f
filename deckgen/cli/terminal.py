"""Shows a build's notes, warnings and progress on the terminal."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import click

from deckgen.messages import Message, counted
from deckgen.pipeline.reporter import Reporter

if TYPE_CHECKING:
    from rich.progress import Progress

    from deckgen.outputs.file import File


class TerminalReporter(Reporter):
    """Notes go to standard output, under the name of their source."""

    def __init__(self, quiet: bool = False) -> None:
        super().__init__()
        self.quiet = quiet
        self._bar: Progress | None = None

    def introduce(self, source: str, planning: Reporter) -> None:
        """Names the source, and shows what was said while it was planned."""
        if not self.quiet:
            click.secho(source, bold=True)
        self.messages += planning.messages  # so that none is shown again
        for message in planning.messages:
            self.show(message)

    def show_note(self, note: str) -> None:
        if not self.quiet:
            self._say("  " + note.replace("\n", "\n  "))

    def show(self, message: Message) -> None:
        if message.kind == "warning":
            self._say(f"warning: {message}", err=True)
        else:
            self.show_note(str(message))

    def show_progress(self, stage: str, done: int, total: int) -> None:
        if self._bar:
            self._bar.update(self._bar.task_ids[0], description=stage, completed=done, total=total)

    @contextmanager
    def progress_bar(self) -> Iterator[None]:
        if self.quiet or not sys.stderr.isatty():
            yield
            return
        from rich.console import Console
        from rich.progress import Progress

        console = Console(stderr=True)
        self._bar = Progress(console=console, transient=True, redirect_stdout=False)
        self._bar.add_task("Starting", total=None)
        try:
            with self._bar:
                yield
        finally:
            self._bar = None

    def summarise(self, written: Sequence[File], output: Path) -> None:
        rows, about = [], {output / file.name: file.about for file in written}
        by_folder = sorted(about, key=lambda path: (path.parent != output, path.parent))
        for folder, same in groupby(by_folder, key=lambda path: path.parent):
            paths = list(same)
            if folder == output:
                rows += [(str(path), _size([path]), about[path]) for path in paths]
            else:
                rows.append((f"{folder}/", _size(paths), counted(len(paths), "file")))
        width = max(len(name) for name, _, _ in rows)
        self.show_note("Wrote")
        for name, size, what in rows:
            self.show_note(f"  {name:<{width}}  {size:>7}  {what}".rstrip())

    def _say(self, text: str, err: bool = False) -> None:
        if self._bar:
            self._bar.stop()
        click.secho(text, err=err, fg="yellow" if err else None)
        if self._bar:
            self._bar.start()


def _size(paths: Sequence[Path]) -> str:
    size = sum(path.stat().st_size for path in paths)
    return f"{size / 1e6:.1f} MB" if size >= 1e6 else f"{max(1, round(size / 1e3))} kB"
