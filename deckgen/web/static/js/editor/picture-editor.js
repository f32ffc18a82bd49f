// Edits a face that is a photo, a drawing or one of deckgen's pictures, beside how it prints.

import { get } from "../state/project.js";
import { isUpload } from "../symbols/entries.js";
import { choosePicture } from "../symbols/picture-search.js";
import { labelled, menu, textBox } from "../widgets/controls.js";
import { Cropper, frameOptions } from "../widgets/cropper.js";
import { button, h } from "../widgets/dom.js";
import { facePath, follower, photoPath } from "./faces.js";

const CROPS = [
  ["auto", "Automatic"],
  ["circle", "Circle"],
  ["square", "Square"],
  ["rounded", "Round corners"],
  ["outline", "Cut out"],
  ["none", "As it is"],
];
const EDGES = Object.entries({ auto: "Where needed", none: "None", ring: "In colour" });
/** @type {Record<string, string>} */
const KEPT_WHEN_ZOOMED = { outline: "outline", whole: "none", rounded: "rounded" };
const FIRST_RING = "#e5533d";

/** @param {Cell} cell @returns {CellEditor} */
export function pictureEditor(cell) {
  const [picture, problems] = [h("img", { alt: "" }), h("div.problems")];
  const printed = h("figure.printed", picture, h("figcaption.hint", "As it prints"));
  /** @param {DrawnFace} drawn */
  const show = (drawn) => {
    picture.src = drawn.picture;
    framer?.show(drawn);
    if (!("caption" in cell)) caption.value = drawn.caption ?? "";
  };
  const redraw = follower(printed, () => facePath("face", cell), show, problems);
  /** @param {Changes} changes */
  const change = (changes) => {
    Object.assign(cell, changes);
    redraw();
  };
  const framer = isUpload(cell.image) ? framing(cell, change) : null;
  const caption = textBox(cell.caption, (text) => change({ caption: text }));
  caption.placeholder = "None";
  const another = button("Choose another picture…", async () => {
    const image = await choosePicture(cell.caption ?? "");
    if (image) change({ image });
  });
  const fields = [labelled("Caption", caption), framer?.crop ?? another, edgeField(cell, change)];
  const side = h("div.picture-side", printed, h("div", fields));
  redraw();
  return { cell, element: h("div.picture-editor", framer?.element, side, problems) };
}

/** @param {Cell} cell @param {(changes: Changes) => void} change */
export function framing(cell, change) {
  /** Says nothing where the deck is automatic anyway. @param {string} key */
  const auto = (key) => (get(`pictures.${key}`) ? "auto" : undefined);
  const cropper = new Cropper(`/api/${photoPath("whole", cell.image)}`, (sides, shape) => {
    // A zoom alone would make a circle of it.
    if (crop.value === "auto" && shape in KEPT_WHEN_ZOOMED) {
      crop.value = cell.crop = KEPT_WHEN_ZOOMED[shape];
    }
    change(frameOptions(sides));
  });
  const crop = menu(CROPS, cell.crop ?? get("pictures.crop") ?? "auto", (value) => {
    change({ crop: value === "auto" ? auto("crop") : value });
  });
  const reset = () => {
    crop.value = "auto";
    change({ crop: auto("crop"), focus: auto("focus"), zoom: auto("zoom") });
  };
  const hint = h("p.hint", "Drag the frame to move it, and its dot to size it.");
  cropper.element.append(h("div.crop-foot", hint, button("Back to automatic", reset, "link")));
  /** @param {DrawnFace} drawn */
  function show({ frame, shape }) {
    cropper.show(frame ?? [0, 0, 1, 1], shape ?? (crop.value === "none" ? "whole" : "outline"));
  }
  return { element: cropper.element, crop: labelled("Shape", crop), show };
}

/** @param {Cell} cell @param {(changes: Changes) => void} change */
function edgeField(cell, change) {
  const edge = cell.edge ?? get("pictures.edge") ?? "auto";
  const isRing = !["auto", "none"].includes(edge);
  const colour = h("input", {
    type: "color",
    value: isRing ? edge : FIRST_RING,
    hidden: !isRing,
    "aria-label": "Colour of the edge",
    oninput: () => change({ edge: colour.value }),
  });
  const kind = menu(EDGES, isRing ? "ring" : edge, (value) => {
    colour.hidden = value !== "ring";
    change({ edge: value === "ring" ? colour.value : value });
  });
  kind.ariaLabel = "Edge";
  return labelled("Edge", h("span.with-button", kind, colour));
}
