// Turns photos, word lists and pasted words into symbols, however they arrive.

import { wholeList } from "../cards/games.js";
import { askAboutList } from "../lists/list-dialog.js";
import { menus, problemsOf, request, sendFile } from "../state/api.js";
import { forgetOutline, newestOutline } from "../state/outline.js";
import { pending } from "../state/pending.js";
import { asList, begin, show } from "../state/project.js";
import { namesOf, upload, uploadAll } from "../state/uploads.js";
import { showRefusal, tell } from "../widgets/dialogs.js";
import { button, byId, chooseFiles, counted } from "../widgets/dom.js";
import { facesOf, wordLanguage } from "./entries.js";
import { findPictures } from "./find-pictures.js";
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

/** @param {File[]} files */
export const addFiles = (files, isFolder = false) => pending(addFilesTo(begin(), files, isFolder));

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
    // Of a folder of pictures, a list is used only if it names some: `readme.txt` is no word list.
    if (isFolder && paths.length && !(await namesPictures(file))) {
      const cure = "If it is a word list, drop it on its own.";
      problems.push({ what: `\`${file.name}\` is not a picture`, cure });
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
  const fromFile = button("From a file…", onclick);
  const list = await askAboutList(pasted, fromFile);
  if (!list) return;
  await pending(addList(edit, list));
  if (list.withPictures && edit.isOpen) findPictures();
}

/** @param {string} path */
const nameIn = (path) => path.split(/[/\\]/).at(-1)?.normalize().toLowerCase();

/**
 * Resolves to the files that were missing. A name that two missing paths share settles nothing.
 * @param {Edit} edit
 * @param {File[]} files
 */
async function supplyMissing(edit, files) {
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

/**
 * Names the list's columns and languages, and forgets the sides of the list that it replaces.
 * @param {Edit} edit
 * @param {ChosenList} list
 * @returns {Promise<Changes>}
 */
async function columnChanges(edit, { entries, headings, isInstead }) {
  const wordsOf = (/** @type {Value} */ entry) => facesOf(entry).filter((face) => !face.image);
  const rows = entries.map((entry) => wordsOf(entry).map((face) => face.word ?? ""));
  const sought = { rows, likely: wordLanguage(edit) };
  const { languages } = await request("POST", "list/languages", sought).catch(() => ({}));
  const ofSheets = asList(edit.get("worksheets")).flatMap((sheet, index) =>
    sheet.sides ? [[`worksheets.${index}.sides`, undefined]] : [],
  );
  return {
    ...Object.fromEntries(ofSheets),
    sides: undefined,
    "words.headings": headings.some(Boolean) ? headings : undefined,
    ...(isInstead && { "words.language": undefined }),
    ...(languages?.length && { "words.language": languages }),
  };
}
