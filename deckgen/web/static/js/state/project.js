// Holds the page's whole state: a spec in which every value is text, and the steps that led to it.

import { tell } from "../widgets/dialogs.js";
import { request } from "./api.js";
import { decksOf, read, write } from "./boxed-set.js";
import { isSaved, keep, otherTabs, recall, rememberDeck, saved, takeUnsent } from "./keeping.js";
import { reverted, same } from "./values.js";

export { saved } from "./keeping.js";
export { asList } from "./values.js";

const MOST_UNDOS = 100;
const SAME_EDIT_MS = 1500;
const NO_EDIT = { keys: "", time: 0 };

export const project = { id: "" };

/** Never changed in place, so that `history` can hold it. @type {State} */
let state = { name: "", spec: {}, deck: 0 };
/** @type {State[]} */
let history = [];
let lastEdit = NO_EDIT;
/** @type {((typed: boolean) => void)[]} */
const listeners = [];
let catchingUp = Promise.resolve();

/**
 * The listener is told whether the change was typed, in which case more may follow.
 * @param {(typed: boolean) => void} listener
 */
export const onChange = (listener) => listeners.push(listener);
/** Which deck of a set is open, from 0; null if this is no set. */
export const openDeck = () => (decksOf(state.spec).length ? state.deck : null);
/** What a preview sends: the whole spec, and which deck of a set is open. */
export const snapshot = () => structuredClone(state);
export const hasDeck = () => get("symbols") !== undefined || get("design") !== undefined;
/** @param {string} path */
export const here = (path) => `projects/${project.id}/${path}`;
export const canUndo = () => history.length > 0;
/**
 * An upload's path as the user knows it.
 * @param {string} path
 */
export const withoutFolder = (path) => path.replace(/^my-files\//, "");

/** @param {Project} opened */
export function adopt({ id, name, spec }) {
  const kept = recall(id);
  const deck = id === project.id ? state.deck : kept.deck;
  project.id = id;
  [history, lastEdit] = [kept.history, NO_EDIT];
  show({ name, spec, deck });
}

/** Makes again any change that never reached the server, as a step that can be undone. */
export function recoverUnsent() {
  const unsent = takeUnsent(project.id);
  if (!unsent || same(unsent.spec, state.spec)) return;
  tell("Brought back your unsaved changes.", { label: "Undo", run: setWhole(unsent) });
}

/**
 * The value at a dotted key, seeing through the spec's short forms.
 * @template {string} Key
 * @param {Key} key
 * @returns {ValueAt<Key>}
 */
export const get = (key) => read(state.spec, state.deck, key);

/**
 * Sets dotted keys as one step. `undefined` removes a key, and everything else is left as it is.
 * With `amend` it joins the last step. Gives a function that takes back just this change.
 * @param {Changes} changes
 */
export function set(changes, { typed = false, amend = false, name = state.name } = {}) {
  const { spec } = snapshot();
  for (const [key, value] of Object.entries(changes)) write(spec, state.deck, key, value);
  const typedKeys = typed ? Object.keys(changes).join() : "";
  return setWhole({ spec, name: openDeck() === null ? name : state.name }, typedKeys, amend);
}

/** @param {Changes} changes @param {string} text */
export const setWithUndo = (changes, text) => tell(text, { label: "Undo", run: set(changes) });

/**
 * As `set`, for a change to a set itself. Typing on in the same `typedKeys` is one step.
 * @param {Partial<State>} changed
 */
export function setWhole(changed, typedKeys = "", amend = false) {
  const [id, before, after] = [project.id, state, { ...state, ...changed }];
  if (after.name !== before.name || !same(after.spec, before.spec)) {
    const time = Date.now();
    const carriesOn =
      typedKeys && typedKeys === lastEdit.keys && time - lastEdit.time < SAME_EDIT_MS;
    if (!carriesOn && !amend) history = [...history.slice(-MOST_UNDOS), before];
    lastEdit = { keys: typedKeys, time };
    keep(id, after, history);
    show(after, Boolean(typedKeys));
  }
  return () => {
    if (id !== project.id) return;
    setWhole({ spec: reverted(before.spec, after.spec, state.spec), deck: before.deck });
  };
}

/** @param {number} deck */
export function chooseDeck(deck) {
  lastEdit = NO_EDIT;
  if (deck !== state.deck) show({ ...state, deck });
}

export const filesChanged = () => show(state);

export function undo() {
  const earlier = history.pop();
  if (!earlier) return;
  lastEdit = NO_EDIT;
  keep(project.id, earlier, history);
  show(earlier);
}

/** A file can be dropped on a window that has no focus, so one in sight must not wait for it. */
export function followOtherTabs() {
  const follow = () => {
    if (!document.hidden) catchingUp = catchingUp.then(catchUp);
  };
  otherTabs.addEventListener("message", follow);
  document.addEventListener("visibilitychange", follow);
  addEventListener("focus", follow);
}

async function catchUp() {
  const before = state;
  await saved();
  const kept = await request("GET", "project").catch(() => null);
  const isIdle = isSaved() && before === state;
  if (kept && isIdle && !same(kept, { id: project.id, name: state.name, spec: state.spec }))
    adopt(kept);
}

/** @param {State} next */
function show({ name, spec, deck }, typed = false) {
  const count = decksOf(spec).length;
  state = { name, spec, deck: Math.max(0, Math.min(deck, count - 1)) };
  if (count) rememberDeck(project.id, state.deck);
  for (const listener of listeners) listener(typed);
}
