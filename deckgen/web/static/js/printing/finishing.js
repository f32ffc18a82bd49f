// Fills the Backs and box tab: one subject's fields, beside the pages that it would print.

import { isReprint } from "../cards/reprint.js";
import { Lane } from "../state/api.js";
import { currentOutline } from "../state/outline.js";
import { here, set, snapshot } from "../state/project.js";
import { byId, capitalised, counted, fill, h, prose, showProgress } from "../widgets/dom.js";
import { refreshFields } from "../widgets/fields.js";
import { obstacle, showProblems, showRemarks } from "../widgets/problems.js";
import { isAdded, SUBJECTS } from "./finishing-fields.js";
import { pageFigure } from "./pages.js";

/** @type {Lane<{ files: FilePreview[] }>} */
const lane = new Lane();
const heading = h("h2", { tabindex: -1 });
const status = h("p");
const adding = h("button.on-table", { onclick: add }, "Add to my download");
const bar = h("progress", { "aria-label": "Drawing the pages", hidden: true });
const remarks = h("ul.remarks");
const list = h("div", { id: "finishing-list" });
const parts = SUBJECTS.map(partsOf);
let subject = SUBJECTS[0];

export const finishingView = {
  refresh,
  stop() {
    lane.cancel();
    list.setAttribute("aria-busy", "true");
  },
};

export function setUpFinishing() {
  const choices = parts.map((part) => part.choice);
  const picker = h("div.games.subjects", { role: "radiogroup", "aria-label": "Show" }, choices);
  const head = h("div.table-head", {}, h("div", { role: "status" }, heading, status), adding);
  fill(
    byId("finishing"),
    h(
      "div.panel",
      {},
      h("div.problems", { "data-other-problems": true }),
      h("section", {}, h("h2", {}, "Make it like a bought game"), picker),
      parts.map((part) => part.fields),
    ),
    h("section.table", { "aria-label": "Preview" }, head, bar, remarks, list),
  );
  showSubject();
}

/** @param {Subject} each */
function partsOf(each) {
  const choose = () => {
    if (subject === each) return;
    subject = each;
    showSubject();
    fill(list);
    refresh();
  };
  const radio = h("input", { type: "radio", name: "subject", onchange: choose });
  const art = h("img", { src: `/api/art?${new URLSearchParams({ name: each.art })}`, alt: "" });
  const about = h("p", {}, each.about);
  return {
    each,
    radio,
    choice: h("label.game", {}, radio, art, h("b", {}, each.title)),
    fields: h(
      "section.subject",
      { "aria-label": each.title, onreveal: choose },
      about,
      each.fields(),
    ),
  };
}

function showSubject() {
  for (const { each, radio, choice, fields } of parts) {
    radio.checked = each === subject;
    fields.hidden = each !== subject;
    choice.classList.toggle("added", isAdded(each));
  }
  fill(heading, subject.title);
  const added = isReprint() ? "Not in your download while it is a reprint." : "In your download.";
  fill(status, isAdded(subject) ? added : "A first look: not in your download yet.");
  adding.hidden = isAdded(subject);
}

function add() {
  const [name, value] = subject.starter;
  heading.focus();
  set({ [`print.${name}`]: value });
}

async function refresh() {
  list.setAttribute("aria-busy", "true");
  showProgress(bar, {});
  const asked = async () => {
    await currentOutline();
    refreshFields();
    showSubject();
    const state = snapshot();
    const starter = isAdded(subject) ? {} : Object.fromEntries([subject.starter]);
    state.spec.print = { ...state.spec.print, ...starter };
    return state;
  };
  const path = here(`finishing/${subject.name}`);
  const drawn = await lane.run(path, asked(), (progress) => showProgress(bar, progress));
  if (!drawn) return;
  const { result, problems, messages } = drawn;
  const panel = byId("finishing");
  fill(list, result ? openDeckFirst(result.files).map(filePreview) : obstacle(panel, problems[0]));
  list.setAttribute("aria-busy", "false");
  showProgress(bar, null);
  showProblems(panel, problems);
  showRemarks(
    remarks,
    messages.filter(({ key }) => key?.split(".").includes("print")),
  );
}

/** @param {FilePreview[]} files */
function openDeckFirst(files) {
  const { name: stem, deck } = snapshot();
  /** @param {FilePreview} file */
  const rank = ({ name }) => (!name || name.startsWith(`${stem}-${deck + 1}-`) ? 0 : 1);
  return files.toSorted((one, other) => rank(one) - rank(other));
}

/** @param {FilePreview} file */
function filePreview({ name, about, pictures, count, text }) {
  const isPdf = name.endsWith(".pdf");
  const rest = count - pictures.length;
  const noun = isPdf ? "page" : "picture";
  const figures = pictures.map((src, index) =>
    pageFigure(src, `${name ? `${name}, ${noun}` : "Preview"} ${index + 1}`),
  );
  const more = rest > 0 && `${counted(rest, `more ${noun}`)} not shown`;
  const facts = [about, more].filter(Boolean).map((fact) => `${capitalised(`${fact}`)}.`);
  return h(
    isPdf ? "div.output" : "div.output.loose",
    {},
    name && h("p", {}, h("b", {}, name), " ", prose(facts.join(" "))),
    text ? h("pre", { tabindex: 0 }, text) : h("div.pages", {}, figures),
  );
}
