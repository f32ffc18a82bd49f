// Reads single cards' own layouts in the spec, and tells when a card must be drawn again.

import { asList, get, here, set, snapshot } from "../state/project.js";

const OWN_KEY = /^layout\.cards\.(\d+)(\.pin(?:\.(\d+))?)?$/;

/** @type {{ deck: string, messages: Message[] }} */
let dropped = { deck: "", messages: [] };

/** @param {number} index */
export const ownKey = (index) => `layout.cards.${index + 1}`;

/** The indices of the cards that have pins. */
export const pinnedCards = () =>
  Object.entries(get("layout.cards") ?? {})
    .filter(([, own]) => own.pin)
    .map(([number]) => Number(number) - 1);

/** Stays the same while only single cards' layouts change. */
export function deckState() {
  /** @param {string} key @param {Value} value */
  const butCards = (key, value) => {
    if (key !== "layout") return value;
    return Object.keys(value).some((each) => each !== "cards") ? { ...value, cards: 0 } : undefined;
  };
  return here(JSON.stringify(snapshot(), butCards));
}

/**
 * Stays the same while that card does.
 * @param {number} index
 */
export const cardState = (index, own = get(ownKey(index)) ?? {}) =>
  JSON.stringify(own) + deckState();

/**
 * Takes out the pins that `problems` name, as part of the change that has spoilt them.
 * @param {Problem[]} problems
 * @returns {boolean} whether the spec has changed
 */
export function dropUnfitPins(problems) {
  const found = problems.map(({ key }) => key?.match(OWN_KEY)).filter((match) => !!match);
  /** @type {Changes} */
  const changes = {};
  const messages = [...droppedPinNotes()];
  for (const [number, own] of Object.entries(get("layout.cards") ?? {})) {
    const unfit = found.filter((match) => match[1] === number);
    if (!unfit.length) continue;
    const pins = asList(own.pin);
    const kept = pins.filter((_, place) =>
      unfit.every((match) => Number(match[3] ?? place) !== place),
    );
    const whole = unfit.some((match) => !match[2]);
    changes[`layout.cards.${number}${whole ? "" : ".pin"}`] = kept.length ? kept : undefined;
    const names = pins.filter((pin) => !kept.includes(pin)).map((pin) => pin.symbol ?? pin.face);
    const text = `Unpinned from card ${number}, to suit this deck: ${names.join(", ")}`;
    if (names.length) messages.push({ kind: "note", text, offers: [] });
  }
  const before = JSON.stringify(get("layout.cards"));
  dropped = { deck: deckState(), messages };
  set(changes, { isNoStep: true });
  return before !== JSON.stringify(get("layout.cards"));
}

/** They are shown until the deck next changes. */
export function droppedPinNotes() {
  if (dropped.deck !== deckState()) dropped.messages = [];
  return dropped.messages;
}
