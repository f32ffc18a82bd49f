// Adds the user's own libraries of pictures, for all decks, and takes a deck's pictures from them.

import { action } from "../editor/editor-fields.js";
import { problemsOf, request, sendFile } from "../state/api.js";
import { menus } from "../state/menus.js";
import { pending } from "../state/pending.js";
import { asList } from "../state/values.js";
import { showRefusal } from "../widgets/dialogs.js";
import { chooseFiles, counted, fill, h } from "../widgets/dom.js";

const FOLDER = "libraries/";

/** Whether it is an emoji or other art that comes with deckgen. @param {string} image */
export const isBundled = (image) =>
  !/[./]/.test(image) ||
  menus.sets.some(({ name }) => image.startsWith(`${name}/`) && image.endsWith(".svg"));

/** @param {string} image */
export const isFromLibrary = (image) => image.startsWith(FOLDER);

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
      const about = `${name.slice(FOLDER.length)}, ${counted(count, "picture")} `;
      return h("span", {}, about, action("Remove", remove, "button.link"));
    });
    fill(line, kept, action("Add a library (a zip of named pictures)…", add, "button.link"));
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
  try {
    const { folders } = await request("POST", edit.path("library-pictures"), { images });
    const before = asList(edit.get("words.pictures"));
    await edit.set({ "words.pictures": [...new Set([...before, ...folders])] });
    return true;
  } catch (error) {
    showRefusal("The pictures were not added", problemsOf(error));
    return false;
  }
}
