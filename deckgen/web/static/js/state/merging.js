// Joins two versions of a project that have both come from one earlier version.

import { menus } from "./api.js";
import { decksOf, handDown, lifted } from "./boxed-set.js";
import { asList, inFull, isSection, keysOf, same, valueAt } from "./values.js";

/** The lists whose items are changed one by one. Any other list is a single value. */
const LISTS = ["symbols", "worksheets", "decks", "pin"];
/** What an item is still known by after its other keys have changed. */
const NAMES = ["id", "type", "symbol", "set", "list", "image", "word"];
const DECK_OPTIONS = Object.keys(menus.owners).filter((key) => menus.owners[key] === "deck");

/**
 * Has both the change from `base` to `mine` and that from `base` to `theirs`. Where they differ on
 * one value, `mine` wins and its key is added to `conflicts`.
 * @param {Version} base
 * @param {Version} mine
 * @param {Version} theirs
 * @param {string[]} conflicts
 * @returns {Version}
 */
export function merged(base, mine, theirs, conflicts = []) {
  if (same(base, mine)) return theirs;
  if (same(base, theirs)) return mine;
  const versions = [base, mine, theirs];
  const name = mine.name === base.name ? theirs.name : mine.name;
  const areSets = versions.map(({ spec }) => decksOf(spec).length > 0);
  if (!areSets.includes(true)) {
    return { ...theirs, name, spec: join(base.spec, mine.spec, theirs.spec, [], conflicts) ?? {} };
  }
  const [was, own, other] = comparable(versions);
  const set = join(was, own, other, [], conflicts);
  const ids = decksOf(set).map((/** @type {Values} */ deck) => deck.id);
  set.decks = asList(set.decks).map(({ id: _, ...deck }) => deck);
  const isSet = ids.length > 1 || (ids.length && areSets[areSets[0] === areSets[1] ? 2 : 1]);
  return { name, ids: ids.length ? ids : base.ids.slice(0, 1), spec: isSet ? set : lifted(set) };
}

/**
 * Each as a set whose decks carry their ids, and with each option at the same level in all.
 * @param {Version[]} versions
 */
function comparable(versions) {
  const specs = versions.map((version) => {
    // One by one, since versions share the parts that are the same.
    const { spec, ids } = structuredClone(version);
    return { ...spec, decks: ids.map((id, index) => ({ ...decksOf(spec)[index], id })) };
  });
  for (const option of DECK_OPTIONS) {
    const isAgreed = specs.every((spec) => same(valueAt(spec, option), valueAt(specs[0], option)));
    if (!isAgreed) for (const spec of specs) handDown(spec, option);
  }
  return specs;
}

/**
 * @param {Value} base
 * @param {Value} mine
 * @param {Value} theirs
 * @param {string[]} steps
 * @param {string[]} conflicts
 * @returns {Value}
 */
function join(base, mine, theirs, steps, conflicts) {
  if (same(base, mine) || same(mine, theirs)) return theirs;
  if (same(base, theirs)) return mine;
  const values = [base, mine, theirs].map((value) => inFull(steps.at(-1) ?? "", value));
  if (LISTS.includes(steps.at(-1) ?? "")) return joinLists(values, steps, conflicts);
  const given = values.filter((value) => value !== undefined);
  const isItemGone = LISTS.includes(steps.at(-2) ?? "") && !(mine && theirs);
  if (isItemGone || !given.every(isSection)) {
    conflicts.push(steps.join("."));
    return mine;
  }
  const [was, own, other] = values;
  const entries = keysOf(...given)
    .map((key) => [key, join(was?.[key], own?.[key], other?.[key], [...steps, key], conflicts)])
    .filter(([, value]) => value !== undefined);
  return entries.length ? Object.fromEntries(entries) : undefined;
}

/** @param {Value[]} values @param {string[]} steps @param {string[]} conflicts */
function joinLists(values, steps, conflicts) {
  // `symbols: animals` is a set only while it stands alone.
  const spelt = values.flat().filter(isSection);
  const lists = values.map((value) =>
    typeof value === "string" ? [spelt.find((i) => nameOf(i) === value) ?? value] : asList(value),
  );
  const [base, mine, theirs] = lists.map((list) => keyed(list, lists[0]));
  const [was, own, other] = [base, mine, theirs].map((items) => [...items.keys()]);
  // Both have spelt out one set, and left out different symbols.
  const [onlyOwn, onlyOther] = [without(own, was, other), without(other, was, own)];
  const isSpeltTwice = without(was, own, other).length && without(own, was, onlyOwn).length;
  if (isSpeltTwice && onlyOwn.length && onlyOther.length) {
    conflicts.push(steps.join("."));
    return lists[1];
  }
  const hasMoved = !same(without(own, without(own, was)), without(was, without(was, own)));
  const [order, rest] = hasMoved ? [own, other] : [other, own];
  for (const [place, key] of rest.entries()) {
    if (!order.includes(key)) order.splice(order.indexOf(rest[place - 1]) + 1, 0, key);
  }
  const items = order.flatMap((key) => {
    const place = [...steps, `${Math.max(0, was.indexOf(key))}`];
    return join(base.get(key), mine.get(key), theirs.get(key), place, conflicts) ?? [];
  });
  return items.length ? items : undefined;
}

/** @param {string[]} keys @param {string[][]} unwanted */
const without = (keys, ...unwanted) => keys.filter((key) => !unwanted.some((u) => u.includes(key)));

/** @param {Value} item @returns {string} */
function nameOf(item) {
  if (!isSection(item)) return `${item}`;
  return nameOf(NAMES.map((key) => item[key]).find(Boolean) ?? asList(item.faces)[0]);
}

/**
 * Each item under the key of the one in `base` that it was: an equal one, or else one of its name.
 * @param {Value[]} list
 * @param {Value[]} base
 */
function keyed(list, base) {
  const names = base.map(nameOf);
  const keys = list.map(() => "");
  const taken = new Set();
  for (const isExact of [true, false]) {
    for (const [place, item] of list.entries()) {
      if (keys[place]) continue;
      const name = nameOf(item);
      const index = names.findIndex(
        (each, i) => each === name && !taken.has(`${i}`) && (!isExact || same(base[i], item)),
      );
      if (index < 0 && isExact) continue;
      keys[place] = index < 0 ? `new ${name}` : `${index}`;
      while (taken.has(keys[place])) keys[place] += "+";
      taken.add(keys[place]);
    }
  }
  return new Map(list.map((item, place) => [keys[place], item]));
}
