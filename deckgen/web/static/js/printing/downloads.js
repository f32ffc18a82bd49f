// Runs a build in the Download dialog, and then lists the files that it made.

import { printedButton, wholeOrChanged } from "../cards/revising.js";
import { settleSheets } from "../cards/shuffling.js";
import { Lane } from "../state/api.js";
import { currentOutline } from "../state/outline.js";
import { finished } from "../state/pending.js";
import { here, snapshot } from "../state/project.js";
import { saveZip } from "../state/saving.js";
import { linkNames } from "../symbols/tiles.js";
import { openDialog, problemNote } from "../widgets/dialogs.js";
import { capitalised, fill, h, prose, showProgress, within } from "../widgets/dom.js";
import { linked, offerButtons, showRemarks } from "../widgets/problems.js";

const HOW_TO_PRINT = {
  cards: "Print at actual size (100%), on card if you can. The guide can go on plain paper.",
  worksheets: "Print at actual size (100%), on plain paper.",
};
/** What names no deck is about the top level, which the first deck shows. @template {Said} Each @param {Each} said */
const ofTheSet = (said) => ({ ...said, deck: said.deck ?? 0 });
/** @type {Lane<Built>} */
const lane = new Lane();

/**
 * `part` is "cards" or "worksheets".
 * @param {Part} part
 * @param {() => void} onClosed
 */
export function startDownload(part, onClosed) {
  const body = h("div");
  const dialog = openDialog(`Your ${part}`, body);
  dialog.addEventListener("close", () => {
    lane.cancel();
    onClosed();
  });
  /** @param {string} label */
  const closing = (label) => h("button", { onclick: () => dialog.close() }, label);

  /** @param {string} formats */
  async function build(formats, whole = false) {
    const stage = h("p", { role: "status" }, "Waiting for your last change…");
    const bar = h("progress", { "aria-label": "Progress" });
    show(stage, bar, h("div.buttons", {}, closing("Cancel")));
    await finished();
    if (!dialog.open) return;
    if (part === "worksheets") settleSheets();
    const asked = { ...snapshot(), formats, whole };
    const built = await lane.run(here(`builds/${part}`), asked, (progress) => {
      fill(stage, `${progress.stage}…`);
      showProgress(bar, progress);
    });
    if (!built) return dialog.close();
    const again = () => build(formats, whole);
    const addPictures = formats === "pdf" && (() => build("pdf,svg,png", whole));
    const { result } = built;
    if (result) {
      const choice =
        part === "cards" && wholeOrChanged(result, whole, () => build(formats, !whole));
      const printed = part === "cards" && printedButton({ ...built, result }, () => dialog.close());
      return show(ready(part, { ...built, result }, again, addPictures, [choice, printed]));
    }
    show(
      built.problems
        .map(ofTheSet)
        .map((problem) => linked(problemNote(problem, offerButtons(problem, again)), problem)),
      h("div.buttons", {}, closing("Go back")),
    );
  }

  /** @param {Content[]} content */
  function show(...content) {
    fill(body, content);
    within(body, "a, button")[0].focus();
  }

  build("pdf");
}

/**
 * @param {Part} part
 * @param {Finished<Built> & { result: Built }} built
 * @param {() => void} again
 * @param {false | (() => void)} addPictures
 * @param {Content} revising
 */
function ready(part, { job, result, messages }, again, addPictures, revising) {
  /** @param {string} name */
  const href = (name) => `/api/${here(`builds/${part}/${job}/${encodeURIComponent(name)}`)}`;
  /** @param {string} name @param {string} about */
  const link = (name, about) =>
    h(
      "a.file",
      { href: href(name), download: name },
      h("b", {}, name),
      h("small", {}, prose(capitalised(about))),
    );
  const singles = result.files.filter(({ name, group }) => !name.includes("/") && group === part);
  const withCards = part === "worksheets" && result.files.some(({ group }) => group === "cards");
  const folders = new Set(result.files.flatMap(({ name }) => name.split("/").slice(0, -1)));
  const remarks = h("ul.remarks");
  showRemarks(remarks, messages.map(ofTheSet), again);
  currentOutline().then(({ tiles }) => linkNames(remarks, tiles ?? []));
  return [
    h("p", {}, HOW_TO_PRINT[part]),
    singles.map(({ name, about }) => link(name, about)),
    [...folders].map((folder) => link(`${folder}.zip`, "a folder of pictures")),
    link(result.zip, `${withCards ? "these and the cards" : "everything"}, in one file`),
    revising,
    remarks,
    h(
      "div.extras",
      {},
      h("button.link", { onclick: saveZip }, "Save this deck as a zip"),
      addPictures && h("button.link", { onclick: addPictures }, "Add SVG and PNG files"),
    ),
  ];
}
