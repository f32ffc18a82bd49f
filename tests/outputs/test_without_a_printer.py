"""Sheets to fold, pre-cut labels and photo prints, measured in the files that are written."""

import io
import json
import re

import numpy as np
import pytest
from PIL import Image
from pydantic import ValidationError

import deckgen
from deckgen.errors import DeckgenError
from deckgen.imposition import footer
from deckgen.packing import CardShape
from deckgen.spec.labels import NAMED_SHEETS
from tests.outputs.support import (
    CREAM,
    CREDIT,
    HEXAGON,
    INKS,
    POKER,
    ROUND,
    blobs,
    content,
    disc_deck,
    inked,
    painted,
    pdf,
    pixels,
    planned,
    words,
)

RED, BLUE = (255, 0, 0), (0, 0, 255)


def by_place(found):
    return np.array(sorted(found, key=lambda blob: (round(blob[1]), blob[0])))


@pytest.mark.parametrize(
    ("shape", "paper", "sheets"),
    [(ROUND, "A4", 3), (POKER, "A4", 2), (POKER, "Letter landscape", 2), (HEXAGON, "A5", 7)],
)
def test_a_folded_sheet_has_each_back_upright_behind_its_front(shape, paper, sheets, tmp_path):
    back = Image.new("RGB", (900, 900), BLUE)
    back.paste(RED, (0, 0, 900, 450))
    back.save(tmp_path / "back.png")
    options = {"duplex": "fold", "backs": "back.png", "paper": paper, "spacing": "4mm"}
    printing = planned(disc_deck(shape), folder=tmp_path, back_offset=[3, 3], **options)
    assert [file.name for file in printing.files] == ["x-cards.pdf"]
    document = pdf(printing)
    assert len(document) == sheets and "Fold along" in words(document[0])
    image = pixels(document[0], 4)
    fronts = blobs(painted(image, CREAM), 50, 4)
    axis = int(min(x for x, *_ in fronts) > image.shape[1] / 8)
    folded = np.flip(image, axis)
    is_backed = painted(folded, RED) | painted(folded, BLUE)
    assert is_backed[painted(image, CREAM)].mean() > 0.985  # all but where the colours meet
    # One symbol lies straight above each card's middle, and so all in the back's red half.
    symbols = [blob for ink in INKS[:7] for blob in blobs(painted(image, ink), 9, 4)]
    behind = [tuple(folded[round(y * 4), round(x * 4)]) for x, y, *_ in symbols]
    assert len(symbols) == 3 * len(fronts)
    assert sum(red > 200 for red, _, _ in behind) == len(fronts)


@pytest.mark.parametrize(
    "options",
    [
        {"labels": "avery-5195"},
        {"labels": {"first": ["0.641in", "0.484in"], "pitch": "99.2, 85.3"}, "paper": "Letter"},
    ],
)
def test_cards_and_backs_lie_on_the_labels(options):
    deck = disc_deck(CardShape("circle", 84.1, 84.1))
    printing = planned(deck, bleed=0, backs="pattern", **options)
    fronts, backs = pdf(printing), pdf(printing, "backs")
    assert len(fronts) == len(backs) == 2 and "ruler is 100 mm" in words(fronts[0])
    assert np.array(fronts[0].get_size()) / 72 == pytest.approx((8.5, 11))
    labels = [(58.3 + 99.2 * x, 54.35 + 85.33 * y, 84.1, 84.1) for y in range(3) for x in range(2)]
    assert np.abs(by_place(blobs(inked(pixels(fronts[0])), 80)) - labels).max() < 0.3
    assert blobs(inked(pixels(backs[1])), 80)[0][:2] == pytest.approx(labels[0][:2], abs=0.3)


@pytest.mark.parametrize("name", NAMED_SHEETS)
def test_a_named_sheet_is_filled_and_a_background_runs_over_its_labels(name):
    size = NAMED_SHEETS[name].diameter
    printing = planned(disc_deck(CardShape("circle", size, size), 4), labels=name)
    places = [place for (place,) in printing.printed.values() if place["page"] == 1]
    assert len(places) == (6 if size > 70 else 12)
    image, (x, y) = pixels(pdf(printing)[0]), (places[0]["x_mm"], places[0]["y_mm"])
    assert painted(image, CREAM)[round(y * 8), int((x - size / 2) * 8)]


@pytest.mark.parametrize(
    ("shape", "options", "cause"),
    [
        (ROUND, {"labels": "Avery 5294"}, "circles of 63.5 mm"),
        (POKER, {"labels": "Avery 5294"}, "rectangles"),
        (ROUND, {"labels": {"first": [5, 5], "pitch": [3, 3]}}, "overlap"),
        (ROUND, {"labels": {"first": [150, 5], "pitch": [90, 90]}}, "off the paper"),
        (CardShape("circle", 120, 120), {"export": "photo-lab"}, "10 × 15"),
        (CardShape("circle", 150, 150), {"duplex": "fold", "backs": "pattern"}, "beside its back"),
    ],
)
def test_cards_that_do_not_suit_the_sheet_are_refused(shape, options, cause):
    with pytest.raises(DeckgenError, match=cause):
        planned(disc_deck(shape), **options)


