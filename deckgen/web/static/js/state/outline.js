// Asks the server for the open deck's symbols, size and problems, before any card is drawn.

import { problemsOf, request } from "./api.js";
import { here, snapshot } from "./project.js";

/** @type {{ asked: string, answer: Promise<Outline> } | null} */
let latest = null;

/** What was last said of the open deck, for the controls that cannot wait for an answer. */
/** @type {{ values: Spec, printing?: Outline["printing"] }} */
export const known = { values: {} };

/** Never an older spec's. `tiles` is null if the server could not be asked. */
export async function currentOutline() {
  for (;;) {
    const asked = question();
    if (latest?.asked !== asked) latest = { asked, answer: outlineOf(snapshot()) };
    const answer = await latest.answer;
    if (asked !== question()) continue;
    known.values = answer.values ?? known.values;
    known.printing = answer.printing;
    return answer;
  }
}

/** For when the files have changed, though the spec has not. */
export function forgetOutline() {
  latest = null;
}

const question = () => here(JSON.stringify(snapshot()));

/** @param {State} state @returns {Promise<Outline>} */
export async function outlineOf(state) {
  try {
    return await request("POST", here("outline"), state);
  } catch (error) {
    setTimeout(() => (latest = null));
    const nothing = { entries: [], tiles: null, added: [], faces: 0, piles: null, sizes: [] };
    return { ...nothing, messages: [], problems: problemsOf(error) };
  }
}
