import base64
import io
import json
import threading

import numpy as np
import pypdfium2
from PIL import Image

from deckgen.web.jobs import Jobs
from tests.web.visitor import QUICK, WORDS, photo, zipped


def pictured(address):
    return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2])))


def test_the_outline_says_what_the_symbols_allow(visitor):
    outline = visitor.outline({"symbols": [f"word {n}" for n in range(30)]})
    assert outline["design"]["cards"] == 25
    assert "1 more word gives 31 cards" in outline["notes"]
    sizes = [(size["per_card"], size["cards"]) for size in outline["sizes"]]
    assert sizes == [(3, 7), (4, 13), (5, 21), (6, 25)]


def test_wrong_entries_have_tiles_and_keys_among_the_sound_ones(visitor):
    outline = visitor.outline({"symbols": ["cat", "gone.jpg", "dog", "cat", "🐸"]})
    assert [bool(tile.get("broken")) for tile in outline["tiles"]] == [0, 1, 0, 1, 0]
    assert {problem["key"] for problem in outline["problems"]} == {"symbols.1", "symbols.3"}


def test_a_collection_spelt_out_is_the_same_deck(visitor):
    spec = "symbols: [{image: p, crop: square}, w.csv, {set: food}]\ndesign: {per_card: 4}"
    files = {"a.yaml": spec, "p/1.jpg": photo(1), "p/2.jpg": photo(2)}
    files["w.csv"] = "English,Spanish\ncat,gato\ndog,perro\nhen,🐔"
    opened = visitor.open("a.zip", zipped(files)).json["spec"]
    tiles = visitor.outline(opened)["tiles"]
    spelt = visitor.outline(opened | {"symbols": [tile["entry"] for tile in tiles]})["tiles"]
    assert tiles[0]["entry"] == {"crop": "square", "image": "p/1.jpg"}
    assert [tile["faces"] for tile in spelt] == [tile["faces"] for tile in tiles]


def test_messages_name_files_as_the_user_knows_them(visitor, home):
    visitor.open("a.zip", zipped({"a.yaml": "symbols: w.txt", "w.txt": "cat\ndog\ncat"}))
    outline = visitor.outline({"symbols": "w.txt"})
    assert outline["problems"][0]["place"] == "w.txt, line 3"
    assert home.name not in str(outline)


def test_a_previewed_card_is_the_card_in_the_pdf(visitor):
    spec = QUICK | {"symbols": "food", "design": {"per_card": "3"}, "card": {"shape": "square"}}
    result = visitor.finish(visitor.start("previews/cards", spec, cards=[4, 99]))["result"]
    (card,) = result["cards"]
    preview = pictured(card["picture"])
    files = visitor.build("cards", spec)
    record = json.loads(files["mine.json"])["cards"]
    assert [mark["symbol"] for mark in card["marks"]] == record[4]["symbols"]

    def difference(printed):
        page = pypdfium2.PdfDocument(files["mine-cards.pdf"])[printed["page"] - 1]
        pixels = page.render(scale=4 * 25.4 / 72).to_pil()
        left, top = (4 * (printed[axis] - 42.5) for axis in ("x_mm", "y_mm"))
        cut_out = pixels.crop((left, top, left + 340, top + 340))
        small = [np.asarray(i.convert("RGB").resize((34, 34)), int) for i in (cut_out, preview)]
        return np.abs(small[0] - small[1])[2:-2, 2:-2].mean()

    assert difference(record[4]["printed"][0]) < 3 < 15 < difference(record[5]["printed"][0])


def test_half_a_deck_holds_up_only_the_worksheets_that_show_it(visitor):
    def previewed(sheet):
        spec = {"symbols": WORDS[:2], "worksheets": [sheet]}
        return visitor.finish(visitor.start("previews/worksheets", spec))

    assert previewed("sprouts")["result"]["pages"]["count"] == 1
    assert previewed("find-the-match")["problems"][0]["key"] == "symbols"


def test_a_sprouts_preview_lays_out_no_cards(visitor, monkeypatch):
    decks = []
    monkeypatch.setattr("deckgen.pipeline.render.deal", lambda *given, **_: decks.append(given))
    spec = {"symbols": "animals", "worksheets": "sprouts"}
    assert visitor.finish(visitor.start("previews/worksheets", spec))["result"]["pages"]["count"]
    assert not decks


def test_a_dark_decks_worksheet_is_previewed_on_white_as_it_prints(visitor):
    sheet = {"type": "find-the-match", "pages": "1"}
    spec = QUICK | {"symbols": WORDS, "card": {"background": "black"}, "worksheets": sheet}
    result = visitor.finish(visitor.start("previews/worksheets", spec))["result"]
    preview = pictured(result["pages"]["pictures"][0])
    pdf = pypdfium2.PdfDocument(visitor.build("worksheets", spec)["mine-worksheets.pdf"])
    shown, printed = (
        np.asarray(image.convert("L").resize((42, 60)), int)
        for image in (preview, pdf[0].render(scale=1.5).to_pil())
    )
    assert shown.mean() > 225
    assert np.abs(shown - printed).mean() < 2


def test_a_dark_card_in_grey_ink_is_previewed_on_white_as_it_prints(visitor):
    spec = QUICK | {"symbols": WORDS, "card": {"background": "black"}, "print": {"ink": "grey"}}
    (card,) = visitor.finish(visitor.start("previews/cards", spec, cards=[0]))["result"]["cards"]
    pixels = np.asarray(pictured(card["picture"]).convert("LA"))
    levels = pixels[pixels[..., 1] == 255, 0]
    assert np.median(levels) > 250
    assert (levels < 160).mean() > 0.02  # the words, which were pale on the black card


def test_a_cancelled_build_writes_nothing(visitor, home):
    started = visitor.start("builds/cards", {"design": "dobble", "layout": {"effort": "best"}})
    visitor.client.delete(f"/api/jobs/{started['job']}")
    assert visitor.finish(started)["result"] is None
    assert not list(home.rglob("*.pdf"))


def test_a_job_shows_its_progress_and_a_fault_does_not_stop_the_next():
    jobs, reached, go_on = Jobs(), threading.Event(), threading.Event()

    def work(reporter):
        reporter.stage("Counting")(2, 5)
        reached.set()
        go_on.wait()
        raise KeyError

    first, second = jobs.start(work), jobs.start(lambda reporter: {"fine": True})
    reached.wait()
    assert first.progress == ("Counting", 2, 5)
    go_on.set()
    second.finished.wait()
    assert "fault of its own" in first.problems[0].what
    assert second.result == {"fine": True}
    jobs.close()


def test_a_job_waits_for_an_earlier_one_only_while_a_page_asks_for_that():
    jobs, go_on = Jobs(), threading.Event()
    first = jobs.start(lambda reporter: {"whole": go_on.wait()})
    first.asked_for_at -= 3600
    assert not first.is_wanted
    assert jobs.find(first.id).is_wanted
    second = jobs.start(lambda reporter: {"fine": True})
    assert not second.finished.wait(0.1)
    first.asked_for_at -= 3600
    assert second.finished.wait(60) and not first.finished.is_set()
    go_on.set()
    assert first.finished.wait(60) and first.result == {"whole": True}


def test_a_lost_card_is_reprinted_from_the_last_download(visitor):
    spec = QUICK | {"symbols": WORDS, "worksheets": {"type": "find-the-match", "pages": "1"}}
    visitor.build("cards", spec)
    reprint = spec | {"print": {"only": "3"}}
    assert "mine-reprint.pdf" in visitor.build("cards", reprint)
    assert "mine-worksheets.pdf" in visitor.build("worksheets", reprint)
