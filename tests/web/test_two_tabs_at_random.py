"""Plays random work in two tabs against a slow, stopping server, and checks what was stored.

Each tab has options and words of its own, so the result cannot depend on timing: the model is just
a dict of what each has set. DECKGEN_ROUNDS plays more rounds, and longer ones.
"""

import os
import random
import threading
import time

import pytest
from werkzeug.serving import WSGIRequestHandler, make_server

from deckgen.spec.settings import deck_values
from deckgen.web.app import create_app
from deckgen.web.jobs import Jobs
from deckgen.web.storage.project import Project
from deckgen.web.storage.store import Store

ROUNDS = int(os.environ.get("DECKGEN_ROUNDS", "1"))
STEPS = 120 if ROUNDS > 1 else 50
OPTIONS = (["seed", "card.margin", "design.per_card"], ["layout.gap", "card.border", "words.draw"])
HELPERS = """async () => {
  for (const name of ["project", "keeping", "saving"]) {
    window[name] = await import(`/static/js/state/${name}.js`);
  }
  document.body.style.display = "none"; // painting would take most of the time
  window.begun = [];
  window.click = (text) => [...document.querySelectorAll("button")]
    .find((button) => button.textContent.startsWith(text)).click();
  window.place = (edit = project.begin()) => [edit.history.kept.id, edit.deckId];
}"""


class Unreliable:
    """Serves the page, but delays saves and their replies, loses replies, and can be stopped."""

    def __init__(self, home, seed):
        self.home, self.chance, self.is_calm = home, random.Random(seed), True
        self.start()

    def start(self):
        self.app = create_app(Store(self.home), Jobs())

    def __call__(self, environ, respond):
        app, is_save = self.app, environ["REQUEST_METHOD"] == "PUT" and not self.is_calm
        if environ["PATH_INFO"].endswith("/outline"):  # laying out cards would only cost time
            respond("422 No", [])
            return [b'{"problems": [{"what": "no previews", "cure": ""}]}']
        time.sleep(is_save * self.chance.choice([0, 0, 0.05]))
        answered = []
        body = app(environ, lambda *head: answered.extend(head)) if app else []
        time.sleep(is_save * self.chance.choice([0, 0, 0.05, 0.2]))
        if not app or (is_save and self.chance.random() < 0.15):
            respond("502 Lost", [])
            return []
        respond(*answered)
        return body


class Quiet(WSGIRequestHandler):
    def log(self, *_):
        pass


class Tab:
    """Does things in the page, and the same to the model: {(project, deck, key): value}."""

    def __init__(self, page, number, model, chance):
        self.page, self.number, self.model, self.chance = page, number, model, chance
        self.done, self.undone, self.count = {}, {}, 0
        self.own_decks = set()
        self.loaded()

    def loaded(self):
        self.page.wait_for_selector("#cards:not([hidden])")
        self.run = self.page.evaluate
        self.run(HELPERS)

    @property
    def place(self):
        return tuple(self.run("place()"))

    def record(self, project, changes, steps=None):
        """A value of None stands for a key that is not there."""
        if steps is None:
            steps, self.undone[project] = self.done, []
        steps.setdefault(project, []).append({key: self.model.get(key) for key in changes})
        self.model.update(changes)

    def fresh(self):
        self.count += 1
        return f"{self.number + 1}{self.count:04}"

    def set_option(self):
        place, key = self.place, self.chance.choice(OPTIONS[self.number])
        is_cleared = self.model.get((*place, key)) and self.chance.random() < 0.3
        value = None if is_cleared else self.fresh()
        self.run("([key, value]) => project.set({ [key]: value ?? undefined })", [key, value])
        self.record(place[0], {(*place, key): value})

    def add_word(self, edit="project.begin()"):
        word = self.fresh()
        script = f"""(word) => {{
          const edit = {edit};
          edit?.set({{ symbols: [...edit.get("symbols"), {{ word }}] }});
          return edit && place(edit);
        }}"""
        if place := self.run(script, word):
            self.record(place[0], {(*place, f"word {word}"): True})

    def begin_upload(self):
        if self.place[1] in "01":  # one that no tab will remove
            self.run("void begun.push(project.begin())")

    def end_upload(self):
        self.add_word("begun.shift()")

    def remove_word(self):
        place, mine = self.place, f"word {self.number + 1}"
        words = [k for k, v in self.model.items() if v and k[:2] == place and k[2].startswith(mine)]
        if words:
            key = self.chance.choice(words)
            script = """(gone) => project.set({
              symbols: project.get("symbols").filter(({ word }) => word !== gone),
            })"""
            self.run(script, key[2].removeprefix("word "))
            self.record(place[0], {key: None})

    def add_deck(self):
        if len(self.run("project.begin().base.ids")) < 5:
            self.run("click(project.openDeck() === null ? 'Make this a boxed' : '+ Add a deck')")
            place = self.place
            self.own_decks.add(place[1])
            self.record(place[0], {(*place, "deck"): True})

    def remove_deck(self):
        if (place := self.place)[1] in self.own_decks:
            self.run("click('Remove this deck')")
            self.record(place[0], {key: None for key in self.model if key[:2] == place})

    def choose_deck(self):
        """Not one that the other tab may remove, which would be a true conflict."""
        script = """([own, share]) => {
          const { ids } = project.begin().base;
          const allowed = ids.filter((id) => own.includes(id));
          project.chooseDeck(ids.indexOf(allowed[Math.floor(share * allowed.length)]));
        }"""
        self.run(script, [["0", "1", *self.own_decks], self.chance.random()])

    def open_project(self):
        self.run("(id) => saving.openKept(id)", self.chance.choice([*self.model])[0])
        self.run("document.querySelector('dialog')?.close()")

    def undo(self, button="Undo"):
        steps, others = (self.done, self.undone) if button == "Undo" else (self.undone, self.done)
        if steps.get(project := self.place[0]):
            self.run(f"click('{button}')")
            self.record(project, steps[project].pop(), others)

    def redo(self):
        self.undo("Redo")


