// Shows the doubts about how a list was read, and the menus and ticks that change its reading.

import { h, sentence } from "../widgets/dom.js";

/** @typedef {import("./list-choice.js").ListChoice} ListChoice */
/** @typedef {Record<string, string>} Reading */

const SEPARATORS = {
  none: "Nothing",
  comma: "Commas",
  tab: "Tabs",
  semicolon: "Semicolons",
  dash: "Dashes",
  equals: "Equals signs",
  colon: "Colons",
  arrow: "Arrows",
  bar: "Bars",
  " / ": "Slashes",
  alphabet: "A change of alphabet",
  space: "Spaces",
  gap: "Wide gaps",
};
const ENCODINGS = {
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "mac-roman": "Western, from an old Mac",
  cp850: "Western, from DOS",
  "windows-1257": "Baltic",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  cp874: "Thai",
  "windows-1258": "Vietnamese",
  cp932: "Japanese",
  cp949: "Korean",
  gb18030: "Simplified Chinese",
  cp950: "Traditional Chinese",
  "utf-8": "Unicode",
};
const ROWS = { faces: "Matching words", symbols: "Separate words" };

/**
 * `reading` is what the user has chosen so far, and `read` reads the list again in another way.
 * @param {{ table?: ListTable, choice?: ListChoice, reading: Reading, isFile: boolean }} list
 * @param {(reading: Reading) => void} read
 * @param {() => void} onRegrouped
 */
export function readingControls({ table, choice, reading, isFile }, read, onRegrouped) {
  const { sheets = [], sheet = "", separator = "none", rows = [] } = table ?? {};
  const encoding = reading.encoding ?? table?.encoding.toLowerCase();
  const mayBeGarbled = encoding || (!table && isFile);
  const isHeaded = rows.some((row) => row.left_out === "header");
  /** @param {string} name */
  const reread = (name) => (/** @type {string} */ value) => read({ ...reading, [name]: value });
  /** @param {string} kind */
  const regroup = (kind) => {
    if (choice) choice.byRows = kind === "faces";
    onRegrouped();
  };
  const hasOwnColumns = sheets.length && separator === "none" && rows[0].cells.length > 1;
  const names = Object.fromEntries(sheets.map((name) => [name, name]));
  /** @param {ListTable["doubts"][number]} doubt */
  const doubtNote = ({ text, offers }) =>
    h(
      "p.doubt",
      {},
      h("span", {}, sentence(`${text}.`)),
      offers.map((offer) => {
        const onclick = () => read({ ...reading, ...offer.reading });
        return h("button", { onclick }, sentence(offer.about));
      }),
    );
  return [
    sheets.length > 1 &&
      menu("sheet", "Sheet", names, reading.sheet ?? sheet, (sheet) => read({ sheet })),
    !hasOwnColumns &&
      menu("split", "Split at", SEPARATORS, reading.separator ?? separator, reread("separator")),
    choice &&
      choice.width > 1 &&
      menu("rows", "Each row holds", ROWS, choice.byRows ? "faces" : "symbols", regroup),
    mayBeGarbled &&
      menu("letters", "If letters look wrong", ENCODINGS, encoding ?? "", reread("encoding")),
    rows.length > 1 &&
      tickBox("heading", "It starts with a heading", isHeaded, (on) =>
        read({ ...reading, header: `${on}`, titles: "drop" }),
      ),
    (reading.numbering || rows.some((row) => row.mark)) &&
      tickBox("marks", "Print the bullets or numbers", reading.numbering === "keep", (on) =>
        read({ ...reading, numbering: on ? "keep" : "drop" }),
      ),
    reading.continued &&
      tickBox(
        "joined",
        "Join a line with no separator to the one above",
        reading.continued === "true",
        (on) => read({ ...reading, continued: `${on}` }),
      ),
    choice && table?.doubts.map(doubtNote),
  ];
}

/**
 * @param {string} name
 * @param {string} label
 * @param {Record<string, string>} choices
 * @param {string} value
 * @param {(value: string) => void} onChosen
 */
export function menu(name, label, choices, value, onChosen) {
  const options = Object.entries(value in choices ? choices : { [value]: value, ...choices }).map(
    ([each, text]) => h("option", { value: each, selected: each === value }, text),
  );
  const select = h("select", { name, onchange: () => onChosen(select.value) }, options);
  return h("label", {}, h("span.label", {}, label), select);
}

/**
 * @param {string} name
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onTicked
 */
function tickBox(name, label, checked, onTicked) {
  const box = h("input", {
    type: "checkbox",
    name,
    checked,
    onchange: () => onTicked(box.checked),
  });
  return h("label.ticked", {}, box, label);
}
