// Makes a symbol of each person in a group photo, with a name and a frame for each.

import { action, textBox } from "../editor/editor-fields.js";
import { follower, photoPath } from "../editor/faces.js";
import { currentOutline } from "../state/outline.js";
import { Cropper, frameOptions, placing } from "../widgets/cropper.js";
import { openDialog, tell } from "../widgets/dialogs.js";
import { counted, fill, h, percent, setStyle } from "../widgets/dom.js";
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

  /** @param {Sides} sides */
  function add(sides) {
    const person = new Person(src, sides, choose, remove);
    people.push(person);
    list.append(person.row);
    cropper.stage.append(person.ring);
    return person;
  }

  const missed = action("Add someone", () => {
    choose(add(likeTheOthers(people, cropper.image)));
    fill(status, "Drag the bright frame onto their face, then type their name.");
    chosen?.row.scrollIntoView({ block: "nearest" });
    cropper.window.focus();
  });

  /** @param {{ people: Sides[] }} found */
  function show(found) {
    found.people.forEach(add);
    choose(chosen);
    const count = `Found ${counted(people.length, "face")}.`;
    fill(status, `${count} Type the names, and click a circle to move it.`);
    if (!people.length) fill(status, "No face was found. Add each person by hand.");
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const names = people.map(({ box }) => box.value.trim());
    const again = names.findIndex((name, index) => name && names.indexOf(name) < index);
    if (again >= 0) {
      people[again].box.setCustomValidity("Someone else has this name. Add an initial.");
      return people[again].box.reportValidity();
    }
    const crop = cell.crop === "square" ? "square" : "circle";
    const entries = people.map(({ sides, entry }, index) => {
      return { ...(entry ?? cell), crop, ...frameOptions(sides), caption: names[index] };
    });
    dialog.close("made");
    const changes = (earlier.length ? earlier : [tile]).map((each, index) => ({
      tile: each,
      replacement: index ? [] : JSON.parse(JSON.stringify(entries)),
    }));
    changeSymbols(changes, `Made ${counted(entries.length, "symbol")} of the photo.`);
  }

  const oninput = () => {
    for (const { box } of people) box.setCustomValidity("");
  };
  const body = h("div.people-editor", {}, cropper.element, h("div", {}, status, problems, list));
  const form = h(
    "form",
    { onsubmit, oninput, onclick: oninput },
    body,
    h("div.buttons", {}, missed, done),
  );
  const dialog = openDialog("A symbol for each person", form);
  dialog.classList.add("editor", "wide");
  dialog.addEventListener("close", () => {
    drafts.set(src, dialog.returnValue ? [] : people);
    if (dialog.returnValue || !people.length) return;
    tell("The photo was not split yet.", {
      label: "Go on with it",
      run: () => splitPhoto(tile, cell),
    });
  });
  list.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.target !== chosen?.box) return;
    event.preventDefault();
    (people[people.indexOf(chosen) + 1]?.box ?? done).focus();
  });
  const draft = drafts.get(src) ?? [];
  for (const { sides, box, entry } of draft)
    Object.assign(add(sides), { entry }).box.value = box.value;
  if (!draft.length && earlier.length) {
    await cropper.image.decode();
    for (const { entry, faces } of earlier) {
      const sides = squareAt(faces[0].focus ?? [0.5, 0.5], Number(entry.zoom) || 1, cropper.image);
      Object.assign(add(sides), { entry }).box.value = faces[0].caption ?? "";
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
    this.remover = action("×", () => remove(this), "button.icon");
    this.row = h("li", {}, h("span.portrait", {}, this.picture), this.box, this.remover);
    const onclick = () => {
      choose(this);
      this.box.focus({ preventScroll: matchMedia("(pointer: coarse)").matches });
    };
    this.ring = h("button.ring", { type: "button", tabindex: -1, onclick });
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
