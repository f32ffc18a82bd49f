import json
import os
import shutil
from pathlib import Path

import pytest

from deckgen.web.routes import projects as project_routes
from deckgen.web.storage.project import Project
from deckgen.web.storage.store import Store
from tests.web.visitor import QUICK, WORDS, complaint, photo, unzipped, zipped

# The first release wrote these: its folder, the zip that it saved, and the cards that it built.
FIRST_RELEASE = Path(__file__).parents[1] / "stored/first-release-page"
SECOND_RELEASE = FIRST_RELEASE.parent / "second-release/page"  # less the PDFs of its download


def shelf(visitor):
    return {kept["id"]: kept for kept in visitor.client.get("/api/projects").json["projects"]}


@pytest.fixture
def first_release_home(home):
    shutil.copytree(FIRST_RELEASE / "web", home)


def test_the_first_releases_folder_and_zip_open_whole(first_release_home, visitor, home):
    saved, taken_over = (FIRST_RELEASE / "our-family.zip").read_bytes(), visitor.project
    assert unzipped(visitor.saved_zip()) == unzipped(saved)
    assert (Store(home).files(taken_over["id"]) / "my-files/removed.jpg").exists()
    opened = visitor.open("our-family.zip", saved).json
    assert (opened["name"], opened["spec"]) == (taken_over["name"], taken_over["spec"])
    assert set(shelf(visitor)) == {opened["id"], taken_over["id"]}
    record = json.loads(visitor.build("cards", opened["spec"])["mine.json"])
    names = [symbol["name"] for symbol in record["symbols"]]
    cards = [sorted(names[index] for index in card["symbols"]) for card in record["cards"]]
    assert cards == json.loads((FIRST_RELEASE / "cards.json").read_bytes())


@pytest.fixture
def second_release_home(home):
    shutil.copytree(SECOND_RELEASE / "web", home)


def test_the_second_releases_folder_and_zip_open_whole_and_reprint(second_release_home, visitor):
    saved, spec = (SECOND_RELEASE / "two.zip").read_bytes(), visitor.project["spec"]
    assert unzipped(visitor.saved_zip()) == unzipped(saved)
    lost = spec | {"decks": [spec["decks"][0] | {"print": {"only": "1"}}, spec["decks"][1]]}
    assert "mine-1-reprint.pdf" in visitor.build("cards", lost)
    assert visitor.open("two.zip", saved).json["spec"] == spec
    built = visitor.build("cards", spec)
    for name in ("mine-1.json", "mine-2.json"):
        (stored,) = SECOND_RELEASE.rglob(name)
        records = [json.loads(each) for each in (stored.read_bytes(), built[name])]
        before, after = ([[m["face"] for m in c["layout"]] for c in r["cards"]] for r in records)
        assert after == before


def test_new_and_open_leave_a_deck_whole_with_its_zip_and_late_changes(visitor, home):
    path = visitor.upload("a.jpg", photo(1)).json["path"]
    earlier, earlier_id = visitor.at(""), visitor.project["id"]
    visitor.client.post("/api/new", json={})
    newest = visitor.open("b.yaml", b"design: twin").json
    visitor.client.put(earlier, json={"name": "a", "spec": {"symbols": [path]}})
    with visitor.client.get(f"{earlier}/zip") as response:
        assert unzipped(response.data)[path] == photo(1)
    restarted = Store(home)
    assert restarted.current().id == newest["id"]
    assert restarted.kept(earlier_id).project.values == {"symbols": [path]}
    assert len(restarted.all()) == 3


def test_a_copy_has_its_own_files_and_a_deleted_deck_waits_thirty_days(visitor, home):
    path = visitor.upload("a.jpg", photo(1)).json["path"]
    visitor.save({"symbols": [path]})
    original, named = visitor.at(""), {"name": "two", "spec": {"title": "Two"}}
    copy = visitor.client.post(f"{original}/copy", json=named).json["id"]
    visitor.client.delete(original)
    assert visitor.project == named | {"id": copy, "spec": {"symbols": [path], "title": "Two"}}
    assert len(Store(home).all()) == 2
    os.utime(next(home.glob("*/deleted")), (0, 0))
    assert [kept.id for kept in Store(home).all()] == [copy]
    assert unzipped(visitor.saved_zip())[path] == photo(1)
    assert visitor.client.put(original, json=named).status_code == 409


def test_a_damaged_deck_is_left_alone_and_hides_no_other(home):
    store = Store(home)
    sound, damaged = store.current().id, store.add(Project.sample())
    store.open(damaged)
    record = store.files(damaged).with_name("project.json")
    record.write_text("{")
    assert Store(home).current().id == sound
    assert record.read_text() == "{"


def test_a_start_brings_the_list_that_it_names(visitor, tmp_path, monkeypatch):
    designs = tmp_path / "designs"
    (designs / "lists").mkdir(parents=True)
    (designs / "lists/pets.txt").write_text("\n".join(WORDS))
    (designs / "other.yaml").write_text("design: twin")
    (designs / "pets.yaml").write_text("symbols: lists/pets.txt")
    monkeypatch.setattr(project_routes, "bundled_specs", lambda: {"pets": designs / "pets.yaml"})
    started = visitor.client.post("/api/new", json={"example": "pets"}).json
    assert [tile["name"] for tile in visitor.outline(started["spec"])["tiles"]] == WORDS
    assert set(unzipped(visitor.saved_zip())) == {"pets.yaml", "lists/pets.txt"}


def test_the_zip_of_a_set_has_every_decks_files_even_after_a_faulty_deck(visitor):
    decks = "[{symbols: [a], design: twin}, {symbols: two.csv, card: {art: frame.jpg}}]"
    files = {
        "set.yaml": f"decks: {decks}\nprint: {{box_art: lid.jpg}}".encode(),
        "two.csv": "\n".join(["art/1.jpg", *WORDS]).encode(),
        **{name: photo(1) for name in ("art/1.jpg", "frame.jpg", "lid.jpg")},
    }
    visitor.open("set.zip", zipped(files | {"unused.jpg": photo(2)}))
    assert unzipped(visitor.saved_zip()) == files


def test_a_zip_of_print_files_is_named_for_what_it_is(visitor):
    files = visitor.build("cards", QUICK | {"symbols": WORDS}) | {"png/card-1.png": photo(1)}
    assert "finished files to print" in complaint(visitor.open("mine-print.zip", zipped(files)))
