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


@pytest.mark.parametrize(
    "faulty", ["perro,can", "llevar," + "long " * 20, "gone.png,gone", ",".join("abcdefghijklm")]
)
@pytest.mark.parametrize("line", [2, 8])
def test_a_row_that_cannot_be_used_is_passed_over(choose, faulty, line):
    rows = ROWS.splitlines()
    rows.insert(line - 1, faulty)
    _, names, reporter = choose("a.csv", a_csv="\n".join(rows))
    (passed_over,) = reporter.warnings
    assert names == WORDS and f"line {line}: " in passed_over
    _, names, reporter = choose("a.csv", *offers_of(reporter))
    assert names == WORDS and not reporter.warnings


def test_a_row_that_is_passed_over_frees_its_other_word(choose):
    assert choose("a.csv", a_csv=ROWS + "can,orrepx\ncan,hound")[1] == [*WORDS, "can"]


@pytest.mark.parametrize(
    ("design", "rows"),
    [("{cards: 7}", ROWS.replace("rana,", "gato,")), ("auto", ROWS.partition("lobo")[0] * 3)],
)
def test_a_list_with_too_few_other_rows_is_refused(choose, design, rows):
    assert "comes twice" in refusal(choose, f"a.csv\ndesign: {design}", a_csv=rows).what


def test_a_workbooks_error_counts_only_where_it_would_print(choose, tmp_path):
    book = openpyxl.Workbook()
    for word in [*WORDS, "#REF!"]:
        book.active.append([word, "#N/A"])
    book.save(tmp_path / "a.xlsx")
    assert choose("{list: a.xlsx, use: 1}")[1] == WORDS
    assert "B1" in refusal(choose, "{list: a.xlsx, use: [1, 2]}").what


def test_chosen_columns_that_cannot_be_used_get_one_error_whose_offer_keeps_the_meanings(choose):
    rows = "".join(f"set {n // 9},{WORDS[n % 7]}{n},{n}x{WORDS[n % 7][::-1]}\n" for n in range(18))
    entry = "{list: a.csv, use: [Set, Word, Meaning]}"
    problem = refusal(choose, entry, a_csv="Set,Word,Meaning\n" + rows)
    assert "`Set`" in problem.what and "2 `Word`" in problem.cure and "read as" in problem.cure
    (offer,) = problem.offers
    assert [face.name for face in choose(entry, offer)[0].sources[0].faces] == ["perro0", "0xorrep"]


def test_one_cause_gives_one_error(choose):
    missing = "\n".join(f"{word}.png" for word in WORDS)
    assert "`line 7`" in refusal(choose, "a.txt", a_txt=missing).cure
    pairs = [(word, Problem(f"no glyph in {word}", "Give a font.")) for word in WORDS]
    (problem,) = one_for_each_cure(pairs)
    assert "`rana`" in problem.cure


@pytest.mark.parametrize("entries", ["[a.txt, b.txt]", "[{list: a.txt}, {list: b.txt}]"])
def test_an_offer_changes_only_its_own_list(choose, entries):
    remark = "\nplease learn these by Friday"
    files = {"a_txt": "cat\ndog\nhen" + remark, "b_txt": "sun\nsea\nsky\nfog" + remark + " too"}
    _, before, reporter = choose(entries, **files)
    _, after, reporter = choose(entries, offers_of(reporter)[0])
    assert after == before[:3] + before[4:]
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


def test_a_folders_copy_of_a_picture_is_passed_over(choose, folder):
    (folder / "1 copy.png").write_bytes((folder / "1.png").read_bytes())
    _, names, reporter = choose("p/")
    assert len(names) == 7 and "are the same picture" in reporter.warnings[0]
