// Runs the Try tab: turns up cards, and lets the player click what they share.

import { Lane } from "../state/api.js";
import { currentOutline, known } from "../state/outline.js";
import { here, snapshot } from "../state/project.js";
import { byId, capitalised, counted, fill, h, prose, setStyle } from "../widgets/dom.js";
import { cardName, markAt, markStyle } from "./marks.js";
import { deckState } from "./pins.js";

const DEALT = 12;
const NEXT_ROUND_MS = 1400;
/** @type {Lane<CardPreviews>} */
const lane = new Lane();
/** @type {CardPreviews} */
let dealt;
/** @type {{ cards: Card[], shared: number[], found: Set<number> }} */
let round = { cards: [], shared: [], found: new Set() };
let hasFaces = false;
let wins = 0;
let scoredOn = "";
let turn = 0;
let timer = 0;

export function setUpPlay() {
  byId("next-round").addEventListener("click", turnUp);
  byId("reveal").addEventListener("click", () => {
    round.shared.forEach(ring);
    say(`The match: ${sharedNames()}`);
  });
}

export const playView = {
  refresh: deal,
  stop() {
    turn += 1;
    lane.cancel();
    clearTimeout(timer);
    clearTable("Dealing…");
  },
};

/** @template Item @param {Item[]} items */
function shuffled(items) {
  const keyed = items.map((item) => ({ item, key: Math.random() }));
  return keyed.sort((one, other) => one.key - other.key).map(({ item }) => item);
}

/**
 * One from each pile in turn, and otherwise in their order.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number | null | undefined} pileOf
 */
function acrossPiles(items, pileOf) {
  /** @param {Item} item @param {number} place */
  const depth = (item, place) => items.slice(0, place).filter((o) => pileOf(o) === pileOf(item));
  const keyed = items.map((item, place) => ({ item, key: depth(item, place).length }));
  return keyed.sort((one, other) => one.key - other.key).map(({ item }) => item);
}

/** @param {string} prompt */
function clearTable(prompt, verdict = "") {
  fill(byId("hand"));
  fill(byId("play-prompt"), prompt);
  fill(byId("play-verdict"), prose(verdict));
  byId("reveal").hidden = byId("next-round").hidden = true;
}

/** Lays out a few cards from anywhere in the deck, so that play can start at once. */
async function deal() {
  const mine = ++turn;
  clearTable("Dealing…");
  if (scoredOn !== deckState()) {
    [scoredOn, wins] = [deckState(), 0];
    fill(byId("score"));
  }
  const { design, faces, piles, problems } = await currentOutline();
  if (mine !== turn) return;
  if (!design) return noDeck(problems);
  const all = acrossPiles(shuffled([...Array(design.cards).keys()]), (index) => piles?.[index]);
  const cards = all.slice(0, Math.max(DEALT, design.flip));
  const drawn = await lane.run(here("previews/cards"), { ...snapshot(), cards });
  if (!drawn) return;
  if (!drawn.result) return noDeck(drawn.problems);
  [dealt, hasFaces] = [drawn.result, faces > 1];
  round.cards = [];
  turnUp();
}

/** @param {Problem[]} problems */
function noDeck([problem]) {
  const why = problem ? `${capitalised(problem.what)}.` : "Choose some symbols under Cards.";
  clearTable("There is no deck to try yet", why);
}

function turnUp() {
  clearTimeout(timer);
  const { flip } = dealt.design;
  const all = shuffled(dealt.cards);
  /** @param {Card} card */
  const isOnTable = (card) => round.cards.includes(card);
  const freshFirst = [...all.filter((card) => !isOnTable(card)), ...all.filter(isOnTable)];
  const cards = acrossPiles(freshFirst, (card) => card.pile).slice(0, flip);
  cards.sort((one, other) => (one.pile ?? 0) - (other.pile ?? 0));
  /** @param {number} symbol */
  const onAll = (symbol) =>
    cards.every((card) => card.marks.some((mark) => mark.symbol === symbol));
  const hadFocus = byId("hand").contains(document.activeElement);
  round = {
    cards,
    shared: cards[0].marks.map((mark) => mark.symbol).filter(onAll),
    found: new Set(),
  };
  fill(byId("play-prompt"), task());
  say("");
  setStyle(byId("hand"), { "--cards": flip, "--proportions": dealt.proportions });
  fill(byId("hand"), cards.map(playedCard));
  byId("reveal").hidden = byId("next-round").hidden = false;
  if (hadFocus) byId("hand").querySelector("button")?.focus();
}

/** With `dog, perro`, no one thing is on both cards. */
function task() {
  const { flip, shared } = dealt.design;
  if (known.sides.match) return `Click the match. ${known.sides.match}`;
  if (hasFaces) {
    const what = shared === 1 ? "the match, which" : `the ${shared} matches, which`;
    return `Click ${what} may look different on each card`;
  }
  const what = shared === 1 ? "the symbol that is" : `the ${shared} symbols that are`;
  return `Click ${what} on ${flip === 2 ? "both" : `all ${flip}`} cards`;
}

/** @param {Card} card */
function playedCard(card) {
  const targets = card.marks.map((mark) =>
    h("button.mark", {
      style: markStyle(mark),
      "aria-label": mark.name,
      "data-symbol": mark.symbol,
    }),
  );
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    const pressed = card.marks[targets.indexOf(/** @type {HTMLButtonElement} */ (event.target))];
    const mark = (event.detail > 0 && markAt(card.marks, event, played)) || pressed;
    if (mark) guess(mark);
  };
  const picture = h("img", { src: card.picture, alt: cardName(card) });
  const played = h("div.played", { onclick }, picture, targets);
  return h("figure", {}, played, card.pile_name && h("figcaption", {}, card.pile_name));
}

/** @param {Mark} mark */
function guess({ symbol, name }) {
  if (round.found.size === round.shared.length) return;
  if (!round.shared.includes(symbol)) return say(`Not on every card: ${name}`);
  ring(symbol);
  if (round.found.size < round.shared.length) return say(`Yes: ${name}. Keep looking!`);
  wins += 1;
  say(`Yes: ${sharedNames()}!`);
  fill(byId("score"), `${counted(wins, "round")} won`);
  timer = setTimeout(turnUp, NEXT_ROUND_MS);
}

/** @param {number} symbol */
function ring(symbol) {
  round.found.add(symbol);
  for (const mark of byId("hand").querySelectorAll(`[data-symbol="${symbol}"]`)) {
    mark.classList.add("found");
  }
}

function sharedNames() {
  const marks = round.cards.flatMap((card) => card.marks);
  /** @param {number} symbol */
  const names = (symbol) => new Set(marks.filter((m) => m.symbol === symbol).map((m) => m.name));
  return round.shared.map((symbol) => [...names(symbol)].join(" = ")).join(" and ");
}

/** @param {string} text */
const say = (text) => fill(byId("play-verdict"), text);
