// Files and folders dropped anywhere on the page, and pictures or words pasted into it.

import { addFiles, askForWords, hasSuffix } from "./adding.js";
import { byId } from "./dom.js";
import { OPENABLE, openFile } from "./saving.js";

const isBusy = () => document.querySelector("dialog[open]");
const holdsFiles = (event) => event.dataTransfer.types.includes("Files");

/** `onAdding` is called before symbols are added. */
export function setUpDropping(onAdding) {
  const hint = byId("drop-hint");
  const take = (files) => {
    if (files.length === 1 && hasSuffix(files[0], OPENABLE)) return openFile(files[0]);
    onAdding();
    return addFiles(files);
  };
  addEventListener("dragover", (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    hint.hidden = Boolean(isBusy());
  });
  hint.addEventListener("dragleave", () => (hint.hidden = true));
  addEventListener("drop", async (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    hint.hidden = true;
    if (!isBusy()) take(await droppedFiles(event.dataTransfer));
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    if (isBusy() || target.closest?.("input, textarea")) return;
    // A spreadsheet copies its cells as text and as a picture of them.
    const text = clipboardData.getData("text/plain");
    if (text.includes("\n") || (text && !clipboardData.files.length)) {
      onAdding();
      setTimeout(() => askForWords(text));
    } else if (clipboardData.files.length) take([...clipboardData.files]);
  });
}

async function droppedFiles({ items }) {
  const dropped = [...items].filter((item) => item.kind === "file");
  const found = dropped.map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesInFolder(entry) : item.getAsFile();
  });
  return (await Promise.all(found)).flat();
}

/** Those directly inside it, as on the command line. */
async function filesInFolder(folder) {
  const reader = folder.createReader();
  const entries = [];
  for (let batch; (batch = await new Promise((...ends) => reader.readEntries(...ends))).length;) {
    entries.push(...batch.filter((entry) => entry.isFile));
  }
  return Promise.all(entries.map((entry) => new Promise((...ends) => entry.file(...ends))));
}
