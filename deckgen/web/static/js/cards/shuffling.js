// Shuffles the cards or the worksheets, and leaves the other as it was.

import { menus } from "../state/api.js";
import { begin, everyDeck, get, set } from "../state/project.js";
import { asList, same } from "../state/values.js";

const freshSeed = () => String(2 + Math.floor(Math.random() * 999_998));
/** @returns {Value[]} */
export const sheets = () => get("worksheets") ?? [];

/**
 * A worksheet with no seed of its own follows the cards'. Given that one, it stops following.
 * @param {Value} sheet
 */
const settled = (sheet, edit = begin()) => ({
  ...sheet,
  seed: sheet.seed ?? edit.get("seed") ?? "1",
});

/**
 * A sheet that shows cards is settled before it is seen or printed, as it then lays them out itself.
 * @param {Value} sheet
 */
export const settledIfOfCards = (sheet, edit = begin()) =>
  menus.worksheets.some(({ type, needs_deck }) => needs_deck && type === sheet.type)
    ? settled(sheet, edit)
    : sheet;

export function settleSheets() {
  for (const deck of everyDeck()) {
    const [edit, given = []] = [deck.now(), deck.get("worksheets")];
    const worksheets = asList(given).map((sheet) => settledIfOfCards(sheet, edit));
    if (!same(worksheets, given)) edit.set({ worksheets }, { isNoStep: true });
  }
}

export function shuffleCards() {
  const kept = sheets().length ? { worksheets: sheets().map((sheet) => settled(sheet)) } : {};
  set({ ...kept, seed: freshSeed() });
}

/** @param {number[]} indices */
export function shuffleSheets(indices = [...sheets().keys()]) {
  set(Object.fromEntries(indices.map((index) => [`worksheets.${index}.seed`, freshSeed()])));
}
