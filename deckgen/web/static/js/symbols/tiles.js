// Shows the bundled sets to choose from, and a tile for each symbol in the deck.

import { faceAddress, photoAddress } from "../editor/faces.js";
import { editSymbol } from "../editor/symbol-editor.js";
import { artAddress, menus } from "../state/api.js";
import { currentOutline } from "../state/outline.js";
import { needsDrawing } from "../widgets/controls.js";
import { tell } from "../widgets/dialogs.js";
import { button, byId, clamp, counted, fill, firstClick, h, within } from "../widgets/dom.js";
import { isBundled } from "./entries.js";
import { findPictures, withoutPictures } from "./find-pictures.js";
import { namePhotos, photosAmong } from "./naming.js";
import { offerPeople } from "./people.js";
import { changeSymbol, chooseSet, clearSymbols, isOwn } from "./symbols.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const MOST_DRAWINGS = 3;

const finder = byId("find-pictures");

export function setUpTiles() {
  fill(byId("sets"), menus.sets.map(setButton));
  byId("clear").addEventListener("click", () => clearSymbols());
  finder.addEventListener("click", findPictures);
  byId("name-photos").addEventListener("click", async () => {
    const { tiles } = await currentOutline();
    if (tiles && photosAmong(tiles).length) namePhotos(tiles);
  });
  byId("tiles").addEventListener("keydown", (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    reach(focusedTile() + ARROWS[event.key])?.focus();
  });
}

/** @param {Outline} outline */
export function showTiles({ entries, tiles, added = [] }) {
  if (!tiles) return;
  const hasOwn = tiles.some((tile) => isOwn(tile) && !tile.was_set);
  fill(byId("sets-label"), hasOwn ? "Fill up with a ready-made set" : "Or use a ready-made set");
  for (const each of byId("sets").querySelectorAll("button")) {
    each.ariaPressed = `${entries.some((entry) => entry.set === each.value)}`;
  }
  // A set is expected to have symbols to spare; the user's own are shown, greyed.
  const listed = tiles.filter((tile) => isOwn(tile) || !tile.spare);
  const all = [...listed, ...added];
  const label = `${counted(all.length, "symbol")}: click one to change it`;
  fill(byId("tiles-label"), all.length && label);
  byId("clear").hidden = !listed.length;
  finder.hidden = !withoutPictures(tiles).length;
  byId("name-photos").hidden = !photosAmong(tiles).length;
  byId("tiles").classList.toggle("photos", !byId("name-photos").hidden);
  offerPeople(tiles);
  if (!needsDrawing(byId("tiles"), [all, all.map(drawings)])) return;
  const focused = focusedTile();
  fill(byId("tiles"), listed.map(tileItem), added.map(addedItem));
  const stop = reach(Math.max(focused, 0));
  const isFocusLost = document.activeElement === finder && finder.hidden;
  if (focused >= 0 || isFocusLost) (stop ?? byId("add-words")).focus();
}

/**
 * Marks the tiles of the entries that `problems` name.
 * @param {Problem[]} problems
 */
export function markTiles(problems) {
  const wrong = new Set(problems.map(({ key }) => key?.match(/^symbols\.(\d+)/)?.[1]));
  for (const item of tileItems()) item.classList.toggle("wrong", wrong.has(item.dataset.index));
  const [first] = within(byId("tiles"), ".wrong");
  if (first) byId("tiles").scrollTop = first.offsetTop - tileItems()[0].offsetTop;
}

/**
 * Nobody knows a photo by `IMG_4019.JPG`, so such a name gets its picture, to click on.
 * @param {HTMLElement} element
 * @param {Tile[]} tiles
 */
