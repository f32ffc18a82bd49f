"""A reprint is the lost card, and leaves the output folder fit for the next build."""

import hashlib
import json

import pytest

import deckgen
from tests.pipeline.test_revising import assert_reprinted_alike
from tests.web.visitor import photo


@pytest.fixture
def build(tmp_path):
    (tmp_path / "pets").mkdir()
    for number in range(7):
        (tmp_path / f"pets/{number}.jpg").write_bytes(photo(number))

    def built(**printing):
        overrides = {"layout.effort": "draft", "print": printing}
        return deckgen.build(
            tmp_path / "pets", tmp_path / "out", formats="pdf", overrides=overrides
        )

    built()
    return built


def test_one_reprint_follows_another(build, tmp_path):
    for card in (1, 2, 3):
        build(only=card)
        checksums = json.loads((tmp_path / "out/pets.json").read_bytes())["checksums"]
        for name in ("pets-cards.pdf", "pets-reprint.pdf"):
            content = (tmp_path / "out" / name).read_bytes()
            assert checksums[name] == hashlib.sha256(content).hexdigest()


def test_a_photo_replaced_under_the_same_name_is_refused(build, tmp_path):
    (tmp_path / "pets/3.jpg").write_bytes(photo(99))
    with pytest.raises(deckgen.DeckgenError, match="the art of `3` has changed"):
        build(only=1)
    assert not (tmp_path / "out/pets-reprint.pdf").exists()


def test_a_card_of_another_shape_but_the_same_size_is_refused(build, tmp_path):
    overrides = {"card.shape": "square", "print.only": 1}
    with pytest.raises(deckgen.DeckgenError, match="its cards were circles of 85"):
        deckgen.build(tmp_path / "pets", tmp_path / "out", overrides=overrides)


def test_a_listing_whose_cards_have_changed_places_gives_the_printed_card(tmp_path):
    cards = ["a,b,c", "a,d,e", "a,f,g", "b,d,f", "b,e,g", "c,d,g", "c,e,f"]
    spec, listing = tmp_path / "x.yaml", tmp_path / "cards.csv"
    spec.write_text("design: {file: cards.csv}\nlayout: {effort: draft}", encoding="utf-8")
    listing.write_text("\n".join(cards), encoding="utf-8")
    deckgen.build(spec, tmp_path / "out", formats="pdf")
    listing.write_text("\n".join([*cards[:5], cards[6], cards[5]]), encoding="utf-8")
    deckgen.build(spec, tmp_path / "out", formats="pdf", overrides={"print.only": "1-6"})
    assert_reprinted_alike(tmp_path / "out", "x")
