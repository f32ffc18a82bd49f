// Shows every photo large, as it will print, to be named and checked on one screen.

import { textBox } from "../editor/editor-fields.js";
import { facePath, follower } from "../editor/faces.js";
import { isUpload, pictureEditor } from "../editor/picture-editor.js";
import { openDialog } from "../widgets/dialogs.js";
import { counted, fill, h } from "../widgets/dom.js";
import { changeSymbols } from "./symbols.js";

/** @type {Record<string, string>} */
const DOUBTS = { guess: "Unsure who is in it", subject: "No face found" };
const HINT = "Type a name, and press Tab for the next. Click a photo to close in on someone.";

/** The tiles that are one of the user's pictures and nothing else. @param {Tile[]} tiles */
export const photosAmong = (tiles) =>
  tiles.filter(({ entry, broken }) => !broken && isUpload(entry?.image ?? "") && !entry.people);

/** However the screen is closed, its changes are kept. @param {Tile[]} tiles */
export async function namePhotos(tiles) {
  const photos = photosAmong(tiles).map((tile) => new Photo(tile));
  const status = h("p.hint", { role: "status" }, `Drawing ${counted(photos.length, "photo")}…`);
  const [list, done] = [h("ul.naming"), h("button.primary", {}, "Done")];
  const form = h("form", { method: "dialog" }, status, list, h("div.buttons", {}, done));
  const dialog = openDialog("Name and check photos", form);
  dialog.classList.add("editor", "wide", "widest");
  dialog.addEventListener("close", () => {
    const changes = photos
      .filter(({ tile, cell }) => JSON.stringify(cell) !== JSON.stringify(tile.entry))
      .map(({ tile, cell }) => ({ tile, replacement: JSON.parse(JSON.stringify(cell)) }));
    if (changes.length) changeSymbols(changes, `Changed ${counted(changes.length, "photo")}.`);
  });
  form.addEventListener("input", () => refuseRepeats(photos));
  list.addEventListener("keydown", (event) => {
    const index = photos.findIndex(({ box }) => box === event.target);
    if (event.key !== "Enter" || event.isComposing || index < 0) return;
    event.preventDefault();
    (photos[index + 1]?.box ?? done).focus();
  });
  await Promise.all(photos.map(({ redraw }) => redraw()));
  // The most doubtful first. They are sorted once, so that none moves while it is worked on.
  const order = [...Object.keys(DOUBTS), ""];
  photos.sort((one, other) => order.indexOf(one.doubt) - order.indexOf(other.doubt));
  fill(
    list,
    photos.map(({ item }) => item),
  );
  fill(status, HINT);
  photos[0].box.focus();
}

/** @param {Photo[]} photos */
function refuseRepeats(photos) {
  const names = photos.map(({ box }) => box.value.trim());
  for (const [index, name] of names.entries()) {
    const isRepeat = name && names.indexOf(name) < index;
    photos[index].box.setCustomValidity(isRepeat ? "Another has this name. Add an initial." : "");
  }
}

class Photo {
  doubt = "";

  /** @param {Tile} tile */
  constructor(tile) {
    this.tile = tile;
    /** @type {Cell} */
    this.cell = { ...tile.entry };
    const [picture, note, problems] = [h("img", { alt: "" }), h("small"), h("div.problems")];
    const onTyped = (/** @type {string} */ caption) => {
      this.cell.caption = caption;
      this.redraw();
    };
    const about = { placeholder: "Name", "aria-label": `Name of ${tile.name}` };
    this.box = textBox(tile.faces[0].caption, onTyped, about);
    // Tab goes from name to name. By keyboard, a frame is reached through the photo's tile.
    const frame = { type: "button", tabindex: -1, "aria-label": `Frame ${tile.name}` };
    const button = h("button", { ...frame, onclick: () => this.#edit() }, picture);
    this.item = h("li", {}, button, this.box, note, problems);
    /** @param {DrawnFace} drawn */
    const show = ({ picture: address, framed_on }) => {
      picture.src = address;
      this.doubt = framed_on && framed_on in DOUBTS ? framed_on : "";
      fill(note, DOUBTS[this.doubt]);
    };
    this.redraw = follower(button, () => facePath("face", this.cell), show, problems);
  }

  #edit() {
    const done = h("div.buttons", {}, h("button.primary", {}, "Done"));
    const form = h("form", { method: "dialog" }, pictureEditor(this.cell).element, done);
    const dialog = openDialog(this.box.value || this.tile.name, form);
    dialog.classList.add("editor", "wide");
    dialog.addEventListener("close", () => {
      this.box.value = this.cell.caption ?? this.box.value;
      this.box.focus();
      this.redraw();
    });
  }
}
