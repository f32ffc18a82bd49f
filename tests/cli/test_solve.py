import json

import pytest
from click.testing import CliRunner

from deckgen.cli import cli
from deckgen.cli.solve import command
from deckgen.sprouts.game.region import SURFACES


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
    for spots in ("1000000", "1000000000"):
        assert "does not know who wins" in solve(spots)
    answer = json.loads(solve("45", "--json"))
    assert (answer["winner"], answer["method"]) == (None, "unknown")


@pytest.mark.parametrize("arguments", [["0"], ["three"], [], ["3", "--surface", "sphere"]])
def test_bad_input_exits_with_2(arguments):
    assert CliRunner().invoke(command, arguments).exit_code == 2


def test_a_position_in_words():
    assert solve("3", "--moves", "1(4)1[2] 2(5)4").splitlines() == [
        "3 spots on the plane, normal play, after 2 moves: the first player wins.",
        "  Method              computed",
        "  To move             the first player",
        "  Winning moves       1(6)2  1(6)3  1(6)5  2(6)2  2(6)5  3(6)3",
        "  Nimber              1",
        "  Play goes on for    4 to 5 moves",
    ]


def test_the_winner_counts_from_the_start_and_the_nimber_is_the_positions():
    answer = json.loads(solve("3", "--moves", "A(D)A[B]", "--json"))
    assert (answer["winner"], answer["to_move"], answer["nimber"]) == ("first", "second", 0)
    assert answer["winning_moves"] == []
    assert len(answer["replies"]) == 8
    for exchange in answer["replies"]:
        moves = "A(D)A[B] {move} {reply}".format(**exchange)
        assert json.loads(solve("3", "--moves", moves, "--json"))["nimber"] == 0


@pytest.mark.parametrize(("flags", "winner"), [([], "second"), (["--misere"], "first")])
def test_a_finished_game(flags, winner):
    said = solve("1", "--moves", "1(2)1 1(3)2", *flags)
    assert f"the {winner} player wins" in said and "the game is over" in said


def test_a_published_game_ends_as_published():
    game = "8+ 1(9)2 1(10)1[3,4] 3(11)10 2(12)5 5(13)5 6(14)6[7,8] 7(15)8 6(16@2)14 II"
    assert json.loads(solve("8", "--moves", game, "--json"))["winner"] == "second"


@pytest.mark.parametrize(("surface", "moves"), [("plane", 2), ("torus", 4)])
def test_a_lost_start_has_a_reply_to_each_different_move(surface, moves):
    assert len(json.loads(solve("2", "--surface", surface, "--json"))["replies"]) == moves
    assert solve("2", "--surface", surface).count("->") == moves


@pytest.mark.parametrize(
    ("name", "mark"), [("a.svg", b"<svg"), ("a.PNG", b"PNG"), ("a.pdf", b"%PDF")]
)
def test_the_position_is_drawn_but_never_over_a_file(tmp_path, name, mark):
    arguments = ["3", "--moves", "1(4)1[2]", "--draw", str(tmp_path / name)]
    solve(*arguments)
    assert mark in (tmp_path / name).read_bytes()[:200]
    (tmp_path / name).write_text("mine")
    assert CliRunner().invoke(cli, ["solve", *arguments]).exit_code == 2
    assert (tmp_path / name).read_text() == "mine"


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["3", "--moves", "1(4)1[2] 2(5)3"], "share no region"),
        (["3", "--moves", "1(4)2", "--surface", "torus"], "only on the plane"),
        (["1000000", "--moves", "1(4)2"], "99 or fewer"),
        (["3", "--draw", "game.gif"], ".svg, .png or .pdf"),
    ],
)
def test_a_position_that_cannot_be_solved_says_why(arguments, why):
    result = CliRunner().invoke(cli, ["solve", *arguments])
    assert result.exit_code == 2 and why in result.output
