// Lets the user frame the picture on the backs, the box or the tin's label, beside its preview.

import { facePath, follower } from "../editor/faces.js";
import { framing } from "../editor/picture-editor.js";
import { known } from "../state/outline.js";
import { begin, get, onChange } from "../state/project.js";
import { same } from "../state/values.js";
import { isUpload } from "../symbols/entries.js";
import { fill, h } from "../widgets/dom.js";

const AUTOMATIC = "The preview shows what prints. Drag this frame to choose a part yourself.";

/** The box and the label start from the backs' picture. @param {string} key */
export function backFraming(key) {
  const editor = h("div.back-framing");
  const fold = h("details", { ontoggle: refresh }, h("summary", "Frame it"), editor);
  const automatic = h("p.hint.automatic", AUTOMATIC);
  /** What the editor shows. @type {Cell | undefined} */
  let shown;

  function refresh() {
    const written = /** @type {Value} */ (get(key) ?? get("print.backs"));
    const entry = typeof written === "string" ? { image: written } : written;
    fold.hidden = !isUpload(entry?.image ?? "");
    if (fold.hidden || !fold.open || same(entry, shown)) return;
    shown = entry;
    const [cell, problems] = [{ crop: "auto", ...entry }, h("div.problems")];
    const framer = framing(cell, (changes) => {
      const given = Object.entries(Object.assign(cell, changes));
      shown = Object.fromEntries(given.filter(([, value]) => value && value !== "auto"));
      begin().set({ [key]: shown }, { typed: true });
      redraw();
    });
    // Filling the card is much as a symbol's crop in the card's shape.
    const shape = key === "print.tin_art" ? "circle" : (known.values.card?.shape ?? "circle");
    const crop = shape === "circle" && key !== "print.box_art" ? "circle" : "square";
    const path = () => facePath("face", { crop, focus: "auto", zoom: "1", ...shown });
    /** @param {DrawnFace} drawn */
    const show = (drawn) => {
      framer.show(drawn);
      automatic.hidden = Object.keys({ ...shown }).length > 1;
    };
    const redraw = follower(editor, path, show, problems);
    fill(editor, automatic, framer.element, framer.crop, problems);
    redraw();
  }

  onChange(refresh);
  refresh();
  return fold;
}
