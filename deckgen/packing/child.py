"""A worker process: pickled batches come in; None for each round, then the cards, go out."""

from __future__ import annotations

import pickle
import sys
from contextlib import suppress

from deckgen.packing.batch import Card, pack_batch


def _send(cards: list[Card] | None = None) -> None:
    pickle.dump(cards, sys.stdout.buffer)
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    with suppress(EOFError):
        while True:
            _send(pack_batch(pickle.load(sys.stdin.buffer), _send))
