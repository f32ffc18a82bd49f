// Adds, replaces and removes entries in the spec's list of symbols.

import { designChanges } from "../cards/games.js";
import { request } from "../state/api.js";
import { withOutline } from "../state/outline.js";
import { begin } from "../state/project.js";
import { same } from "../state/values.js";
import { tell } from "../widgets/dialogs.js";
import { counted } from "../widgets/dom.js";

/** @param {Value} entry */
const isSet = (entry) => typeof entry?.set === "string";

/**
 * For each entry, why it cannot be a new symbol, or "". With `isInstead` the deck's do not count.
 * Without the server none is refused: the deck itself will then say what comes twice.
 * @param {Edit} edit
 * @param {Value[]} added
 * @returns {Promise<string[]>}
 */
export async function repeatsAmong(edit, added, isInstead = false) {
  const asked = { ...edit.snapshot(), added, instead: isInstead };
  return (await request("POST", edit.path("repeats"), asked).catch(() => ({}))).repeats ?? [];
}

/**
 * The user's first symbols take the place of a set; later ones go in before the bundled art.
 * With `isInstead` they replace every symbol. `ifFirst` are more changes, for a deck that is left
 * with only these. Resolves to the entries that were no repeats.
 * @param {Edit} began
 * @param {Value[]} added
 * @param {string} noun
 * @param {{ isInstead?: boolean, ifFirst?: Changes }} options
 */
export async function addSymbols(began, added, noun, { isInstead, ifFirst } = {}) {
  if (!added.length) return [];
  const repeats = await repeatsAmong(began.now(), added, isInstead);
  const fresh = added.filter((_, index) => !repeats[index]);
  const skipped = added.length - fresh.length;
  if (!fresh.length) {
    tell(`Nothing was added: the deck has ${skipped > 1 ? "them all" : "it"} already.`);
    return [];
  }
  const leftOut = skipped ? ` Left out ${counted(skipped, "repeat")}.` : "";
  const news = `Added ${counted(fresh.length, noun)}.${leftOut}`;
  /** @param {Outline & { tiles: Tile[] }} outline */
  const add = ({ edit, entries, tiles }) => {
    if (isInstead || entries.every(isSet)) {
      return edit.set({ symbols: fresh, ...fitting(edit, fresh.length), ...ifFirst }, { news });
    }
    const last = tiles.findLast((tile) => !isReadyMade(tile));
    const symbols = entries.toSpliced(last ? last.index + 1 : 0, 0, ...fresh);
    edit.set({ symbols, ...designChanges(edit, tiles.length + fresh.length) }, { news });
  };
  await withOutline(began, add, () => true);
  return fresh;
}

/**
 * A set fills up after the user's own symbols, until it is chosen again. It takes the place of
 * the set before it, even of one that has had symbols removed.
 * @param {SymbolSet} chosen
 */
export const chooseSet = ({ name, title, count }) =>
  withOutline(begin(), ({ edit, entries, tiles }) => {
    const spelt = new Set(tiles.filter((tile) => tile.was_set).map((tile) => tile.index));
    const own = entries.filter((entry, index) => !isSet(entry) && !spelt.has(index));
    const ownCount = tiles.filter((tile) => !isReadyMade(tile)).length;
    const isDropped = ownCount > 0 && entries.some((entry) => entry.set === name);
    const added = ownCount ? [...own, { set: name, fill: "true" }] : [{ set: name }];
    const symbols = isDropped ? own : added;
    const changes = { symbols, ...designChanges(edit, ownCount + (isDropped ? 0 : count)) };
    const news = spelt.size ? `Swapped ${counted(spelt.size, "picture")} for ${title}.` : undefined;
    edit.set(changes, { news });
  });

/** @param {Tile} tile */
const isReadyMade = (tile) => Boolean(tile.set || tile.was_set);

/** @param {Tile} tile */
export const isOwn = (tile) => !tile.set;

/**
 * With no `replacement` the symbol is removed; an array of entries makes it several.
 * @param {Tile} tile
 * @param {Value} [replacement]
 */
export const changeSymbol = (tile, replacement) =>
  changeSymbols([{ tile, replacement }], `${replacement ? "Changed" : "Removed"} ${tile.name}.`);

/**
 * Changes the deck that the tiles are from. `news` is told, with an offer to undo.
 * @param {{ tile: Tile, replacement?: Value }[]} changes
 * @param {string} news
 */
export function changeSymbols(changes, news) {
  /** @param {Tile[]} tiles */
  const hasThem = (tiles) => changes.every(({ tile }) => sameAmong(tiles, tile));
  const suits = changes[0].replacement ? hasThem : undefined;
  return withOutline(changes[0].tile.edit, (outline) => replace(outline, changes, news), suits);
}

/** @param {Tile[]} tiles @param {Tile} chosen */
function sameAmong(tiles, chosen) {
  const alike = tiles.filter((each) => same(each.entry, chosen.entry));
  return alike.find((each) => each.index === chosen.index) ?? alike.at(-1);
}

/**
 * A set, folder or list is spelt out first.
 * @param {Outline & { tiles: Tile[] }} outline
 * @param {{ tile: Tile, replacement?: Value }[]} changes
 * @param {string} news
 */
function replace({ edit, entries, tiles, design, sides }, changes, news) {
  /** @type {Map<Tile, Value>} */
  const replacements = new Map();
  for (const { tile: chosen, replacement } of changes) {
    const tile = sameAmong(tiles, chosen);
    // As JSON, it loses the keys that are undefined.
    if (tile) replacements.set(tile, JSON.parse(JSON.stringify(replacement ?? [])));
  }
  if (!replacements.size) return;
  const touched = new Set([...replacements.keys()].map((tile) => tile.index));
  const fellows = tiles.filter((tile) => touched.has(tile.index));
  // Of a set's spare symbols, only enough are kept for the deck to stay the size it is.
  const removed = changes.filter(({ replacement }) => !replacement).length;
  const inUse = tiles.filter((tile) => !tile.spare).length - removed;
  const reserve = fellows.filter((tile) => tile.spare).slice(0, (design?.symbols ?? 0) - inUse);
  const kept = fellows.filter((tile) => isOwn(tile) || !tile.spare || reserve.includes(tile));
  /** @param {Tile[]} some */
  const spelt = (some) => some.flatMap((tile) => replacements.get(tile) ?? tile.entry ?? []);
  const symbols = entries.flatMap((entry, index) =>
    touched.has(index) ? spelt(kept.filter((tile) => tile.index === index)) : [entry],
  );
  if (!symbols.length) return clearSymbols(edit);
  const count = tiles.length - fellows.length + spelt(kept).length;
  // A list that is spelt out would lose its headings, which `sides` may name.
  const headings = sides?.headings.length && { "words.headings": sides.headings };
  edit.set({ symbols, ...designChanges(edit, count), ...headings }, { news });
}

export function clearSymbols(edit = begin()) {
  const cleared = { symbols: undefined, design: undefined, sides: undefined, match: undefined };
  edit.set(cleared, { news: "Removed every symbol." });
}

/**
 * A card's fullness that was chosen for other symbols would leave these very few cards.
 * @param {Edit} edit
 * @param {number} count
 */
function fitting(edit, count) {
  const perCard = Number(edit.get("design.per_card"));
  const tooFull = count < perCard * (perCard - 1);
  return { ...designChanges(edit, count), ...(tooFull && { "design.per_card": undefined }) };
}
