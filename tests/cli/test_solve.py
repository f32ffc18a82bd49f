import json

import pytest
from click.testing import CliRunner

from deckgen.cli.solve import command
from deckgen.sprouts.game import SURFACES


def solve(*arguments):
    result = CliRunner().invoke(command, arguments)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_a_computed_answer_in_words():
    assert solve("3").splitlines() == [
        "3 spots on the plane, normal play: the first player wins.",
        "  Method              computed",
        "  Winning first move  a loop from a spot back to itself, round 1 other spot",
        "  Nimber              1",
        "  A game lasts        6 to 8 moves",
    ]


def test_a_computed_answer_in_json():
    assert json.loads(solve("3", "--json")) == {
        "spots": 3,
        "misere": False,
        "surface": "plane",
        "winner": "first",
        "method": "computed",
        "nimber": 1,
        "first_move": {"kind": "loop", "enclosed": 1},
    }


def test_a_nimber_of_nought_is_given_and_misere_has_none():
    assert json.loads(solve("2", "--json"))["nimber"] == 0
    misere = json.loads(solve("3", "--misere", "--json"))
    assert misere["winner"] == "second"
    assert "nimber" not in misere


@pytest.mark.parametrize("surface", SURFACES)
def test_answers_on_surfaces_say_that_they_are_our_own(surface):
    for form in ([], ["--json"]):
        said = solve("2", "--surface", surface.upper(), *form)
        assert ("own computation" in said) == (surface != "plane")


def test_a_published_answer_names_its_source():
    assert "a published result, not computed here (Lemoine and Viennot, 2011)" in solve("40")
    answer = json.loads(solve("40", "--json"))
    assert (answer["winner"], answer["method"]) == ("first", "published")
    assert "nimber" not in answer


def test_past_everything_known_it_says_so():
    assert "does not know who wins" in solve("1000000")
    answer = json.loads(solve("45", "--json"))
    assert (answer["winner"], answer["method"]) == (None, "unknown")


@pytest.mark.parametrize("arguments", [["0"], ["three"], [], ["3", "--surface", "sphere"]])
def test_bad_input_exits_with_2(arguments):
    assert CliRunner().invoke(command, arguments).exit_code == 2
