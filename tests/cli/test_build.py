import os
import signal
import subprocess
import sys
from itertools import takewhile
from pathlib import Path

import pytest

SMALL = "design: {name: dobble, per_card: 3}\nlayout: {effort: draft}\n"
DECKGEN = [sys.executable, "-m", "deckgen"]


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in Path(folder).rglob("*") if p.is_file()}


def test_a_build_reports_its_check_and_its_files(deckgen_cli):
    Path("both.yaml").write_text(SMALL + "worksheets: [{type: sprouts, spots: 2}]\n")
    result = deckgen_cli("build", "both.yaml", "--set", "print.paper=letter")
    assert (result.exit_code, result.stderr) == (0, "")
    assert "21 pairs checked: each shares exactly 1 symbol" in result.stdout
    for name in ("cards.pdf", "guide.pdf", "worksheets.pdf", "answers.pdf", "svg"):
        assert Path(f"output/both-{name}").exists()
        assert result.stdout.count(f"both-{name}") == 1
    assert deckgen_cli("build", "both.yaml", "--quiet").output == ""


def test_problems_of_every_stage_come_together_and_nothing_is_touched(deckgen_cli):
    Path("my.yaml").write_text(SMALL)
    deckgen_cli("build", "my.yaml")
    before = contents("output")
    Path("my.yaml").write_text("titel: x\nsymbols: no-such-folder/\ncard:\n  size: 300mm\n")
    result = deckgen_cli("build", "twin", "my.yaml")
    assert result.exit_code == 2
    places = [line.split()[0] for line in result.stderr.splitlines() if not line.startswith(" ")]
    assert places == ["my.yaml:1:", "my.yaml:2:", "my.yaml:4:"]
    assert contents("output") == before


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["dobble", "-o", "taken/out"], "`taken` is a file"),
        (["dobble", "--format", "pfd"], "Did you mean `pdf`?"),
        (["dobble", "--set", "card.size"], "KEY=VALUE"),
        (["dobble", "--set", "symbols=[a, b, c, d, e, f, g, h]"], "needs 57 symbols"),
        (["dobble", "--set", "language=xx"], "cannot print in `xx`"),
        (["dobble", "--set", "title=ሀ"], "U+1200"),
        (["dobble", "dobble.yaml"], "would both write"),
    ],
)
def test_bad_input_exits_2(deckgen_cli, arguments, words):
    Path("taken").touch()
    Path("dobble.yaml").write_text(SMALL)
    result = deckgen_cli("build", *arguments)
    assert result.exit_code == 2
    assert words in result.stderr
    assert not Path("output").exists()


def test_new_writes_a_spec_that_checks_and_never_replaces_one(deckgen_cli):
    assert deckgen_cli("new").exit_code == 0
    result = deckgen_cli("check", "my-deck.yaml")
    assert result.exit_code == 0
    assert "31 cards" in result.stdout
    assert os.listdir() == ["my-deck.yaml"]
    assert "already exists" in deckgen_cli("new", "twin", "-o", "my-deck.yaml").stderr


@pytest.mark.slow
def test_the_same_spec_gives_the_same_bytes_in_another_process(tmp_path):
    sheets = "worksheets: [find-the-match, {type: sprouts, spots: 2, joined: random}]\n"
    (tmp_path / "my.yaml").write_text(SMALL + sheets + "print: {backs: pattern, dpi: 72}\n")
    for run in "12":
        command = [*DECKGEN, "build", "my.yaml", "-o", run, "--format", "pdf,svg,png"]
        subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONHASHSEED": run}, check=True)
    assert contents(tmp_path / "1") == contents(tmp_path / "2") != {}


def test_help_loads_no_numeric_library():
    command = [sys.executable, "-X", "importtime", "-m", "deckgen", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "click" in loaded
    assert not loaded & {"numpy", "scipy", "PIL", "reportlab", "pydantic", "flask"}
    assert "deckgen build dobble" in result.stdout


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="sends SIGINT")
def test_watch_survives_errors_and_ends_quietly(tmp_path):
    spec, words = tmp_path / "my.yaml", tmp_path / "words.txt"
    spec.write_text("symbols: words.txt\nlayout: {effort: draft}\n")
    words.write_text("\n".join("abcdefg"))
    command = [*DECKGEN, "build", "my.yaml", "--watch", "--quiet", "-o", "."]

    def said_until_watching():
        return "".join(takewhile(lambda line: not line.startswith("Watching"), process.stderr))

    def start():  # a test runner in the background ignores SIGINT, and children inherit that
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.alarm(120)

    with subprocess.Popen(
        command, cwd=tmp_path, stderr=subprocess.PIPE, text=True, preexec_fn=start
    ) as process:
        try:
            said_until_watching()
            words.unlink()
            assert "my.yaml:1:" in said_until_watching()
            words.write_text("\n".join([*"abcdef", "changed"]))
            said_until_watching()
            assert "changed" in (tmp_path / "my.json").read_text()
        finally:
            process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, "")


@pytest.mark.slow
def test_a_boxed_set_whose_record_is_cut_short_is_built_again_with_move_aside(deckgen_cli):
    Path("box.yaml").write_text(SMALL + "decks: [{symbols: animals}, {symbols: shapes}]\n")
    build = ("build", "box.yaml", "--format", "pdf")
    deckgen_cli(*build)
    whole = contents("output")
    Path("output/box.json").write_bytes(b'{"form')
    Path("output/box-1.json").write_bytes(b"edited")
    assert "--move-aside" in deckgen_cli(*build).stderr
    assert "box-1 (kept 1).json" in deckgen_cli(*build, "--move-aside").stdout
    kept = {Path("box (kept 1).json"): b'{"form', Path("box-1 (kept 1).json"): b"edited"}
    assert contents("output") == whole | kept


@pytest.mark.slow
def test_what_is_sent_to_a_file_is_utf8_whatever_the_code_page():
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    written = subprocess.check_output([*DECKGEN, "new", "vocabulary", "-o", "-"], env=env)
    template = Path(__file__).parents[2] / "designs/vocabulary.yaml"
    assert written.decode().splitlines() == template.read_text("utf-8").splitlines()
    assert "🐶" in subprocess.check_output([*DECKGEN, "symbols", "--find", "dog"], env=env).decode()
