// Sends each change to the server. The browser keeps the steps to undo, and whatever is unsent.

import { problemNote } from "../widgets/dialogs.js";
import { byId, fill } from "../widgets/dom.js";
import { problemsOf, request } from "./api.js";

const RETRY_MS = 3000;
const MOST_KEPT_CHARACTERS = 1_000_000; // a browser keeps about five times that
const LARGEST_PARTING_SAVE = 30_000; // browsers send twice that from a page that is closing

export const otherTabs = new BroadcastChannel("project");
/** @type {Map<string, State>} */
const unsent = new Map();
/** @type {Promise<void> | null} */
let sending = null;
let retry = 0;

export const isSaved = () => !unsent.size;
/** Resolves once the server has every change, or has failed to take one. */
export const saved = () => (unsent.size ? sendAll() : Promise.resolve());

/** @param {string} id @param {State} state @param {State[]} history */
export function keep(id, state, history) {
  unsent.set(id, state);
  remember(`unsent-${id}`, state);
  let room = MOST_KEPT_CHARACTERS;
  const tooOld = history.findLastIndex((step) => {
    room -= JSON.stringify(step).length;
    return room < 0;
  });
  remember(`undo-${id}`, history.slice(tooOld + 1));
  sendAll();
}

/** @param {string} id @returns {{ history: State[], deck: number }} */
export const recall = (id) => ({
  history: recalled(`undo-${id}`) ?? [],
  deck: recalled(`deck-${id}`) ?? 0,
});

/** @param {string} id @param {number} deck */
export const rememberDeck = (id, deck) => remember(`deck-${id}`, deck);

/** @param {string} id @returns {State | null} */
export function takeUnsent(id) {
  const state = recalled(`unsent-${id}`);
  remember(`unsent-${id}`, null);
  return state;
}

/** @param {string} id */
export function forget(id) {
  unsent.delete(id);
  for (const kind of ["undo", "unsent", "deck"]) remember(`${kind}-${id}`, null);
}

/** One request at a time, so that an older spec cannot land on a newer one. */
function sendAll() {
  clearTimeout(retry);
  sending ??= (async () => {
    try {
      while (unsent.size) await send(...[...unsent][0]);
      fill(byId("unsaved"));
    } catch (error) {
      const [{ what, cure }] = problemsOf(error);
      const note = problemNote({ what: `Your latest changes are not saved yet: ${what}`, cure });
      if (note.textContent !== byId("unsaved").textContent) fill(byId("unsaved"), note);
      retry = setTimeout(sendAll, RETRY_MS);
    } finally {
      sending = null;
    }
  })();
  return sending;
}

/** @param {string} id @param {State} state */
async function send(id, state) {
  const keepalive = new Blob([JSON.stringify(state)]).size < LARGEST_PARTING_SAVE;
  await request("PUT", `projects/${id}`, state, { keepalive });
  if (unsent.get(id) !== state) return;
  unsent.delete(id);
  remember(`unsent-${id}`, null);
  otherTabs.postMessage("changed");
}

/** The page works on without the browser's storage, if that is full or switched off.
 * @param {string} key @param {Value} value */
function remember(key, value) {
  try {
    localStorage.removeItem(key);
    const others = Object.keys(localStorage).filter((each) => each.startsWith("undo-"));
    let size = Object.values(localStorage).join("").length;
    for (const other of others) {
      if (size < 2 * MOST_KEPT_CHARACTERS) break;
      size -= localStorage[other].length;
      localStorage.removeItem(other);
    }
    if (value) localStorage.setItem(key, JSON.stringify(value));
  } catch {}
}

/** @param {string} key */
function recalled(key) {
  try {
    return JSON.parse(localStorage[key]);
  } catch {
    return null;
  }
}

addEventListener("pagehide", () => {
  for (const [id, state] of unsent) send(id, state).catch(() => {});
});