def test_an_unknown_sheet_is_refused():
    with pytest.raises(ValidationError, match="Avery 1"):
        planned(disc_deck(), labels="Avery 1")


@pytest.mark.parametrize(("shape", "prints", "ruler"), [(ROUND, 7, 100), (POKER, 4, 50)])
def test_photo_prints_are_true_to_size_and_clear_of_the_labs_crop(shape, prints, ruler):
    printing = planned(disc_deck(shape), (), export="photo-lab", backs="pattern", copies=3)
    assert len(printing.files) == prints + 2
    assert f"back.jpg: {prints}\n" in content(printing, "x-photo-lab/README.txt").decode()
    photo = Image.open(io.BytesIO(content(printing, "x-photo-lab/cards-01.jpg")))
    assert (photo.format, photo.size, photo.info["dpi"]) == ("JPEG", (1200, 1800), (300, 300))
    assert photo.info["comment"] == CREDIT.encode()
    image, per_mm = np.asarray(photo, np.int16), 300 / 25.4
    cards = blobs(painted(image, CREAM), 50, per_mm)
    assert len(cards) == -(-7 // prints)
    assert np.allclose([sorted(c[2:]) for c in cards], (shape.width, shape.height), atol=0.5)
    rows, columns = np.nonzero(image.min(axis=2) < 200)
    assert min(rows.min(), columns.min(), 1800 - rows.max(), 1200 - columns.max()) > 3.7 * per_mm
    lines = [max(b[2:]) for b in blobs(image.max(axis=2) < 170, 2, per_mm) if min(b[2:]) < 3]
    assert max(lines) == pytest.approx(ruler, abs=0.3)


def test_piles_fold_with_backs_and_a_lost_card_gets_a_photo_of_its_own(tmp_path):
    spec, out = tmp_path / "x.yaml", tmp_path / "out"
    text = (
        "language: de\nsymbols: [1, 2, 3, 4, 5, 7, 8]\nwords: {draw: [text, dots]}\n"
        "design: {name: auto, piles: true}\nlayout: {effort: draft}\n"
        "print: {duplex: fold, export: photo-lab%s}"
    )
    spec.write_text(text % "")
    deckgen.build(spec, out)
    steps = (out / "x-photo-lab/README.txt").read_text("utf-8")
    assert "Abzug" in steps and sorted(re.findall(r"back-\d.jpg: (\d)", steps)) == ["3", "4"]
    before = {file: file.read_bytes() for file in (out / "x-photo-lab").iterdir()}
    spec.write_text(text % ", only: 5")
    deckgen.build(spec, out)
    assert before == {file: file.read_bytes() for file in (out / "x-photo-lab").iterdir()}
    lost, again = (
        np.asarray(Image.open(out / name))[:, :1000]
        for name in ("x-photo-lab/cards-05.jpg", "x-reprint-photo-lab/cards-01.jpg")
    )
    assert np.abs(lost.astype(int) - again).mean() < 0.2


def test_the_exports_of_a_revised_deck_hold_the_changed_cards_and_a_new_index(tmp_path):
    spec, out = tmp_path / "x.yaml", tmp_path / "out"
    text = "layout: {effort: draft}\nsymbols: [ant, bee, cat, dog, eel, fox, %s]\n"
    spec.write_text(text % "gnu")
    deckgen.build(spec, tmp_path / "first", formats=["pdf"])
    printing = "{only: changed, export: [photo-lab, game-crafter], extras: [rules, index]}"
    spec.write_text(text % "hen" + f"printed: first/x.json\nprint: {printing}")
    deckgen.build(spec, out, formats=["pdf"])
    changed = json.loads((out / "x.json").read_text())["changed"]
    faces = {file.stem for file in (out / "x-reprint-game-crafter").glob("[!b]*.png")}
    assert len(changed) == 3 and faces == {f"card-0{n}" for n in changed} | {"index-01"}
    assert len(list((out / "x-reprint-photo-lab").glob("*.jpg"))) == 4


def test_photo_prints_give_the_rulers_length_and_no_scale_to_print_at(monkeypatch):
    written, label = [], footer.label
    monkeypatch.setattr(footer, "label", lambda t, *a, **k: written.append(t) or label(t, *a, **k))
    planned(disc_deck(), (), export="photo-lab", backs="pattern")
    assert {text for text in written if "ruler" in text} == {"The ruler should be 100 mm."}
