// Remembers the steps that this tab has taken in one project, to undo and redo them.

import { forThisTab, recalled, remember } from "./keeping.js";
import { same } from "./values.js";

const MOST_STEPS = 100;
const MOST_KEPT_CHARACTERS = 1_000_000; // a browser keeps about five times that
const SAME_EDIT_MS = 1500;

/** A step is taken back by a merge, which leaves alone what another tab has changed. */
export class History {
  isOpen = false;
  #typedAt = 0;
  #onChange;

  /** @param {KeptProject} kept @param {(typed: boolean) => void} onChange */
  constructor(kept, onChange) {
    this.kept = kept;
    this.#onChange = onChange;
    const { done = [], undone = [], deckId = "" } = recalled(forThisTab, kept.id) ?? {};
    /** @type {Step[]} */
    this.done = done;
    /** @type {Step[]} */
    this.undone = undone;
    /** The deck of a set that is open, or was last. @type {string} */
    this.deckId = deckId;
    addEventListener("pagehide", () => {
      const steps = { done: thatFit(this.done), undone: thatFit(this.undone) };
      remember(forThisTab, kept.id, { ...steps, deckId: this.deckId });
    });
  }

  /**
   * Makes the change from `from` to `to` as one step, which it gives unless nothing has changed.
   * @param {Version} from
   * @param {Version} to
   * @param {string} deckId
   * @param {Step["about"]} about
   */
  add(from, to, deckId, about) {
    const [step, last] = [this.#take(from, to, deckId, about), this.done.at(-1)];
    if (!step) return;
    const isSoon = Date.now() - this.#typedAt < SAME_EDIT_MS;
    const goesOn = about.typed && last?.about.typed === about.typed && last.deckId === deckId;
    if (isSoon && goesOn && same(last.after, step.before)) last.after = step.after;
    else if (!about.isNoStep) this.done = [...this.done.slice(-MOST_STEPS), step];
    if (!about.isNoStep) this.undone = [];
    this.#typedAt = Date.now();
    this.#onChange(Boolean(about.typed));
    return step;
  }

  /** Takes back the last step that was `done`, which is undo, or that was `undone`, which is redo. @param {"done" | "undone"} which */
  takeBack(which) {
    const step = this[which].pop();
    if (!step) return;
    const { before, after, deckId, about } = step;
    const back = this.#take(after, before, deckId, { ...about, opensDeck: true });
    if (back) this[which === "done" ? "undone" : "done"].push(back);
    this.#typedAt = 0;
    this.#onChange(false);
    return step;
  }

  /** @param {Version} from @param {Version} to @param {string} deckId @param {Step["about"]} about */
  #take(from, to, deckId, about) {
    const before = this.kept.state;
    this.kept.change(from, to);
    if (about.opensDeck) this.deckId = deckId;
    const after = this.kept.state;
    return same(before, after) ? undefined : { before, after, deckId, about };
  }
}

/** The latest steps, as many as the browser has room for. @param {Step[]} steps */
function thatFit(steps) {
  let room = MOST_KEPT_CHARACTERS;
  const tooOld = steps.findLastIndex((step) => {
    room -= JSON.stringify(step).length;
    return room < 0;
  });
  return steps.slice(tooOld + 1);
}
