"""No pupil meets a board or a puzzle twice, and the bundled lesson gives nothing away."""

import pytest
import yaml

from deckgen.files import bundled
from deckgen.pages.frame import PageContext
from deckgen.sprouts.drawing.reading import read_position
from deckgen.sprouts.game import Position
from deckgen.sprouts.solver.notation import lands_of
from deckgen.text import load_language
from deckgen.worksheets.handouts import make_handouts
from deckgen.worksheets.sprouts.repeats import Printed
from tests.sample_decks import A4
from tests.worksheets.sprouts.making import diagram_of, made, sheet_of, words


def pictures(*entries):
    context = PageContext(A4, load_language("en"))
    handouts = make_handouts(list(map(sheet_of, entries)), None, context, lambda _: lambda *_: None)
    return [each for r in handouts.records for each in r.get("puzzles") or r["boards"]]


def games(shown):
    return [lands_of(read_position(diagram_of(picture))) for picture in shown]


@pytest.mark.slow
def test_two_entries_share_no_puzzle():
    assert len(set(games(pictures(*["type: sprouts-puzzles, level: easy"] * 2)))) == 8


def test_entries_share_no_pre_connected_start_until_all_are_used():
    # Two lines on four spots make a chain or two pairs.
    shown = pictures(*["type: sprouts, spots: 4, joined: random, per_page: 1"] * 3)
    assert len(set(games(shown[:2]))) == 2
    assert len({str(board["spots"]) for board in shown}) == 3


def test_blank_boards_are_never_scattered_alike():
    shown = pictures(*["type: sprouts, spots: 3, pages: 2"] * 2)
    assert len({str(board["spots"]) for board in shown}) == 8


def test_a_version_avoids_its_own_pages_and_everyones_but_not_a_neighbours():
    shown, (mine, everyones) = {}, (Position.start(2), Position.start(3))
    Printed("A", shown).add(mine)
    Printed("", shown).add(everyones)
    assert [Printed(version, shown).has_game(mine) for version in ("A", "B", "")] == [
        True,
        False,
        True,
    ]
    assert Printed("B", shown).has_game(everyones)


def test_the_bundled_lesson_keeps_the_investigations_answers_until_after_it():
    entries = yaml.safe_load((bundled("designs") / "sprouts.yaml").read_text("utf-8"))["worksheets"]
    before = entries[1 : [entry["type"] for entry in entries].index("sprouts-investigation")]
    sheets = [made(", ".join(f"{key}: {value}" for key, value in e.items())) for e in before]
    early = words(*(page for sheet in sheets for page in sheet.pages))
    later = words(*made("type: sprouts-rules, part: thinking-ahead").pages)
    assert "How to play" in early
    for giveaway in ("lives", "survivors", "odd number"):
        assert giveaway in later and giveaway not in early
