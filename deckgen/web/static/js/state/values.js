// Reads, changes and compares the nested text of a spec.

/** @param {Value} value @returns {Value[]} */
export const asList = (value) => (value === undefined ? [] : [value].flat());
/** @param {Value} value */
export const isSection = (value) => typeof value === "object" && !Array.isArray(value);

/** The order of a section's keys does not count. @param {Value} one @param {Value} other @returns {boolean} */
export function same(one, other) {
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return one === other;
  return (
    isSection(one) === isSection(other) && keysOf(one, other).every((k) => same(one[k], other[k]))
  );
}

/** @param {Value[]} sections */
export const keysOf = (...sections) => [...new Set(sections.flatMap(Object.keys))];

/**
 * The value at a dotted key, seeing through the spec's short forms.
 * @param {Values} spec
 * @param {string} key
 * @returns {Value}
 */
export function valueAt(spec, key) {
  /** @param {Value} part @param {string} step */
  const inside = (part, step) => (typeof part === "object" ? inFull(step, part[step]) : undefined);
  return key.split(".").reduce(inside, spec);
}

/**
 * `undefined` removes a key, and with it a section that held nothing else.
 * @param {Value} part
 * @param {string[]} steps
 * @param {Value} value
 */
export function put(part, [step, ...rest], value) {
  if (rest.length) {
    const inner = Object.hasOwn(part, step) && inFull(step, part[step]);
    part[step] = typeof inner === "object" ? inner : {};
    put(part[step], rest, value);
    // An entry of a list is there even while it is empty.
    if (!Array.isArray(part) && !Object.keys(part[step]).length) put(part, [step], undefined);
  } else if (value !== undefined) part[step] = value;
  else if (Array.isArray(part)) part.splice(Number(step), 1);
  else delete part[step];
}

/**
 * `now` without the change that led from `before` to `after`, but with those made since.
 * @param {Value} before
 * @param {Value} after
 * @param {Value} now
 * @returns {Value}
 */
export function reverted(before, after, now) {
  if (same(before, after)) return now;
  if (same(after, now)) return before;
  const given = [before, after, now].filter((value) => value !== undefined);
  if (given.some(Array.isArray)) return revertedList(asList(before), asList(after), asList(now));
  if (!given.every(isSection)) return before;
  const entries = keysOf(...given).map((k) => [k, reverted(before?.[k], after?.[k], now?.[k])]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** @param {Value[]} before @param {Value[]} after @param {Value[]} now */
function revertedList(before, after, now) {
  if (before.length === after.length && after.length <= now.length) {
    return now.map((item, index) => reverted(before[index], after[index], item));
  }
  const list = without(now, without(after, before));
  for (const item of without(before, after)) list.splice(before.indexOf(item), 0, item);
  return list;
}

/** Each of `unwanted` takes away one item. @param {Value[]} items @param {Value[]} unwanted */
function without(items, unwanted) {
  const left = [...items];
  for (const item of unwanted) {
    const index = left.findIndex((each) => same(each, item));
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

/** @param {string} key @param {Value} value */
function inFull(key, value) {
  if (key === "design" && typeof value === "string") return { name: value };
  if (key === "decks" && value !== undefined) return asList(value);
  if (key !== "worksheets" || value === undefined) return value;
  return asList(value).map((sheet) => (typeof sheet === "string" ? { type: sheet } : sheet));
}
