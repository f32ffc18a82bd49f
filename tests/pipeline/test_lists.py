"""What a spec's lists, folders and entries come to, once the deck's size is known."""

import shlex

import openpyxl
import pytest
from click.testing import CliRunner

from deckgen.artwork.checks.faults import one_for_each_cure
from deckgen.cli import cli
from deckgen.errors import Problem
from deckgen.pipeline.plan import plan
from deckgen.pipeline.reporter import Reporter
from deckgen.spec.reader import read_spec
from tests.artwork.helpers import photo
from tests.design.decks import refusal

WORDS = ["perro", "gato", "vaca", "pato", "oso", "lobo", "rana"]
ROWS = "".join(f"{word},{word[::-1]}x\n" for word in WORDS)


@pytest.fixture
def choose(tmp_path):
    def choose(symbols, *offers, **files):
        for name, text in files.items():
            (tmp_path / name.replace("_", ".")).write_text(text, encoding="utf-8")
        (tmp_path / "deck.yaml").write_text(f"symbols: {symbols}", encoding="utf-8")
        typed = dict(shlex.split(offer.as_typed)[1].split("=", 1) for offer in offers)
        reporter = Reporter()
        choice = plan(read_spec(tmp_path / "deck.yaml", typed), reporter).decks[0].choice
        return choice, [source.name for source in (*choice.sources, *choice.spares)], reporter

    return choose


def offers_of(reporter):
    return [offer for m in reporter.messages if m.kind == "warning" for offer in m.offers]


@pytest.mark.parametrize("spare", ["perro,can", "llevar," + "long " * 20, "gone.png,gone"])
def test_a_row_that_the_deck_does_not_use_is_only_noted(choose, spare):
    _, names, reporter = choose("a.csv", a_csv=ROWS + spare)
    assert names == WORDS and not reporter.warnings
    assert any("To mend before a bigger deck" in note for note in reporter.notes)
    assert refusal(choose, "a.csv", a_csv=f"{spare}\n{ROWS}").file.endswith("a.csv")


def test_a_workbooks_error_counts_only_where_it_would_print(choose, tmp_path):
    book = openpyxl.Workbook()
    for word in [*WORDS, "#REF!"]:
        book.active.append([word, "#N/A"])
    book.save(tmp_path / "a.xlsx")
    assert choose("{list: a.xlsx, use: 1}")[1] == WORDS
    assert "B1" in refusal(choose, "{list: a.xlsx, use: [1, 2]}").what


@pytest.mark.parametrize("entry", ["a.csv", "{list: a.csv, use: [Set, Word, Level]}"])
def test_a_wide_table_gets_one_error_whose_offer_mends_it(choose, entry):
    rows = "".join(f"{n // 9},word{n},{'hard ' * (20 + n)}\n" for n in range(57))
    problem = refusal(choose, entry, a_csv="Set,Word,Level\n" + rows)
    assert "`Set`" in problem.what and "2 `Word`" in problem.cure and "read as" in problem.cure
    assert choose(entry, problem.offers[0])[1][:2] == ["word0", "word1"]


def test_one_cause_gives_one_error(choose):
    missing = "\n".join(f"{word}.png" for word in WORDS)
    assert "`line 7`" in refusal(choose, "a.txt", a_txt=missing).cure
    pairs = [(word, Problem(f"no glyph in {word}", "Give a font.")) for word in WORDS]
    (problem,) = one_for_each_cure(pairs)
    assert "`rana`" in problem.cure


@pytest.mark.parametrize("entries", ["[a.txt, b.txt]", "[{list: a.txt}, {list: b.txt}]"])
def test_an_offer_changes_only_its_own_list(choose, entries):
    files = {"a_txt": "word\ncat\ndog\nhen", "b_txt": "Words\nsun\nsea\nsky\nfog"}
    _, before, reporter = choose(entries, **files)
    _, after, reporter = choose(entries, offers_of(reporter)[0])
    assert (before[0], after) == ("cat", ["word", *before])
    assert [offer.key.split(".")[1] for offer in offers_of(reporter)] == ["1"]


def test_an_entrys_key_wins_over_the_section(choose):
    spec = "[{list: a.txt, header: false}, b.txt]\nlists: {header: true}"
    _, names, reporter = choose(spec, a_txt="word\ncat\ndog", b_txt="sun\nsea\nsky\nfog\nice")
    assert names == ["word", "cat", "dog", "sea", "sky", "fog", "ice"] and not reporter.warnings


def test_an_unknown_encoding_is_refused(choose):
    assert "no encoding" in refusal(choose, "a.csv\nlists: {encoding: rot13}", a_csv=ROWS).what


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "p").mkdir()
    for number in range(7):
        photo(number, (40, 30)).save(tmp_path / "p" / f"{number}.png")
    return tmp_path / "p"


@pytest.mark.parametrize("entries", ["[p/, {}]", "[{}, p/]"])
@pytest.mark.parametrize(
    "entry", ["{image: p/3.png, focus: top, caption: Ann}", "{faces: [Ann, ./p/3.png]}"]
)
def test_an_entry_takes_the_place_of_its_folders_picture(choose, folder, entries, entry):
    assert choose(entries.format(entry))[1] == ["0", "1", "2", "Ann", "4", "5", "6"]


def test_check_warns_of_what_only_the_pixels_show(folder):
    photo(0, (60, 45)).save(folder / "1.png")
    result = CliRunner().invoke(cli, ["check", str(folder), "--set", "layout.effort=draft"])
    assert "look nearly the same" in result.output and "dpi" in result.output


def test_a_row_of_too_many_cells_blocks_only_a_deck_that_uses_it(choose):
    wide = ",".join("abcdefghijklm") + "\n"
    _, names, reporter = choose("a.csv", a_csv=ROWS + wide)
    assert names == WORDS and any("13 cells" in note for note in reporter.notes)
    assert "13 cells" in refusal(choose, "a.csv", a_csv=wide + ROWS).what
