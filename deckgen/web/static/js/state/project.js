// Holds the project and the deck that this tab has open, and tells the screens when they change.

import { onReturn, request } from "./api.js";
import { decksOf } from "./boxed-set.js";
import { Edit } from "./edit.js";
import { History } from "./history.js";
import { KeptProject, keeping, versionOf } from "./keeping.js";

export { asList } from "./values.js";

/** By project, since a change may land in one that is no longer open. @type {Map<string, History>} */
const histories = new Map();
/** The open deck as it is now. @type {Edit} */
let open;
/** @type {((typed: boolean) => void)[]} */
const listeners = [];

/**
 * The listener is told whether the change was typed, in which case more may follow.
 * @param {(typed: boolean) => void} listener
 */
export const onChange = (listener) => listeners.push(listener);

/** Begins a change to the open deck that will be made later: after an upload or a dialog. */
export const begin = () => open;
/** These four are `Edit`'s own, for the open deck at this moment. @type {Edit["get"]} */
export const get = (key) => open.get(key);
/** @type {Edit["set"]} */
export const set = (changes, options) => open.set(changes, options);
/** @type {Edit["path"]} */
export const here = (route) => open.path(route);
export const snapshot = () => open.snapshot();
/** An edit for each deck of the open project. */
export const everyDeck = () => open.base.ids.map((_, deck) => open.now(deck));

export const openProject = () => open.history.kept;
/** Which deck of a set is open, from 0; null if this is no set. */
export const openDeck = () => (decksOf(open.base.spec).length ? open.deck : null);
export const hasDeck = () => get("symbols") !== undefined || get("design") !== undefined;
/**
 * An upload's path as the user knows it.
 * @param {string} path
 */
export const withoutFolder = (path) => path.replace(/^my-files\//, "");

/** @param {Project} project */
function historyOf(project) {
  let history = histories.get(project.id);
  if (!history) {
    const kept = new KeptProject({ ...project, stored: versionOf(project) });
    history = new History(kept, (typed) => history?.isOpen && show(typed));
    histories.set(project.id, history);
  } else history.kept.catchUp();
  return history;
}

/** @param {Project} project */
export function adopt(project) {
  const history = historyOf(project);
  for (const each of histories.values()) each.isOpen = each === history;
  history.kept.isDeleted = project.deleted;
  show(false, history);
}

/** @param {number} index */
export function chooseDeck(index) {
  if (index === open.deck) return;
  open.history.deckId = open.base.ids[index];
  show();
}

/** If the open deck has been removed, its neighbour takes its place. */
export function show(typed = false, history = open.history) {
  const { ids } = history.kept.state;
  const place = history === open?.history ? open.deck : 0;
  if (!ids.includes(history.deckId)) history.deckId = ids[Math.min(place, ids.length - 1)];
  open = new Edit(history, history.deckId);
  for (const listener of listeners) listener(typed);
}

keeping.addEventListener("change", () => open.base !== openProject().state && show());
onReturn(() => show());
adopt(await request("GET", "projects/current"));
