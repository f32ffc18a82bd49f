"""A message keeps the options and pictures that it names, whatever its words are."""

import ast
import pickle
from pathlib import Path

import deckgen
from deckgen.errors import Problem
from deckgen.messages import Offer, either, mention, note, parts_of, some_of, worded
from deckgen.web.forms.form import field_for
from deckgen.web.messages import messages_json, problems_json

HOME = Path("/nowhere")


def test_the_terminal_and_the_page_each_get_their_own_words():
    cure = worded("Set {card.shape: circle} or {size}, {}.", either("or use -o", page="or wait"))
    problem = pickle.loads(pickle.dumps(Problem("no room", cure, key="decks.1.card.margin")))
    assert problem.cure == "Set `card: {shape: circle}` or `size`, or use -o."
    (shown,) = problems_json([problem], HOME)
    assert shown["cure"] == "Set `Card shape: circle` or `Card size`, or wait."
    named = [part["option"] for part in shown["parts"]["cure"] if "option" in part]
    assert named == ["decks.1.card.shape", "decks.1.card.size"]


def test_a_user_s_words_are_never_taken_for_an_option():
    (shown,) = problems_json([Problem("x", worded("Remove {}.", "`card.size` {seed}"))], HOME)
    assert shown["cure"] == "Remove `card.size` {seed}."
    assert not any("option" in part for part in shown["parts"]["cure"])


def test_a_mention_carries_its_picture():
    text = "Blurred: " + some_of([mention("Gran", "my-files/a.jpg"), "a.jpg"])
    assert text == "Blurred: `Gran`, `a.jpg`"
    (shown,) = messages_json([note(text)], HOME)["messages"]
    pictured = [part for part in shown["parts"]["text"] if "picture" in part]
    assert pictured == [{"words": "`Gran`", "picture": "my-files/a.jpg"}]


def test_new_offers_replace_the_old_and_leave_a_cure_of_several_lines_whole():
    problem = Problem("x", "One.\nTwo.").offering(Offer("seed", "2", "a"), Offer("seed", "3", "b"))
    problem = problem.offering(Offer("card.size", "9cm", "bigger"))
    assert problem.cure == "One.\nTwo.\n--set card.size=9cm  # bigger"
    assert problem.advice == problems_json([problem], HOME)[0]["cure"] == "One.\nTwo."


def test_a_problem_takes_the_arguments_that_were_released():
    problem = Problem("x", "Mend it.", "a.yaml", 3, "seed", (), {"Mend": "Fix"})
    assert (str(problem), problem.on_page) == ("a.yaml:3: x\n  Mend it.", {"Mend": "Fix"})


def test_every_template_is_written_out_and_names_options_that_have_a_field():
    templates = [
        node.args[0]
        for path in Path(deckgen.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "worded"
    ]
    assert len(templates) > 50
    # A user's words in a template would be read as options.
    assert [ast.unparse(each) for each in templates if not isinstance(each, ast.Constant)] == []
    parts = [part for each in templates for part in parts_of(worded(each.value, *[0] * 9))]
    assert [p.option for p in parts if p.option and not field_for(p.option, p.value, None)] == []
