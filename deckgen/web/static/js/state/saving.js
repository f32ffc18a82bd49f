// Opens and saves a project as a whole. The one that was open stays in My decks.

import { problemNotes, showRefusal, tell } from "../widgets/dialogs.js";
import { h, titleOf } from "../widgets/dom.js";
import { menus, problemsOf, request, sendFile } from "./api.js";
import { saved } from "./keeping.js";
import { finished } from "./pending.js";
import { adopt, here, openProject } from "./project.js";

export const OPENABLE = [".zip", ".yaml", ".yml"];

export async function saveZip() {
  const address = `/api/${here("zip")}`;
  await finished();
  if (await saved()) h("a", { href: address, download: true }).click();
  else tell("The zip can be made once your latest changes are saved.");
}

/** @param {File} file */
export function openFile(file) {
  tell(`Opening ${file.name}…`);
  return switchTo(() => sendFile("open", file, menus.limits.total), "The file was not opened");
}

/** With no `example`, the sample. @param {string} example */
export const startNew = (example) =>
  switchTo(() => request("POST", "new", { example }), "No deck was started");

/** @param {string} id */
export const openKept = (id) =>
  switchTo(() => request("POST", `projects/${id}/open`), "The deck was not opened");

/** After the open project was deleted, the server has chosen another. */
export const openCurrent = () =>
  switchTo(() => request("GET", "projects/current"), "No deck was opened", true);

/** @param {() => Promise<Project>} open @param {string} failure */
async function switchTo(open, failure, isQuiet = false) {
  try {
    const opened = await open();
    if (opened.id === openProject().id) return;
    adopt(opened);
    tell(isQuiet ? "" : `Opened ${titleOf(opened)}. Your other decks are in My decks.`);
  } catch (error) {
    tell("");
    const problems = problemsOf(error);
    if (/\.ya?ml\b/i.test(problems[0].place ?? "")) refuseSpec(failure, problems);
    else showRefusal(failure, problems);
  }
}

/** Only someone who wrote the file can use the details. @param {string} title @param {Problem[]} problems */
function refuseSpec(title, problems) {
  const what = "this cannot be read as a deck";
  const cure = "If it was sent to you, ask for the zip that My decks saves.";
  const details = h("details", h("summary", "If you wrote it"), problemNotes(problems));
  showRefusal(title, [{ what, cure, place: problems[0].place }], details);
}
