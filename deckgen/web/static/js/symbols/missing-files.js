// Gives a deck that was opened without its files those of them that are dropped on the page.

import { request, sendFile } from "../state/api.js";
import { menus } from "../state/menus.js";
import { here, setWhole, snapshot } from "../state/project.js";

/** @param {string} path */
const nameIn = (path) => path.split(/[/\\]/).at(-1)?.normalize().toLowerCase();

/**
 * Resolves to the files that were missing. A name that two missing paths share settles nothing.
 * @param {File[]} files
 */
export async function supplyMissing(files) {
  /** @type {{ paths: string[] }} */
  const { paths } = await request("POST", here("missing"), snapshot().spec);
  const supplied = [];
  const moved = new Map();
  for (const file of files) {
    const wanted = paths.filter((path) => nameIn(path) === nameIn(file.name));
    if (wanted.length !== 1 || moved.has(wanted[0])) continue;
    moved.set(wanted[0], (await sendFile(here("files"), file, menus.limits.file)).path);
    supplied.push(file);
  }
  const mended = JSON.stringify(snapshot().spec, (_, part) => moved.get(part) ?? part);
  setWhole({ spec: JSON.parse(mended) });
  return supplied;
}
