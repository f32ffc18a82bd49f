// Lets the user find one of deckgen's pictures by a word.

import { follower } from "../editor/faces.js";
import { artAddress } from "../state/menus.js";
import { openDialog } from "../widgets/dialogs.js";
import { fill, h } from "../widgets/dom.js";
import { wordLanguage } from "./columns.js";

/**
 * Resolves to the emoji that was chosen, or to undefined.
 * @param {string} word
 * @param {string} language
 * @returns {Promise<string | undefined>}
 */
export function choosePicture(word, language = wordLanguage()) {
  const box = h("input", { type: "text", value: word, autofocus: true, enterkeyhint: "search" });
  const [results, problems] = [h("div.found-pictures"), h("div.problems")];
  const status = h("p.hint", { role: "status" });
  const path = () => `art/search?${new URLSearchParams({ text: box.value.trim(), language })}`;

  /** @param {{ found: FoundPicture[] }} answer */
  function show({ found }) {
    const advice = box.value.trim() && "Nothing by that name. Try a simpler word, or English.";
    fill(status, found.length ? "Click the one that you want." : advice || "Type what it shows.");
    const buttons = found.map(({ emoji, word }) => {
      const picture = h("img", { src: artAddress(emoji), alt: "", loading: "lazy" });
      return h("button", { onclick: () => dialog.close(emoji) }, picture, h("small", {}, word));
    });
    fill(results, buttons);
  }

  const field = h("label.field", {}, h("span.label", {}, "A picture of"), box);
  const dialog = openDialog("Find a picture", field, status, problems, results);
  const search = follower(results, path, show, problems);
  box.addEventListener("input", search);
  box.select();
  search();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue || undefined));
  });
}
