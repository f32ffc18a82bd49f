// Offers to split group photos, and makes a symbol of each person, with a name and a frame.

import { follower, photoAddress, photoPath } from "../editor/faces.js";
import { request } from "../state/api.js";
import { currentOutline } from "../state/outline.js";
import { withoutFolder } from "../state/project.js";
import { textBox } from "../widgets/controls.js";
import { Cropper, frameOptions, placing } from "../widgets/cropper.js";
import { openForm, tell } from "../widgets/dialogs.js";
import { button, byId, counted, fill, h, percent, setStyle } from "../widgets/dom.js";
import { goOnAtEnter, photosAmong, refuseRepeats } from "./naming.js";
import { changeSymbols } from "./symbols.js";

const FIRST_ZOOM = 4;
/** By photo, so that closing the dialog loses no name. @type {Map<string, Person[]>} */
const drafts = new Map();

/**
 * The people take the place of `tile`, and keep what else its `cell` says of the photo.
 * If it was split before, its people are shown as they are, so that none comes twice.
 * @param {Tile} tile
 * @param {Cell} cell
 */
export async function splitPhoto(tile, cell) {
  const { tiles } = await currentOutline();
  const parts = (tiles ?? []).filter(({ entry }) => entry?.image === cell.image && entry.zoom);
  const earlier = cell.zoom && parts.length > 1 ? parts : [];
  const src = `/api/${photoPath("whole", cell.image)}`;
  /** @type {Person[]} */
  let people = [];
  /** @type {Person | undefined} */
  let chosen;
  const cropper = new Cropper(src, (sides) => chosen?.place(sides));
  const [list, problems] = [h("ul.people"), h("div.problems")];
  const status = h("p.hint", { role: "status" }, "Looking for faces…");
  const done = h("button.primary", { disabled: true }, "Make the symbols");

  /** @param {Person} [person] */
  function choose(person) {
    chosen = person;
    for (const [index, each] of people.entries()) each.mark(index + 1, each === chosen);
    if (person) cropper.show(person.sides, "circle");
    else cropper.window.hidden = true;
    done.disabled = !people.length;
    fill(done, people.length ? `Make ${counted(people.length, "symbol")}` : "Make the symbols");
  }

  /** @param {Person} person */
  function remove(person) {
    const index = people.indexOf(person);
    people = people.toSpliced(index, 1);
    person.row.remove();
    person.ring.remove();
    choose();
    ((people[index] ?? people.at(-1))?.box ?? missed).focus();
  }

  /** @param {Sides} sides @param {Cell} [entry] */
  function add(sides, name = "", entry) {
    const person = new Person(src, sides, choose, remove);
    [person.box.value, person.entry] = [name, entry];
    people.push(person);
    list.append(person.row);
    cropper.stage.append(person.ring);
    return person;
  }

  const missed = button("Add someone", () => {
    choose(add(likeTheOthers(people, cropper.image)));
    fill(status, "Drag the bright frame onto their face, then type their name.");
    chosen?.row.scrollIntoView({ block: "nearest" });
    cropper.window.focus();
  });

  /** @param {{ people: Sides[] }} found */
  function show(found) {
    for (const sides of found.people) add(sides);
    choose(chosen);
    const count = `Found ${counted(people.length, "face")}.`;
    fill(status, `${count} Type the names, and click a circle to move it.`);
    if (!people.length) fill(status, "No face was found. Add each person by hand.");
  }

  function makeSymbols() {
    const crop = cell.crop === "square" ? "square" : "circle";
    const entries = people.map(({ sides, entry = cell, box }) => {
      return { ...entry, crop, ...frameOptions(sides), caption: box.value.trim() };
    });
    dialog.close("made");
    const replaced = earlier.length ? earlier : [tile];
    const changes = replaced.map((tile, index) => ({ tile, replacement: index ? [] : entries }));
    changeSymbols(changes, `Made ${counted(entries.length, "symbol")} of the photo.`);
  }

  const body = h("div.people-editor", cropper.element, h("div", status, problems, list));
  const dialog = openForm("A symbol for each person", body, [missed, done], "editor wide");
  dialog.onsubmit = makeSymbols;
  dialog.oninput = dialog.onclick = () =>
    refuseRepeats(people, "Someone else has this name. Add an initial.");
  list.onkeydown = (event) => goOnAtEnter(event, people, done);
  dialog.addEventListener("close", () => {
    drafts.set(src, dialog.returnValue ? [] : people);
    if (dialog.returnValue || !people.length) return;
    const run = () => splitPhoto(tile, cell);
    tell("The photo was not split yet.", { label: "Go on with it", run });
  });
  const draft = drafts.get(src) ?? [];
  for (const { sides, box, entry } of draft) add(sides, box.value, entry);
  if (!draft.length && earlier.length) {
    await cropper.image.decode();
    for (const { entry, faces } of earlier) {
      const sides = squareAt(faces[0].focus ?? [0.5, 0.5], Number(entry.zoom) || 1, cropper.image);
      add(sides, faces[0].caption ?? "", entry);
    }
  }
  if (people.length) show({ people: [] });
  else follower(list, () => photoPath("people", cell.image), show, problems)();
}

