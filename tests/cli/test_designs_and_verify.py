import json

import pytest
from click.testing import CliRunner

from deckgen.cli import cli
from deckgen.design.catalogue import CATALOGUE
from tests.design.decks import word_deck


def run(*arguments):
    return CliRunner().invoke(cli, [str(argument) for argument in arguments])


def listing(tmp_path, deck):
    path = tmp_path / "deck.csv"
    path.write_text("\n".join(map(",".join, deck)), encoding="utf-8")
    return path


def test_designs_lists_every_deck():
    first_words = [line.split()[0] for line in run("designs").stdout.splitlines() if line]
    assert {entry.name for entry in CATALOGUE} <= set(first_words)


@pytest.mark.parametrize(
    ("option", "value", "fits"),
    [
        ("--symbols", 40, lambda entry: entry.symbols <= 40),
        ("--per-card", 6, lambda entry: entry.per_card == 6),
        ("--flip", 3, lambda entry: entry.flip == 3),
        ("--shared", 2, lambda entry: entry.shared == 2),
    ],
)
def test_designs_filters(option, value, fits):
    designs = json.loads(run("designs", option, value, "--json").stdout)["designs"]
    assert {design["name"] for design in designs} == {e.name for e in filter(fits, CATALOGUE)}


def test_designs_says_what_some_pictures_are_enough_for():
    output = run("designs", "--symbols", 30).stdout
    assert "design: auto  # 25 cards, 30 symbols, 6 a card" in output
    assert "1 more picture gives 31 cards" in output
    assert json.loads(run("designs", "--symbols", 30, "--json").stdout)["auto"]["cards"] == 25


def test_designs_explains_what_is_not_there():
    assert "no plane of order 6" in run("designs", "--per-card", 7).stdout
    result = run("designs", "--flip", 3, "--shared", 1, "--per-card", 8)
    assert result.exit_code == 2 and "impossible" in result.stderr and "design: " in result.stderr


def test_verify_passes_a_good_deck_and_lists_its_missing_card(tmp_path):
    path = listing(tmp_path, word_deck()[:-1])
    result = run("verify", path)
    assert result.exit_code == 0
    assert "66 pairs checked: each shares exactly 1 symbol" in result.stdout
    assert "1 more card would complete it" in result.stdout
    report = json.loads(run("verify", path, "--json").stdout)
    assert [report[key] for key in ("valid", "cards", "symbols", "problems")] == [True, 12, 13, []]
    assert [sorted(card) for card in report["missing_cards"]] == [sorted(word_deck()[-1])]


def test_verify_exits_1_for_a_broken_deck(tmp_path):
    path = listing(tmp_path, [*word_deck(), word_deck()[0]])
    result = run("verify", path)
    assert result.exit_code == 1 and f"{path}:14: card 14 is a repeat of card 1" in result.stdout
    result = run("verify", path, "--json")
    assert result.exit_code == 1 and len(json.loads(result.stdout)["problems"]) == 1


def test_verify_exits_2_for_a_file_that_it_cannot_read(tmp_path):
    result = run("verify", tmp_path / "none.csv")
    assert (result.exit_code, result.stdout) == (2, "") and "no such file" in result.stderr
