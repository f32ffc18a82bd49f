import pypdfium2
from click.testing import CliRunner

from deckgen.artwork.reading.sets import bundled_sets
from deckgen.cli import cli
from tests.artwork.helpers import library_files, zipped


def run(*arguments):
    return CliRunner().invoke(cli, ["symbols", *map(str, arguments)])


def test_it_lists_the_sets_and_their_symbols():
    assert [line.split()[0] for line in run().stdout.splitlines()] == list(bundled_sets())
    assert run("twin").stdout.split()[:4] == ["1", "yin", "2", "yang"]


def test_a_typo_gets_a_suggestion():
    result = run("animal")
    assert (result.exit_code, "Did you mean `animals`?" in result.stderr) == (2, True)


def test_a_contact_sheet_names_every_symbol_and_can_be_written_again(tmp_path):
    assert [run("twin", "-o", tmp_path).exit_code for _ in range(2)] == [0, 0]
    (file,) = tmp_path.iterdir()
    text = pypdfium2.PdfDocument(file.read_bytes())[0].get_textpage().get_text_range()
    assert all(name in text for name in bundled_sets()["twin"].symbols)


def test_a_contact_sheet_never_replaces_another_file(tmp_path):
    (file := tmp_path / "mine.pdf").write_bytes(b"mine")
    assert (run("twin", "-o", file).exit_code, file.read_bytes()) == (2, b"mine")


def test_find_shows_the_picture_that_a_word_would_get():
    assert run("--find", "le chien").stdout.split()[:4] == ["🐶", "fr", "le", "chien"]
    assert "no picture has `qqq`" in run("--find", "qqq").stderr


def test_find_searches_a_library_too(tmp_path):
    library = zipped(tmp_path / "art.zip", library_files("swim_,_to", "swimming_cap", "dog"))
    lines = run("--find", "swim", "--in", library).output.splitlines()
    assert lines[0].startswith(f"{library.as_posix()}/set/swim_,_to.svg")
    assert any("swimming_cap.svg" in line for line in lines)
