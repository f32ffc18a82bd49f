import pytest
from click.testing import CliRunner


@pytest.fixture
def deckgen_cli(tmp_path, monkeypatch):
    """Runs the command line in an empty folder."""
    from deckgen.cli import cli

    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(cli, arguments, catch_exceptions=False)
