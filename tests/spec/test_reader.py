import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckgen import DeckgenError, load_spec
from deckgen.scene import Colour
from deckgen.spec.yaml_parser import parse_yaml


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def load(text, encoding="utf-8", **overrides):
        (tmp_path / "my.yaml").write_bytes(text.encode(encoding))
        return load_spec("my.yaml", overrides=overrides)

    return load


@pytest.fixture
def refusal(load):
    def refusal(text, **overrides):
        with pytest.raises(DeckgenError) as caught:
            load(text, **overrides)
        return caught.value

    return refusal


def test_defaults(load):
    spec = load("design: dobble")
    card, layout = spec.settings.card, spec.settings.layout
    assert spec.name == "my"
    assert (card.shape, card.extent, card.margin) == ("circle", (85, 85), 3)
    assert (layout.gap, layout.effort, layout.rotation) == (1.5, "normal", 180)
    assert spec.settings.print.page_size == (210, 297)


@pytest.mark.parametrize(
    ("written", "millimetres"),
    [
        ("70", 70),
        ("70mm", 70),
        ("7 cm", 70),
        ("7,5cm", 75),
        ("3.5IN", 88.9),
        ('3"', 76.2),
        ("144pt", 50.8),
    ],
)
def test_lengths(load, written, millimetres):
    spec = load(f"design: dobble\ncard:\n  size: {written}")
    assert spec.settings.card.extent[0] == pytest.approx(millimetres)


def test_the_last_unit_serves_both_sides(load):
    spec = load("design: dobble\ncard: {shape: rectangle, size: 2.5 × 3.5in}")
    assert spec.settings.card.extent == pytest.approx((63.5, 88.9))


@pytest.mark.parametrize("written", ['"#FFEBC8"', "ffebc8", "'rgb(255, 235, 200)'"])
def test_colours(load, written):
    spec = load(f"design: dobble\ncard:\n  background: {written}")
    assert spec.settings.card.background == Colour(255, 235, 200)


@pytest.mark.parametrize("title", ["no", "010", "1:30", "1e3", "null", "<b>&", "2026-01-02"])
def test_text_stays_as_typed(load, title):
    assert load(f"design: dobble\ntitle: {title}").settings.title == title


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_as_editors_save_it(load, encoding, newline):
    lines = [
        "---",
        "Title: Møbee café\t",
        "design:",
        "\xa0\xa0name: mobee",
        "\xa0\xa0per-card:\t7",
        "",
    ]
    spec = load(newline.join(lines), encoding)
    assert (spec.settings.title, spec.settings.design.per_card) == ("Møbee café", 7)


def test_every_problem_comes_at_once_with_its_line(refusal):
    error = refusal(
        "symbol: classic\n"
        "card:\n"
        "\tsize: 85km\n"
        "  background: blu\n"
        "seed: 1\n"
        "seed: 2\n"
        "paper: A4\n"
        "worksheets:\n"
        "  - type: sprout\n"
    )
    assert [(p.file, p.line) for p in error.problems] == [
        ("my.yaml", n) for n in (1, 3, 3, 4, 6, 7, 9)
    ]
    assert all(problem.cure for problem in error.problems)
    assert str(error).startswith("my.yaml:1: unknown key `symbol`\n  Did you mean `symbols`?")
    for words in (
        "a tab",
        "`85km` is not a length",
        "`blue`?",
        "on line 5",
        "under `print`",
        "`sprouts`?",
    ):
        assert words in str(error)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "neither a deck nor worksheets"),
        ("- a\n- b", 1, "needs keys and values"),
        ("design: dobble\ncard:\n  background: #ff0000", 3, '"#ff0000" with the quotes'),
        ("design: dobble\nlayout: {gap:2mm}", 2, "space after the colon"),
        ("design: dobble\nlayout: {gap: -1}", 2, "out of range"),
        ("design: dobble\nlayout: {size_ratio: nan}", 2, "size_ratio"),
        ("design: dobble\ncard.size: 70mm", 2, "`card: {size: ...}`"),
        ("design: dobble\ncard: 85mm", 2, "keys and values"),
        ("design: dobble\ncard:\n  shape: rectangle\n  size: 60", 4, "width and a height"),
        ('design: dobble\nfont: "C:\\Users\\a.ttf"', 2, "single quotes"),
        ("design: dobble\ntitle: 'open\nseed: 1\n", 2, "Close the quotes"),
        ("design: dobble\ntitle: Part 1: animals", 2, "holds a colon"),
        ("design: dobble\ntitle: !loud words", 2, "tag"),
        ("design: dobble\n---\ndesign: twin", 3, "second document"),
        ("design: dobble\ntitle: \x7f", 2, "control character"),
        ("design:\n  file: a.csv\n  per_card: 4", 3, "cannot be used with `file`"),
        ("symbols: " + "[" * 5000, 1, "nested more than"),
        ("symbols: &loop [*loop]", 1, "no earlier anchor"),
        pytest.param("design: dobble\n" + "#" * 600_000, 1, "limit of 500 kB", id="huge"),
    ],
)
def test_refusals(refusal, text, line, words):
    error = refusal(text)
    assert error.problems[0].line == line
    assert words in str(error)


def test_aliases_cannot_multiply_without_end(refusal):
    levels = [f"k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 9)}]" for n in range(1, 10)]
    assert "more than 20,000 values" in str(refusal("\n".join(["k0: &k0 [a]", *levels])))


def test_aliases_and_merges_work(load):
    spec = load("worksheets:\n- &one {type: sprouts, versions: 2}\n- {<<: *one, title: Again}")
    assert [(s.versions, s.title) for s in spec.settings.worksheets] == [(2, None), (2, "Again")]


def test_text_lost_to_a_comment_is_a_warning(load):
    spec = load("design: dobble  # a comment\ntitle: Class #3")
    assert len(spec.warnings) == 1
    assert '"Class #3"' in spec.warnings[0]


def test_overrides_reach_into_short_forms_and_lists(load):
    overrides = {
        "design.per_card": 6,
        "card.background": "#ff0000",
        "worksheets.0.versions": "3",
        "title": "",
    }
    found = load("title: Old\ndesign: dobble\nworksheets: [sprouts]", **overrides).settings
    assert (found.design.name, found.design.per_card) == ("dobble", 6)
    assert found.card.background == Colour(255, 0, 0)
    assert (found.worksheets[0].versions, found.title) == (3, None)


def test_a_bad_override_is_not_blamed_on_the_file(refusal):
    error = refusal("design: dobble\ncard: {size: 80}", **{"card.size": "big"})
    assert str(error).startswith("--set card.size: `big` is not a length")


def test_a_path_that_exists_wins_over_a_bundled_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert load_spec("Møbee").settings.design.name == "mobee"
    (tmp_path / "twin").mkdir()
    spec = load_spec("twin")
    assert spec.settings.design is None
    assert "not the bundled spec" in spec.notes[0]


def test_a_missing_source_suggests_a_near_one():
    with pytest.raises(DeckgenError, match="Did you mean `dobble`"):
        load_spec("doble")


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.text(" \n\t:-,[]{}#&*!?|>'\"%@\\ab1", max_size=30))
def test_any_text_is_read_or_refused_with_a_line(text):
    try:
        problems = parse_yaml(text, "any.yaml").problems
    except DeckgenError as error:
        problems = error.problems
        assert problems
    assert all(problem.line and problem.cure for problem in problems)


def test_overriding_a_matchs_sentence_keeps_its_kind(load):
    match = load("symbols: animals\nmatch: rhyme", **{"match.say": "Say both."}).settings.match
    assert (match.kind, match.say) == ("rhyme", "Say both.")
