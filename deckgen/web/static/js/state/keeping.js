// Keeps a project in step with the server, and the browser keeps whatever has not been sent.

import { onReturn, problemsOf, Refusal, request } from "./api.js";
import { decksOf } from "./boxed-set.js";
import { merged } from "./merging.js";
import { pending } from "./pending.js";
import { same } from "./values.js";

const RETRY_MS = 3000;
const UNSENT = "unsent-";
const LARGEST_PARTING_SAVE = 30_000; // browsers send twice that from a page that is closing

/** With the browser's storage switched off, even asking for it throws. @param {() => Storage} get */
function ifAllowed(get) {
  try {
    return get();
  } catch {
    return null;
  }
}
const lasting = ifAllowed(() => localStorage);
export const forThisTab = ifAllowed(() => sessionStorage);

export const otherTabs = new BroadcastChannel("project");
/** Every project that this tab has worked on, open or not. @type {Set<KeptProject>} */
export const keptProjects = new Set();
/** Says "change" when the server's answer has changed a project, and "status" for any news. */
export const keeping = new EventTarget();

/** Resolves once the server has every change, or has failed to take one, to whether it has. */
export async function saved() {
  await Promise.all([...keptProjects].map((kept) => kept.save()));
  return [...keptProjects].every((kept) => kept.isSaved);
}

/**
 * Three versions, each made from the one before: the server has `stored`, `sent` is on its way
 * there, and `state` is what the user sees. None is ever changed in place.
 */
export class KeptProject {
  /** Why the last save failed. @type {Problem | undefined} */
  failure;
  /** Each has the version that the other side of the conflict would give. @type {Conflict[]} */
  conflicts = [];
  isDeleted = false;
  #isBehind = false;
  /** @type {Promise<void> | undefined} */
  #saving;
  #retry = 0;
  #key;

  /** `key` is that of the `unsent` changes which a closed tab has left. @param {Unsent} unsent */
  constructor({ id, revision, stored, sent = stored, state = sent, save = "" }, key = "") {
    this.id = id;
    this.revision = revision;
    this.stored = stored;
    this.sent = sent;
    this.state = state;
    /** Names `sent`, so that the server takes it only once, however often it is sent. */
    this.saveName = save;
    this.#key = key || `${UNSENT}${crypto.randomUUID()}`;
    if (!key) navigator.locks.request(this.#key, untilClosed);
    keptProjects.add(this);
  }

  get isSaved() {
    return !this.saveName && same(this.stored, this.state);
  }

  /**
   * Makes the change from `before` to `after`, and keeps whatever else has changed since `before`.
   * @param {Version} before
   * @param {Version} after
   */
  change(before, after) {
    this.state = this.#merged(before, after, this.state);
    this.#remember();
    this.save();
  }

  /** Fetches what other tabs have saved. */
  catchUp() {
    this.#isBehind = true;
    return this.save();
  }

  /** One request at a time, so that an older version cannot land on a newer one. */
  save() {
    if (this.isSaved && !this.#isBehind && !this.failure) return this.#saving;
    clearTimeout(this.#retry);
    this.#saving ??= pending(Promise.resolve().then(() => this.#exchangeAll()));
    return this.#saving;
  }

  async #exchangeAll() {
    try {
      while (this.#isBehind || !this.isSaved) await this.#exchange();
      this.failure = undefined;
    } catch (error) {
      const status = error instanceof Refusal && error.status;
      // What the server has refused will not be taken later either, but the next change may be.
      if (status) [this.sent, this.saveName] = [this.stored, ""];
      if (status === 409) [this.state, this.isDeleted] = [this.stored, true];
      this.failure = this.isSaved ? undefined : problemsOf(error)[0];
      if (this.failure) this.#retry = setTimeout(() => this.save(), RETRY_MS);
    }
    this.#saving = undefined;
    this.#remember();
    keeping.dispatchEvent(new Event("status"));
  }

  async #exchange() {
    const path = `projects/${this.id}`;
    this.#isBehind = false;
    if (this.isSaved) return this.#rebase(await request("GET", path));
    if (!this.saveName) [this.sent, this.saveName] = [this.state, crypto.randomUUID()];
    this.#remember();
    const body = { ...this.sent, revision: this.revision, save: this.saveName };
    const keepalive = new Blob([JSON.stringify(body)]).size < LARGEST_PARTING_SAVE;
    const answer = await request("PUT", path, body, { keepalive });
    if (answer.taken) {
      [this.stored, this.saveName] = [this.sent, ""];
      otherTabs.postMessage(this.id);
      catchUpWith(this.id, this);
    }
    this.#rebase(answer);
  }

  /** Makes the unsaved changes again, on what the server has now. @param {Project} project */
  #rebase(project) {
    const [{ stored, sent, state }, theirs] = [this, versionOf(project)];
    [this.revision, this.stored, this.isDeleted] = [project.revision, theirs, project.deleted];
    this.sent = this.#merged(stored, sent, theirs);
    this.state = this.#merged(sent, state, this.sent);
    if (!same(state, this.state)) keeping.dispatchEvent(new Event("change"));
  }

  /** @param {Version} base @param {Version} mine @param {Version} theirs */
  #merged(base, mine, theirs) {
    /** @type {string[]} */
    const keys = [];
    const kept = merged(base, mine, theirs, keys);
    if (keys.length) this.conflicts.push({ keys, kept, other: merged(base, theirs, mine) });
    return kept;
  }

  #remember() {
    const { id, revision, stored, sent, state, saveName: save } = this;
    remember(lasting, this.#key, !this.isSaved && { id, revision, stored, sent, state, save });
  }
}

/** Each deck has an id, by which it is known while others come and go. @param {Version} version */
export function versionOf({ name, spec, ids = [] }) {
  const count = Math.max(1, decksOf(spec).length);
  return { name, spec, ids: ids.length === count ? ids : [...Array(count).keys()].map(String) };
}

const untilClosed = () => new Promise(() => {});

/**
 * Sends what other tabs have left unsent. A tab holds the lock on its changes until it is closed.
 * @param {() => void} onRecovered
 */
export function recoverUnsent(onRecovered) {
  for (const key of Object.keys(lasting ?? {}).filter((each) => each.startsWith(UNSENT))) {
    navigator.locks.request(key, async () => {
      const unsent = await unsentAt(key);
      if (!unsent) return;
      await new KeptProject(unsent, key).save();
      onRecovered();
      await untilClosed();
    });
  }
}

/** Earlier releases kept just the last version, under its project's id. @param {string} key */
async function unsentAt(key) {
  const left = recalled(lasting, key);
  if (!left?.spec) return left;
  const project = await request("GET", `projects/${key.slice(UNSENT.length)}`).catch(() => null);
  return project && { ...project, stored: versionOf(project), state: versionOf(left) };
}

/**
 * The page works on without the browser's storage, if that is full or switched off.
 * @param {Storage | null} storage
 * @param {string} key
 * @param {Value} value
 */
export function remember(storage, key, value) {
  try {
    storage?.removeItem(key);
    if (value) storage?.setItem(key, JSON.stringify(value));
  } catch {}
}

/** @param {Storage | null} storage @param {string} key */
export const recalled = (storage, key) => JSON.parse(storage?.getItem(key) ?? "null");

/** What a closed tab has left is kept apart, so one project can be here twice. @param {string} id @param {KeptProject} [saver] */
function catchUpWith(id, saver) {
  for (const kept of keptProjects) if (kept.id === id && kept !== saver) kept.catchUp();
}

otherTabs.addEventListener("message", ({ data }) => catchUpWith(data));
onReturn(saved);