def stored(store):
    found = {}
    for kept in store.all():
        project = kept.project
        count = len(project.values.get("decks", "1"))
        for index, deck in enumerate(project.ids or map(str, range(count))):
            values = deck_values(project.values, index) if count > 1 else project.values
            found[kept.id, deck, "deck"] = True
            words = [entry["word"] for entry in values["symbols"] if "word" in entry]
            assert len(words) == len(set(words))
            found |= {(kept.id, deck, f"word {word}"): True for word in words}
            for key in (*OPTIONS[0], *OPTIONS[1]):
                section, _, name = key.rpartition(".")
                found[kept.id, deck, key] = (values.get(section, {}) if section else values).get(
                    name
                )
    return found


def settle(server, tabs):
    if not server.app:
        server.start()
    server.is_calm = True
    for tab in tabs:
        tab.run("keeping.saved()")
    for tab in tabs:
        tab.run("keeping.saved()")
        tab.page.wait_for_function("() => !Object.keys(localStorage).length")
    for tab in tabs:
        tab.run("Promise.all([...keeping.keptProjects].map((kept) => kept.catchUp()))")


@pytest.mark.parametrize("seed", range(ROUNDS))
@pytest.mark.slow
def test_two_tabs_store_what_a_simple_model_says(browser, home, seed):
    chance, store, deck = random.Random(seed), Store(home), {"symbols": [{"set": "food"}]}
    sample = store.current().id
    store.save(sample, Project("alone", deck))
    store.add(Project("set", {"seed": "5", "card": {"border": "red"}, "decks": [deck, deck]}))
    model, server = stored(store), Unreliable(home, seed)
    listener = make_server("127.0.0.1", 0, server, threaded=True, request_handler=Quiet)
    threading.Thread(target=listener.serve_forever, daemon=True).start()
    faults = []
    with browser.new_context() as context:
        context.on("weberror", lambda error: faults.append(error.error.stack))
        pages = [context.new_page(), context.new_page()]
        for page in pages:
            page.goto(f"http://127.0.0.1:{listener.port}/")
        tabs = [Tab(page, number, model, chance) for number, page in enumerate(pages)]
        moves = {
            Tab.set_option: 8,
            Tab.add_word: 4,
            Tab.remove_word: 3,
            Tab.undo: 6,
            Tab.redo: 3,
            Tab.begin_upload: 3,
            Tab.end_upload: 2,
            Tab.add_deck: 2,
            Tab.remove_deck: 2,
            Tab.choose_deck: 3,
            Tab.open_project: 2,
            "stop": 1,
            "start": 2,
            "reload": 0.4,
        }
        for move in chance.choices(list(moves), moves.values(), k=STEPS):
            tab, server.is_calm = chance.choice(tabs), False
            if move == "stop":
                server.app = None
            elif move in ("start", "reload"):
                server.start()
            else:
                if tab.place[1] not in {"0", "1", *tab.own_decks}:
                    tab.choose_deck()
                move(tab)
            if move == "reload":
                tab.page.reload()
                tab.loaded()
                settle(server, tabs)
        settle(server, tabs)
        found = stored(store)
        # An added deck starts with whatever the set shared at that moment.
        unknown = {
            key for key in found if key[2] in (*OPTIONS[0], *OPTIONS[1]) and key[1] not in "01"
        }
        unknown -= {key for key, value in model.items() if value}
        assert {k: v for k, v in found.items() if v and k not in unknown} == {
            key: value for key, value in model.items() if value
        }
        for tab in tabs:
            assert tab.page.locator("#unsaved").inner_text() == ""
            assert tab.run("project.snapshot().spec") == store.kept(tab.place[0]).project.values
    listener.shutdown()
    assert not faults
