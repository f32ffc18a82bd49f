// Lets the user choose, from menus of their names, the sides that cards and worksheets show.

import { known } from "../state/outline.js";
import { asList, get, set } from "../state/project.js";
import { menu, needsDrawing } from "../widgets/controls.js";
import { capitalised, fill, h } from "../widgets/dom.js";
import { field, selectField, textField } from "../widgets/fields.js";

/** Each reason, and the first value of one that needs a value. */
const MATCHES = [
  ["", "They are the same thing"],
  ["sum", "They add up to…", "10"],
  ["product", "They multiply to make…", "24"],
  ["opposite", "They are opposites"],
  ["rhyme", "They rhyme"],
  ["first-letter", "One is the other's first letter"],
  ["say", "My own rule…", "Match each one to its partner."],
];

/** @param {string} name */
const sideNamed = (name) => known.sides.all.find(({ names }) => names.includes(name.toLowerCase()));

/**
 * A menu for each side that is shown. Cards have one more, by which to add another.
 * @param {FieldSpec} about
 */
export function sidesField(about, isWritten = false) {
  const isForCards = about.key === "sides";
  const menus = h("div.sides", { role: "group" });
  /** @type {string[]} */
  let chosen = [];

  /** A side that is chosen twice changes places. @param {number} place @param {string} name */
  function choose(place, name) {
    const names = chosen.map((each) => (each === name ? chosen[place] : each));
    names[place] = name;
    set({ [about.key]: names.filter(Boolean) });
  }

  /** @param {number} place */
  function sideMenu(place) {
    const options = known.sides.all.map(({ name, label }) => [name, capitalised(label)]);
    if (chosen[place] && !sideNamed(chosen[place])) options.push([chosen[place], chosen[place]]);
    if (isForCards && place) options.push(["", "Nothing more"]);
    const label = { "aria-label": `Side ${place + 1}` };
    return menu(options, chosen[place] ?? "", (name) => choose(place, name), label);
  }

  /** @param {Value} value */
  function show(value) {
    const { all, shown, pair, written } = known.sides;
    const given = asList(value ?? (isForCards ? shown : isWritten ? written : pair));
    chosen = given.map(String).map((name) => sideNamed(name)?.name ?? name);
    if (!needsDrawing(menus, [all, chosen])) return;
    const focused = [...menus.children].findIndex((each) => each.matches(":focus"));
    const count = chosen.length + Number(isForCards && chosen.length < all.length);
    const selects = Array.from({ length: count }, (_, place) => sideMenu(place));
    fill(menus, selects);
    selects[focused]?.focus();
  }
  return field({ ...about, when: hasSides }, menus, show);
}

export const hasSides = () => known.sides.all.length > 1;

/** The reason why two things match, and a box for the number or sentence that it may need. */
export function matchFields() {
  const asked = () => MATCHES.find(([name, , first]) => first && get(`match.${name}`))?.[0];
  /** @param {string} [reason] */
  const write = (reason) => {
    const first = MATCHES.find(([name]) => name === reason)?.[2];
    set({ match: reason && first ? { [reason]: first } : reason });
  };
  const about = { key: "match", label: "Things match because", when: hasSides };
  const shown = () => asked() ?? (get("match.kind") ?? "").replace("same", "");
  const boxes = Object.entries({ sum: "Their sum", product: "Their product", say: "Your rule" });
  return [
    selectField({ ...about, write, shown }, MATCHES),
    boxes.map(([name, label]) => {
      const key = `match.${name}`;
      // The box stays while it is empty, so that a number can be typed over.
      const write = (/** @type {Value} */ value) => value && set({ [key]: value }, { typed: true });
      return textField({ key, label, when: () => false, write });
    }),
  ];
}
