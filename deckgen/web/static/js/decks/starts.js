// Offers the bundled specs, with pictures, to start a new deck from.

import { artAddress, menus } from "../state/menus.js";
import { startNew } from "../state/saving.js";
import { openDialog } from "../widgets/dialogs.js";
import { h } from "../widgets/dom.js";

/** The spec, its title, what it is for, and what its picture shows. */
const STARTS = [
  ["family", "Family photos", "Add yours, for a gift in a box", "👵 👦 👩 🐶"],
  ["vocabulary", "Vocabulary", "Pictures, words and translations", "🐱 gato 🍎 dog"],
  ["first-words", "First words", "Read a word, find its picture", "sun 🦊 🚌 hat"],
  ["times-tables", "Maths", "Match a sum to its answer", "7×8 12 3×4 56"],
  ["dobble", "Dobble", "Two cards share one symbol", "⚓ 🌵 🔑 🐞"],
  ["mobee", "Møbee", "Three cards share one symbol", "🐙 🐠 🦀 🐳"],
  ["twin", "Twin", "Three cards share two symbols", "☯️ 🍒 🌙 🎈"],
  ["sprouts", "A Sprouts lesson", "Worksheets for the pencil game", ""],
];

export function chooseStart() {
  /** @param {string} name */
  const start = (name) => () => {
    if (!dialog.open) return;
    dialog.close();
    startNew(name);
  };
  const choices = STARTS.map(([name, title, about, shown]) =>
    h(
      "button.start",
      { onclick: start(name) },
      picture(shown),
      h("b", {}, title),
      h("small", {}, about),
    ),
  );
  const others = Object.entries(menus.examples)
    .filter(([name]) => name !== "starter" && !STARTS.some(([pictured]) => pictured === name))
    .map(([name, title]) => h("button.link", { onclick: start(name) }, title));
  const plain = h("button.link", { onclick: start("") }, "A plain deck");
  const dialog = openDialog(
    "Start a new deck",
    h("div.starts", {}, choices),
    h("p.other-starts", {}, h("span", {}, "Or start from"), plain, others),
  );
  dialog.classList.add("shelf");
}

/** @param {string} shown */
function picture(shown) {
  /** @param {string} face */
  const drawn = (face) =>
    /\w/.test(face) ? h("span", {}, face) : h("img", { src: artAddress(face), alt: "" });
  const content = shown
    ? h("span.little-card", {}, shown.split(" ").map(drawn))
    : h("img", { src: "/static/sprouts.svg", alt: "" });
  return h("span.cover", { "aria-hidden": "true" }, content);
}
