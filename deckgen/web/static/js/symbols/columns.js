// Works out what a spec should say of the columns of a list that is to be the deck's symbols.

import { request } from "../state/api.js";
import { asList, begin } from "../state/project.js";
import { facesOf } from "./repeats.js";

/** The language of the deck's first column of words. */
export const wordLanguage = (edit = begin()) =>
  asList(edit.get("words.language"))[0] || (edit.get("language") ?? "en");

/**
 * Names the list's columns and languages, and forgets the sides of the list that it replaces.
 * @param {Edit} edit
 * @param {ChosenList} list
 * @returns {Promise<Changes>}
 */
export async function columnChanges(edit, { entries, headings, isInstead }) {
  const wordsOf = (/** @type {Value} */ entry) => facesOf(entry).filter((face) => !face.image);
  const rows = entries.map((entry) => wordsOf(entry).map((face) => face.word ?? ""));
  const sought = { rows, likely: wordLanguage(edit) };
  const { languages } = await request("POST", "list/languages", sought).catch(() => ({}));
  const ofSheets = asList(edit.get("worksheets")).flatMap((sheet, index) =>
    sheet.sides ? [[`worksheets.${index}.sides`, undefined]] : [],
  );
  return {
    ...Object.fromEntries(ofSheets),
    sides: undefined,
    "words.headings": headings.some(Boolean) ? headings : undefined,
    ...(isInstead && { "words.language": undefined }),
    ...(languages?.length && { "words.language": languages }),
  };
}
