// Lets the user frame the picture on the backs or the box, beside its preview.

import { facePath, follower } from "../editor/faces.js";
import { framing, isUpload } from "../editor/picture-editor.js";
import { known } from "../state/outline.js";
import { begin, get, onChange } from "../state/project.js";
import { same } from "../state/values.js";
import { fill, h } from "../widgets/dom.js";

/** @param {"print.backs" | "print.box_art"} key */
export function backFraming(key) {
  const editor = h("div.back-framing");
  const fold = h("details", { ontoggle: refresh }, h("summary", {}, "Frame it"), editor);
  /** What the editor shows. @type {Cell | undefined} */
  let shown;

  function refresh() {
    const written = /** @type {Value} */ (get(key));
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
    const isRound = key === "print.backs" && (known.values.card?.shape ?? "circle") === "circle";
    const path = () => {
      const { image, crop, focus = "auto", zoom = "1" } = { ...shown };
      return facePath("face", {
        image,
        crop: crop ?? (isRound ? "circle" : "square"),
        focus,
        zoom,
      });
    };
    const redraw = follower(editor, path, framer.show, problems);
    fill(editor, framer.element, framer.crop, problems);
    redraw();
  }

  onChange(refresh);
  refresh();
  return fold;
}
