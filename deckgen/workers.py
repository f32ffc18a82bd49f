"""Runs one function on many items, with a process for each core.

The processes are plain children that talk in pickles. multiprocessing would run the caller's script
again on Windows and macOS; loky cannot start its workers in a frozen app, or tell of progress
within an item; and threads spend most of their time waiting for each other.
"""

import atexit
import gc
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from typing import Any, TypeVar

MOST_WORKERS = 8  # each takes some 50 MB
_FLAG = "--as-worker"

Item = TypeVar("Item")
Result = TypeVar("Result")
Tick = Callable[[], None]
_Task = tuple[int, Any]  # an item's index, and what a child is sent for it
# An item's index with its result in a tuple, which is empty for a tick and None for a failure.
_News = tuple[int, tuple[Any, ...] | None]

_app_can_work = False
_idle: ContextVar[list[subprocess.Popen[bytes]]] = ContextVar("idle")


def cores() -> int:
    """How many workers can run at once."""
    if not sys.executable or (_is_frozen() and not _app_can_work):
        return 1
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(count or 1, MOST_WORKERS)


@contextmanager
def kept() -> Iterator[None]:
    """In this block a worker outlives its job, and helps with later ones, however small."""
    token = _idle.set([])
    try:
        yield
    finally:
        for child in _idle.get():
            _end_child(child)
        _idle.reset(token)


def each(
    function: Callable[[Item, Tick], Result],
    items: Sequence[Item],
    *,
    most: int = MOST_WORKERS,
    on_tick: Callable[[Item], None] = lambda item: None,
) -> Generator[Result, None, None]:
    """`function(item, tick)` for each item, in order. Each `tick()` calls `on_tick(item)` here.

    The function must be at the top of a module. This process is one of the workers. Each other
    takes 0.2 s or more to start, so `most` says how many the job is worth. Closing the generator,
    or raising in `on_tick`, ends them at once. Whatever a child fails to deliver is done here
    instead, so errors are raised as usual.
    """
    # The threads share it, which is safe, as a list's iterator takes each step in one go.
    waiting = iter([(index, (function, item)) for index, item in enumerate(items)])
    news = queue.SimpleQueue[_News]()
    answers: dict[int, tuple[Any, ...] | None] = {}

    def hear(about: int, answer: tuple[Any, ...] | None) -> None:
        if answer == ():
            on_tick(items[about])
        else:
            answers[about] = answer

    def tick(index: int) -> None:
        on_tick(items[index])
        while not news.empty():
            hear(*news.get())

    idle, busy = _idle.get(None), dict[subprocess.Popen[bytes], threading.Thread]()
    try:
        with suppress(OSError):
            for _ in range(min(max(most, 1 + len(idle or ())), cores(), len(items)) - 1):
                child, first = idle.pop() if idle else _start_child(), next(waiting, None)
                talk = partial(_talk, child, first, waiting, news)
                busy[child] = threading.Thread(target=talk, daemon=True)
                busy[child].start()
        for index, item in enumerate(items):
            while index not in answers:
                if news.empty() and (task := next(waiting, None)):
                    answers[task[0]] = (function(items[task[0]], partial(tick, task[0])),)
                else:
                    with suppress(queue.Empty):  # Windows sees Ctrl-C only between waits
                        hear(*news.get(timeout=0.2))
            answer = answers.pop(index)
            if not answer:
                idle = None  # a child that has failed is not kept
            yield answer[0] if answer else function(item, partial(tick, index))
        if idle is not None:
            idle += busy
            busy.clear()
    finally:
        for child, talker in busy.items():
            _end_child(child, talker)


def work_if_asked() -> None:
    """A frozen app has no Python to start but itself, so it calls this before anything else.

    One that does not is never started again, and works on one core.
    """
    global _app_can_work
    _app_can_work = True
    if sys.argv[1:] == [_FLAG]:
        _work()
        sys.exit()


def collect_seldom() -> None:
    """For deckgen's own processes: their objects seldom form cycles, yet Python keeps looking."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)


def _is_frozen() -> bool:
    return getattr(sys, "frozen", False)


def _start_child() -> subprocess.Popen[bytes]:
    path = os.pathsep.join(os.path.abspath(folder) for folder in sys.path)
    return subprocess.Popen(
        [sys.executable, *([_FLAG] if _is_frozen() else ["-P", "-m", __name__])],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={**os.environ, "PYTHONPATH": path, "OPENBLAS_NUM_THREADS": "1"},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def _end_child(child: subprocess.Popen[bytes], talker: threading.Thread | None = None) -> None:
    child.kill()
    child.wait()
    if talker and talker.is_alive():
        talker.join()
    with suppress(OSError), child:  # closes its pipes
        pass


def _talk(
    child: subprocess.Popen[bytes],
    task: _Task | None,
    waiting: Iterator[_Task],
    news: queue.SimpleQueue[_News],
) -> None:
    """Every task that it takes ends in news of a result or a failure."""
    assert child.stdin and child.stdout
    while task:
        index, job = task
        try:
            pickle.dump(job, child.stdin)
            child.stdin.flush()
            while not (answer := pickle.load(child.stdout)):
                news.put((index, ()))
        except Exception:  # a child that dies can make unpickling raise anything
            news.put((index, None))
            return
        news.put((index, answer))
        task = next(waiting, None)


def _work() -> None:
    collect_seldom()
    with open(0, "rb") as tasks, open(os.dup(1), "wb") as answers, suppress(EOFError):
        os.dup2(2, 1)  # so that nothing printed gets among the answers

        def send(*result: object) -> None:
            pickle.dump(result, answers)
            answers.flush()

        while True:
            function, item = pickle.load(tasks)
            send(function(item, send))


if __name__ == "__main__":
    _work()
