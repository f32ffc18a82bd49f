// Offers the bundled specs, with pictures, to start a new deck from.

import { artAddress, menus } from "../state/api.js";
import { startNew } from "../state/saving.js";
import { closeThen, openDialog } from "../widgets/dialogs.js";
import { button, h } from "../widgets/dom.js";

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
  const start = (name) => closeThen(() => startNew(name));
  const choices = STARTS.map(([name, title, about, shown]) =>
    button([picture(shown), h("b", title), h("small", about)], start(name), "start"),
  );
  const others = Object.entries(menus.examples)
    .filter(([name]) => name !== "starter" && !STARTS.some(([pictured]) => pictured === name))
    .map(([name, title]) => button(title, start(name), "link"));
  const plain = button("A plain deck", start(""), "link");
  const more = h("p.other-starts", h("span", "Or start from"), plain, others);
  openDialog("Start a new deck", [h("div.starts", choices), more], "shelf");
}

/** @param {string} shown */
function picture(shown) {
  /** @param {string} face */
  const drawn = (face) =>
    /\w/.test(face) ? h("span", face) : h("img", { src: artAddress(face), alt: "" });
  const content = shown
    ? h("span.little-card", shown.split(" ").map(drawn))
    : h("img", { src: "/static/sprouts.svg", alt: "" });
  return h("span.cover", { "aria-hidden": "true" }, content);
}
