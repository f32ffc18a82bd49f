"""Every kind of page in every language: it fits, and no English is left.

Each is laid out once, on a page as narrow as A4 and as short as Letter.
"""

import functools
import gettext
import re

import pytest
import yaml

from deckgen import load_spec
from deckgen.artwork.pictures.emoji import EMOJI_CREDIT
from deckgen.cards import deal
from deckgen.outputs import printout
from deckgen.outputs.guide import guide_pages
from deckgen.outputs.proof.colour_vision import MODEL
from deckgen.pages.frame import PageContext
from deckgen.pipeline.files import files as files_of
from deckgen.pipeline.plan import plan
from deckgen.pipeline.render import render
from deckgen.pipeline.reporter import Reporter
from deckgen.spec.settings import SHEET_TYPES
from deckgen.sprouts.drawing import games, scores
from deckgen.text import Language, TextOverflow, load_language
from deckgen.text.fonts import FONT_CREDIT
from deckgen.text.language import available_languages
from deckgen.worksheets.sprouts import example
from deckgen.worksheets.sprouts.boards import verdicts
from deckgen.worksheets.sprouts.investigation import euler
from scripts.update_languages import read_catalogue
from tests.sample_decks import A4, LETTER, page_context, sample_deck, texts, worksheet

TITLE = "Xyzzy"
# Credits and the spec's keys stay as they are in every language.
NOT_TRANSLATED = f"{TITLE} {EMOJI_CREDIT} {FONT_CREDIT} {MODEL} An artist duplex print back_offset"

SPECS = {
    "deck": """
        design: {name: dobble, per_card: 3}
        layout: {effort: draft}
        print: {box: true, calibration: true, backs: pattern}
        worksheets:
          - {type: lesson-plan, title: Xyzzy, minutes: 30}
          - {type: find-the-match, pages: 1, versions: 2}
          - {type: missing-symbol, level: easy}
          - {type: missing-symbol, level: hard}
          - {type: build-a-deck}
          - {type: twin-cube}
    """,
    "big cards": """
        design: {name: dobble, per_card: 3}
        card: {size: 130mm}
        layout: {effort: draft}
        print: {box: true, paper: Letter}
    """,
    "extras": """
        design: {name: dobble, per_card: 3}
        layout: {effort: draft}
        print: {extras: [rules, index, tin-label, proof]}
    """,
    "extras on small cards": """
        design: {name: dobble, per_card: 3}
        card: {size: 50mm}
        layout: {effort: draft}
        print: {extras: [rules, index, tin-label], box: true, paper: Letter}
    """,
    "piles": """
        design: {name: dobble, per_card: 3, piles: true}
        words: {draw: [text, dots]}
        symbols: ["1", "2", "3", "4", "5", "6", "7"]
        layout: {effort: draft}
        print: {extras: [rules, proof], duplex: short-edge}
        worksheets:
          - {type: flashcards, count: 4}
    """,
    "boxed set": """
        layout: {effort: draft}
        print: {box: true}
        decks:
          - {design: {name: dobble, per_card: 3}}
          - {design: {flip: 3, shared: 2, per_card: 4}}
    """,
    "vocabulary": """
        design: {name: dobble, per_card: 5}
        layout: {effort: draft}
        worksheets:
          - {type: lesson-plan, play: 10}
          - {type: join-up, count: 4}
          - {type: flashcards, count: 4}
          - {type: bingo, players: 2, grid: 3}
          - {type: bingo, players: 2, grid: 4}
          - {type: dominoes, count: 4}
          - {type: bingo, players: 2, grid: 3, free: true}
          - {type: write-in, count: 4, help: first-letter, versions: 2}
          - {type: write-in, count: 4, help: bank}
          - {type: write-in, count: 4, help: trace}
          - {type: crossword, count: 4}
    """,
    "boards": """
        worksheets:
          - {type: lesson-plan}
          - {type: sprouts, spots: [1, 2, 3, 12], per_page: 4}
          - {type: sprouts, spots: 1, misere: true, versions: 2}
          - {type: sprouts, spots: 3, joined: [A-B]}
          - {type: sprouts, spots: [1, 2], variant: brussels}
          - {type: sprouts, spots: [2, 3], surface: torus, joined: [A-B]}
          - {type: sprouts, spots: [1, 2, 3], surface: klein, misere: true}
          - {type: sprouts, spots: [1, 2], surface: projective, variant: brussels, misere: true}
          - {type: sprouts, spots: 3, misere: true}
          - {type: sprouts, spots: 2, surface: klein, misere: true}
    """,
    "given moves": """
        worksheets:
          - {type: lesson-plan}
          - {type: sprouts, spots: 3, moves: "1(4)1[2]"}
          - {type: sprouts, spots: 3, moves: "1(4)1[2] 2(5)4"}
          - {type: sprouts-puzzles, spots: 4, moves: "A(E)B A(F)B[C] C(G)E"}
          - {type: sprouts-puzzles, spots: 2, misere: true, moves: "A(C)B A(D)B C(E)D"}
          - {type: sprouts-puzzles, spots: 1, misere: true, moves: "A(B)A"}
    """,
    "lessons": """
        worksheets:
          - {type: lesson-plan}
          - {type: sprouts-rules, versions: 2}
          - {type: sprouts-example, spots: 3}
          - {type: sprouts-example, spots: 1, variant: brussels, misere: true}
          - {type: sprouts-investigation}
    """,
    "puzzles": """
        worksheets:
          - {type: lesson-plan}
          - {type: sprouts-puzzles, level: hard}
          - {type: sprouts-puzzles, level: easy, misere: true, title: Xyzzy, questions: who-wins}
    """,
}

