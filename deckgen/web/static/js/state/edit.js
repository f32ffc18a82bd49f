// Changes one deck of one project, starting from the version that the user saw.

import { tell } from "../widgets/dialogs.js";
import { titleOf } from "../widgets/dom.js";
import { deckName, decksOf, read, write } from "./boxed-set.js";
import { versionOf } from "./keeping.js";

/**
 * Begin one before any wait or dialog. What it sets lands in its own deck, whichever is open by
 * then, and is merged with whatever has changed there since.
 */
export class Edit {
  /** @param {import("./history.js").History} history @param {string} deckId */
  constructor(history, deckId) {
    this.history = history;
    this.deckId = deckId;
    this.base = history.kept.state;
    /** Its place in a boxed set, from 0; -1 once it has been removed. */
    this.deck = this.base.ids.indexOf(deckId);
  }

  get isOpen() {
    return this.history.isOpen && this.history.deckId === this.deckId;
  }

  /** An edit of the same deck, or of the set's deck at that place, as the project is now. */
  now(deck = this.deck) {
    const edit = new Edit(this.history, this.base.ids[deck]);
    return edit.deck < 0 ? this : edit;
  }

  /**
   * The value at a dotted key, seeing through the spec's short forms.
   * @template {string} Key
   * @param {Key} key
   * @returns {ValueAt<Key>}
   */
  get(key) {
    return read(this.base.spec, this.deck, key);
  }

  /** The address of one of its project's routes. @param {string} route */
  path(route) {
    return `projects/${this.history.kept.id}/${route}`;
  }

  /** What a preview sends: the whole spec, and which of its decks is meant. @returns {State} */
  snapshot() {
    return structuredClone({ name: this.base.name, spec: this.base.spec, deck: this.deck });
  }

  /**
   * Sets dotted keys as one step. `undefined` removes a key, and everything else is left as it is.
   * @param {Changes} changes
   * @param {Omit<Step["about"], "typed"> & { typed?: boolean, name?: string }} options
   */
  set(changes, { name = this.base.name, typed, ...about } = {}) {
    const { spec } = this.snapshot();
    for (const [key, value] of Object.entries(changes)) write(spec, this.deck, key, value);
    if (decksOf(spec).length) name = this.base.name;
    this.setWhole({ spec, name }, { ...about, typed: typed ? Object.keys(changes).join() : "" });
  }

  /** As `set`, in each deck. @param {(deck: number) => Changes} changesOf */
  setEveryDeck(changesOf, about = {}) {
    const { spec } = this.snapshot();
    for (const deck of this.base.ids.keys()) {
      for (const [key, value] of Object.entries(changesOf(deck))) write(spec, deck, key, value);
    }
    this.setWhole({ spec }, about);
  }

  /** As `set`, for a change to a set itself. @param {Partial<Version>} changed @param {Step["about"]} about */
  setWhole(changed, about = {}) {
    const wanted = versionOf({ ...this.base, ...changed });
    const step = this.history.add(this.base, wanted, this.deckId, about);
    if (!step || !about.news) return;
    const run = () => this.history.add(step.after, step.before, this.deckId, { opensDeck: true });
    tell(this.#named(about.news), { label: "Undo", run });
  }

  /** News of a deck that is no longer open says which. @param {string} news */
  #named(news) {
    if (!this.history.isOpen) return `${titleOf(this.base)}: ${news}`;
    const isElsewhere = !this.isOpen && this.now() !== this;
    return isElsewhere ? `${deckName(this.base.spec, this.deck)}: ${news}` : news;
  }

  /** Two edits of one deck look the same, as part of a tile. */
  toJSON() {
    return this.path(this.deckId);
  }
}
