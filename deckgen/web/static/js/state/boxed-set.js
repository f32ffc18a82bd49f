// Finds where a boxed set's spec holds an option of one deck. The server says whose each option is.

import { menus } from "./api.js";
import { asList, isSection, put, valueAt } from "./values.js";

const { owners } = menus;
const NOT_FOR_A_NEW_DECK = /^(design|symbols|pictures|words|lists|layout|printed|print\.only)/;

/** @param {Spec} spec @returns {Spec[]} */
export const decksOf = (spec) => {
  const decks = asList(spec.decks);
  return decks.every(isSection) ? decks : []; // the page then shows the fault, to be mended
};

/**
 * A deck with no title of its own prints the set's, with its number.
 * @param {Spec} spec
 * @param {number} index
 */
export function deckName(spec, index) {
  const title = decksOf(spec)[index]?.title;
  return (typeof title === "string" && title) || `Deck ${index + 1}`;
}

/** The option that a key is, or lies in: `card.border` for `card.border.width`. @param {string} key */
export function optionOf(key) {
  const [first, second] = key.split(".");
  return second && !(first in owners) ? `${first}.${second}` : first;
}

/**
 * Where the spec has that key for the deck at `index`: in its entry, or else at the top level.
 * The first deck shows the set's worksheets, which are made with its cards.
 * @param {Spec} spec
 * @param {number} index
 * @param {string} key
 */
function placeOf(spec, index, key) {
  if (!decksOf(spec).length || key.startsWith("decks")) return key;
  const option = optionOf(key);
  const isGiven = valueAt(spec, `decks.${index}.${option}`) !== undefined;
  const isOwn = option === "worksheets" ? index > 0 : isGiven || owners[option] === "own";
  return isOwn ? `decks.${index}.${key}` : key;
}

/** @param {Spec} spec @param {number} index @param {string} key */
export function read(spec, index, key) {
  const areSheetsSplit = key.startsWith("worksheets") && !index && decksOf(spec)[0]?.worksheets;
  if (areSheetsSplit) spec = withSheetsAtTop(structuredClone(spec));
  return valueAt(spec, placeOf(spec, index, key));
}

/** Changes `spec` in place. @param {Spec} spec @param {number} index @param {string} key @param {Value} value */
export function write(spec, index, key, value) {
  if (key.startsWith("worksheets") && !index) withSheetsAtTop(spec);
  const isOfOneDeck = decksOf(spec).length && owners[optionOf(key)] === "deck";
  if (isOfOneDeck) handDown(spec, optionOf(key));
  const place = isOfOneDeck ? `decks.${index}.${key}` : placeOf(spec, index, key);
  put(spec, place.split("."), structuredClone(value));
}

/** Gives each deck its own copy, so that one can change alone. @param {Spec} spec @param {string} option */
export function handDown(spec, option) {
  const [steps, shared] = [option.split("."), valueAt(spec, option)];
  if (shared === undefined) return;
  for (const deck of decksOf(spec)) {
    if (valueAt(deck, option) === undefined) put(deck, steps, structuredClone(shared));
  }
  put(spec, steps, undefined);
}

/** @param {Spec} spec */
function withSheetsAtTop(spec) {
  const [first] = decksOf(spec);
  if (first?.worksheets) spec.worksheets = [spec.worksheets ?? [], first.worksheets].flat();
  delete first?.worksheets;
  return spec;
}

/** The only deck of a set, as a spec that is no set. It keeps the set's title. @param {Spec} set */
export function lifted(set) {
  const { decks: _, ...spec } = structuredClone(set);
  for (const option of Object.keys(owners)) {
    const value = read(set, 0, option);
    if (value && !(option === "title" && spec.title)) put(spec, option.split("."), value);
  }
  return spec;
}

/** The deck that `spec` describes, as the only one of a set with a box. @param {Spec} spec */
export function asSet(spec) {
  const set = { ...structuredClone(spec), decks: [{}] };
  for (const option of Object.keys(owners)) {
    if (NOT_FOR_A_NEW_DECK.test(option)) handDown(set, option);
  }
  put(set, ["print", "box"], "true");
  return set;
}
