"""An offer mends what its message complains of."""

import pytest

import deckgen
from deckgen.errors import DeckgenError
from deckgen.pipeline.plan import plan
from deckgen.pipeline.render import render
from deckgen.pipeline.reporter import Reporter

WORDS = "symbols: [ant, bee, cat, dog, eel, fox, gnu]\n"
RING = '<circle cx="50" cy="50" r="50" fill="none" stroke="red" stroke-width="%d"/>'


@pytest.fixture
def spec(tmp_path):
    for name, width in (("frame", 60), ("cover", 100)):
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{RING % width}</svg>'
        (tmp_path / f"{name}.svg").write_text(svg)

    def spec(text, layout=""):
        text += f"\nlayout: {{effort: draft, {layout}}}\n"
        (tmp_path / "x.yaml").write_text(text, encoding="utf-8")
        return tmp_path / "x.yaml"

    return spec


def warnings_of(file, *offers):
    reporter, changes = Reporter(), {offer.key: offer.value for offer in offers}
    render(plan(deckgen.load_spec(file, overrides=changes), reporter), reporter)
    return [message for message in reporter.messages if message.kind == "warning"]


def offers_of(file):
    with pytest.raises(DeckgenError) as refused:
        warnings_of(file)
    (problem,) = refused.value.problems
    return problem.offers


@pytest.mark.parametrize(
    ("text", "layout", "key"),
    [
        ("card: {border: {width: 45mm}}", "", "card.border.width"),
        ("card: {art: cover.svg}", "", "card.art"),
        ("card: {art: frame.svg}", "min_size: 30mm", "card.art"),
        ("card: {size: 180mm}\nprint: {export: cricut}", "", "card.size"),
        ("card: {size: 185mm}\nprint: {box: true}", "", "print.paper"),
    ],
)
def test_what_does_not_fit_has_an_offer_that_does(spec, text, layout, key):
    file = spec(WORDS + text, layout)
    offer = offers_of(file)[0]
    assert offer.key == key
    warnings_of(file, offer)


def test_a_revision_with_a_symbol_too_few_is_offered_no_other_design(spec, tmp_path):
    design = "design: {name: dobble, per_card: 3}\n"
    deckgen.build(spec(WORDS + design), tmp_path / "v1", formats=["pdf"])
    file = spec(WORDS.replace(" cat,", "") + design + "printed: v1/x.json")
    with pytest.raises(DeckgenError, match="1 more symbol in place of `cat`"):
        warnings_of(file)
    assert [offer.key for offer in offers_of(file)] == ["printed"]


def test_pictures_beside_rhymes_are_not_silently_a_third_pile(spec, tmp_path):
    rows = "cat,hat,🐱 dog,log,🐶 bee,tree,🐝 fox,box,🦊 star,car,⭐ moon,spoon,🌙 fish,dish,🐟"
    (tmp_path / "rhymes.csv").write_text(rows.replace(" ", "\n"), encoding="utf-8")
    file = spec("symbols: rhymes.csv\nmatch: rhyme")
    (said,) = warnings_of(file)
    assert "its own picture" in said.text and not warnings_of(file, *said.offers)
