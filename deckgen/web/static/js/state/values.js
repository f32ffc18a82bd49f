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

/** The long form of a value that has a short one. @param {string} key @param {Value} value */
export function inFull(key, value) {
  if (key === "design" && typeof value === "string") return { name: value };
  if (key === "match" && typeof value === "string") return { kind: value };
  if (["decks", "pin"].includes(key) && value !== undefined) return asList(value);
  if (key !== "worksheets" || value === undefined) return value;
  return asList(value).map((sheet) => (typeof sheet === "string" ? { type: sheet } : sheet));
}
