// Turns photos, word lists and pasted words into symbols, however they arrive.

import { wholeList } from "../cards/games.js";
import { askAboutList } from "../lists/list-dialog.js";
import { problemsOf, sendFile } from "../state/api.js";
import { menus } from "../state/menus.js";
import { forgetOutline, newestOutline } from "../state/outline.js";
import { pending } from "../state/pending.js";
import { begin, show } from "../state/project.js";
import { namesOf, uploadAll } from "../state/uploads.js";
import { showRefusal, tell } from "../widgets/dialogs.js";
import { byId, chooseFiles, counted, h } from "../widgets/dom.js";
import { columnChanges } from "./columns.js";
import { findPictures } from "./find-pictures.js";
import { supplyMissing } from "./missing-files.js";
import { facesOf } from "./repeats.js";
import { addSymbols } from "./symbols.js";

const NO_FILES = {
  what: "there are no files directly in that folder",
  cure: "Open it, and drop the folder that holds the pictures.",
};
const { pictures: PICTURES, lists: LISTS } = menus.suffixes;
const SPECS = [".yaml", ".yml"];
const byName = new Intl.Collator("en", { numeric: true }).compare;

/** @param {File} file @param {string[]} suffixes */
export const hasSuffix = (file, suffixes) =>
  suffixes.some((end) => file.name.toLowerCase().endsWith(end));

export function setUpAdding() {
  byId("add-photos").addEventListener("click", () => chooseFiles(PICTURES, true, addFiles));
  byId("add-words").addEventListener("click", () => askForWords());
}

/**
 * Of a folder of pictures, a list is used only if it names some: `readme.txt` is no word list.
 * @param {File[]} files
 */
export const addFiles = (files, { isFolder = false, edit = begin() } = {}) =>
  pending(addFilesTo(edit, files, isFolder));

/** @param {Edit} edit @param {File[]} files @param {boolean} isFolder */
async function addFilesTo(edit, files, isFolder) {
  files = files.filter(({ name }) => !/^(\.|thumbs\.db$|desktop\.ini$)/i.test(name));
  if (!files.length) return void showRefusal("Nothing was added", [NO_FILES]);
  files.sort((one, other) => byName(one.name, other.name));
  /** @type {Problem[]} */
  const problems = [];
  const brokenBefore = await brokenTiles(edit);
  const supplied = await supplyMissing(edit, files).catch((error) => {
    problems.push(...problemsOf(error));
    return /** @type {File[]} */ ([]);
  });
  // The folder of a saved deck holds the deck itself too, which is open already.
  files = files.filter((f) => !supplied.includes(f) && !(supplied.length && hasSuffix(f, SPECS)));
  /** @param {string[]} suffixes */
  const ofKind = (suffixes) => files.filter((file) => hasSuffix(file, suffixes));
  problems.push(...unusable(files.filter((file) => !hasSuffix(file, [...PICTURES, ...LISTS]))));
  const paths = await uploadAll(edit, ofKind(PICTURES), problems);
  if (supplied.length || brokenBefore) {
    forgetOutline();
    show();
  }
  const isMended = supplied.length > 0 || (await brokenTiles(edit)) < brokenBefore;
  const named = new Set();
  let withPictures = false;
  for (const file of ofKind(LISTS)) {
    if (isFolder && paths.length && !(await namesPictures(file))) {
      problems.push(leftAside(file));
      continue;
    }
    const list = await askAboutList(file);
    if (!list) continue;
    await addList(edit, list);
    for (const face of list.entries.flatMap(facesOf)) named.add(face.image);
    withPictures ||= list.withPictures;
  }
  const pictures = paths.filter((path) => !named.has(path)).map((image) => ({ image }));
  const added = await addSymbols(edit, pictures, "picture");
  if (isMended) {
    const more = added.length ? ` Added ${counted(added.length, "more picture")}.` : "";
    tell(`Found files that the deck was missing.${more}`);
  }
  const goOn = () => {
    if (edit.isOpen && withPictures) findPictures();
  };
  if (problems.length) showRefusal("Some files were not added", problems).then(goOn);
  else goOn();
}

/** @param {Edit} edit */
const brokenTiles = async (edit) =>
  (await newestOutline(() => edit.now())).tiles?.filter((tile) => tile.broken).length ?? 0;

/** @param {Edit} edit @param {ChosenList} list */
async function addList(edit, list) {
  const { entries, isInstead } = list;
  const ifFirst = { ...wholeList(edit.now()), ...(await columnChanges(edit.now(), list)) };
  const noun = entries.every((entry) => entry.word) ? "word" : "symbol";
  await addSymbols(edit, entries, noun, { isInstead, ifFirst });
}

/** @param {File} file */
async function namesPictures(file) {
  /** @type {Pick<ListTable, "rows">} */
  const { rows } = await sendFile("list", file, menus.limits.file).catch(() => ({ rows: [] }));
  return rows.some(({ cells }) => cells.some((cell) => cell?.face.image?.includes("/")));
}

/** @param {File} file */
const leftAside = ({ name }) => ({
  what: `\`${name}\` is not a picture`,
  cure: "If it is a word list, drop it on its own.",
});

/**
 * One problem for them all, as a phone's folder can have a video for each photo.
 * @param {File[]} files
 * @returns {Problem[]}
 */
function unusable(files) {
  if (!files.length) return [];
  const what = `neither a picture nor a word list: ${namesOf(files)}`;
  const known = Object.entries(menus.other_formats).find(([end]) => hasSuffix(files[0], [end]));
  const usual =
    "Pictures can be JPEG, PNG or SVG, and word lists .txt, .csv, .xlsx, .ods or .docx.";
  const cure = known && files.length === 1 ? known[1] : usual;
  return [{ what, cure }];
}

export async function askForWords(pasted = "") {
  const edit = begin();
  const onclick = () =>
    chooseFiles(LISTS, true, (files) => {
      fromFile.closest("dialog")?.close();
      addFiles(files);
    });
  const fromFile = h("button", { onclick }, "From a file…");
  const list = await askAboutList(pasted, fromFile);
  if (!list) return;
  await pending(addList(edit, list));
  if (list.withPictures && edit.isOpen) findPictures();
}
