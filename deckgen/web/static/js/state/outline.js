// Asks the server for a deck's symbols, size and problems, before any card is drawn.

import { showRefusal } from "../widgets/dialogs.js";
import { problemsOf, request } from "./api.js";
import { inTurn } from "./pending.js";
import { begin } from "./project.js";

/** @type {{ asked: string, answer: Promise<Outline> } | null} */
let latest = null;
/** An edit keeps its outline, so that it can be finished while the server is away. @type {WeakMap<Edit, Outline>} */
const outlines = new WeakMap();

/** What was last said of the open deck, for the controls that cannot wait for an answer. @type {{ values: Spec, printing?: Outline["printing"], sides: DeckSides }} */
export const known = {
  values: {},
  sides: { all: [], shown: [], pair: [], written: [], headings: [], match: "" },
};

/** The open deck's, and never an older one. `tiles` is null if the server could not be asked. */
export async function currentOutline() {
  const outline = await newestOutline(begin);
  const { values = known.values, sides = known.sides, printing } = outline;
  Object.assign(known, { values, sides, printing });
  return outline;
}

/**
 * Makes a change that needs an outline, in the deck where it `began`. The outline is the newest.
 * Work that would be lost gives `suits`: if no newer outline suits it, it gets the one it began with.
 * @template Result
 * @param {Edit} began
 * @param {(outline: Outline & { tiles: Tile[] }) => Result} change
 * @param {(tiles: Tile[]) => boolean} [suits]
 */
export const withOutline = (began, change, suits) =>
  inTurn(async () => {
    const newest = await newestOutline(() => began.now());
    const outline = !suits || (newest.tiles && suits(newest.tiles)) ? newest : outlines.get(began);
    if (outline?.tiles) return change({ ...outline, tiles: outline.tiles });
    showRefusal("That change was not made", newest.problems);
  });

/** For when the files have changed, though the spec has not. */
export function forgetOutline() {
  latest = null;
}

/** @param {Edit} edit */
const question = (edit) => JSON.stringify([edit, edit.snapshot()]);

/** Of the deck that `present` gives, asking again until that has stopped changing. @param {() => Edit} present */
export async function newestOutline(present) {
  for (;;) {
    const edit = present();
    const asked = question(edit);
    if (latest?.asked !== asked) latest = { asked, answer: ask(edit) };
    const answer = await latest.answer;
    if (answer.tiles) outlines.set(edit, answer);
    if (asked === question(present())) return answer;
  }
}

/** Each tile names the edit that a change to it begins with. @param {Edit} edit @returns {Promise<Outline>} */
async function ask(edit) {
  try {
    const outline = await request("POST", edit.path("outline"), edit.snapshot());
    for (const tile of outline.tiles) tile.edit = edit;
    return { ...outline, edit };
  } catch (error) {
    setTimeout(forgetOutline);
    const nothing = { entries: [], tiles: null, added: [], lost: [], piles: null, sizes: [] };
    return { ...nothing, edit, messages: [], problems: problemsOf(error) };
  }
}
