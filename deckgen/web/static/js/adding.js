// Photos, word lists and pasted words become symbols, whether chosen, dropped or pasted.

import { problemsOf, sendFile } from "./api.js";
import { ask, openDialog, problemNote, showRefusal } from "./dialogs.js";
import { byId, chooseFiles, counted, fill, h, prose, showProgress } from "./dom.js";
import { menus } from "./menus.js";
import { here, set } from "./project.js";
import { addSymbols } from "./symbols.js";

const DRAFT = "words not yet added";
const { pictures: PICTURES, lists: LISTS } = menus.suffixes;
const byName = new Intl.Collator("en", { numeric: true }).compare;

export const hasSuffix = (file, suffixes) =>
  suffixes.some((end) => file.name.toLowerCase().endsWith(end));
const upload = async (file) => (await sendFile(here("files"), file, menus.limits.file)).path;

export function setUpAdding() {
  byId("add-photos").addEventListener("click", () => chooseFiles(PICTURES, true, addFiles));
  byId("add-words").addEventListener("click", () => askForWords());
}

export async function addFiles(files) {
  files = files.filter(({ name }) => !/^(\.|thumbs\.db$|desktop\.ini$)/i.test(name));
  files.sort((one, other) => byName(one.name, other.name));
  const problems = files
    .filter((file) => !hasSuffix(file, [...PICTURES, ...LISTS]))
    .map(({ name }) => ({
      what: `\`${name}\` is neither a picture nor a word list`,
      cure: "Save a picture as JPEG, PNG or SVG, and words as .txt, .csv or .xlsx.",
    }));
  const images = await uploadAll(
    files.filter((file) => hasSuffix(file, PICTURES)),
    problems,
  );
  const listed = [];
  for (const file of files.filter((each) => hasSuffix(each, LISTS))) {
    listed.push(
      ...(await readWords(file).catch((error) => (problems.push(...problemsOf(error)), []))),
    );
  }
  const named = new Set(listed.flatMap((entry) => entry.faces ?? entry).map((face) => face.image));
  const pictures = images.filter((image) => !named.has(image)).map((image) => ({ image }));
  await addSymbols([...listed, ...pictures], listed.length ? "symbol" : "picture");
  if (problems.length) showRefusal("Some files were not added", problems);
}

export function askForWords(pasted) {
  const placeholder = "cat\ndog\nice cream";
  const oninput = () => sessionStorage.setItem(DRAFT, box.value);
  const box = h("textarea", {
    rows: 10,
    placeholder,
    "aria-label": "Words",
    autofocus: true,
    oninput,
  });
  box.value = pasted ?? sessionStorage.getItem(DRAFT) ?? "";
  const problems = h("div.problems");
  const add = async () => {
    try {
      const entries = await readWords(new File([box.value], "your words"));
      if (!entries.length) return;
      sessionStorage.removeItem(DRAFT);
      dialog.close();
      await addSymbols(entries, entries.every((entry) => entry.word) ? "word" : "symbol");
    } catch (error) {
      fill(
        problems,
        problemsOf(error).map((problem) => problemNote(problem)),
      );
    }
  };
  const fromFile = () =>
    chooseFiles(LISTS, true, (files) => {
      dialog.close();
      addFiles(files);
    });
  const dialog = openDialog(
    "Add words",
    h("p", {}, "One word, phrase or emoji on each line. 13 make a small deck, and 31 a good one."),
    box,
    h(
      "p.hint",
      {},
      prose("Put `dog, perro` or `12, 3×4` on a line to make them match each other."),
    ),
    problems,
    h(
      "div.buttons",
      {},
      h("button", { onclick: fromFile }, "From a file…"),
      h("button.primary", { onclick: add }, "Add these"),
    ),
  );
}

/** Uploads one file, and makes it the value of `key`. */
export function chooseUpload(key, suffixes) {
  chooseFiles(suffixes, false, async ([file]) => {
    try {
      set({ [key]: await upload(file) });
    } catch (error) {
      showRefusal("The file was not added", problemsOf(error));
    }
  });
}

export const uploadButton = (key, suffixes) =>
  h("button", { onclick: () => chooseUpload(key, suffixes) }, "Choose…");

async function uploadAll(files, problems) {
  if (!files.length) return [];
  const bar = h("progress", { "aria-label": "Adding" });
  const stop = h("div.buttons", {}, h("button", { onclick: () => dialog.close() }, "Stop"));
  const dialog = openDialog(`Adding ${counted(files.length, "picture")}`, bar, stop);
  const paths = [];
  for (const [done, file] of files.entries()) {
    if (!dialog.open) break;
    showProgress(bar, { done, total: files.length });
    try {
      paths.push(await upload(file));
    } catch (error) {
      problems.push(
        ...problemsOf(error).filter(({ what }) => !problems.some((p) => p.what === what)),
      );
    }
  }
  dialog.close();
  return paths;
}

/** A list's entries, after asking whatever its reading leaves in doubt. None if the user backs out. */
async function readWords(file, reading = {}) {
  const read = await sendFile("words", file, menus.limits.file, reading);
  if (read.ask) {
    const example = h(
      "p",
      {},
      "Some lines hold several words, such as ",
      h("code", {}, read.ask.join(", ")),
    );
    const columns = await ask("What is on a line?", example, [
      { label: "One phrase", value: "lines" },
      { label: "Separate symbols", value: "symbols" },
      { label: "Words that match", value: "faces" },
    ]);
    return columns ? readWords(file, { ...reading, columns }) : [];
  }
  if (!read.header) return read.entries;
  const answer = await ask("Is the first line a heading?", h("p", {}, prose(read.note)), [
    { label: "No, use it too", value: "word" },
    { label: "Yes, leave it out", value: "heading", primary: true },
  ]);
  if (answer === "word") return readWords(file, { ...reading, header: "false" });
  return answer ? read.entries : [];
}
