// Lets the user find a picture by a word, among deckgen's and those of libraries that they add.

import { follower } from "../editor/faces.js";
import { artAddress, menus, problemsOf, request, sendFile } from "../state/api.js";
import { pending } from "../state/pending.js";
import { asList, begin } from "../state/project.js";
import { labelled } from "../widgets/controls.js";
import { answerOf, closeWith, openDialog, refusedAs, showRefusal } from "../widgets/dialogs.js";
import { button, chooseFiles, counted, fill, h } from "../widgets/dom.js";
import { isFromLibrary, LIBRARIES, wordLanguage } from "./entries.js";

/** Resolves to the picture that was chosen, or to "". @param {string} word */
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
      return button([picture, h("small", word)], closeWith(image));
    });
    fill(results, buttons);
  }

  const search = follower(results, path, show, problems);
  const content = [labelled("A picture of", box), status, problems, results, libraryLine(search)];
  const dialog = openDialog("Find a picture", content);
  box.addEventListener("input", search);
  box.select();
  search();
  return answerOf(dialog);
}

/** As `searchPicture`, and the open deck takes its copy of a library's. @param {string} word */
export async function choosePicture(word) {
  const edit = begin();
  const image = await searchPicture(word);
  return image && (await takePictures(edit, [image])) ? image : undefined;
}

/**
 * A line that lists the libraries, and adds or removes one.
 * @param {() => void} onChange
 */
export function libraryLine(onChange) {
  const line = h("p.libraries.hint");
  /** @param {Promise<{ libraries: Record<string, number> }>} asked */
  async function show(asked) {
    const answer = await asked.catch((error) => {
      showRefusal("Your libraries are as they were", problemsOf(error));
      return request("GET", "libraries");
    });
    const kept = Object.entries(answer.libraries).map(([name, count]) => {
      const address = `libraries?${new URLSearchParams({ name })}`;
      const remove = () => show(request("DELETE", address)).then(onChange);
      const about = `${name.slice(LIBRARIES.length)}, ${counted(count, "picture")} `;
      return h("span", about, button("Remove", remove, "link"));
    });
    fill(line, kept, button("Add a library (a zip of named pictures)…", add, "link"));
  }
  const add = () =>
    chooseFiles([".zip"], false, ([file]) => {
      fill(line, `Adding ${file.name}…`);
      pending(show(sendFile("libraries", file, menus.limits.total)).then(onChange));
    });
  show(request("GET", "libraries"));
  return line;
}

/**
 * Copies into the deck those of the pictures that are a library's, so that it keeps them and
 * prints their credit. Resolves to whether that worked.
 * @param {Edit} edit
 * @param {string[]} chosen
 */
export async function takePictures(edit, chosen) {
  const images = chosen.filter(isFromLibrary);
  if (!images.length) return true;
  const asked = request("POST", edit.path("library-pictures"), { images });
  const taken = await asked.catch(refusedAs("The pictures were not added"));
  const before = asList(edit.get("words.pictures"));
  if (taken) edit.set({ "words.pictures": [...new Set([...before, ...taken.folders])] });
  return Boolean(taken);
}
