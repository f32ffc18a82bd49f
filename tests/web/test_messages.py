"""The page picks out some of the pipeline's sentences, so these fail if one is reworded."""

import pytest

from tests.web.visitor import QUICK, WORDS, complaint, photo


def test_advice_on_fuller_cards_names_the_menu_and_not_the_key(visitor):
    outline = visitor.outline({"symbols": [f"word {n}" for n in range(73)]})
    assert outline["notes"][0].startswith("choosing 9 under “On each card” gives a bigger deck")
    assert 9 in [size["per_card"] for size in outline["sizes"]]
    assert "per_card" not in str(outline["notes"])


def test_a_download_tells_what_was_checked_and_how_to_print_but_repeats_nothing(visitor):
    spec = QUICK | {"symbols": [*WORDS, "spare"], "print": {"export": "shop"}}
    checked, shop = visitor.finish(visitor.start("builds/cards", spec))["result"]["notes"]
    assert checked == "21 pairs checked: each shares exactly 1 symbol"
    assert "CMYK" in shop


def test_lines_to_paste_into_a_spec_become_offers_that_work(visitor):
    spec = {"symbols": WORDS, "design": "twin"}
    (problem,) = visitor.outline(spec)["problems"]
    assert "design:" not in problem["cure"]
    (offer,) = problem["offers"]
    cards = visitor.outline(spec | offer["changes"])["design"]["cards"]
    assert offer["about"].startswith(f"{cards} cards")


def test_an_upload_is_named_without_the_folder_that_it_is_kept_in(visitor):
    paths = [visitor.upload(name, photo(1)).json["path"] for name in ("a.jpg", "b.jpg")]
    (problem,) = visitor.outline({"symbols": [*paths, *WORDS]})["problems"]
    assert problem["what"] == "`a.jpg` and `b.jpg` are the same picture"


@pytest.mark.parametrize(
    ("name", "data"),
    [("cut.jpg", photo(1)[:2000]), ("empty.png", b""), ("cut.svg", b"<svg><circle")],
    ids=["jpeg", "png", "svg"],
)
def test_a_picture_that_cannot_be_read_is_refused_as_it_arrives(visitor, home, name, data):
    assert complaint(visitor.upload(name, data, "pictures")).startswith(f"`{name}` is ")
    assert not list(home.rglob(name))
