import pytest

import deckgen
from deckgen.pipeline.deck_choice import choose_deck
from deckgen.pipeline.reporter import Reporter
from deckgen.text import load_language


def choose(tmp_path, text):
    path = tmp_path / "deck.yaml"
    path.write_text(text, encoding="utf-8")
    reporter = Reporter()
    return choose_deck(deckgen.load_spec(path), load_language("en"), reporter), reporter.notes


@pytest.mark.parametrize(
    ("symbols", "noun"),
    [
        ("cat, dog, sun, key, car, hat", "word"),
        ("🐱, 🐶, 🌞, 🔑, 🚗, 🎩", "picture"),
        ("cat, dog, sun, 🔑, 🚗, 🎩", "symbol"),
    ],
)
def test_notes_call_the_symbols_what_they_are(tmp_path, symbols, noun):
    _, notes = choose(tmp_path, f"design: auto\nsymbols: [{symbols}]\n")
    assert f"1 more {noun} gives 7 cards" in notes


def test_auto_without_symbols_is_cut_to_fit_the_bundled_set(tmp_path):
    choice, _ = choose(tmp_path, "design: {name: auto, per_card: 17}\n")
    assert choice.design.per_card == 17 and len(choice.sources) == choice.design.symbol_count


@pytest.mark.parametrize("name", ["auto", "Auto"])
def test_filling_up_stops_at_the_next_full_deck_however_auto_is_spelt(deckgen_cli, tmp_path, name):
    words = "red, blue, green, pink, one, two, six, ten"
    spec = f"design: {name}\nsymbols: [{words}, {{set: animals, fill: true}}]"
    (tmp_path / "mine.yaml").write_text(spec, encoding="utf-8")
    assert "13 cards, 4 symbols on each" in deckgen_cli("check", "mine.yaml").output
