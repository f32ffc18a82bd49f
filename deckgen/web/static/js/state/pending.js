// Keeps track of changes that are still being made, so that Download and Quit can wait for them.

const LOCK = "pending";
/** @type {Set<Promise<unknown>>} */
const tasks = new Set();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @template Result @param {Promise<Result>} work */
export function pending(work) {
  /** @type {Promise<unknown>} */
  const task = work.catch(() => {}).then(() => tasks.delete(task));
  tasks.add(task);
  navigator.locks.request(LOCK, { mode: "shared" }, () => task);
  return work;
}

/**
 * As `pending`, for work that must not start until what was asked for earlier has ended.
 * @template Result
 * @param {() => Promise<Result>} work
 */
export function inTurn(work) {
  const started = queue.then(work, work);
  queue = started;
  return pending(started);
}

export async function finished() {
  while (tasks.size) await Promise.all(tasks);
}

export async function finishedInEveryTab() {
  for (;;) {
    await finished();
    await navigator.locks.request(LOCK, () => {});
    const { held = [], pending = [] } = await navigator.locks.query();
    if (![...held, ...pending].some(({ name }) => name === LOCK)) return;
  }
}

addEventListener("beforeunload", (event) => tasks.size && event.preventDefault());