DRAWN_GAMES = ("boards", "given moves", "lessons", "puzzles")
every_catalogue = pytest.mark.parametrize("code", available_languages()[1:])


def words(text):
    """Capitals alone name cards and spots, and single letters are algebra."""
    found = re.findall(r"[^\W\d_]{2,}", re.sub(r"\{\w+\}", " ", text))
    return {word.casefold() for word in found if not word.isupper()}


@functools.cache
def vocabulary(code):
    strings = (entry.string for entry in read_catalogue(code) if entry.id)
    return words(" ".join(s if isinstance(s, str) else " ".join(s) for s in strings))


def foreign_words(pages, code):
    printed = words(" ".join(texts(*pages)))
    assert printed & vocabulary(code)
    return printed - vocabulary(code) - words(NOT_TRANSLATED)


@pytest.fixture(autouse=True)
def tightest_page(monkeypatch):
    monkeypatch.setattr(PageContext, "page_size", (A4[0], LETTER[1]))


def remembered(function, key_of):
    results = {}

    def once(*arguments, **options):
        key = key_of(*arguments, **options)
        if key not in results:
            results[key] = function(*arguments, **options)
        return results[key]

    return once


def picture_key(start, *others, **options):
    return start, repr([other for other in others if not callable(other)]), repr(options)


def layout_key(hands, outlines, shape, options, **others):
    return repr((hands, shape, options))


@pytest.fixture(scope="module", autouse=True)
def shared_geometry():
    """Drawing games and packing cards take most of the time, and no sentence depends on them."""
    drawers = (verdicts, example, euler, scores, games)
    with pytest.MonkeyPatch.context() as patch:
        for module, name, key_of in (
            *((module, "draw_game", picture_key) for module in drawers),
            (verdicts, "draw_on_surface", picture_key),
            (deal, "pack_deck", layout_key),
        ):
            patch.setattr(module, name, remembered(getattr(module, name), key_of))
        yield


@pytest.fixture
def documents_of(tmp_path, monkeypatch):
    """A spec's PDFs by name, as they are just before they become bytes."""
    monkeypatch.setattr(printout, "write_pdf", lambda document: document)

    def build(text, code):
        file = tmp_path / "spec.yaml"
        file.write_text(text, encoding="utf-8")
        spec = load_spec(file, overrides={"language": code, "title": TITLE})
        files = files_of(render(plan(spec, Reporter()), Reporter()), Reporter())
        return {file.name: file.content() for file in files}

    return build


def test_every_type_of_worksheet_is_tried():
    sheets = (s for text in SPECS.values() for s in yaml.safe_load(text).get("worksheets", ()))
    assert {sheet["type"] for sheet in sheets} == set(SHEET_TYPES), "add it to SPECS"


@pytest.mark.slow_unless(code="de", name=[name for name in SPECS if name not in DRAWN_GAMES])
@every_catalogue
@pytest.mark.parametrize("name", SPECS)
def test_whole_builds(name, code, documents_of):
    documents = documents_of(SPECS[name], code)
    assert len(documents) >= 2
    for file, document in documents.items():
        assert document.language == code
        assert foreign_words(document.pages, code) == set(), file


@pytest.mark.slow_unless(code="de")
@every_catalogue
@pytest.mark.parametrize(
    ("design", "faces"), [("three", 1), ("plane-31", 2), ("mobee", 1), ("twin", 1), ("fives", 2)]
)
def test_pages_that_follow_the_decks_rule(design, faces, code):
    deck, context = sample_deck(design, faces), page_context(A4, load_language(code))
    pages = guide_pages(deck, context)
    for sheet in (
        worksheet("find-the-match", deck, context, pages=1),
        *([worksheet("twin-cube", deck, context)] if design == "twin" else []),
    ):
        pages += [*sheet.pages, *sheet.answers]
    assert foreign_words(pages, code) == set()


def test_english_on_a_page_is_noticed():
    assert "shuffle" in foreign_words(guide_pages(sample_deck("three"), page_context()), "ro")


def test_a_translation_that_is_too_long_overflows():
    class Wordy(gettext.NullTranslations):
        def gettext(self, text):
            return f"{text} {text} {text}"

    with pytest.raises(TextOverflow):
        worksheet("twin-cube", sample_deck("twin"), page_context(A4, Language("xx", Wordy())))
