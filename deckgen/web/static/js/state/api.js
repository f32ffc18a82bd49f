// Sends requests to the server, follows jobs to their end, and holds its menus.

const UNREACHABLE = {
  what: "deckgen is not running",
  cure: "Start deckgen again. This page will find it, with no reload.",
};

const LOOK_AGAIN_MS = 2000;

const server = new EventTarget();
let looking = 0;

/** For when the server answers again, after it could not be reached. @param {() => void} listener */
export const onReturn = (listener) => server.addEventListener("return", listener);

/** A request that fails sets off the next look. */
function lookForServer() {
  clearTimeout(looking);
  if (document.body.matches(".ended")) return;
  const announce = () => server.dispatchEvent(new Event("return"));
  looking = setTimeout(() => request("GET", "project").then(announce, () => {}), LOOK_AGAIN_MS);
}

/** `problems` are as the command line reports them. There is no `status` if no answer came. */
export class Refusal extends Error {
  /** @param {Problem[]} problems */
  constructor(problems, status = 0) {
    super(problems[0].what);
    this.problems = problems;
    this.status = status;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {Value} [body]
 * @param {RequestInit} options
 */
export async function request(method, path, body, options = {}) {
  /** @type {Record<string, string>} */
  const headers = { "X-Deckgen": "1" };
  if (body && !(body instanceof Blob)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body);
  }
  let response, answer;
  try {
    response = await fetch(`/api/${path}`, { method, headers, body, ...options });
    answer = await response.json();
  } catch {
    lookForServer();
    throw new Refusal([UNREACHABLE]);
  }
  if (!response.ok) throw new Refusal(answer.problems, response.status);
  return answer;
}

/** @param {string} path @param {File} file @param {number} mostBytes */
export function sendFile(path, file, mostBytes, query = {}) {
  if (file.size > mostBytes) {
    const what = `\`${file.name}\` is over the limit of ${mostBytes / 1e6} MB`;
    return Promise.reject(new Refusal([{ what, cure: "Save a smaller copy." }]));
  }
  return request("POST", `${path}?${new URLSearchParams({ name: file.name, ...query })}`, file);
}

/** @param {unknown} error */
export function problemsOf(error) {
  if (error instanceof Refusal) return error.problems;
  throw error;
}

const running = new Set();
/** @param {string} job */
const cancelJob = (job) =>
  request("DELETE", `jobs/${job}`, null, { keepalive: true }).catch(() => {});
addEventListener("pagehide", () => running.forEach(cancelJob));

/** Runs one job at a time. Starting another cancels it, so an older answer is never given. */
export class Lane {
  #turn = 0;
  #job = "";

  cancel() {
    this.#turn += 1;
    if (running.delete(this.#job)) cancelJob(this.#job);
  }

  /** As a job does, it gives null if it is cancelled. @template Result @param {Promise<Result>} work */
  async waitFor(work) {
    this.cancel();
    const [turn, result] = [this.#turn, await work];
    return turn === this.#turn ? result : null;
  }

  /**
   * The job's result, problems and messages; null if it was cancelled.
   * @template Result
   * @param {string} path
   * @param {object} body
   * @param {(progress: Progress) => void} onProgress
   * @returns {Promise<Finished<Result> | null>}
   */
  async run(path, body, onProgress = () => {}) {
    this.cancel();
    const turn = this.#turn;
    const isOvertaken = () => turn !== this.#turn;
    try {
      const { job } = await request("POST", path, body);
      if (isOvertaken()) return cancelJob(job).then(() => null);
      this.#job = job;
      running.add(job);
      for (;;) {
        const news = await request("GET", `jobs/${job}`);
        if (isOvertaken()) return null;
        if (news.finished) {
          running.delete(job);
          return news.result || news.problems.length ? { ...news, job } : null;
        }
        onProgress(news);
      }
    } catch (error) {
      const problems = problemsOf(error);
      return isOvertaken() ? null : { result: null, problems, messages: [] };
    }
  }
}

/** What there is to choose from: the spec's schema, sets, games and so on. @type {Menus} */
export const menus = await request("GET", "menus");

/** @param {string} name */
export const artAddress = (name) => `/api/art?${new URLSearchParams({ name })}`;
