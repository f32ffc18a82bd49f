// The Download dialog: a build with its progress, then the files that it made.

import { Lane } from "./api.js";
import { openDialog, problemNote } from "./dialogs.js";
import { capitalised, fill, h, showProgress } from "./dom.js";
import { offerButtons, showRemarks } from "./problems.js";
import { here, snapshot } from "./project.js";
import { saveZip } from "./saving.js";

const HOW_TO_PRINT = {
  cards: "Print at actual size (100%), on card if you can. The guide can go on plain paper.",
  worksheets: "Print at actual size (100%), on plain paper.",
};
const lane = new Lane();

/** `part` is "cards" or "worksheets". */
export function startDownload(part, onClosed) {
  const body = h("div");
  const dialog = openDialog(`Your ${part}`, body);
  dialog.addEventListener("close", () => {
    lane.cancel();
    onClosed();
  });
  const closing = (label) => h("button", { onclick: () => dialog.close() }, label);

  async function build(formats) {
    const stage = h("p", { role: "status" }, "Starting…");
    const bar = h("progress", { "aria-label": "Progress" });
    show(stage, bar, h("div.buttons", {}, closing("Cancel")));
    const built = await lane.run(here(`builds/${part}`), { ...snapshot(), formats }, (progress) => {
      fill(stage, `${progress.stage}…`);
      showProgress(bar, progress);
    });
    if (!built) return dialog.close();
    if (built.result)
      return show(ready(part, built, formats === "pdf" && (() => build("pdf,svg,png"))));
    const again = () => build(formats);
    show(
      built.problems.map((problem) => problemNote(problem, offerButtons(problem, again))),
      h("div.buttons", {}, closing("Go back")),
    );
  }

  function show(...content) {
    fill(body, content);
    body.querySelector("a, button").focus();
  }

  build("pdf");
}

function ready(part, { job, result, warnings }, addPictures) {
  const href = (name) => `/api/${here(`builds/${part}/${job}/${encodeURIComponent(name)}`)}`;
  const link = (name, about) =>
    h(
      "a.file",
      { href: href(name), download: name },
      h("b", {}, name),
      h("small", {}, capitalised(about)),
    );
  const singles = result.files.filter(({ name }) => !name.includes("/") && !name.endsWith(".json"));
  const isWanted = ({ name }) => /-(worksheets|answers)\.pdf$/.test(name) === (part !== "cards");
  const remarks = h("ul.remarks");
  showRemarks(remarks, result.notes, warnings);
  return [
    h("p", {}, HOW_TO_PRINT[part]),
    singles.filter(isWanted).map(({ name, about }) => link(name, about)),
    link(result.zip, `all ${result.files.length} files in one`),
    remarks,
    h(
      "div.extras",
      {},
      h("button.link", { onclick: saveZip }, "Save this project for later"),
      addPictures && h("button.link", { onclick: addPictures }, "Add SVG and PNG files to the zip"),
    ),
  ];
}
