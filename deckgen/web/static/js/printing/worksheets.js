// The Worksheets tab's controls: the types to add, and each chosen sheet's options.

import { settledIfOfCards, sheets, shuffleSheets } from "../cards/shuffling.js";
import { menus } from "../state/menus.js";
import { get, hasDeck, onChange, set, setWithUndo } from "../state/project.js";
import { byId, capitalised, fill, firstClick, h, prose, within } from "../widgets/dom.js";
import { optionField, sheetSchemas } from "../widgets/options.js";

export { sheets };

const IN_PLAIN_VIEW = "spots variant level pages task hints moves players count minutes".split(" ");

/** @param {string} type */
const titleOf = (type) =>
  menus.worksheets.find((each) => each.type === type)?.title ?? capitalised(String(type));
const boxes = () => within(byId("sheet-list"), ".sheet");
let listed = "";

export function setUpWorksheets() {
  /** @param {SheetType} sheet */
  const headingOf = ({ type, needs_deck }) => {
    if (needs_deck) return "With the cards of your deck";
    return type.startsWith("sprouts") ? "Sprouts, a game for two with pencil and paper" : "For you";
  };
  const groups = [...new Set(menus.worksheets.map(headingOf))].map((heading) => {
    const types = menus.worksheets.filter((each) => headingOf(each) === heading);
    const element = h("div", {}, h("p.label", {}, heading), types.map(typeButton));
    return { element, needsDeck: types[0].needs_deck };
  });
  onChange(() => {
    const first = (hasDeck() && groups.find((group) => group.needsDeck)) || groups[0];
    const elements = [...new Set([first, ...groups])].map((group) => group.element);
    if (byId("sheet-types").firstChild !== first.element) fill(byId("sheet-types"), elements);
  });
  byId("reshuffle").addEventListener("click", () => shuffleSheets());
  onChange(listSheets);
}

/** @param {SheetType} sheet */
function typeButton({ type, title }) {
  const onclick = () => {
    set({ worksheets: [...sheets(), settledIfOfCards({ type })] });
    boxes().at(-1)?.focus();
  };
  const about = h("small", {}, prose(sheetSchemas.get(type)?.description ?? ""));
  return h("button.sheet-type", { onclick }, h("b", {}, title), about);
}

/** Fields follow their keys, so only another sequence of types needs new ones. */
function listSheets() {
  const types = sheets().map((sheet) => sheet.type);
  byId("chosen-sheets").hidden = !types.length;
  if (listed === JSON.stringify(types)) return;
  listed = JSON.stringify(types);
  fill(byId("sheet-list"), types.map(sheetBox));
}

/** @param {string} type @param {number} index */
function sheetBox(type, index) {
  const key = `worksheets.${index}`;
  const options = Object.entries(sheetSchemas.get(type)?.properties ?? {});
  const extras = extrasOf(type, key);
  /** @param {boolean} plain */
  const fields = (plain) =>
    options
      .filter(([name]) => name !== "type" && IN_PLAIN_VIEW.includes(name) === plain)
      .map(([name, schema]) => optionField(`${key}.${name}`, schema, extras[name]));
  const title = titleOf(type ?? "worksheet");
  /** @param {string} label @param {string} sign @param {() => void} run */
  const button = (label, sign, run) => {
    const onclick = firstClick(run);
    return h("button.icon", { "aria-label": `${label} ${title}`, title: label, onclick }, sign);
  };
  return h(
    "div.sheet",
    { role: "group", "aria-label": title, tabindex: -1 },
    h(
      "div.sheet-head",
      {},
      h("h3", {}, title),
      index > 0 && button("Move up", "↑", () => moveUp(index)),
      type !== "lesson-plan" && button("Shuffle", "↻", () => shuffleSheets([index])),
      button("Remove", "×", () => remove(index, title)),
    ),
    h("div.problems", { "data-problems-for": key }),
    fields(true),
    h("details", {}, h("summary", {}, "More options"), fields(false)),
  );
}

/**
 * Where each option of a sheet applies, if not everywhere.
 * @param {string} type
 * @param {string} key
 * @returns {Record<string, Extra & { isSingle?: () => boolean }>}
 */
function extrasOf(type, key) {
  /** @param {string} name @param {string} usual */
  const is = (name, usual) => (get(`${key}.${name}`) ?? usual) === usual;
  const hasMoves = () => Boolean(get(`${key}.moves`));
  const never = { when: () => false };
  if (type === "lesson-plan") return { versions: never, seed: never };
  if (type === "sprouts") {
    return {
      joined: { when: () => is("variant", "sprouts") && !hasMoves() },
      moves: { when: () => is("variant", "sprouts") && is("surface", "plane") && is("joined", "") },
      variant: { when: () => !hasMoves() },
      surface: { when: () => !hasMoves() },
    };
  }
  if (type !== "sprouts-puzzles") return {};
  const usual = sheetSchemas.get(type)?.properties.questions.default;
  /** @param {Value} moves */
  const write = (moves) => {
    const outdated = moves ? ["level", "pages", ...(hasMoves() ? [] : ["questions"])] : ["spots"];
    const cleared = Object.fromEntries(outdated.map((name) => [`${key}.${name}`, undefined]));
    set({ ...cleared, [`${key}.moves`]: moves }, { typed: true });
  };
  return {
    moves: { write },
    spots: { when: hasMoves },
    level: { when: () => !hasMoves() },
    pages: { when: () => !hasMoves() },
    questions: { usual: () => (hasMoves() ? ["who-wins"] : usual), isSingle: hasMoves },
  };
}

/** @param {number} index @param {string} title */
function remove(index, title) {
  setWithUndo({ [`worksheets.${index}`]: undefined }, `Removed ${title}`);
  (boxes()[index] ?? boxes().at(-1) ?? within(byId("sheet-types"), "button")[0]).focus();
}

/** @param {number} index */
function moveUp(index) {
  const all = sheets();
  set({ worksheets: all.toSpliced(index - 1, 2, all[index], all[index - 1]) });
  boxes()[index - 1].focus();
}
