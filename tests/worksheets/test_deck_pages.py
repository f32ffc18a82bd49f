import json

import pypdfium2
import pytest

import deckgen
from tests.sample_decks import (
    A4,
    LETTER,
    assert_within_margins,
    page_context,
    sample_deck,
    texts,
    worksheet,
)
from tests.worksheets.sprouts.making import WORDY

PAGES = {"find-the-match": 2, "missing-symbol": 1, "build-a-deck": 4, "twin-cube": 4}


def pdf_texts(path):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)]


@pytest.mark.slow_unless(language=WORDY)
@pytest.mark.parametrize(("paper", "language"), [(A4, None), (LETTER, None), (LETTER, WORDY)])
@pytest.mark.parametrize(("name", "words"), [("twin", False), ("fives", True)])
@pytest.mark.parametrize("kind", PAGES)
def test_pages_fit_and_carry_their_title_and_version(kind, name, words, paper, language):
    context = page_context(paper, language, version="B")
    sheet = worksheet(kind, sample_deck(name, words=words), context, title="Week 3")
    assert len(sheet.pages) == PAGES[kind]
    assert_within_margins(sheet.pages + sheet.answers, context)
    for page in sheet.pages + sheet.answers:
        assert any(text.startswith("Week 3") for text in texts(page))
        assert any(text.startswith("Version B") for text in texts(page))


def test_the_classroom_spec_makes_a_deck_its_worksheets_and_sprouts(tmp_path):
    deckgen.build("classroom", tmp_path, formats="pdf", overrides={"layout.effort": "draft"})
    record = json.loads((tmp_path / "classroom.json").read_text(encoding="utf-8"))
    assert {"classroom-cards.pdf", "classroom-answers.pdf"} <= set(record["files"])
    _, first, second, *others = record["worksheets"]
    assert others[-1]["type"] == "sprouts"
    asked = [frozenset(question["cards"]) for question in first["questions"] + second["questions"]]
    assert len(set(asked)) == len(asked)
    plan = pdf_texts(tmp_path / "classroom-answers.pdf")[0]
    assert plan.count("About 45 minutes") == 2 and "Lesson 3" not in plan
    for question in first["questions"] + second["questions"]:
        one, other = (set(record["cards"][card]["symbols"]) for card in question["cards"])
        assert question["answer"] == list(one & other)
