"""Serves the page on this computer alone, unless it is being served already."""

import logging
import socket
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import waitress
from filelock import FileLock, Timeout

from deckgen.errors import DeckgenError, Problem
from deckgen.web.app import create_app
from deckgen.web.jobs import Jobs
from deckgen.web.limits import MAX_REQUEST_BYTES
from deckgen.web.storage.store import Store

_LOOPBACK = "127.0.0.1"
_USUAL_PORT = 8357
_ANY_PORT = 0


def serve(home: Path, port: int | None, announce: Callable[[str, bool], None]) -> None:
    """Runs until Quit or Ctrl-C. With no `port`, on the usual one or any free one.

    `announce` is given the page's address, and whether an earlier start is serving it, in which
    case this returns at once.
    """
    with ExitStack() as stack:
        try:
            home.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(home / "starting.lock"):  # two clicks can come at the same moment
                earlier = _earlier_address(home, stack)
                if earlier and (port is None or earlier == _address(port)):
                    listener = None
                else:
                    store = Store(home)
                    listener = _listen(port)
                    address = _address(listener.getsockname()[1])
                    (home / "address.txt").write_text(earlier or address, encoding="utf-8")
        except OSError as error:
            what = f"the page's work cannot be kept here ({error.strerror})"
            cure = "Set DECKGEN_HOME to a folder that you can write to."
            raise DeckgenError(Problem(what, cure, str(home))) from None
        if listener is None:
            announce(earlier, True)
        else:
            announce(address, False)
            _answer(listener, store)


def _earlier_address(home: Path, stack: ExitStack) -> str:
    """Empty if this is the first. The system frees a lock however its holder ends."""
    try:
        stack.enter_context(FileLock(home / "running.lock", blocking=False))
    except Timeout:
        return (home / "address.txt").read_text(encoding="utf-8")
    return ""


def _address(port: int) -> str:
    return f"http://{_LOOPBACK}:{port}/"


def _answer(listener: socket.socket, store: Store) -> None:
    # A page of thumbnails always makes a queue, which is nothing to warn of.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    quitting = threading.Event()
    with closing(Jobs()) as jobs:
        server = waitress.create_server(
            create_app(store, jobs, quitting.set),
            sockets=[listener],
            threads=8,
            max_request_body_size=MAX_REQUEST_BYTES,
            ident="deckgen",
        )
        threading.Thread(target=server.run, daemon=True).start()
        with suppress(KeyboardInterrupt):
            while not quitting.wait(0.5):  # Windows sees Ctrl-C only between waits
                pass


def _listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server((_LOOPBACK, _USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(_ANY_PORT)
        what = f"port {port} cannot be used ({str(error.strerror).partition(' (')[0].lower()})"
        cure = "Choose another, or leave out --port to take any that is free."
        raise DeckgenError(Problem(what, cure, "--port")) from None
