// Reads a symbol's entry in the spec: its faces, and where its pictures come from.

import { menus } from "../state/api.js";
import { asList, begin, get } from "../state/project.js";

export const LIBRARIES = "libraries/";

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

/** The language of the deck's first column of words. */
export const wordLanguage = (edit = begin()) =>
  asList(edit.get("words.language"))[0] || (edit.get("language") ?? "en");

/** Whether it is an emoji or other art that comes with deckgen. @param {string} image */
export const isBundled = (image) =>
  !/[./]/.test(image) ||
  menus.sets.some(({ name }) => image.startsWith(`${name}/`) && image.endsWith(".svg"));

/** @param {string} image */
export const isFromLibrary = (image) => image.startsWith(LIBRARIES);

/** @param {string} image */
export const isUpload = (image) => !isBundled(image) && !isFromLibrary(image);
