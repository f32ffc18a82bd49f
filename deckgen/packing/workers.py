"""Batches are packed here, or by a process for each core when the wait would be long.

The processes are plain `python -m` children, because multiprocessing would run the caller's script
again on Windows and macOS, and threads spend most of their time waiting for each other. Whatever a
child fails to deliver is packed here instead, with the same result.
"""

from __future__ import annotations

import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable, Generator
from contextlib import ExitStack, suppress
from functools import partial

from deckgen.packing.batch import Batch, Card, pack_batch
from deckgen.packing.tuning import EFFORTS

MOST_WORKERS = 8  # each takes some 50 MB
SYMBOLS_A_WORKER = 80
TRIALS_A_WORKER = 10_000  # of one symbol each: about a second, against a fifth of that to start

Results = Generator[tuple[Batch, list[Card]], None, None]
# A batch's index with its cards, or with None for a round done; a bare None when a child has ended.
_News = tuple[int, list[Card] | None] | None


def pack(deck: Batch, on_round: Callable[[Batch], None]) -> Results:
    """Batches with their cards, in no fixed order. Closing the generator ends the workers."""
    count = worker_count(deck)
    left = dict(enumerate(deck.split(count)))
    if count > 1:
        yield from _pack_in_children(left, count, on_round)
    for batch in left.values():
        yield batch, pack_batch(batch, partial(on_round, batch))


def worker_count(deck: Batch) -> int:
    if getattr(sys, "frozen", False) or not sys.executable:
        return 1
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    symbols = sum(map(len, deck.outlines))
    trials = symbols * EFFORTS[deck.options.effort].trials
    useful = min(symbols // SYMBOLS_A_WORKER, trials // TRIALS_A_WORKER)
    return max(1, min(cores or 1, MOST_WORKERS, useful))


def _pack_in_children(
    left: dict[int, Batch], count: int, on_round: Callable[[Batch], None]
) -> Results:
    """Takes each batch out of `left` as its cards arrive."""
    news: queue.Queue[_News] = queue.Queue()
    batches = list(left.items())
    running = 0
    with ExitStack() as stack:
        with suppress(OSError):
            for share in range(count):
                child = _start_child()
                talker = threading.Thread(
                    target=_talk, args=(child, batches[share::count], news), daemon=True
                )
                stack.callback(_end_child, child, talker)
                talker.start()
                running += 1
        while running:
            try:
                item = news.get(timeout=0.2)  # Windows sees Ctrl-C only between waits
            except queue.Empty:
                continue
            if item is None:
                running -= 1
            elif item[1] is None:
                on_round(left[item[0]])
            else:
                yield left.pop(item[0]), item[1]


def _start_child() -> subprocess.Popen[bytes]:
    path = os.pathsep.join(os.path.abspath(folder) for folder in sys.path)
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "deckgen.packing.child"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={**os.environ, "PYTHONPATH": path, "OPENBLAS_NUM_THREADS": "1"},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def _end_child(child: subprocess.Popen[bytes], talker: threading.Thread) -> None:
    child.kill()
    child.wait()
    if talker.is_alive():
        talker.join()


def _talk(
    child: subprocess.Popen[bytes], batches: list[tuple[int, Batch]], news: queue.Queue[_News]
) -> None:
    assert child.stdin and child.stdout
    # A child that dies, or prints something of its own, can make unpickling raise anything.
    with suppress(Exception), child.stdout, child.stdin:
        for index, batch in batches:
            for card in batch.outlines:
                for outline in card:
                    _ = outline.field  # worked out once here, and not again for every batch
            pickle.dump(batch, child.stdin)
            child.stdin.flush()
            cards = None
            while cards is None:
                cards = pickle.load(child.stdout)
                news.put((index, cards))
    news.put(None)
