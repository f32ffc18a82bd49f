import os

import pytest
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


@pytest.fixture
def deckgen_cli(tmp_path, monkeypatch):
    """Runs the command line in an empty folder."""
    from deckgen.cli import cli

    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(cli, arguments, catch_exceptions=False)
