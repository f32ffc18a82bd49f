// The Worksheets tab's controls: the types to add, and each chosen sheet's options.

import { byId, capitalised, fill, h, prose } from "./dom.js";
import { optionField, sheetSchemas } from "./options.js";
import { get, onChange, set, shuffle } from "./project.js";

// In the order in which they are offered. A type that is not here comes last, under its own name.
const TITLES = {
  sprouts: "Sprouts boards",
  "sprouts-rules": "The rules of Sprouts",
  "sprouts-example": "An example game",
  "sprouts-puzzles": "Sprouts puzzles",
  "sprouts-investigation": "An investigation",
  "find-the-match": "Find the match",
  "missing-symbol": "The missing symbol",
  "build-a-deck": "Build a deck",
  "twin-cube": "The Twin cube",
};
const HINTS = {
  "sprouts.spots": "From 1 to 12. For a mix of boards, type `2-5` or `3, 6`.",
  "sprouts.pages": "Each page has new boards.",
  "sprouts-example.spots": "From 1 to 6, or up to 3 crosses for Brussels.",
};
const IN_PLAIN_VIEW = ["spots", "variant", "level", "pages", "task", "hints"];

const titleOf = (type) => TITLES[type] ?? capitalised(String(type).replaceAll("-", " "));
export const sheets = () => get("worksheets") ?? [];
let listed = "";

export function setUpWorksheets() {
  const types = [...new Set([...Object.keys(TITLES), ...sheetSchemas.keys()])];
  const group = (heading, ofSprouts) => [
    h("p.label", {}, heading),
    types
      .filter((type) => sheetSchemas.has(type) && type.startsWith("sprouts") === ofSprouts)
      .map(typeButton),
  ];
  fill(
    byId("sheet-types"),
    group("Sprouts, a game for two with pencil and paper", true),
    group("With the cards of your deck", false),
  );
  byId("reshuffle").addEventListener("click", shuffle);
  onChange(listSheets);
}

function typeButton(type) {
  const onclick = () => {
    set({ worksheets: [...sheets(), { type }] });
    byId("sheet-list").lastChild.focus();
  };
  const about = h("small", {}, prose(sheetSchemas.get(type).description ?? ""));
  return h("button.sheet-type", { onclick }, h("b", {}, titleOf(type)), about);
}

/** Fields follow their keys, so only another sequence of types needs new ones. */
function listSheets() {
  const types = sheets().map((sheet) => sheet.type);
  byId("chosen-sheets").hidden = !types.length;
  if (listed !== (listed = JSON.stringify(types))) fill(byId("sheet-list"), types.map(sheetBox));
}

function sheetBox(type, index) {
  const key = `worksheets.${index}`;
  const options = Object.entries(sheetSchemas.get(type)?.properties ?? {});
  const fields = (plain) =>
    options
      .filter(([name]) => name !== "type" && IN_PLAIN_VIEW.includes(name) === plain)
      .map(([name, schema]) => optionField(`${key}.${name}`, schema, HINTS[`${type}.${name}`]));
  const title = titleOf(type ?? "worksheet");
  const button = (label, sign, onclick) =>
    h("button.icon", { "aria-label": `${label} ${title}`, title: label, onclick }, sign);
  return h(
    "div.sheet",
    { role: "group", "aria-label": title, tabindex: -1 },
    h(
      "div.sheet-head",
      {},
      h("h3", {}, title),
      index > 0 && button("Move up", "↑", () => moveUp(index)),
      button("Remove", "×", () => remove(index)),
    ),
    h("div.problems", { "data-problems-for": key }),
    fields(true),
    h("details", {}, h("summary", {}, "More options"), fields(false)),
  );
}

function remove(index) {
  set({ [`worksheets.${index}`]: undefined });
  const { children, lastChild } = byId("sheet-list");
  (children[index] ?? lastChild ?? byId("sheet-types").querySelector("button")).focus();
}

function moveUp(index) {
  const all = sheets();
  set({ worksheets: all.toSpliced(index - 1, 2, all[index], all[index - 1]) });
  byId("sheet-list").children[index - 1].focus();
}
