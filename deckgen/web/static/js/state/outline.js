// What the server says of the present spec before drawing it: its symbols, its deck, its problems.

import { problemsOf, request } from "./api.js";
import { here, snapshot } from "./project.js";

/** @type {{ asked: string, answer: Promise<Outline> } | null} */
let latest = null;

/** Never an older spec's. `tiles` is null if the server could not be asked. */
export async function currentOutline() {
  for (;;) {
    const asked = question();
    if (latest?.asked !== asked) latest = { asked, answer: ask() };
    const answer = await latest.answer;
    if (asked === question()) return answer;
  }
}

/** For when the files have changed, though the spec has not. */
export function forgetOutline() {
  latest = null;
}

const question = () => here(JSON.stringify(snapshot()));

/** @returns {Promise<Outline>} */
async function ask() {
  try {
    return await request("POST", here("outline"), snapshot());
  } catch (error) {
    setTimeout(() => (latest = null));
    const nothing = { entries: [], tiles: null, added: [], faces: 0, piles: null, sizes: [] };
    return { ...nothing, messages: [], problems: problemsOf(error) };
  }
}
