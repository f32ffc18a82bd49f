// Takes in files and folders dropped on the page, and pictures or words pasted into it.

import { OPENABLE, openFile } from "../state/saving.js";
import { byId } from "../widgets/dom.js";
import { addFiles, askForWords, hasSuffix } from "./adding.js";

const isBusy = () => document.querySelector("dialog[open]");
/** @param {DragEvent} event */
const holdsFiles = (event) => event.dataTransfer?.types.includes("Files");

/**
 * `onAdding` is called before symbols are added.
 * @param {() => void} onAdding
 */
export function setUpDropping(onAdding) {
  const hint = byId("drop-hint");
  /** @param {File[]} files */
  const take = (files, isFolder = false) => {
    if (!isFolder && files.length === 1 && hasSuffix(files[0], OPENABLE)) return openFile(files[0]);
    onAdding();
    return addFiles(files, isFolder);
  };
  /** @param {DragEvent} event */
  const welcome = (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    hint.hidden = Boolean(isBusy());
  };
  // The hint comes up under the pointer: unless entering it is welcomed, a quick drop is lost.
  addEventListener("dragenter", welcome);
  addEventListener("dragover", welcome);
  hint.addEventListener("dragleave", () => (hint.hidden = true));
  addEventListener("drop", async (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    hint.hidden = true;
    if (isBusy()) return;
    const items = [...(event.dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
    const isFolder = items.every((item) => item.webkitGetAsEntry()?.isDirectory);
    take(await droppedFiles(items), isFolder);
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    const isTyping = target instanceof Element && target.closest("input, textarea");
    if (isBusy() || isTyping || !clipboardData) return;
    // A spreadsheet copies cells as text and as one picture; a file manager adds the files' names.
    const [text, files] = [clipboardData.getData("text/plain"), [...clipboardData.files]];
    const areCells = text.includes("\n") && files.every(({ name }) => name === "image.png");
    if (areCells || (text && !files.length)) {
      onAdding();
      setTimeout(() => askForWords(text));
    } else if (files.length) take(files);
  });
}

/** @param {DataTransferItem[]} items */
async function droppedFiles(items) {
  const found = items.map((item) => {
    const entry = item.webkitGetAsEntry();
    if (!entry?.isDirectory) return item.getAsFile() ?? [];
    return filesInFolder(/** @type {FileSystemDirectoryEntry} */ (entry));
  });
  return (await Promise.all(found)).flat();
}

/**
 * Those directly inside it, as on the command line, and those that a saved deck keeps beside it.
 * @param {FileSystemDirectoryEntry} folder
 * @returns {Promise<File[]>}
 */
async function filesInFolder(folder) {
  const reader = folder.createReader();
  /** @type {(FileSystemFileEntry & FileSystemDirectoryEntry)[]} */
  const entries = [];
  for (;;) {
    const batch = await new Promise((...ends) => reader.readEntries(...ends));
    if (!batch.length) break;
    entries.push(...batch);
  }
  const files = entries.filter((entry) => entry.isFile);
  const saved = entries.find((entry) => entry.isDirectory && entry.name === "my-files");
  const own = await Promise.all(
    files.map((entry) => new Promise((...ends) => entry.file(...ends))),
  );
  return saved ? [...own, ...(await filesInFolder(saved))] : own;
}
