// Fills the Worksheets tab: the types to add, each chosen worksheet's options, and their pages.

import { settledIfOfCards, sheets, shuffleSheets } from "../cards/shuffling.js";
import { menus } from "../state/api.js";
import { currentOutline } from "../state/outline.js";
import { get, hasDeck, here, onChange, set, snapshot } from "../state/project.js";
import { needsDrawing } from "../widgets/controls.js";
import {
  button,
  byId,
  capitalised,
  counted,
  fill,
  firstClick,
  h,
  prose,
  within,
} from "../widgets/dom.js";
import { refreshFields } from "../widgets/fields.js";
import { optionField, sheetSchemas } from "../widgets/options.js";
import { pageFigure, previews, showBusy } from "../widgets/previews.js";
import { obstacle, showProblems, showRemarks } from "../widgets/problems.js";

const IN_PLAIN_VIEW =
  "sides spots variant level pages task help hints moves players count minutes".split(" ");

/** @param {string} type */
const kindOf = (type) => menus.worksheets.find((each) => each.type === type);
const list = byId("page-list");
const boxes = () => within(byId("sheet-list"), ".sheet");

export function setUpWorksheets() {
  const groups = [...new Set(menus.worksheets.map((each) => each.heading))].map((heading) => {
    const types = menus.worksheets.filter((each) => each.heading === heading);
    const element = h("div", h("p.label", heading), types.map(typeButton));
    return { element, needsDeck: types[0].needs_deck };
  });
  onChange(() => {
    const first = (hasDeck() && groups.find((group) => group.needsDeck)) || groups[0];
    const elements = [...new Set([first, ...groups])].map((group) => group.element);
    if (byId("sheet-types").firstChild !== first.element) fill(byId("sheet-types"), elements);
  });
  byId("reshuffle").addEventListener("click", () => shuffleSheets());
  onChange(listSheets);
}

/** @param {SheetType} sheet */
function typeButton({ type, title }) {
  const onclick = () => {
    set({ worksheets: [...sheets(), settledIfOfCards({ type })] });
    boxes().at(-1)?.focus();
  };
  const about = h("small", prose(sheetSchemas.get(type)?.description ?? ""));
  return h("button.sheet-type", { onclick }, h("b", title), about);
}

/** Fields follow their keys, so only another sequence of types needs new ones. */
function listSheets() {
  const types = sheets().map((sheet) => sheet.type);
  byId("chosen-sheets").hidden = !types.length;
  if (types.length && hasDeck()) currentOutline().then(refreshFields); // for the menus of sides
  if (needsDrawing(byId("sheet-list"), types)) fill(byId("sheet-list"), types.map(sheetBox));
}

/** @param {string} type @param {number} index */
function sheetBox(type, index) {
  const key = `worksheets.${index}`;
  const options = Object.entries(sheetSchemas.get(type)?.properties ?? {});
  /** @param {boolean} plain */
  const fields = (plain) =>
    options
      .filter(([name]) => name !== "type" && IN_PLAIN_VIEW.includes(name) === plain)
      .map(([name, schema]) => optionField(`${key}.${name}`, extrasOf(type, key, name), schema));
  const title = kindOf(type)?.title ?? capitalised(String(type ?? "worksheet"));
  /** @param {string} label @param {string} sign @param {() => void} run */
  const tool = (label, sign, run) =>
    button(sign, firstClick(run), "icon", { "aria-label": `${label} ${title}`, title: label });
  return h(
    "div.sheet",
    { role: "group", "aria-label": title, tabindex: -1 },
    h(
      "div.sheet-head",
      h("h3", title),
      index > 0 && tool("Move up", "↑", () => moveUp(index)),
      kindOf(type)?.varies && tool("Shuffle", "↻", () => shuffleSheets([index])),
      tool("Remove", "×", () => remove(index, title)),
    ),
    h("div.problems", { "data-problems-for": key }),
    fields(true),
    h("details", h("summary", "More options"), fields(false)),
  );
}

/**
 * When the option called `name` is shown and what it changes, by the modes of its worksheet's type.
 * @param {string} type
 * @param {string} key
 * @param {string} name
 * @returns {Extra}
 */
