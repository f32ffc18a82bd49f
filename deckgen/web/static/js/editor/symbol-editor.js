// Edits one symbol: its faces, how each is drawn, and how far it may turn.

import { artAddress, menus } from "../state/api.js";
import { pending } from "../state/pending.js";
import { asList, get } from "../state/project.js";
import { upload } from "../state/uploads.js";
import { drawnCell, isUpload } from "../symbols/entries.js";
import { splitPhoto } from "../symbols/people.js";
import { choosePicture } from "../symbols/picture-search.js";
import { changeSymbol } from "../symbols/symbols.js";
import { labelled, menu } from "../widgets/controls.js";
import { closeThen, openDialog, openForm, refusedAs } from "../widgets/dialogs.js";
import { button, chooseFiles, h } from "../widgets/dom.js";
import { pictureEditor } from "./picture-editor.js";
import { wordEditor } from "./word-editor.js";

const TURNS = [
  ["", "Like the others"],
  ["45", "A little"],
  ["upright", "Never"],
];

/** @param {Tile} tile */
export function editSymbol(tile) {
  const cells = cellsOf(tile);
  if (!cells) return explain(tile);
  const list = h("div.cells");
  /** @type {CellEditor[]} */
  const editors = [];
  /** @type {Promise<unknown>[]} */
  const uploads = [];
  let rotation = tile.entry.rotation ?? "";
  const editedCells = () => editors.map(({ cell }) => cell);
  const draft = () => entryOf(editedCells(), rotation);

  /** @param {Cell} cell */
  function add(cell) {
    const editor = "word" in cell ? wordEditor(cell, tile.index, onPicture) : pictureEditor(cell);
    /** The user's choice takes the place of the word's own picture. @param {string} image */
    function onPicture(image) {
      cell.draw = cell.draw.filter((/** @type {string} */ kind) => kind !== "picture");
      const earlier = editors.find((other) => other.cell.image && !isUpload(other.cell.image));
      if (earlier) takeOff(earlier);
      addAndShow({ image });
      if (!cell.draw.length) takeOff(editor);
    }
    const label = `Take this ${"word" in cell ? "word" : "picture"} off`;
    const remover = button(label, () => takeOff(editor), "link remove-face");
    const section = h("section.cell", editor.element, remover);
    editors.push(editor);
    list.append(section);
    return section;
  }

  /** @param {CellEditor} editor */
  function takeOff(editor) {
    editors.splice(editors.indexOf(editor), 1);
    editor.element.closest("section")?.remove();
    arrange();
    list.querySelector("input")?.focus();
  }

  /** @param {Cell} cell */
  function addAndShow(cell) {
    const section = add(cell);
    arrange();
    section.querySelector("input")?.focus();
  }

  function arrange() {
    const hasPhoto = editors.some(({ cell }) => isUpload(cell.image ?? ""));
    dialog.classList.toggle("wide", hasPhoto);
    split.hidden = editors.length > 1 || !hasPhoto;
  }

  cells.forEach(add);
  const before = JSON.stringify(draft());
  /** However the dialog is closed, its changes are kept, with an offer to undo them. */
  const keep = async () => {
    await Promise.all(uploads);
    if (JSON.stringify(draft()) !== before) await changeSymbol(tile, draft());
  };
  /** @param {File[]} files */
  const addPhoto = ([file]) => {
    const added = upload(tile.edit, file, "pictures").then(({ path }) =>
      addAndShow({ image: path }),
    );
    uploads.push(added.catch(refusedAs("The photo was not added")));
  };
  const turns = menu(TURNS, rotation, (value) => (rotation = value));
  const more = h("div.editor-more", adders(addAndShow, addPhoto), labelled("It turns", turns));
  const splitDraft = closeThen(() => splitPhoto(tile, draft()));
  const split = button("Split a group…", splitDraft);
  const buttons = [removeButton(tile), split, h("button.primary", "Done")];
  const dialog = openForm(tile.name, [list, more], buttons, "editor");
  // Remove and Split give it a `returnValue`, as they decide what becomes of the symbol.
  dialog.addEventListener("close", () => dialog.returnValue || pending(keep()));
  arrange();
}

/** @param {(cell: Cell) => void} add @param {(files: File[]) => void} addPhoto */
function adders(add, addPhoto) {
  const buttons = [
    button("A word", () => add({ word: "", draw: ["text"] })),
    button("A picture…", () => choosePicture("").then((image) => image && add({ image }))),
    button("A photo…", () => chooseFiles(menus.suffixes.pictures, false, addPhoto)),
  ];
  const legend = h("legend.label", "On other cards, show it as");
  return h("fieldset", legend, h("div.with-button", buttons));
}

/** @param {Tile} tile */
const removeButton = (tile) =>
  h("button.danger", { type: "button", onclick: closeThen(() => changeSymbol(tile)) }, "Remove");

/** @param {Tile} tile */
function explain(tile) {
  const art = h("img.set-art", { src: artAddress(tile.faces[0].art ?? ""), alt: "" });
  const ofASet = [art, h("p", "The drawings of this set can only be used together.")];
  const why = h("p", "This one cannot be used. The note under the symbols says why.");
  openDialog(tile.name, tile.entry ? [why, h("div.buttons", removeButton(tile))] : ofASet);
}

/** @param {Value[]} cells @param {number} index @param {Value} [own] The entry's `draw`. */
const usualKinds = (cells, index, own) =>
  asList((index === drawnCell(cells) && (own ?? get("words.draw"))) || "text");

/**
 * Each word or picture of the symbol in full. Nothing for an entry that is not one symbol.
 * @param {Tile} tile
 * @returns {Cell[] | undefined}
 */
function cellsOf({ entry, faces, broken }) {
  if (!entry || entry.people) return;
  const written = entry.faces ? asList(entry.faces) : [entry];
  const cells = written.map((each, index) => {
    const face = each && !broken && faces[written.slice(0, index).filter(Boolean).length];
    const cell = typeof each === "string" ? spelt(each, face || {}) : { ...each };
    if (each === entry) delete cell.rotation;
    if (!("word" in cell)) return cell;
    return { ...cell, draw: asList(cell.draw ?? usualKinds(written, index, entry.draw)) };
  });
  return cells.every((cell) => typeof (cell.word ?? cell.image) === "string") ? cells : undefined;
}

/** @param {string} text @param {Face} face @returns {Cell} */
function spelt(text, face) {
  if (face.image) return { image: face.image, caption: face.caption || undefined };
  const isFile = menus.suffixes.pictures.some((end) => text.toLowerCase().endsWith(end));
  return isFile || /^\p{Extended_Pictographic}\S*$/u.test(text) ? { image: text } : { word: text };
}

/**
 * Says only what differs from the deck. With every word left blank, there is no entry.
 * @param {Cell[]} cells
 * @param {string} rotation
 */
function entryOf(cells, rotation) {
  const last = cells.findLastIndex((cell) => cell.word || cell.image);
  const faces = cells.slice(0, last + 1).map((cell, i) => {
    if (!cell.word && !cell.image) return ""; // keeps the later words in their columns
    return `${cell.draw}` === `${usualKinds(cells, i)}` ? { ...cell, draw: undefined } : cell;
  });
  const entry = faces.length > 1 ? { faces } : /** @type {Cell} */ (faces[0]);
  return entry && rotation ? { ...entry, rotation } : entry;
}
