import subprocess
import sys

import pytest

from deckgen.packing import LayoutOptions, pack_deck, workers
from tests.packing.ink import OUTLINES, PLANE_13, SHAPES


def pack(**keywords):
    return pack_deck(PLANE_13, OUTLINES, SHAPES["circle"], LayoutOptions(), **keywords)


@pytest.fixture(scope="module")
def packed_here():
    return pack()


@pytest.fixture
def children(packed_here, monkeypatch):
    started, start = [], workers._start_child

    def start_and_note():
        started.append(start())
        return started[-1]

    monkeypatch.setattr(workers, "worker_count", lambda deck: 2)
    monkeypatch.setattr(workers, "_start_child", start_and_note)
    return started


def test_workers_give_the_same_layout(packed_here, children, monkeypatch):
    monkeypatch.delattr(workers, "pack_batch")  # so it cannot have been packed here
    assert pack() == packed_here
    assert [child.poll() is not None for child in children] == [True, True]


def test_cancelling_ends_the_workers(children):
    def cancel(done, total):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        pack(on_progress=cancel)
    assert [child.poll() is not None for child in children] == [True, True]


def test_the_work_is_done_here_when_no_worker_starts(packed_here, children, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
    assert pack() == packed_here


def test_the_work_is_done_here_when_a_worker_dies(packed_here, children, monkeypatch):
    def start_dud():
        command = [sys.executable, "-c", "print('hello')"]
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    monkeypatch.setattr(workers, "_start_child", start_dud)
    assert pack() == packed_here
