// Follows other tabs' changes, and says at the top of the page what is unsaved or in conflict.

import { request } from "../state/api.js";
import { deckName, optionOf } from "../state/boxed-set.js";
import { keeping, keptProjects, recoverUnsent } from "../state/keeping.js";
import { begin, onChange, openProject } from "../state/project.js";
import { openCurrent } from "../state/saving.js";
import { valueAt } from "../state/values.js";
import { problemNote, tell } from "../widgets/dialogs.js";
import { button, byId, fill, h, titleOf } from "../widgets/dom.js";
import { labelOf } from "../widgets/options.js";

export function setUpSavingNews() {
  keeping.addEventListener("status", showNews);
  onChange(showNews);
  // A reload or a new tab opens the deck that was last looked at.
  addEventListener("focus", async () => {
    const kept = openProject();
    await kept.catchUp();
    if (kept !== openProject() || kept.isDeleted) return;
    request("POST", `projects/${kept.id}/open`).catch(() => {});
  });
  recoverUnsent(() => tell("Brought back your unsaved changes."));
}

function showNews() {
  const all = [...keptProjects];
  const failure = all.find((kept) => kept.failure)?.failure;
  const what = `Your latest changes are not saved yet: ${failure?.what}`;
  const notes = h(
    "div",
    failure && problemNote({ what, cure: failure.cure }),
    all.map((kept) => kept.conflicts.map((conflict) => conflictNote(kept, conflict))),
  );
  if (notes.textContent !== byId("unsaved").textContent) fill(byId("unsaved"), [...notes.children]);
  const gone = openProject();
  if (gone.isDeleted && !document.querySelector("dialog[open]")) {
    openCurrent().then(() => tell(`${titleOf(gone.state)} was deleted in another tab.`));
  }
}

/** @param {KeptProject} kept @param {Conflict} conflict */
function conflictNote(kept, conflict) {
  /** @param {string} key */
  const described = (key) => {
    const [, deck, inner = key] = key.match(/^decks\.(\d+)\.(.*)/) ?? [];
    const where = deck ? ` of ${deckName(conflict.kept.spec, Number(deck))}` : "";
    const theirs = valueAt(conflict.other.spec, key);
    const to = typeof theirs === "string" ? ` (to “${theirs}”)` : "";
    return labelOf(optionOf(inner)) + where + to;
  };
  /** @param {Version} wanted */
  const choose = (wanted) => () => {
    kept.conflicts = kept.conflicts.filter((each) => each !== conflict);
    showNews();
    const { history, deckId } = begin();
    if (kept.id === history.kept.id) history.add(conflict.kept, wanted, deckId, {});
    else kept.change(conflict.kept, wanted);
  };
  const title = kept.id === openProject().id ? "" : `In ${titleOf(kept.state)}, `;
  const named = [...new Set(conflict.keys.map(described))].join(", ");
  const what = `${title}${named} had been changed elsewhere too`;
  const keep = button("Keep it", choose(conflict.kept), "offer");
  const swap = button("Use the other change", choose(conflict.other), "offer");
  return problemNote({ what, cure: "This tab's change was kept." }, keep, swap);
}
