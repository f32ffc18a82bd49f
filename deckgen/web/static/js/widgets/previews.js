// Holds what the tabs' previews share.

import { Lane } from "../state/api.js";
import { openDialog } from "./dialogs.js";
import { h, showProgress, within } from "./dom.js";

/** Only the open tab draws, so one lane serves them all. */
export const previews = new Lane();

/** With no `progress` it is finished. @param {HTMLElement} list @param {Partial<Progress> | null} progress */
export function showBusy(list, progress) {
  list.ariaBusy = `${Boolean(progress)}`;
  showProgress(within(list.parentElement ?? list, "progress")[0], progress);
}

/** A page that a click enlarges. @param {string} src @param {string} alt */
export function pageFigure(src, alt) {
  const onclick = () => openDialog(alt, h("img", { src, alt }), "zoom");
  const page = h("button.page", { onclick, title: "Enlarge" }, h("img", { src, alt }));
  return h("figure", page, h("figcaption", { "aria-hidden": "true" }, alt));
}
