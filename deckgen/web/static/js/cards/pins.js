// Reads single cards' own layouts in the spec, and tells when a card must be drawn again.

import { write } from "../state/boxed-set.js";
import { get, here, snapshot } from "../state/project.js";

/** @param {number} index */
export const ownKey = (index) => `layout.cards.${index + 1}`;

/** Stays the same while only single cards' layouts change, or which cards are reprinted. */
export function deckState() {
  const state = snapshot();
  for (const key of ["layout.cards", "print.only"]) write(state.spec, state.deck, key, undefined);
  return here(JSON.stringify(state));
}

/**
 * Stays the same while that card does.
 * @param {number} index
 */
export const cardState = (index, own = get(ownKey(index)) ?? {}) =>
  JSON.stringify(own) + deckState();
