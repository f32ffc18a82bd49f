"""Builds again when an input changes, for `--watch`.

Polling works on shared and synced folders too. watchfiles refuses a file that is not there yet, and
would miss a change made during the build that first names the file.
"""

import os
import stat
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path

import click

from deckgen.errors import DeckgenError

_PAUSE = 0.3
Snapshot = dict[Path, tuple[int, int]]


def watch(run: Callable[[], None], inputs: Collection[Path], outputs: Collection[Path]) -> None:
    """`run` adds to `inputs` and `outputs` as it learns of them. Ends only on Ctrl-C."""
    while True:
        started, before = time.time_ns(), _snapshot(inputs, outputs)
        try:
            run()
        except DeckgenError as error:
            click.echo(str(error), err=True)
        seen, ended = _snapshot(inputs, outputs), time.time_ns()
        click.echo("Watching for changes. Press Ctrl-C to stop.", err=True)
        changed = any(
            before[path] != state if path in before else started <= state[0] <= ended
            for path, state in seen.items()
        )
        # Waits for a change, and then for a quiet moment, as saving or copying takes several steps.
        while True:
            time.sleep(_PAUSE)
            seen, last = _snapshot(inputs, outputs), seen
            if changed and seen == last:
                break
            changed = changed or seen != last


def _snapshot(inputs: Collection[Path], outputs: Collection[Path]) -> Snapshot:
    paths = set(inputs)
    for path in inputs:
        with suppress(OSError):
            paths.update(path / name for name in os.listdir(path) if not name.startswith("."))
    own = set(map(os.path.abspath, outputs))
    states = {}
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            if stat.S_ISREG(status.st_mode) and os.path.abspath(path) not in own:
                states[path] = status.st_mtime_ns, status.st_size
    return states
