// Shows every photo large, as it will print, to be named and checked on one screen.

import { facePath, follower } from "../editor/faces.js";
import { pictureEditor } from "../editor/picture-editor.js";
import { textBox } from "../widgets/controls.js";
import { answerOf, openForm } from "../widgets/dialogs.js";
import { button, counted, fill, h } from "../widgets/dom.js";
import { isUpload } from "./entries.js";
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
  const [list, done] = [h("ul.naming"), h("button.primary", "Done")];
  const dialog = openForm("Name and check photos", [status, list], done, "editor wide widest");
  dialog.addEventListener("close", () => {
    const changes = photos
      .filter(({ tile, cell }) => JSON.stringify(cell) !== JSON.stringify(tile.entry))
      .map(({ tile, cell }) => ({ tile, replacement: cell }));
    if (changes.length) changeSymbols(changes, `Changed ${counted(changes.length, "photo")}.`);
  });
  dialog.oninput = () => refuseRepeats(photos, "Another has this name. Add an initial.");
  list.onkeydown = (event) => goOnAtEnter(event, photos, done);
  await Promise.all(photos.map(({ redraw }) => redraw()));
  // The most doubtful first. They are sorted once, so that none moves while it is worked on.
  const order = [...Object.keys(DOUBTS), ""];
  photos.sort((one, other) => order.indexOf(one.doubt) - order.indexOf(other.doubt));
  list.append(...photos.map(({ item }) => item));
  fill(status, HINT);
  photos[0].box.focus();
}

/** @param {Named[]} named @param {string} advice */
export function refuseRepeats(named, advice) {
  const names = named.map(({ box }) => box.value.trim());
  for (const [index, name] of names.entries()) {
    named[index].box.setCustomValidity(name && names.indexOf(name) < index ? advice : "");
  }
}

/** @param {KeyboardEvent} event @param {Named[]} named @param {HTMLElement} done */
export function goOnAtEnter(event, named, done) {
  const index = named.findIndex(({ box }) => box === event.target);
  if (event.key !== "Enter" || event.isComposing || index < 0) return;
  event.preventDefault();
  (named[index + 1]?.box ?? done).focus();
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
    const frame = { tabindex: -1, "aria-label": `Frame ${tile.name}` };
    const opener = button(picture, () => this.#edit(), "", frame);
    this.item = h("li", opener, this.box, note, problems);
    /** @param {DrawnFace} drawn */
    const show = ({ picture: address, framed_on }) => {
      picture.src = address;
      this.doubt = framed_on && framed_on in DOUBTS ? framed_on : "";
      fill(note, DOUBTS[this.doubt]);
    };
    this.redraw = follower(opener, () => facePath("face", this.cell), show, problems);
  }

  async #edit() {
    const [title, { element }] = [this.box.value || this.tile.name, pictureEditor(this.cell)];
    await answerOf(openForm(title, element, h("button.primary", "Done"), "editor wide"));
    this.box.value = this.cell.caption ?? this.box.value;
    this.box.focus();
    this.redraw();
  }
}
