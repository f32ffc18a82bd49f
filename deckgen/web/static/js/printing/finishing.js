// Fills the Backs and box tab: one subject's fields, beside the pages that it would print.

import { isReprint } from "../cards/reprint.js";
import { artAddress } from "../state/api.js";
import { currentOutline, known } from "../state/outline.js";
import { asList, get, here, set, snapshot } from "../state/project.js";
import { byId, capitalised, counted, fill, h, prose, within } from "../widgets/dom.js";
import { isTrue, refreshFields } from "../widgets/fields.js";
import { optionField } from "../widgets/options.js";
import { pageFigure, previews, showBusy } from "../widgets/previews.js";
import { obstacle, showProblems, showRemarks } from "../widgets/problems.js";
import { backFraming } from "./back-framing.js";

const SHOP = ["profile", "cut_contour"];

/** Whether that subject is in the download, as far as is known. @param {Subject} subject */
const isAdded = ({ name, starter }) =>
  known.printing?.added[name] ?? get(`print.${starter[0]}`) !== undefined;
const hasBacks = () => isAdded(SUBJECTS[0]);
const hasPictureBacks = () => hasBacks() && known.printing?.backs !== "pattern";
const hasBox = () => isTrue(get("print.box") ?? known.printing?.added.box);
/** A colour profile or a cut path asks for the print shop's PDF too. */
const asksForShop = () => get("print.profile") || isTrue(get("print.cut_contour"));
const exports = () => [...asList(get("print.export")), ...(asksForShop() ? ["shop"] : [])];
const hasShop = () => String(exports()).includes("shop");

/** @param {string} name @param {Extra} [extra] */
const printField = (name, extra) => optionField(`print.${name}`, extra);

/** @param {string[]} [chosen] */
function writeExports(chosen) {
  if (!asksForShop() || chosen?.includes("shop")) return set({ "print.export": chosen });
  const cleared = Object.fromEntries(SHOP.map((name) => [`print.${name}`, undefined]));
  const news = "Left out the print shop's PDF, with its colour profile and cut path.";
  set({ ...cleared, "print.export": chosen }, { news });
}

/** @type {Subject[]} */
const SUBJECTS = [
  {
    name: "backs",
    title: "Backs",
    art: "🎴",
    about: "A pattern with your title, or a picture of your own, behind every card.",
    starter: ["backs", "pattern"],
    fields: () => [
      printField("backs", { usual: () => known.printing?.backs ?? "none" }),
      backFraming("print.backs"),
      printField("back_colour"),
      printField("back_text"),
      printField("back_title", { when: hasPictureBacks }),
      ["duplex", "calibration", "back_offset"].map((name) => printField(name, { when: hasBacks })),
    ],
  },
  {
    name: "box",
    title: "Box",
    art: "🎁",
    about: "A box to cut out and fold, made to measure for your cards.",
    starter: ["box", "true"],
    fields: () => [
      printField("box", { shown: hasBox }),
      printField("box_art"),
      backFraming("print.box_art"),
      printField("thickness"),
    ],
  },
  {
    name: "extras",
    title: "Extras",
    art: "📜",
    about: "What a bought game has besides its cards.",
    starter: ["extras", ["rules", "index", "tin-label"]],
    fields: () => [printField("extras"), printField("tin_art"), backFraming("print.tin_art")],
  },
  {
    name: "shop",
    title: "Print shop",
    art: "🖨️",
    about: "Files for having the cards printed, cut by machine or played online.",
    starter: ["export", ["shop"]],
    fields: () => [
      printField("export", { shown: exports, write: writeExports }),
      SHOP.map((name) => printField(name, { when: hasShop })),
    ],
  },
];

const [panel, list] = [byId("finishing"), byId("finishing-list")];
const parts = SUBJECTS.map(partsOf);
let subject = SUBJECTS[0];

export function setUpFinishing() {
  byId("subjects").append(...parts.map((part) => part.choice));
  within(panel, ".panel")[0].append(...parts.map((part) => part.fields));
  byId("add-subject").addEventListener("click", add);
  showSubject();
}

/** @param {Subject} each */
function partsOf(each) {
  const choose = () => {
    if (subject === each) return;
    subject = each;
    showSubject();
    fill(list);
    showFinishing();
  };
  const radio = h("input", { type: "radio", name: "subject", onchange: choose });
  const art = h("img", { src: artAddress(each.art), alt: "" });
  const about = h("p", each.about);
  const choice = h("label.game", radio, art, h("b", each.title));
  const fields = h("section.subject", { "aria-label": each.title }, about, each.fields());
  fields.addEventListener("reveal", choose);
  return { each, radio, choice, fields };
}

function showSubject() {
  for (const { each, radio, choice, fields } of parts) {
    radio.checked = each === subject;
    fields.hidden = each !== subject;
    choice.classList.toggle("added", isAdded(each));
  }
  fill(byId("subject-title"), subject.title);
  const added = isReprint() ? "Not in your download while it is a reprint." : "In your download.";
  fill(
    byId("subject-status"),
    isAdded(subject) ? added : "A first look: not in your download yet.",
  );
  byId("add-subject").hidden = isAdded(subject);
}

function add() {
  const [name, value] = subject.starter;
  byId("subject-title").focus();
  set({ [`print.${name}`]: value });
}

export async function showFinishing() {
  showBusy(list, {});
  if (!(await previews.waitFor(currentOutline()))) return;
  refreshFields();
  showSubject();
  const state = snapshot();
  const starter = isAdded(subject) ? {} : Object.fromEntries([subject.starter]);
  state.spec.print = { ...state.spec.print, ...starter };
  const path = here(`finishing/${subject.name}`);
  /** @type {Finished<{ files: FilePreview[] }> | null} */
  const drawn = await previews.run(path, state, (progress) => showBusy(list, progress));
  if (!drawn) return;
  const { result, problems, messages } = drawn;
  fill(list, result ? openDeckFirst(result.files).map(filePreview) : obstacle(panel, problems[0]));
  showBusy(list, null);
  showProblems(panel, problems);
  const aboutPrinting = messages.filter(({ key }) => key?.split(".").includes("print"));
  showRemarks(byId("finishing-remarks"), aboutPrinting);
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
    name && h("p", h("b", name), " ", prose(facts.join(" "))),
    text ? h("pre", { tabindex: 0 }, text) : h("div.pages", figures),
  );
}
