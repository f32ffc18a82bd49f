// Sends the user's files to the folder of the deck that they were chosen for.

import { closeWith, openDialog, refusedAs, tell } from "../widgets/dialogs.js";
import { button, chooseFiles, counted, h, showProgress } from "../widgets/dom.js";
import { menus, problemsOf, sendFile } from "./api.js";
import { pending } from "./pending.js";
import { begin } from "./project.js";

const UPLOADS_AT_ONCE = 3;
const MOST_NAMED = 5;

/** @param {Edit} edit @param {File} file @param {"files" | "pictures"} kind @returns {Promise<Upload>} */
export const upload = (edit, file, kind) => sendFile(edit.path(kind), file, menus.limits.file);

/** @param {File[]} files */
export function namesOf(files) {
  const names = files.slice(0, MOST_NAMED).map(({ name }) => `\`${name}\``);
  const more = files.length > MOST_NAMED ? ` and ${files.length - MOST_NAMED} more` : "";
  return `${names.join(", ")}${more}`;
}

/**
 * Uploads one file, and makes it the value of `key`.
 * @param {string} key
 * @param {string[]} suffixes
 */
export function chooseUpload(key, suffixes) {
  const edit = begin();
  chooseFiles(suffixes, false, ([file]) => {
    tell(`Adding ${file.name}…`);
    const adding = upload(edit, file, "files").then(
      ({ path }) => edit.set({ [key]: path }, { news: `Added ${file.name}.` }),
      refusedAs("The file was not added"),
    );
    pending(adding);
  });
}

/**
 * Resolves to the path of each picture that could be read.
 * Those that could not be read give one problem for each cure.
 * @param {Edit} edit
 * @param {File[]} files
 * @param {Problem[]} problems
 */
export async function uploadAll(edit, files, problems) {
  if (!files.length) return [];
  const bar = h("progress", { "aria-label": "Adding" });
  const stop = h("div.buttons", button("Stop", closeWith("")));
  const dialog = openDialog(`Adding ${counted(files.length, "picture")}`, [bar, stop]);
  /** @type {Map<File, { path?: string, problem?: Problem }>} */
  const results = new Map();
  const waiting = files.values();
  const work = async () => {
    for (const file of waiting) {
      if (!dialog.open) return;
      showProgress(bar, { done: results.size, total: files.length });
      const sending = upload(edit, file, "pictures");
      results.set(file, await sending.catch((error) => ({ problem: problemsOf(error)[0] })));
    }
  };
  await Promise.all(Array.from({ length: UPLOADS_AT_ONCE }, work));
  dialog.close();
  const left = files.filter((file) => !results.has(file));
  if (left.length) problems.push({ what: `you stopped before ${namesOf(left)}`, cure: "" });
  const outcomes = files.map((file) => ({ file, ...results.get(file) }));
  const refused = outcomes.flatMap(({ file, problem }) => (problem ? { file, problem } : []));
  for (const cure of new Set(refused.map(({ problem }) => problem.cure))) {
    const [first, ...others] = refused.filter(({ problem }) => problem.cure === cure);
    const rest = others.length ? `\nSo too: ${namesOf(others.map(({ file }) => file))}.` : "";
    problems.push({ ...first.problem, cure: `${cure}${rest}`, parts: undefined });
  }
  return [...new Set(outcomes.flatMap(({ path }) => path ?? []))];
}