/**
 * A frame in the middle of the photo, of the size that the last person's has.
 * @param {Person[]} people
 * @param {HTMLImageElement} image
 */
function likeTheOthers(people, image) {
  const [left, top, right, bottom] = people.at(-1)?.sides ?? squareAt([0, 0], FIRST_ZOOM, image);
  const [across, down] = [(right - left) / 2 || 0.1, (bottom - top) / 2 || 0.1];
  return [0.5 - across, 0.5 - down, 0.5 + across, 0.5 + down];
}

/** @param {number[]} focus @param {number} zoom @param {HTMLImageElement} image */
function squareAt([x, y], zoom, { naturalWidth: width, naturalHeight: height }) {
  const reach = Math.min(width, height) / zoom / 2;
  return [x - reach / width, y - reach / height, x + reach / width, y + reach / height];
}

/** A ring on the photo, and a row with a portrait and a name. */
class Person {
  /** Theirs in the spec, if they are a symbol already. @type {Cell | undefined} */
  entry;

  /**
   * @param {string} src
   * @param {Sides} sides
   * @param {(person: Person) => void} choose
   * @param {(person: Person) => void} remove
   */
  constructor(src, sides, choose, remove) {
    this.sides = sides;
    this.picture = h("img", { src, alt: "" });
    this.box = textBox("", () => {}, { placeholder: "Name", onfocus: () => choose(this) });
    this.remover = button("×", () => remove(this), "icon");
    this.row = h("li", h("span.portrait", this.picture), this.box, this.remover);
    const onclick = () => {
      choose(this);
      this.box.focus({ preventScroll: matchMedia("(pointer: coarse)").matches });
    };
    this.ring = button("", onclick, "ring", { tabindex: -1 });
    this.place(sides);
  }

  /** @param {Sides} sides */
  place(sides) {
    this.sides = sides;
    const [left, top, right, bottom] = sides;
    const [width, height] = [1 / (right - left), 1 / (bottom - top)];
    setStyle(this.ring, placing(sides));
    setStyle(this.picture, { width: percent(width), height: percent(height) });
    setStyle(this.picture, { left: percent(-left * width), top: percent(-top * height) });
  }

  /** @param {number} number @param {boolean} isChosen */
  mark(number, isChosen) {
    this.box.ariaLabel = `Name of person ${number}`;
    this.remover.ariaLabel = `Leave out person ${number}`;
    this.ring.ariaLabel = `Person ${number}`;
    this.ring.hidden = isChosen;
    this.row.classList.toggle("chosen", isChosen);
  }
}

const offer = byId("people-offer");
/** By the address that says so: how many heads a photo has, or 0 once its offer is declined. */
const heads = new Map();
/** @type {Tile[]} */
let latest = [];

/** @param {Tile[]} tiles */
export async function offerPeople(tiles) {
  latest = tiles;
  const whole = photosAmong(tiles).filter(({ entry }) => !entry.zoom);
  const path = (/** @type {Tile} */ tile) => photoPath("heads", tile.entry.image);
  for (const asked of whole.map(path).filter((each) => !heads.has(each))) {
    heads.set(asked, (await request("GET", asked).catch(() => ({ heads: 0 }))).heads);
    if (latest !== tiles) return;
  }
  const groups = whole.filter((tile) => heads.get(path(tile)) > 1);
  const buttons = groups.map((tile) => {
    const label = `Split ${withoutFolder(tile.entry.image)} into people`;
    const onclick = () => splitPhoto(tile, tile.entry);
    const picture = h("img", { src: photoAddress({ image: tile.entry.image }), alt: "" });
    return h("button", { "aria-label": label, title: label, onclick }, picture);
  });
  const dismiss = () => {
    for (const tile of groups) heads.set(path(tile), 0);
    offerPeople(latest);
  };
  const text = "A group photo? Click it to make a symbol of each person.";
  const hadFocus = offer.contains(document.activeElement);
  fill(offer, h("p", text), h("div", buttons), button("No, thanks", dismiss, "link"));
  offer.hidden = !buttons.length;
  if (hadFocus) (buttons[0] ?? byId("add-photos")).focus();
}
