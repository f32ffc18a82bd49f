import pytest

from deckgen.errors import DeckgenError
from deckgen.sprouts.game import Position
from deckgen.sprouts.game.joined import joined_start
from deckgen.sprouts.game.score import read_score
from deckgen.sprouts.solver import QUICK, THOROUGH, Answer, Solver
from deckgen.sprouts.solver.starts import Opening, opening_of

# Applegate, Jacobson and Sleator 1991, and OEIS A164950. W: the first player wins.
NORMAL = "LLWWWLLLWWW"
MISERE = "WLLLWWLLLWWWLLLWWWLL"
WINNER = {"W": "first", "L": "second"}


def solve_start(spots, misere=False, surface="plane", budget=QUICK, variant="sprouts", **options):
    return Solver(budget, **options).solve(Position.start(spots, surface, variant), misere)


@pytest.mark.parametrize(("surface", "most"), [("plane", 7), ("torus", 5)])
def test_normal_play_matches_the_tables(surface, most):
    for spots, letter in enumerate(NORMAL[:most], 1):
        answer = solve_start(spots, surface=surface)
        assert (answer.winner, answer.method) == (WINNER[letter], "computed")
        assert answer.nimber == (letter == "W")


def test_misere_play_matches_the_table():
    for spots, letter in enumerate(MISERE[:6], 1):
        answer = solve_start(spots, misere=True)
        assert (answer.winner, answer.method, answer.nimber) == (WINNER[letter], "computed", None)


@pytest.mark.parametrize(("misere", "table"), [(False, NORMAL), (True, MISERE)])
def test_out_of_steps_a_published_result_is_marked_as_such(misere, table):
    for spots, letter in enumerate(table, 1):
        answer = solve_start(spots, misere, budget=0)
        assert answer == Answer(WINNER[letter], "published", source=answer.source)
        assert answer.source


@pytest.mark.parametrize(
    "question",
    [
        (45, False),
        (46, False),
        (48, False),
        (21, True),
        (1000, False),
        (20, False, "torus"),
        (9, False, "klein", 100),
    ],
)
def test_the_conjecture_is_never_given_as_a_fact(question):
    assert solve_start(*question) == Answer(None, "unknown")


@pytest.mark.parametrize("spots", [47, 53])
def test_two_larger_starts_have_been_published(spots):
    assert solve_start(spots) == Answer("first", "published", source="Lemoine and Viennot, 2011")


def test_published_results_are_not_lent_to_other_games():
    assert Solver(0).solve(joined_start(4, [(0, 1)])) == Answer()
    assert solve_start(4, budget=0, variant="brussels") == Answer()


@pytest.mark.parametrize("surface", ["klein", "projective"])
def test_one_sided_surfaces_change_the_winner_and_say_whose_result_it_is(surface):
    answer = solve_start(2, surface=surface)
    assert (answer.winner, answer.own_result) == ("first", True)
    assert not solve_start(2).own_result


@pytest.mark.parametrize(("spots", "misere"), [(3, False), (4, False), (5, False), (5, True)])
def test_the_first_move_offered_wins(spots, misere):
    answer = solve_start(spots, misere)
    start = Position.start(spots)
    assert answer.move in start.moves()
    assert Solver().winner(start.play(answer.move), misere) == "second"
    assert answer.opening == opening_of(start, answer.move)


@pytest.mark.parametrize(
    ("surface", "loops", "others"),
    [
        ("plane", 2, []),
        ("torus", 4, [Opening("handle")]),
        ("projective", 4, [Opening("crosscap")]),
        ("klein", 4, [Opening("handle"), Opening("crosscap"), Opening("band"), Opening("band", 1)]),
    ],
)
def test_every_opening_from_four_spots_has_a_description(surface, loops, others):
    start = Position.start(4, surface)
    expected = {Opening("join"), *(Opening("loop", enclosed) for enclosed in range(loops)), *others}
    assert {opening_of(start, move) for move in start.moves()} == expected


@pytest.mark.parametrize("surface", ["plane", "torus"])
def test_brussels_without_cross_caps_is_decided_by_parity(surface):
    for crosses in (1, 2, 3, 12):
        normal, misere = (
            solve_start(crosses, m, surface, variant="brussels") for m in (False, True)
        )
        assert (normal.winner, misere.winner)[:: 1 if crosses % 2 else -1] == ("first", "second")


@pytest.mark.parametrize("misere", [False, True])
def test_the_first_player_picks_the_parity_of_brussels_on_the_projective_plane(misere):
    for crosses in range(1, 6):
        assert solve_start(crosses, misere, "projective", variant="brussels").winner == "first"


@pytest.mark.parametrize(
    ("surface", "longest"), [("plane", 18), ("torus", 20), ("projective", 19), ("klein", 20)]
)
def test_brussels_lengths(surface, longest):
    assert Solver().lengths(Position.start(4, surface, "brussels")) == (18, longest)


def test_every_question_stops_at_its_budget():
    solver, position = Solver(200), joined_start(12, [(0, 1), (1, 2), (3, 4), (5, 6), (7, 8)])
    assert solver.winner(position) is solver.winner(position, misere=True) is None
    assert solver.solve(position).nimber is solver.winning_moves(position) is None
    assert solver.lengths(position).shortest is None
    assert solver.steps <= 6 * 200


def test_an_interrupted_search_keeps_only_what_it_proved():
    solver, start = Solver(300), Position.start(5)
    answers = [solver.solve(start).nimber for _ in range(60)]
    assert answers[0] is None
    assert set(answers) == {None, 1}


def test_steps_do_not_depend_on_what_other_solvers_have_done():
    first, second = Solver(), Solver()
    assert first.solve(Position.start(5)) == second.solve(Position.start(5))
    assert first.steps == second.steps


def test_progress_is_reported_and_can_cancel():
    reports = []

    def on_progress(done, total):
        reports.append((done, total))
        if len(reports) == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        solve_start(11, budget=THOROUGH, on_progress=on_progress)
    assert 0 < reports[0][0] < reports[1][0] < reports[1][1] == THOROUGH


def test_an_unknown_surface_is_refused_however_many_spots():
    with pytest.raises(DeckgenError, match="no surface called `sphere`"):
        solve_start(1000, surface="sphere")


def test_a_position_far_out_of_reach_takes_next_to_no_steps():
    solver = Solver(THOROUGH)
    assert solver.solve(read_score("1(41)2", 40).position) == Answer()
    assert solver.steps < THOROUGH / 100