export function linkNames(element, tiles) {
  for (const code of within(element, "[data-picture]")) {
    const name = code.textContent;
    /** @param {Face} face */
    const isNamed = ({ image }) => image === code.dataset.picture;
    const showing = tiles.filter(({ faces }) => faces.some(isNamed));
    const tile = showing.find((each) => each.name === name) ?? showing[0];
    const face = tile?.faces.find(isNamed);
    if (!tile || !face) continue;
    const picture = h("img", { src: photoAddress(face), alt: "" });
    const onclick = () => {
      element.closest("dialog")?.close();
      editSymbol(tile);
    };
    code.replaceWith(h("button.named", { onclick }, picture, h("span", name)));
  }
}

const tileItems = () => within(byId("tiles"), ".tile");
const focusedTile = () => tileItems().findIndex((item) => item.contains(document.activeElement));

/**
 * Makes one tile the list's only stop for the Tab key; the arrow keys reach the rest.
 * @param {number} index
 */
function reach(index) {
  const items = tileItems();
  const chosen = items[clamp(index, 0, items.length - 1)];
  for (const each of within(byId("tiles"), "button"))
    each.tabIndex = chosen.contains(each) ? 0 : -1;
  return chosen?.querySelector("button");
}

/** @param {SymbolSet} found */
function setButton(found) {
  const content = [h("img", { src: artAddress(found.art), alt: "" }), found.title];
  const about = { value: found.name, title: found.description };
  return button(content, () => chooseSet(found), "set", about);
}

/**
 * The address of each face that is not plain text, as it prints.
 * @param {Pick<Tile, "faces"> & { inks?: number[] }} tile
 */
function drawings({ faces, inks = [] }) {
  const drawn = faces.flatMap((face) => (face.draw ?? [""]).map((draw) => ({ face, draw })));
  const addresses = drawn.flatMap(({ face, draw }, number) => {
    if (!face.word) return face.art ? artAddress(face.art) : photoAddress(face);
    if (draw === "picture") {
      const image = face.art ?? "";
      return isBundled(image) ? artAddress(image) : faceAddress({ image });
    }
    return draw && draw !== "text" ? faceAddress({ word: face.word, draw }, inks[number]) : [];
  });
  return addresses.slice(0, MOST_DRAWINGS);
}

/** @param {Pick<Tile, "name" | "faces">} tile */
function addedItem(tile) {
  const title = `${tile.name} (comes with this game)`;
  const onclick = () => tell(`This game adds ${tile.name} itself, as half of a pair.`);
  const face = button(look(tile), onclick, "face", { title, "aria-label": title });
  return h("li.tile.added", { "data-index": "none" }, face);
}

/** @param {Tile} tile */
function tileItem(tile) {
  const remove = () => changeSymbol(tile);
  /** @param {KeyboardEvent} event */
  const onkeydown = ({ key }) => tile.entry && ["Delete", "Backspace"].includes(key) && remove();
  const title = tile.spare ? `${tile.name} (not in the deck)` : tile.name;
  const about = { title, "aria-label": title, onkeydown };
  const face = button(look(tile), () => editSymbol(tile), "face", about);
  const removal = { "aria-label": `Remove ${tile.name}` };
  const remover = button("×", firstClick(remove), "remove", removal);
  const selector = tile.spare ? "li.tile.spare" : "li.tile";
  return h(selector, { "data-index": tile.index }, face, tile.entry && remover);
}

/** @param {Pick<Tile, "name" | "faces">} tile */
function look(tile) {
  const sources = drawings(tile);
  const words = tile.faces.flatMap(({ word, draw = ["text"], caption }) => {
    if (word) return draw.includes("text") ? word : [];
    return caption || [];
  });
  if (!sources.length) {
    const others = words.slice(1).join(" · ");
    return [h("span.word", words[0]), others && h("small.faces", others)];
  }
  const onerror = () => row.replaceWith(h("span.word", tile.name));
  /** @param {string} src */
  const image = (src) => h("img", { loading: "lazy", fetchpriority: "low", src, alt: "", onerror });
  const row = h(sources.length > 1 ? "span.drawings.faces" : "span.drawings", sources.map(image));
  const isPair = tile.faces.some(({ word }) => word);
  return [row, words.length && h(isPair ? "small.faces" : "small", words.join(" · "))];
}
