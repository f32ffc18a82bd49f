// Adds, replaces and removes entries in the spec's list of symbols.

import { designChanges } from "../cards/games.js";
import { currentOutline } from "../state/outline.js";
import { get, set, setWithUndo } from "../state/project.js";
import { same } from "../state/values.js";
import { showRefusal, tell } from "../widgets/dialogs.js";
import { counted } from "../widgets/dom.js";
import { repeatsAmong } from "./repeats.js";

/** @param {Value} entry */
const isSet = (entry) => typeof entry?.set === "string";

/** Without the server there are no tiles to edit, and the user is told so. */
async function outlineToEdit() {
  const outline = await currentOutline();
  if (!outline.tiles) showRefusal("That change was not made", outline.problems);
  return outline;
}

/**
 * The user's first symbols take the place of a set; later ones go in before the bundled art.
 * With `isInstead` they replace every symbol. Resolves to the entries that were no repeats.
 * @param {Value[]} added
 * @param {string} noun
 * @param {{ isInstead?: boolean }} options
 */
export async function addSymbols(added, noun, { isInstead } = {}) {
  if (!added.length) return [];
  const repeats = await repeatsAmong(added, isInstead);
  const { entries, tiles } = await outlineToEdit();
  if (!tiles) return [];
  const fresh = added.filter((_, index) => !repeats[index]);
  const skipped = added.length - fresh.length;
  const leftOut = skipped ? ` Left out ${counted(skipped, "repeat")}.` : "";
  const news = `Added ${counted(fresh.length, noun)}.${leftOut}`;
  if (!fresh.length) {
    tell(`Nothing was added: the deck has ${skipped > 1 ? "them all" : "it"} already.`);
  } else if (isInstead || entries.every(isSet)) {
    setWithUndo({ symbols: fresh, ...fitting(fresh.length) }, news);
  } else {
    const last = tiles.findLast((tile) => !isReadyMade(tile));
    const symbols = entries.toSpliced(last ? last.index + 1 : 0, 0, ...fresh);
    setWithUndo({ symbols, ...designChanges(tiles.length + fresh.length) }, news);
  }
  return fresh;
}

/**
 * A set fills up after the user's own symbols, until it is chosen again. It takes the place of
 * the set before it, even of one that has had symbols removed.
 * @param {SymbolSet} chosen
 */
export async function chooseSet({ name, title, count }) {
  const { entries, tiles } = await outlineToEdit();
  if (!tiles) return;
  const spelt = new Set(tiles.filter((tile) => tile.was_set).map((tile) => tile.index));
  const own = entries.filter((entry, index) => !isSet(entry) && !spelt.has(index));
  const ownCount = tiles.filter((tile) => !isReadyMade(tile)).length;
  const isDropped = ownCount > 0 && entries.some((entry) => entry.set === name);
  const symbols = isDropped ? own : [...(ownCount ? own : []), { set: name }];
  const changes = { symbols, ...designChanges(ownCount + (isDropped ? 0 : count)) };
  if (spelt.size) setWithUndo(changes, `Swapped ${counted(spelt.size, "picture")} for ${title}.`);
  else set(changes);
}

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
  changeSymbols([{ tile, replacement }], replacement ? "" : `Removed ${tile.name}.`);

/**
 * A set, folder or list is spelt out first. `news` is told, with an offer to undo.
 * @param {{ tile: Tile, replacement?: Value }[]} changes
 * @param {string} news
 */
export async function changeSymbols(changes, news) {
  const { entries, tiles, design } = await outlineToEdit();
  if (!tiles) return;
  /** @type {Map<Tile, Value>} */
  const replacements = new Map();
  for (const { tile: chosen, replacement } of changes) {
    const alike = tiles.filter((each) => same(each.entry, chosen.entry));
    const tile = alike.find((each) => each.index === chosen.index) ?? alike.at(-1);
    if (tile) replacements.set(tile, replacement ?? []);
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
  if (!symbols.length) return clearSymbols();
  const changed = { symbols, ...designChanges(tiles.length - fellows.length + spelt(kept).length) };
  if (news) setWithUndo(changed, news);
  else set(changed);
}

export function clearSymbols() {
  setWithUndo({ symbols: undefined, design: undefined }, "Removed every symbol.");
}

/**
 * A card's fullness that was chosen for other symbols would leave these very few cards.
 * @param {number} count
 */
function fitting(count) {
  const perCard = Number(get("design.per_card"));
  const tooFull = count < perCard * (perCard - 1);
  return { ...designChanges(count), ...(tooFull && { "design.per_card": undefined }) };
}
