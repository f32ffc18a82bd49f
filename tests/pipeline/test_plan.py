import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from deckgen import DeckgenError
from deckgen.pipeline.plan import plan as make_plan
from deckgen.pipeline.reporter import Reporter
from deckgen.spec.design import DesignSection
from deckgen.spec.reader import read_spec
from deckgen.spec.settings import SHEET_TYPES, Settings
from deckgen.spec.symbols import SymbolEntry

SECTIONS = {name: type(value) for name, value in Settings() if hasattr(type(value), "model_fields")}
SECTIONS |= {"design": DesignSection, "symbols.0": SymbolEntry}
SECTIONS |= {f"worksheets.{index}": model for index, model in enumerate(SHEET_TYPES.values())}
KEYS = [*Settings.model_fields, "0", "", "card.size.x", "design.0", "worksheets.type"]
KEYS += [f"{section}.{key}" for section, model in SECTIONS.items() for key in model.model_fields]
VALUES = [
    "0",
    "-1",
    "3",
    "1e999",
    "9" * 5000,
    "²",
    "nan",
    "yes",
    " ",
    "x",
    ".",
    "a" * 300,
    "\0",
    "猫",
]
VALUES += ["[]", "{}", "[[]]", "[1, 2]", "[x, {y: z}]", "{a: b}", "''", "3-1", "5x5", "~nobody/x"]


def plan(spec, overrides):
    return make_plan(read_spec(spec, overrides), Reporter())


@pytest.fixture
def spec(tmp_path):
    file = tmp_path / "my.yaml"
    file.write_text(f"symbols: [{{set: twin}}, a, b, c]\nworksheets: [{', '.join(SHEET_TYPES)}]\n")
    return file


@settings(
    derandomize=True,
    max_examples=400,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(key=st.sampled_from(KEYS), value=st.sampled_from(VALUES))
@example(key="0", value="3")
def test_any_value_for_any_key_is_taken_or_refused_with_a_place_and_a_cure(spec, key, value):
    try:
        assert plan(spec, {key: value}).context.title
    except DeckgenError as error:
        assert all(problem.file and problem.cure for problem in error.problems)


def test_a_missing_listing_is_reported_where_the_spec_names_it(spec):
    spec.with_name("cards.csv").touch()
    spec.write_text("title: x\ndesign:\n  file: card.csv\n")
    with pytest.raises(DeckgenError, match=r"my\.yaml:3: there is no listing.*\n.*`cards\.csv`"):
        plan(spec, {})
