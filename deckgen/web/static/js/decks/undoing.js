// Runs Undo and Redo, and says what they have taken back or made again.

import { menus } from "../state/api.js";
import { read } from "../state/boxed-set.js";
import { begin, onChange } from "../state/project.js";
import { same } from "../state/values.js";
import { tell } from "../widgets/dialogs.js";
import { byId } from "../widgets/dom.js";
import { labelOf } from "../widgets/options.js";

const WAYS = /** @type {const} */ ({
  undo: { steps: "done", verb: "Undone", other: "redo" },
  redo: { steps: "undone", verb: "Redone", other: "undo" },
});
const IDS = /** @type {const} */ (["undo", "redo"]);

export function setUpUndoing() {
  for (const id of IDS) {
    byId(id).addEventListener("click", () => takeBack(id));
    onChange(() => byId(id).toggleAttribute("disabled", !begin().history[WAYS[id].steps].length));
  }
  addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey, shiftKey, altKey } = event;
    if (!/^[yz]$/i.test(key) || !(ctrlKey || metaKey) || altKey) return;
    // A text box has an undo of its own.
    if (document.querySelector('dialog[open], input[type="text"]:focus, textarea:focus, .ended'))
      return;
    event.preventDefault();
    takeBack(shiftKey || /y/i.test(key) ? "redo" : "undo");
  });
}

/** A button cannot keep the focus once it is disabled. @param {"undo" | "redo"} id */
function takeBack(id) {
  const [{ steps, verb, other }, hadFocus] = [WAYS[id], document.activeElement === byId(id)];
  const step = begin().history.takeBack(steps);
  if (step) tell(`${verb}: ${step.about.news ?? changedIn(step)}`);
  if (hadFocus && byId(id).matches(":disabled")) byId(other).focus();
}

/** @param {Step} step */
function changedIn({ before, after, deckId }) {
  /** @param {Version} version @param {string} option */
  const at = ({ spec, ids }, option) => read(spec, ids.indexOf(deckId), option);
  const changed = Object.keys(menus.owners).filter((key) => !same(at(before, key), at(after, key)));
  return `the change to ${changed.map(labelOf).join(", ") || "the set"}.`;
}
