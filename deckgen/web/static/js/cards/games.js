// Lets the user choose the game, and how many symbols a card holds.

import { menus } from "../state/api.js";
import { known, withOutline } from "../state/outline.js";
import { begin, get, set } from "../state/project.js";
import { byId, counted, fill, h } from "../widgets/dom.js";
import { checkField, refreshFields, selectField } from "../widgets/fields.js";
import { optionField } from "../widgets/options.js";
import { hasSides, matchFields, sidesField } from "./sides.js";

const GAMES = menus.games;

const PILES = {
  key: "design.piles",
  label: "A pile for each side",
  hint: "Say, pictures in one pile and words in another, so that every match must be read.",
  when: () => hasSides() && !known.sides.match, // then there are piles in any case
};

/** The design that each game had when it was left, and how many symbols that takes. */
const remembered = new Map();
/** @type {Design[]} */
let sizes = [];
/** @type {Design | undefined} */
let present;
/** @type {Tile[]} */
let own = [];

/** @param {Rule} rule */
export const ruleText = ({ flip, shared }) =>
  known.sides.match || `Any ${flip} cards share exactly ${counted(shared, "symbol")}.`;

export function setUpGames() {
  const size = { key: "design.per_card", label: "On each card" };
  const perCard = selectField({ ...size, shown: chosenSize, write: chooseSize }, sizeChoices);
  const all = { key: "design.all_symbols", label: "Use every symbol", when: () => own.length };
  const hasWords = () => own.some(({ faces }) => faces[0].word);
  const games = h("div.games", { role: "radiogroup", "aria-label": "Game" }, GAMES.map(gameButton));
  fill(byId("game"), games, perCard, checkField({ ...all, write: useAll }));
  fill(
    byId("sides"),
    optionField("words.draw", { when: hasWords }),
    sidesField({ key: "sides", label: "The cards show", hint: "First, the side that is taught." }),
    matchFields(),
    checkField(PILES),
  );
}

/** @param {string} [isOn] */
const useAll = (isOn) => set(isOn ? wholeList() : { "design.all_symbols": undefined });

/** The changes that keep the game, and let the number of symbols decide the deck. */
export function wholeList(edit = begin()) {
  if (edit.get("design.file")) return {};
  const free = ["name", "per_card", "cards"].map((key) => [`design.${key}`, undefined]);
  return { ...designChanges(edit, 0), ...Object.fromEntries(free), "design.all_symbols": "true" };
}

/** @param {Outline} outline */
export function showGame(outline) {
  [sizes, present] = [outline.sizes, outline.design];
  own = outline.tiles?.filter((tile) => !tile.set) ?? own;
  refreshFields();
  const rule = ruleOf(present);
  for (const game of GAMES) {
    const radio = /** @type {HTMLInputElement} */ (byId(`game-${game.name}`));
    radio.checked = game.flip === rule.flip && game.shared === rule.shared;
  }
}

/** @param {Rule} rule */
const byRule = ({ flip, shared }) => ({ flip: `${flip}`, shared: `${shared}` });

/** @param {Design} [design] @returns {Rule} */
const ruleOf = (design) =>
  design ??
  GAMES.find((game) => game.name === get("design.name")) ?? {
    flip: Number(get("design.flip") ?? 2),
    shared: Number(get("design.shared") ?? 1),
  };

/** A deck that was asked for by name shows as its size, like any other. */
function chosenSize() {
  const isNamed = (get("design.name") ?? "auto") !== "auto" || get("design.file");
  return `${get("design.per_card") ?? (isNamed ? present?.per_card : "") ?? ""}`;
}

function sizeChoices() {
  const chosen = chosenSize();
  /** @param {Design} size */
  const label = ({ per_card, cards, name }) => {
    const own = GAMES.find((game) => game.name === name)?.own_deck;
    return `${per_card} symbols: ${cards} cards${own ? ` (${own})` : ""}`;
  };
  const labels = new Map(sizes.map((size) => [`${size.per_card}`, label(size)]));
  const listed = sizes.find((size) => `${size.per_card}` === chosen);
  if (chosen === `${present?.per_card}` && present && listed?.cards !== present.cards) {
    labels.set(chosen, label(present));
  } else if (chosen && !listed) labels.set(chosen, `${chosen} symbols`);
  return [["", "Automatic"], ...[...labels].sort(([a], [b]) => Number(a) - Number(b))];
}

/**
 * The menu's sizes are those of the rule, so whatever named another deck has to go.
 * @param {string} [count]
 */
function chooseSize(count) {
  const name = sizes.find((size) => `${size.per_card}` === count)?.name;
  const size = count ? { per_card: count } : {};
  const design = name ? { name } : { ...byRule(ruleOf(present)), ...size };
  // With no symbols of its own, a spec has the bundled ones only while it names its deck.
  if (get("symbols")) return set(asDesign(begin(), design));
  withOutline(begin(), ({ edit, entries }) =>
    edit.set({ ...asDesign(edit, design), ...(entries.length && { symbols: entries }) }),
  );
}

/**
 * The changes that choose a deck. Piles, and using every symbol, outlast that.
 * @param {Edit} edit
 * @param {Value} design
 */
function asDesign(edit, design) {
  const kept = ["design.piles", "design.all_symbols"].map((key) => [key, edit.get(key)]);
  return { design, ...Object.fromEntries(kept) };
}

/**
 * The changes that keep the game, but let the deck shrink to `count` symbols if it must.
 * @param {Edit} edit
 * @param {number} count
 */
export function designChanges(edit, count) {
  const named = GAMES.find((game) => game.name === edit.get("design.name"));
  if (!named || count >= named.needs) return {};
  const { flip, shared } = byRule(named);
  return { "design.name": undefined, "design.flip": flip, "design.shared": shared };
}

/** @param {Game} game */
function gameButton(game) {
  const onchange = () => withOutline(begin(), (outline) => choose(game, outline));
  const dot = () => h("i");
  const pip = () => h("span.pip", Array.from({ length: game.shared }, dot));
  return h(
    "label.game",
    h("input", { type: "radio", name: "game", id: `game-${game.name}`, onchange }),
    h("span.pips", { "aria-hidden": "true" }, Array.from({ length: game.flip }, pip)),
    h("b", game.title),
    h("small", `${game.flip} cards share ${game.shared}`),
  );
}

/**
 * By its rule a deck fits any number of symbols. A game with its own deck goes by name.
 * A game that was left comes back at the size that it had, if the symbols still allow.
 * @param {Game} game
 * @param {Outline} outline
 */
function choose(game, { edit, tiles, design }) {
  const count = tiles?.length ?? 0;
  /** @param {Rule} rule */
  const slot = ({ flip, shared }) => JSON.stringify([edit, flip, shared]);
  if (design) remembered.set(slot(design), { was: edit.get("design"), needs: design.symbols });
  const { was, needs } = remembered.get(slot(game)) ?? {};
  if (was && needs <= count) return edit.set(asDesign(edit, was));
  const byName = !edit.get("symbols") || (game.own_deck && count >= game.needs);
  edit.set(asDesign(edit, byName ? { name: game.name } : byRule(game)));
}
