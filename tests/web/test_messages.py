"""Notes, warnings and offers as the page gets them."""

import pytest

from deckgen.spec.overrides import overridden
from tests.web.visitor import QUICK, WORDS, complaint, photo


def test_advice_on_fuller_cards_is_an_offer_that_works(visitor):
    spec = {"symbols": [f"word {n}" for n in range(73)]}
    outline = visitor.outline(spec)
    (offer,) = outline["messages"][0]["offers"]
    assert visitor.outline(spec | offer["changes"])["design"]["cards"] == 73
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


def previewed(visitor, spec):
    return visitor.finish(visitor.start("previews/cards", spec, cards=list(range(7))))


def taking(offer, spec):
    ((key, value),) = offer["changes"].items()
    return overridden(spec, key, value)


@pytest.mark.parametrize(
    "settings",
    [
        {"layout": {"gap": "50mm"}, "card": {"size": "60mm"}},
        {"layout": {"min_size": "60mm"}},
        {"card": {"margin": "45mm"}},
    ],
)
def test_advice_to_lower_an_option_is_the_first_offer_and_works(visitor, settings):
    spec = QUICK | {"symbols": WORDS} | settings
    (problem,) = previewed(visitor, spec)["problems"]
    lower, larger = problem["offers"]
    assert lower["about"].startswith("lower it") and larger["about"].startswith("Card size: ")
    assert not previewed(visitor, taking(lower, spec))["problems"]


def test_small_letters_come_with_a_card_size_that_mends_them(visitor):
    spec = QUICK | {"symbols": [*WORDS[:6], "hippopotamus"], "card": {"size": "45mm"}}
    (said,) = (m for m in previewed(visitor, spec)["messages"] if "letters print" in m["text"])
    (offer,) = said["offers"]
    assert not previewed(visitor, taking(offer, spec))["warnings"]


@pytest.mark.parametrize(
    ("design", "why"),
    [
        ({"name": "dobble", "per_card": "3"}, "because you asked for one particular deck"),
        ({"cards": "5"}, "because you asked for a number of cards"),
        ({"per_card": "3"}, "No deck with 3 a card"),
    ],
)
@pytest.mark.parametrize("is_asked", [True, False])
def test_a_deck_of_every_symbol_is_offered_whatever_chose_another(visitor, design, why, is_asked):
    words = [f"w{n}" for n in range(28)]
    spec = {"symbols": words, "design": design | {"all_symbols": str(is_asked)}}
    (said,) = (m for m in visitor.outline(spec)["messages"] if "no place" in m["text"])
    assert (why in said["text"]) == is_asked
    (offer,) = said["offers"]
    assert visitor.outline(spec | offer["changes"])["design"]["symbols"] == 28


def test_a_box_too_big_for_the_paper_can_have_bigger_or_be_done_without(visitor):
    spec = QUICK | {"symbols": WORDS, "card": {"size": "195mm"}, "print": {"box": "true"}}
    (problem,) = visitor.finish(visitor.start("builds/cards", spec))["problems"]
    paper, offer = problem["offers"]
    assert list(paper["changes"]) == ["print.paper"]
    assert visitor.finish(visitor.start("builds/cards", taking(offer, spec)))["result"]
