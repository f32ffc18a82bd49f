// Sends the user's files to the folder of the deck that they were chosen for.

import { openDialog, showRefusal, tell } from "../widgets/dialogs.js";
import { chooseFiles, counted, h, showProgress } from "../widgets/dom.js";
import { problemsOf, sendFile } from "./api.js";
import { menus } from "./menus.js";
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
      (error) => void showRefusal("The file was not added", problemsOf(error)),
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
  /** @type {Set<string>} */
  const kept = new Set();
  if (!files.length) return [];
  const bar = h("progress", { "aria-label": "Adding" });
  const stop = h("div.buttons", {}, h("button", { onclick: () => dialog.close() }, "Stop"));
  const dialog = openDialog(`Adding ${counted(files.length, "picture")}`, bar, stop);
  /** @type {Map<File, Upload | Problem[]>} */
  const results = new Map();
  const waiting = files.values();
  const work = async () => {
    for (const file of waiting) {
      if (!dialog.open) return;
      showProgress(bar, { done: results.size, total: files.length });
      results.set(file, await upload(edit, file, "pictures").catch(problemsOf));
    }
  };
  await Promise.all(Array.from({ length: UPLOADS_AT_ONCE }, work));
  dialog.close();
  const left = files.filter((file) => !results.has(file));
  if (left.length) problems.push({ what: `you stopped before ${namesOf(left)}`, cure: "" });
  /** @type {Map<string, { problem: Problem, others: File[] }>} */
  const refused = new Map();
  for (const file of files) {
    const result = results.get(file);
    if (Array.isArray(result)) {
      const [problem] = result;
      if (refused.has(problem.cure)) refused.get(problem.cure)?.others.push(file);
      else refused.set(problem.cure, { problem, others: [] });
    } else if (result) kept.add(result.path);
  }
  for (const { problem, others } of refused.values()) {
    const rest = others.length ? `\nSo too: ${namesOf(others)}.` : "";
    problems.push({ ...problem, cure: `${problem.cure}${rest}`, parts: undefined });
  }
  return [...kept];
}
