// Previews the worksheets: the pupils' pages, then the teacher's.

import { Lane } from "../state/api.js";
import { here, snapshot } from "../state/project.js";
import { openDialog } from "../widgets/dialogs.js";
import { byId, counted, fill, h, showProgress } from "../widgets/dom.js";
import { obstacle, showProblems, showRemarks } from "../widgets/problems.js";
import { sheets } from "./worksheets.js";

/** @type {Lane<SheetPreviews>} */
const lane = new Lane();
const list = byId("page-list");

export const pagesView = {
  refresh,
  stop() {
    lane.cancel();
    list.setAttribute("aria-busy", "true");
  },
};

/** @param {Message} message */
const isAboutSheets = ({ kind, key }) => kind === "warning" || key?.startsWith("worksheets");

async function refresh() {
  byId("reshuffle").hidden = !sheets().length;
  if (!sheets().length) {
    const hint = h("p.empty", {}, "Add a worksheet, and its pages and answers appear here.");
    return finish("No worksheets yet", hint, { problems: [], messages: [] });
  }
  /** @param {Partial<Progress>} progress */
  const onProgress = (progress) => {
    showProgress(byId("sheets-progress"), progress);
    fill(byId("sheet-stage"), `${progress.stage}…`);
  };
  list.setAttribute("aria-busy", "true");
  if (!list.querySelector(".pages")) {
    fill(byId("sheet-summary"), "Making the pages");
    fill(list);
  }
  onProgress({ stage: "Starting" });
  const drawn = await lane.run(here("previews/worksheets"), snapshot(), onProgress);
  if (!drawn) return;
  if (!drawn.result)
    return finish("No pages yet", obstacle(byId("worksheets"), drawn.problems[0]), drawn);
  const { pages, answers } = drawn.result;
  const summary =
    counted(pages.count, "page") + (answers.count ? `, and ${answers.count} of answers` : "");
  finish(
    summary,
    h("div.pages", {}, spread(pages, "Worksheets"), spread(answers, "Answers")),
    drawn,
  );
}

/** @param {string} summary @param {Content} content @param {Findings} findings */
function finish(summary, content, { problems, messages }) {
  fill(byId("sheet-summary"), summary);
  fill(byId("sheet-stage"));
  fill(list, content);
  list.setAttribute("aria-busy", "false");
  showProgress(byId("sheets-progress"), null);
  showProblems(byId("worksheets"), problems);
  showRemarks(byId("sheet-remarks"), messages.filter(isAboutSheets));
}

/** @param {PagePictures} pages @param {string} part */
function spread({ pictures, count }, part) {
  const figures = pictures.map((src, index) => pageFigure(src, `${part}, page ${index + 1}`));
  const rest = count - pictures.length;
  return [figures, rest > 0 && h("p.empty", {}, `The PDF has ${counted(rest, "more page")}.`)];
}

/**
 * A page that a click enlarges.
 * @param {string} src
 * @param {string} alt
 */
export function pageFigure(src, alt) {
  const onclick = () => openDialog(alt, h("img", { src, alt })).classList.add("zoom");
  const button = h("button.page", { onclick, title: "Enlarge" }, h("img", { src, alt }));
  return h("figure", {}, button, h("figcaption", { "aria-hidden": "true" }, alt));
}
