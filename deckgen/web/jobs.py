"""Runs slow work one job at a time, and lets the page follow or cancel it."""

from __future__ import annotations

import logging
import secrets
import threading
import time
from collections.abc import Callable, Sequence
from typing import Any

from deckgen.errors import DeckgenError, Problem
from deckgen.pipeline.reporter import Reporter

_MOST_KEPT = 12
_GLANCE_SECONDS, _PARTING_SECONDS = 0.02, 3
_UNWATCHED_SECONDS = 5  # a page that is open asks several times a second
OWN_FAULT = Problem(
    "deckgen has run into a fault of its own",
    "Undo your last change. The terminal has the details, for a bug report.",
)


class _Cancelled(Exception):
    pass


class Job(Reporter):
    def __init__(self) -> None:
        super().__init__()
        self.id = secrets.token_hex(8)
        self.progress = ("Waiting to start", 0, 1)
        self.result: dict[str, Any] | None = None
        self.problems: tuple[Problem, ...] = ()
        self.cancelled = False
        self.finished = threading.Event()
        self.asked_for_at = time.monotonic()

    @property
    def is_wanted(self) -> bool:
        """A tab that crashes or is killed cannot cancel its job. It only stops asking for it."""
        return not self.cancelled and time.monotonic() - self.asked_for_at < _UNWATCHED_SECONDS

    def show_progress(self, stage: str, done: int, total: int) -> None:
        if self.cancelled:
            raise _Cancelled
        self.progress = (stage, done, total)

    def run(self, work: Callable[[Reporter], dict[str, Any]], earlier: Sequence[Job]) -> None:
        """Nothing waits for a job that is no longer wanted, since its end may be far off."""
        try:
            for job in earlier:
                while job.is_wanted and not (self.cancelled or job.finished.wait(_GLANCE_SECONDS)):
                    pass
            self.stage("Starting")
            self.result = work(self)
        except _Cancelled:
            pass
        except DeckgenError as error:
            self.problems = error.problems
        except Exception:
            logging.getLogger("deckgen").exception("A job failed")
            self.problems = (OWN_FAULT,)
        finally:
            self.finished.set()


class Jobs:
    def __init__(self) -> None:
        self._kept: dict[str, Job] = {}
        self._lock = threading.Lock()

    def start(self, work: Callable[[Reporter], dict[str, Any]]) -> Job:
        job = Job()
        with self._lock:
            over = [old.id for old in self._kept.values() if old.finished.is_set()]
            for job_id in over[:-_MOST_KEPT]:
                del self._kept[job_id]
            earlier = self._unfinished()
            self._kept[job.id] = job
        threading.Thread(target=job.run, args=[work, earlier], daemon=True).start()
        return job

    def find(self, job_id: str) -> Job | None:
        if job := self._kept.get(job_id):
            job.asked_for_at = time.monotonic()
        return job

    def close(self) -> None:
        """Gives a build the moment that it needs to end its processes and tidy up."""
        for job in self._unfinished():
            job.cancelled = True
        deadline = time.monotonic() + _PARTING_SECONDS
        for job in self._unfinished():
            job.finished.wait(deadline - time.monotonic())

    def _unfinished(self) -> list[Job]:
        return [job for job in list(self._kept.values()) if not job.finished.is_set()]
