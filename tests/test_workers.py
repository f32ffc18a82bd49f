import os
import subprocess
import sys
import time

import pytest

from deckgen import workers

HERE = os.getpid()


def square(number, tick):
    print("noise", flush=True)
    time.sleep(0.3 if number == 0 else 0)  # so that the first is not the first to finish
    tick()
    return number * number, os.getpid()


def endless(item, tick):
    while True:
        tick()
        time.sleep(0.01)


def die_elsewhere(home, tick):
    if os.getpid() != home:
        os._exit(1)
    return "done"


def reciprocal(number, tick):
    return 1 / number


@pytest.fixture
def children(monkeypatch):
    started, start = [], workers._start_child

    def start_and_note():
        started.append(start())
        return started[-1]

    monkeypatch.setattr(workers, "cores", lambda: 2)
    monkeypatch.setattr(workers, "_start_child", start_and_note)
    yield started
    assert all(child.poll() is not None for child in started)


def test_results_come_in_order_from_this_process_and_another(children):
    ticks = []
    squares, places = zip(*workers.each(square, range(5), on_tick=ticks.append), strict=True)
    assert squares == (0, 1, 4, 9, 16)
    assert set(places) == {HERE, children[0].pid}
    assert sorted(ticks) == [0, 1, 2, 3, 4]


def test_a_small_job_starts_no_worker(children):
    assert list(workers.each(square, [1, 2], most=1)) == [(1, HERE), (4, HERE)]
    assert not children


def test_cancelling_ends_busy_workers(children):
    def cancel(item):
        if item == 0:  # the child's, which is heard while this process is busy with its own
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        list(workers.each(endless, range(4), on_tick=cancel))
    assert len(children) == 1


@pytest.mark.parametrize("numbers", [[0, 2], [2, 0]])
def test_an_error_in_either_process_is_raised_here(children, numbers):
    with pytest.raises(ZeroDivisionError):
        list(workers.each(reciprocal, numbers))


def test_the_work_is_done_here_when_the_workers_die(children):
    assert list(workers.each(die_elsewhere, [HERE] * 4)) == ["done"] * 4


def test_the_work_is_done_here_when_no_worker_starts(children, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
    assert list(workers.each(square, [1, 2])) == [(1, HERE), (4, HERE)]


def run_script(folder, before=""):
    """What a script with no `__main__` guard prints when it asks where its work was done."""
    (folder / "job.py").write_text("import os\ndef place(item, tick): return os.getpid()")
    script = folder / "app"
    script.write_text(
        f"#!{sys.executable}\nimport os, sys, job\nfrom deckgen import workers\n"
        f"os.sched_getaffinity = lambda pid: (0, 1)\n{before}\n"
        "print('here' if {os.getpid()} == {*workers.each(job.place, [1, 2])} else 'elsewhere')"
    )
    script.chmod(0o755)
    return subprocess.check_output([sys.executable, script], text=True).split()


def test_the_callers_script_is_not_run_again(tmp_path):
    assert run_script(tmp_path, "open(__file__ + '.log', 'a').write('ran')") == ["elsewhere"]
    assert (tmp_path / "app.log").read_text() == "ran"


@pytest.mark.skipif(os.name == "nt", reason="a script stands in for the app")
@pytest.mark.parametrize(
    ("call", "place"), [("workers.work_if_asked()", "elsewhere"), ("", "here")]
)
def test_a_frozen_app_is_its_own_worker_if_it_offers(tmp_path, call, place):
    assert run_script(tmp_path, f"sys.frozen, sys.executable = True, __file__\n{call}") == [place]


def test_a_kept_worker_helps_with_a_later_small_job(children):
    with workers.kept():
        list(workers.each(square, [1, 2]))
        later = list(workers.each(square, [3, 4], most=1))
    assert later == [(9, children[0].pid), (16, HERE)]
    assert len(children) == 1


def test_a_worker_that_died_or_was_cancelled_is_not_kept(children):
    with workers.kept():
        assert list(workers.each(die_elsewhere, [HERE] * 2)) == ["done"] * 2
        with pytest.raises(ZeroDivisionError):
            list(workers.each(reciprocal, [2, 0]))
        assert list(workers.each(square, [1, 2], most=1)) == [(1, HERE), (4, HERE)]
