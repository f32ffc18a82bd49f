// The bundled sets to choose from, and a tile for each symbol in the deck.

import { byId, counted, fill, h } from "./dom.js";
import { artAddress, menus } from "./menus.js";
import { withoutFolder } from "./project.js";
import { editSymbol, pictureAddress } from "./symbol-editor.js";
import { changeSymbol, chooseSet, clearSymbols, isOwn } from "./symbols.js";

const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

let shown = "";

export function setUpTiles() {
  fill(byId("sets"), menus.sets.map(setButton));
  byId("clear").addEventListener("click", clearSymbols);
  byId("tiles").addEventListener("keydown", (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    reach(focusedTile() + ARROWS[event.key])?.focus();
  });
}

export function showTiles({ entries, tiles }) {
  if (!tiles) return;
  const hasOwn = tiles.some(isOwn);
  fill(byId("sets-label"), hasOwn ? "Fill up with a ready-made set" : "Or use a ready-made set");
  for (const button of byId("sets").children) {
    button.setAttribute(
      "aria-pressed",
      entries.some((entry) => entry.set === button.value),
    );
  }
  // A set is expected to have symbols to spare; the user's own are shown, greyed.
  const listed = tiles.filter((tile) => isOwn(tile) || !tile.spare);
  fill(
    byId("tiles-label"),
    listed.length && `${counted(listed.length, "symbol")}: click one to change it`,
  );
  byId("clear").hidden = !listed.length;
  if (shown === (shown = JSON.stringify([listed, listed.map(firstPicture)]))) return;
  const focused = focusedTile();
  fill(byId("tiles"), listed.map(tileItem));
  const stop = reach(Math.max(focused, 0));
  if (focused >= 0) stop?.focus();
}

/** Marks the tiles of the entries that `problems` name. */
export function markTiles(problems) {
  const wrong = new Set(problems.map(({ key }) => key?.match(/^symbols\.(\d+)/)?.[1]));
  for (const item of byId("tiles").children) {
    item.classList.toggle("wrong", wrong.has(item.dataset.index));
  }
  const first = byId("tiles").querySelector(".wrong");
  if (first) byId("tiles").scrollTop = first.offsetTop - byId("tiles").firstChild.offsetTop;
}

/** Nobody knows a photo by `IMG_4019.JPG`, so such a name gets its picture, to click on. */
export function linkNames(element, tiles) {
  for (const code of element.querySelectorAll("code")) {
    const name = code.textContent;
    const isNamed = ({ art, image }) => !art && image && withoutFolder(image) === name;
    const tile = tiles.find(({ faces }) => faces.some(isNamed));
    if (!tile) continue;
    const picture = h("img", { src: pictureAddress("tile", tile.faces.find(isNamed)), alt: "" });
    code.replaceWith(h("button.named", { onclick: () => editSymbol(tile) }, picture, name));
  }
}

const focusedTile = () =>
  [...byId("tiles").children].findIndex((item) => item.contains(document.activeElement));

/** Makes one tile the list's only stop for the Tab key; the arrow keys reach the rest. */
function reach(index) {
  const items = [...byId("tiles").children];
  const chosen = items[Math.min(Math.max(index, 0), items.length - 1)];
  for (const button of byId("tiles").querySelectorAll("button")) {
    button.tabIndex = chosen.contains(button) ? 0 : -1;
  }
  return chosen?.firstChild;
}

function setButton(found) {
  return h(
    "button.set",
    { value: found.name, title: found.description, onclick: () => chooseSet(found) },
    h("img", { src: artAddress(found.art), alt: "" }),
    found.title,
  );
}

function firstPicture({ faces: [face] }) {
  if (face.word) return null;
  return face.art ? artAddress(face.art) : pictureAddress("tile", face);
}

function tileItem(tile) {
  const remove = () => changeSymbol(tile);
  const onkeydown = ({ key }) => tile.entry && ["Delete", "Backspace"].includes(key) && remove();
  const title = tile.spare ? `${tile.name} (not in the deck)` : tile.name;
  const item = h(
    "li.tile",
    { "data-index": tile.index },
    h(
      "button.face",
      { title, "aria-label": title, onclick: () => editSymbol(tile), onkeydown },
      look(tile),
    ),
    tile.entry && h("button.remove", { "aria-label": `Remove ${tile.name}`, onclick: remove }, "×"),
  );
  item.classList.toggle("spare", Boolean(tile.spare));
  return item;
}

function look(tile) {
  const [first, ...others] = tile.faces;
  const words = [first.caption, ...others.map((face) => face.word)].filter(Boolean).join(" · ");
  const src = firstPicture(tile);
  const onerror = ({ target }) => target.replaceWith(h("span.word", {}, tile.name));
  return [
    src ? h("img", { src, alt: "", loading: "lazy", onerror }) : h("span.word", {}, first.word),
    words && h(others.length ? "small.faces" : "small", {}, words),
  ];
}
