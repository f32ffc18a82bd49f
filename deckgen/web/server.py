"""A folder and a port to a server that listens on this computer alone."""

from __future__ import annotations

import logging
import socket
from pathlib import Path

import waitress

from deckgen.errors import DeckgenError, Problem
from deckgen.web.app import create_app
from deckgen.web.jobs import Jobs
from deckgen.web.project_routes import MAX_REQUEST_BYTES
from deckgen.web.store import Store

_LOOPBACK = "127.0.0.1"
_USUAL_PORT = 8357
_ANY_PORT = 0


class Server:
    """Listens from the moment that it is made. With no `port`, the usual one or any free one."""

    def __init__(self, home: Path, port: int | None = None) -> None:
        try:
            store = Store(home)
        except OSError as error:
            what = f"the page's work cannot be kept here ({error.strerror})"
            cure = "Set DECKGEN_HOME to a folder that you can write to."
            raise DeckgenError(Problem(what, cure, str(home))) from None
        listener = _listen([_USUAL_PORT, _ANY_PORT] if port is None else [port])
        self.address = "http://{}:{}/".format(*listener.getsockname())
        self._jobs = Jobs()
        # A page of thumbnails always makes a queue, which is nothing to warn of.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._server = waitress.create_server(
            create_app(store, self._jobs),
            sockets=[listener],
            threads=8,
            max_request_body_size=MAX_REQUEST_BYTES,
            ident="deckgen",
        )

    def run(self) -> None:
        """Until Ctrl-C."""
        try:
            self._server.run()
        finally:
            self._jobs.close()


def _listen(ports: list[int]) -> socket.socket:
    try:
        return socket.create_server((_LOOPBACK, ports[0]))
    except OSError as error:
        if ports[1:]:
            return _listen(ports[1:])
        what = f"port {ports[0]} cannot be used ({str(error.strerror).partition(' (')[0].lower()})"
        cure = "Choose another, or leave out --port to take any that is free."
        raise DeckgenError(Problem(what, cure, "--port")) from None
