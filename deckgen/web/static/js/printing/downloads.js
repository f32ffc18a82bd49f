// Runs a build in the Download dialog, and then lists the files that it made.

import { settleSheets } from "../cards/shuffling.js";
import { Lane, request } from "../state/api.js";
import { currentOutline } from "../state/outline.js";
import { finished, pending } from "../state/pending.js";
import { begin, here, snapshot } from "../state/project.js";
import { saveZip } from "../state/saving.js";
import { linkNames } from "../symbols/tiles.js";
import { closeWith, openDialog, problemNote, refusedAs } from "../widgets/dialogs.js";
import {
  button,
  capitalised,
  counted,
  fill,
  h,
  prose,
  showProgress,
  within,
} from "../widgets/dom.js";
import { linked, offerButtons, showRemarks } from "../widgets/problems.js";

const HOW_TO_PRINT = {
  cards: "Print at actual size (100%), on card if you can. The guide can go on plain paper.",
  worksheets: "Print at actual size (100%), on plain paper.",
};
/** What names no deck is about the top level, which the first deck shows. @template {Said} Each @param {Each} said */
const ofTheSet = (said) => ({ ...said, deck: said.deck ?? 0 });
const lane = new Lane();

/** @param {Part} part @param {() => void} onClosed */
export function startDownload(part, onClosed) {
  const body = h("div");
  const dialog = openDialog(`Your ${part}`, body);
  dialog.addEventListener("close", () => {
    lane.cancel();
    onClosed();
  });

  /** @param {string} formats */
  async function build(formats, whole = false) {
    const stage = h("p", { role: "status" }, "Waiting for your last change…");
    const bar = h("progress", { "aria-label": "Progress" });
    show(stage, bar, h("div.buttons", button("Cancel", closeWith(""))));
    await finished();
    if (!dialog.open) return;
    if (part === "worksheets") settleSheets();
    const asked = { ...snapshot(), formats, whole };
    /** @type {Finished<Built> | null} */
    const built = await lane.run(here(`builds/${part}`), asked, (progress) => {
      fill(stage, `${progress.stage}…`);
      showProgress(bar, progress);
    });
    if (!built) return dialog.close();
    const again = () => build(formats, whole);
    const { job, result, problems, messages } = built;
    if (!result) {
      const notes = problems
        .map(ofTheSet)
        .map((problem) => linked(problemNote(problem, offerButtons(problem, again)), problem));
      return show(notes, h("div.buttons", button("Go back", closeWith(""))));
    }
    const remarks = h("ul.remarks");
    showRemarks(remarks, messages.map(ofTheSet), again);
    currentOutline().then(({ tiles }) => linkNames(remarks, tiles ?? []));
    const revising = part === "cards" && [
      result.changed > 0 && wholeOrChanged(result, whole, () => build(formats, !whole)),
      Object.keys(result.records).length > 0 && printedButton(job, dialog),
    ];
    const save = button("Save this deck as a zip", saveZip, "link");
    const more = button("Add SVG and PNG files", () => build("pdf,svg,png", whole), "link");
    const extras = h("div.extras", save, formats === "pdf" && more);
    show(h("p", HOW_TO_PRINT[part]), fileLinks(part, job, result), revising, remarks, extras);
  }

  /** @param {Content[]} content */
  function show(...content) {
    fill(body, content);
    within(body, "a, button")[0].focus();
  }

  build("pdf");
}

/** @param {Part} part @param {string | undefined} job @param {Built} built */
function fileLinks(part, job, { files, zip }) {
  /** @param {string} name @param {string} about */
  const link = (name, about) => {
    const href = `/api/${here(`builds/${part}/${job}/${encodeURIComponent(name)}`)}`;
    const caption = h("small", prose(capitalised(about)));
    return h("a.file", { href, download: name }, h("b", name), caption);
  };
  const singles = files.filter(({ name, group }) => !name.includes("/") && group === part);
  const withCards = part === "worksheets" && files.some(({ group }) => group === "cards");
  const folders = new Set(files.flatMap(({ name }) => name.split("/").slice(0, -1)));
  return [
    singles.map(({ name, about }) => link(name, about)),
    [...folders].map((folder) => link(`${folder}.zip`, "a folder of pictures")),
    link(zip, `${withCards ? "these and the cards" : "everything"}, in one file`),
  ];
}

/**
 * Says which cards a download of a printed deck has, and offers the other choice.
 * @param {Built} built
 * @param {boolean} whole
 * @param {() => void} swap
 */
function wholeOrChanged({ changed }, whole, swap) {
  const those = counted(changed, "changed card");
  const other = button(whole ? `Get just the ${those}` : "Get every card", swap, "link");
  return h("p", whole ? "This is every card. " : `This is just the ${those}. `, other);
}

/**
 * Makes that job's build the one that later versions are compared with.
 * @param {string | undefined} job
 * @param {HTMLDialogElement} dialog
 */
function printedButton(job, dialog) {
  const edit = begin();
  async function keep() {
    const { printed } = await request("POST", edit.path(`printed/${job}`));
    const news = "From now on, cards that you change are marked.";
    dialog.close();
    edit.setEveryDeck((deck) => ({ printed: printed[deck], "print.only": undefined }), { news });
  }
  const onclick = () => pending(keep().catch(refusedAs("It was not marked as printed")));
  return h("div.buttons", button("I have printed this", onclick));
}
