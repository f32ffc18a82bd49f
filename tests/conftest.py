import functools
import gc
import os

import pytest
import resvg_py
from click.testing import CliRunner

from deckgen.workers import collect_seldom

# The tests fill every core themselves, and NumPy's idle threads would spin against them.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
collect_seldom()


@pytest.hookimpl(tryfirst=True)  # before `-m` chooses
def pytest_collection_modifyitems(items):
    """Marks as slow each case that `slow_unless(parameter=a value or a list of them)` omits."""
    for item in items:
        for mark in item.iter_markers("slow_unless"):
            for name, quick in mark.kwargs.items():
                if item.callspec.params[name] not in (quick if type(quick) is list else [quick]):
                    item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    """The tests and their modules last to the end, so the collector need not look at them again."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def shared_renderings():
    """Many builds draw the same art. Text also depends on font files, so it is drawn each time."""
    render = resvg_py.svg_to_bytes
    shared = functools.cache(render)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            resvg_py,
            "svg_to_bytes",
            lambda **given: (shared if given.get("skip_system_fonts") else render)(**given),
        )
        yield


@pytest.fixture
def deckgen_cli(tmp_path, monkeypatch):
    """Runs the command line in an empty folder."""
    from deckgen.cli import cli

    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(cli, arguments, catch_exceptions=False)