function extrasOf(type, key, name) {
  const { modes = [], varies = true } = kindOf(type) ?? {};
  /** @param {string} option */
  const usual = (option) => sheetSchemas.get(type)?.properties[option].default;
  /** @param {Mode} mode */
  const isOn = ({ option }) => (get(`${key}.${option}`) ?? usual(option)) !== usual(option);
  const when = () =>
    name !== "faces" && // `sides` says the same by name
    (varies || !["versions", "seed"].includes(name)) &&
    modes.every((mode) => !(isOn(mode) ? mode.hides : mode.shows).includes(name));
  const narrowing = modes.find((mode) => name in mode.single);
  if (narrowing) {
    const isSingle = () => isOn(narrowing);
    return { when, isSingle, usual: () => (isSingle() ? [narrowing.single[name]] : usual(name)) };
  }
  const mode = modes.find(({ option }) => option === name);
  if (!mode) return { when };
  /** @param {Value} value */
  const write = (value) => {
    const narrowed = isOn(mode) ? [] : Object.keys(mode.single);
    const outdated = value && value !== usual(name) ? [...mode.hides, ...narrowed] : mode.shows;
    const cleared = Object.fromEntries(outdated.map((each) => [`${key}.${each}`, undefined]));
    set({ ...cleared, [`${key}.${name}`]: value }, { typed: true });
  };
  return { when, write };
}

/** @param {number} index @param {string} title */
function remove(index, title) {
  set({ [`worksheets.${index}`]: undefined }, { news: `Removed ${title}.` });
  (boxes()[index] ?? boxes().at(-1) ?? within(byId("sheet-types"), "button")[0]).focus();
}

/** @param {number} index */
function moveUp(index) {
  const all = sheets();
  set({ worksheets: all.toSpliced(index - 1, 2, all[index], all[index - 1]) });
  boxes()[index - 1].focus();
}

/** @param {Message} message */
const isAboutSheets = ({ kind, key }) => kind === "warning" || key?.startsWith("worksheets");

/** The pupils' pages, then the teacher's. */
export async function showPages() {
  byId("reshuffle").hidden = !sheets().length;
  if (!sheets().length) {
    const hint = h("p.empty", "Add a worksheet, and its pages and answers appear here.");
    return finish("No worksheets yet", hint, { problems: [], messages: [] });
  }
  /** @param {Partial<Progress>} progress */
  const onProgress = (progress) => {
    showBusy(list, progress);
    fill(byId("sheet-stage"), `${progress.stage}…`);
  };
  if (!list.querySelector(".pages")) {
    fill(byId("sheet-summary"), "Making the pages");
    fill(list);
  }
  onProgress({ stage: "Starting" });
  /** @type {Finished<SheetPreviews> | null} */
  const drawn = await previews.run(here("previews/worksheets"), snapshot(), onProgress);
  if (!drawn) return;
  if (!drawn.result)
    return finish("No pages yet", obstacle(byId("worksheets"), drawn.problems[0]), drawn);
  const { pages, answers } = drawn.result;
  const ofAnswers = answers.count ? `, and ${answers.count} of answers` : "";
  const content = h("div.pages", spread(pages, "Worksheets"), spread(answers, "Answers"));
  finish(counted(pages.count, "page") + ofAnswers, content, drawn);
}

/** @param {string} summary @param {Content} content @param {Findings} findings */
function finish(summary, content, { problems, messages }) {
  fill(byId("sheet-summary"), summary);
  fill(byId("sheet-stage"));
  fill(list, content);
  showBusy(list, null);
  showProblems(byId("worksheets"), problems);
  showRemarks(byId("sheet-remarks"), messages.filter(isAboutSheets));
}

/** @param {PagePictures} pages @param {string} part */
function spread({ pictures, count }, part) {
  const figures = pictures.map((src, index) => pageFigure(src, `${part}, page ${index + 1}`));
  const rest = count - pictures.length;
  return [figures, rest > 0 && h("p.empty", `The PDF has ${counted(rest, "more page")}.`)];
}
