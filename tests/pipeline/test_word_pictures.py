"""A richer dictionary moves no symbol of a stored spec, and changes no card of a reprint."""

import json
import shutil
from pathlib import Path

import pytest

from deckgen.pipeline.plan import plan
from deckgen.pipeline.reporter import Reporter
from deckgen.spec.reader import spec_from_text

STORED = Path(__file__).parents[1] / "stored/second-release"
RECORD = json.loads((STORED / "pictures.json").read_bytes())


def faces(folder, more=""):
    shutil.copy(STORED / "pictures.json", folder)
    text = (STORED / "pictures.yaml").read_text(encoding="utf-8") + more
    (deck,) = plan(spec_from_text("pictures", text, folder), Reporter(), output=folder).decks
    return {s.name: [face.record["text"] for face in s.faces] for s in deck.choice.sources}


def test_a_new_build_has_the_same_symbols_and_more_pictures(tmp_path):
    today = faces(tmp_path)
    assert list(today) == [symbol["name"] for symbol in RECORD["symbols"]]
    assert (today["father"], today["tie"]) == (["father"], ["tie", "everyday/tie.svg"])


@pytest.mark.parametrize("more", ["print: {only: 3}", "printed: pictures.json"])
def test_a_reprint_or_a_revision_keeps_the_recorded_pictures(tmp_path, more):
    recorded = {s["name"]: [face["text"] for face in s["faces"]] for s in RECORD["symbols"]}
    assert recorded["shirt"] == ["shirt", "👔"]
    assert faces(tmp_path, more) == recorded
