// Asks the server which of the symbols being added would show something that the deck shows.

import { request } from "../state/api.js";
import { get } from "../state/project.js";

/** @param {Value} entry @returns {Value[]} */
export const facesOf = (entry) => [entry.faces ?? entry].flat();

/**
 * Which of a symbol's cells the deck's way of drawing words is for: the first, but `sun` in `s, sun`.
 * @param {Value[]} cells
 */
export function drawnCell(cells) {
  const [first, second = ""] = cells.map((cell) => cell.word ?? cell);
  const startsWithLetter = Boolean(second.image) || first?.length < second.length;
  return Number(get("match.kind") === "first-letter" && startsWithLetter);
}

/** Keyboards differ in whether they end an emoji with U+FE0F. @param {string} text */
export const bare = (text) => text.replaceAll("\ufe0f", "");

/**
 * For each entry, why it cannot be a new symbol, or "". With `isInstead` the deck's do not count.
 * Without the server none is refused: the deck itself will then say what comes twice.
 * @param {Edit} edit
 * @param {Value[]} added
 * @returns {Promise<string[]>}
 */
export const repeatsAmong = (edit, added, isInstead = false) =>
  request("POST", edit.path("repeats"), { ...edit.snapshot(), added, instead: isInstead }).then(
    ({ repeats }) => repeats,
    () => [],
  );
