// Gives a deck that was opened without its files those of them that are dropped on the page.

import { request, sendFile } from "../state/api.js";
import { menus } from "../state/menus.js";
import { here, project, set } from "../state/project.js";

/** @param {string} path */
const nameIn = (path) => path.split(/[/\\]/).at(-1)?.normalize().toLowerCase();

/**
 * Resolves to the files that were missing. A name that two missing paths share settles nothing.
 * @param {File[]} files
 */
export async function supplyMissing(files) {
  /** @type {{ paths: string[] }} */
  const { paths } = await request("POST", here("missing"), project.spec);
  const supplied = [];
  const moved = new Map();
  for (const file of files) {
    const wanted = paths.filter((path) => nameIn(path) === nameIn(file.name));
    if (wanted.length !== 1 || moved.has(wanted[0])) continue;
    moved.set(wanted[0], (await sendFile(here("files"), file, menus.limits.file)).path);
    supplied.push(file);
  }
  for (const [key, value] of Object.entries(project.spec)) {
    const mended = JSON.stringify(value, (_, part) => moved.get(part) ?? part);
    if (mended !== JSON.stringify(value)) set({ [key]: JSON.parse(mended) });
  }
  return supplied;
}
