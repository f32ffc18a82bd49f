import subprocess
import sys

import pytest

from deckgen.errors import DeckgenError
from deckgen.spec.settings import SHEET_TYPES, Settings
from deckgen.web.forms.menus import menus
from deckgen.worksheets import WORKSHEET_TYPES, check_worksheets, stand_in_design


def sheets(*entries):
    return Settings(worksheets=list(entries)).worksheets


def test_the_spec_the_table_and_the_page_know_the_same_types():
    assert set(SHEET_TYPES) == set(WORKSHEET_TYPES)
    assert [entry["type"] for entry in menus()["worksheets"]] == list(WORKSHEET_TYPES)


@pytest.mark.parametrize("name", [name for name in WORKSHEET_TYPES if name != "lesson-plan"])
def test_more_versions_cost_more(name):
    one, three = map(WORKSHEET_TYPES[name].cost, sheets(name, {"type": name, "versions": 3}))
    assert 0 < one < three


@pytest.mark.parametrize(
    ("names", "design"),
    [
        (["sprouts"], None),
        (["build-a-deck"], "plane-13"),
        (["missing-symbol", "twin-cube"], "twin"),
        (["twin-cube", "find-the-match"], "plane-13"),
    ],
)
def test_the_stand_in_deck_suits_the_worksheets(names, design):
    assert stand_in_design(sheets(*names)) == design


def test_entries_that_are_quick_enough_alone_are_refused_together():
    entry = {"type": "sprouts", "spots": 12, "joined": "random", "versions": 26}
    check_worksheets(sheets(entry))
    with pytest.raises(DeckgenError) as refusal:
        check_worksheets(sheets(entry, entry))
    assert refusal.value.problems[0].cure.count("`joined: random`") == 1


@pytest.mark.slow
def test_scipy_is_loaded_only_for_sprouts():
    program = (
        "import sys\n"
        "from deckgen.spec.settings import Settings\n"
        "from deckgen.worksheets import check_worksheets\n"
        "for name in ('find-the-match', 'twin-cube', 'sprouts'):\n"
        "    check_worksheets(Settings(worksheets=[name]).worksheets)\n"
        "    print('scipy' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.split() == ["False", "False", "True"]
