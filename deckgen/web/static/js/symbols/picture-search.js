// Lets the user find a picture by a word, among deckgen's and their own libraries'.

import { follower } from "../editor/faces.js";
import { artAddress } from "../state/menus.js";
import { begin } from "../state/project.js";
import { openDialog } from "../widgets/dialogs.js";
import { fill, h } from "../widgets/dom.js";
import { wordLanguage } from "./columns.js";
import { libraryLine, takePictures } from "./libraries.js";

/**
 * Resolves to the picture that was chosen, or to undefined.
 * @param {string} word
 * @param {string} language
 * @returns {Promise<string | undefined>}
 */
export function searchPicture(word, language = wordLanguage()) {
  const box = h("input", { type: "text", value: word, autofocus: true, enterkeyhint: "search" });
  const [results, problems] = [h("div.found-pictures"), h("div.problems")];
  const status = h("p.hint", { role: "status" });
  const path = () => `art/search?${new URLSearchParams({ text: box.value.trim(), language })}`;

  /** @param {{ found: FoundPicture[] }} answer */
  function show({ found }) {
    const advice = box.value.trim() && "Nothing by that name. Try a simpler word, or English.";
    fill(status, found.length ? "Click the one that you want." : advice || "Type what it shows.");
    const buttons = found.map(({ image, word }) => {
      const picture = h("img", { src: artAddress(image), alt: "", loading: "lazy" });
      return h("button", { onclick: () => dialog.close(image) }, picture, h("small", {}, word));
    });
    fill(results, buttons);
  }

  const field = h("label.field", {}, h("span.label", {}, "A picture of"), box);
  const search = follower(results, path, show, problems);
  const dialog = openDialog(
    "Find a picture",
    field,
    status,
    problems,
    results,
    libraryLine(search),
  );
  box.addEventListener("input", search);
  box.select();
  search();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue || undefined));
  });
}

/** As `searchPicture`, and the open deck takes its copy of a library's. @param {string} word */
export async function choosePicture(word) {
  const edit = begin();
  const image = await searchPicture(word);
  return image && (await takePictures(edit, [image])) ? image : undefined;
}
