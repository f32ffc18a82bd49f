// Asks the server for faces as they print, with the open deck's font, colours and edges.

import { problemsOf, request } from "../state/api.js";
import { known } from "../state/outline.js";
import { here } from "../state/project.js";
import { problemNotes } from "../widgets/dialogs.js";
import { fill } from "../widgets/dom.js";

/**
 * `number` is the symbol's place in the deck, which decides the colour of its words.
 * @param {"tile" | "face" | "kinds"} view
 * @param {Cell} cell
 */
export function facePath(view, cell, number = 0) {
  const { pictures, words, font, language, card } = known.values;
  const deck = { pictures, words, font, language, card: { background: card?.background } };
  const query = { entry: JSON.stringify(cell), deck: JSON.stringify(deck), number: `${number}` };
  return `${here(view)}?${new URLSearchParams(query)}`;
}

/** @param {Cell} cell */
export const faceAddress = (cell, number = 0) => `/api/${facePath("tile", cell, number)}`;

/** A photo too small for its caption to be read. @param {Face} face */
export const photoAddress = ({ image, options }) => faceAddress({ image, ...options, caption: "" });

/** @param {"whole" | "heads" | "people"} view @param {string} image */
export const photoPath = (view, image) => `${here(view)}?${new URLSearchParams({ image })}`;

/**
 * Gives a function that brings `element` up to date. It asks one question at a time, so that a
 * drag makes no queue, and shows no answer that a later change has outdated.
 * @template Answer
 * @param {HTMLElement} element
 * @param {() => string} path
 * @param {(answer: Answer) => void} show
 * @param {HTMLElement} problems
 */
export function follower(element, path, show, problems) {
  return async () => {
    if (element.ariaBusy === "true") return;
    element.ariaBusy = "true";
    for (let asked = ""; asked !== path(); ) {
      asked = path();
      const answer = await request("GET", asked).catch((error) => ({ wrong: problemsOf(error) }));
      if (asked !== path()) continue;
      fill(problems, problemNotes(answer.wrong ?? []));
      if (!answer.wrong) show(answer);
    }
    element.ariaBusy = "false";
  };
}
