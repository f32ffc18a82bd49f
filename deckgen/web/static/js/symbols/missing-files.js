// Gives a deck that was opened without its files those of them that are dropped on the page.

import { request } from "../state/api.js";
import { upload } from "../state/uploads.js";

/** @param {string} path */
const nameIn = (path) => path.split(/[/\\]/).at(-1)?.normalize().toLowerCase();

/**
 * Resolves to the files that were missing. A name that two missing paths share settles nothing.
 * @param {Edit} edit
 * @param {File[]} files
 */
export async function supplyMissing(edit, files) {
  /** @type {{ paths: string[] }} */
  const { paths } = await request("POST", edit.path("missing"), edit.base.spec);
  const supplied = [];
  const moved = new Map();
  for (const file of files) {
    const wanted = paths.filter((path) => nameIn(path) === nameIn(file.name));
    if (wanted.length !== 1 || moved.has(wanted[0])) continue;
    moved.set(wanted[0], (await upload(edit, file, "files")).path);
    supplied.push(file);
  }
  const mended = JSON.stringify(edit.base.spec, (_, part) => moved.get(part) ?? part);
  edit.setWhole({ spec: JSON.parse(mended) });
  return supplied;
}
