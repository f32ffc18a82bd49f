// The page's whole state: a spec in which every value is text, and the steps that led to it.

import { tell } from "../widgets/dialogs.js";
import { request } from "./api.js";
import { deckOf, decksOf, writeDeck } from "./boxed-set.js";
import { isSaved, keep, otherTabs, recall, rememberDeck, saved, takeUnsent } from "./keeping.js";
import { put, reverted, same, valueAt } from "./values.js";

export { saved } from "./keeping.js";
export { asList } from "./values.js";

const MOST_UNDOS = 100;
const SAME_EDIT_MS = 1500;
const NO_EDIT = { keys: "", time: 0 };

/** Of a boxed set, `spec` is the open deck alone. @type {Project} */
export const project = { id: "", name: "", spec: {} };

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
export const snapshot = () => ({ name: ownName(), spec: structuredClone(project.spec) });
export const wholeSnapshot = () => ({ name: state.name, spec: structuredClone(state.spec) });
/** What the open deck's files are named after: in a set, with its number. */
export const ownName = () => (openDeck() === null ? state.name : `${state.name}-${state.deck + 1}`);
export const hasDeck = () => "symbols" in project.spec || "design" in project.spec;
/** @param {string} path */
export const here = (path) => `projects/${project.id}/${path}`;
export const canUndo = () => history.length > 0;
/**
 * An upload's path as the user knows it.
 * @param {string} path
 */
export const withoutFolder = (path) => path.replace(/^my-files\//, "");
/** @param {string} key */
const isOfWhole = (key) => openDeck() === null || key.split(".")[0] === "decks";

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
export const get = (key) =>
  valueAt(key.startsWith("decks") ? wholeSnapshot().spec : project.spec, key);

/**
 * Sets dotted keys as one step. `undefined` removes a key, and everything else is left as it is.
 * With `amend` it joins the last step. Gives a function that takes back just this change.
 * @param {Changes} changes
 */
export function set(changes, { typed = false, amend = false, name = state.name } = {}) {
  const { spec } = wholeSnapshot();
  const deck = snapshot().spec;
  const ofDeck = Object.keys(changes).filter((key) => !isOfWhole(key));
  for (const key of ofDeck) put(deck, key.split("."), structuredClone(changes[key]));
  if (ofDeck.length) writeDeck(spec, state.deck, deck);
  for (const key of Object.keys(changes).filter(isOfWhole)) {
    put(spec, key.split("."), structuredClone(changes[key]));
  }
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
  if (kept && isIdle && !same(kept, { id: project.id, ...wholeSnapshot() })) adopt(kept);
}

/** @param {State} next */
function show({ name, spec, deck }, typed = false) {
  const count = decksOf(spec).length;
  state = { name, spec, deck: Math.max(0, Math.min(deck, count - 1)) };
  if (count) rememberDeck(project.id, state.deck);
  project.name = name;
  project.spec = count ? deckOf(spec, state.deck) : structuredClone(spec);
  for (const listener of listeners) listener(typed);
}
