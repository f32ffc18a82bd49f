// What the server says of the present spec before drawing it: its symbols, its deck, its problems.

import { problemsOf, request } from "./api.js";
import { here, snapshot } from "./project.js";

let latest = {};

/** Never an older spec's. `tiles` is null if the server could not be asked. */
export async function currentOutline() {
  for (;;) {
    const asked = question();
    if (latest.asked !== asked) latest = { asked, answer: ask() };
    const answer = await latest.answer;
    if (asked === question()) return answer;
  }
}

const question = () => here(JSON.stringify(snapshot()));

async function ask() {
  try {
    return await request("POST", here("outline"), snapshot());
  } catch (error) {
    setTimeout(() => (latest = {}));
    return { tiles: null, sizes: [], notes: [], warnings: [], problems: problemsOf(error) };
  }
}
