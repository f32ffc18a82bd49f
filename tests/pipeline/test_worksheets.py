"""Several worksheets in one build."""

import json

import pypdfium2
import pytest

import deckgen
from deckgen.errors import DeckgenError


def build(folder, *entries):
    spec = folder / "lesson.yaml"
    spec.write_text("worksheets:\n" + "".join(f"  - {{{e}}}\n" for e in entries), encoding="utf-8")
    deckgen.build(spec, folder / "out", formats="pdf")
    record = json.loads((folder / "out/lesson.json").read_text(encoding="utf-8"))
    pdf = pypdfium2.PdfDocument((folder / "out/lesson-answers.pdf").read_bytes())
    return record["worksheets"], [page.get_textpage().get_text_range() for page in pdf]


def test_short_answers_share_a_page_and_name_the_pupils_page(tmp_path):
    sheets, answers = build(
        tmp_path,
        "type: sprouts, spots: 2, pages: 2, title: Pairs",
        "type: sprouts-rules",
        "type: sprouts, spots: 1, misere: true, versions: 2",
        "type: sprouts-puzzles, level: easy, questions: lives",
        "type: sprouts, spots: 1",
    )
    assert [sheet["first_page"] for sheet in sheets] == [1, 3, 5, 6, 7, 8]
    assert [sheet["first_answer_page"] for sheet in sheets] == [1, None, 1, 1, 2, 3]
    assert len(answers) == 3
    expected = ["Pairs", "(pages 1–2)", "Version A", "(page 5)", "Version B", "(page 6)"]
    places = [answers[0].index(words) for words in expected]
    assert places == sorted(places)
    assert "Answers to page 7" in answers[1] and "(page 8)" in answers[2]


def test_a_heading_is_repeated_where_its_answers_run_on(tmp_path):
    sheets, answers = build(
        tmp_path,
        "type: sprouts, spots: 1-3, variant: brussels, title: Early",
        "type: sprouts, spots: 1-4, variant: brussels, title: Late",
    )
    assert [sheet["first_answer_page"] for sheet in sheets] == [1, 1]
    assert ["Late" in page for page in answers] == [True, True]
    assert "".join(answers).count("With best play") == 7


def test_entries_that_are_too_much_work_together_are_refused(tmp_path):
    with pytest.raises(DeckgenError, match="minutes to draw and solve") as caught:
        build(tmp_path, *["type: sprouts-puzzles, versions: 20"] * 3)
    assert caught.value.problems[0].key == "worksheets"
    assert not list(tmp_path.glob("out/*"))
