// Shows one deck of a boxed set as a plain spec, and writes changes to it back into the set.

import { asList, isSection, keysOf, put, same } from "./values.js";

/** What decks in one box have in common, unless one says otherwise. */
const SHARED = /^(language|font|card\.(shape|size)|print\.(?!only).*)$/;
const OWN_AT_FIRST = ["design", "symbols", "pictures", "words", "lists", "layout", "print.only"];
const REPLACED_WHOLE = ["design", "symbols", "worksheets"];

/** @param {Values} spec @returns {Values[]} */
export const decksOf = (spec) => {
  const decks = asList(spec.decks);
  return decks.every(isSection) ? decks : []; // the page then shows the fault, to be mended
};

/**
 * A deck with no title of its own prints the set's, with its number.
 * @param {Values} spec
 * @param {number} index
 * @returns {string}
 */
export function deckName(spec, index) {
  const { title } = decksOf(spec)[index];
  return (typeof title === "string" && title) || `Deck ${index + 1}`;
}

/** @param {Values} spec @param {number} index */
export function deckOf(spec, index) {
  const { decks: _, worksheets, ...shared } = spec;
  const own = decksOf(spec)[index];
  const deck = { ...shared, ...own };
  for (const key of Object.keys(own)) {
    if (areSections(key, shared[key], own[key])) deck[key] = { ...shared[key], ...own[key] };
  }
  if (!index && worksheets) deck.worksheets = [...asList(worksheets), ...asList(own.worksheets)];
  if (areSections("print", deck.print)) deck.print = { backs: "pattern", ...deck.print };
  return structuredClone(deck);
}

/**
 * Changes `spec` so that the deck at `index` reads as `deck`.
 * @param {Values} spec
 * @param {number} index
 * @param {Values} deck
 */
export function writeDeck(spec, index, deck) {
  const before = deckOf(spec, index);
  spec.decks = decksOf(spec);
  for (const key of keysOf(before, deck)) {
    const inner = areSections(key, before[key], deck[key])
      ? keysOf(before[key] ?? {}, deck[key] ?? {}).map((step) => [key, step])
      : [[key]];
    for (const steps of inner) {
      const value = at(deck, steps);
      if (!same(at(before, steps), value)) write(spec, index, steps, value);
    }
  }
}

/**
 * The deck that `spec` describes, as the only one of a set with a box.
 * @param {Values} spec
 * @returns {Values}
 */
export function asSet(spec) {
  const [set, deck] = [structuredClone(spec), {}];
  for (const steps of OWN_AT_FIRST.map((key) => key.split("."))) {
    put(deck, steps, at(spec, steps));
    put(set, steps, undefined);
  }
  set.decks = [deck];
  put(set, ["print", "box"], "true");
  return set;
}

/** @param {Values} spec @param {number} index @param {string[]} steps @param {Value} value */
function write(spec, index, steps, value) {
  const [key, own] = [steps.join("."), spec.decks[index]];
  if (key === "print.backs") value ??= "none"; // a set has backs unless it says otherwise
  if (key === "worksheets" && index === 0) {
    delete own.worksheets;
    return put(spec, steps, value);
  }
  if (SHARED.test(key) && at(own, steps) === undefined) return put(spec, steps, value);
  const inherited = at(spec, steps);
  if (value === undefined && inherited !== undefined && !["title", "worksheets"].includes(key)) {
    // An entry cannot take a key away, so each of the others gets a copy of its own.
    for (const other of spec.decks) {
      if (at(other, steps) === undefined) put(other, steps, structuredClone(inherited));
    }
    put(spec, steps, undefined);
  }
  put(own, steps, value);
}

/** @param {Values} spec @param {string[]} steps */
const at = (spec, [key, step]) => (step === undefined ? spec[key] : spec[key]?.[step]);

/** @param {string} key @param {Value[]} values */
const areSections = (key, ...values) =>
  !REPLACED_WHOLE.includes(key) && values.every((value) => value === undefined || isSection(value));
