// Shows the doubts about how a list was read, and the menus and ticks that change its reading.

import { menu, tickBox } from "../widgets/controls.js";
import { button, h, sentence } from "../widgets/dom.js";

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
  const doubtNote = ({ text, offers }) => {
    const buttons = offers.map((offer) =>
      button(sentence(offer.about), () => read({ ...reading, ...offer.reading })),
    );
    return h("p.doubt", h("span", sentence(`${text}.`)), buttons);
  };
  /** @param {string} label @param {boolean} isOn @param {(on: boolean) => Reading} changes */
  const tick = (label, isOn, changes) => {
    const box = tickBox(isOn, (on) => read({ ...reading, ...changes(on) }), { name: label });
    return h("label.ticked", box, label);
  };
  const hasMarks = reading.numbering || rows.some((row) => row.mark);
  const [keepsMarks, isJoined] = [reading.numbering === "keep", reading.continued === "true"];
  const joining = "Join a line with no separator to the one above";
  return [
    sheets.length > 1 &&
      readingMenu("Sheet", names, reading.sheet ?? sheet, (sheet) => read({ sheet })),
    !hasOwnColumns &&
      readingMenu("Split at", SEPARATORS, reading.separator ?? separator, reread("separator")),
    choice &&
      choice.width > 1 &&
      readingMenu("Each row holds", ROWS, choice.byRows ? "faces" : "symbols", regroup),
    mayBeGarbled &&
      readingMenu("If letters look wrong", ENCODINGS, encoding ?? "", reread("encoding")),
    rows.length > 1 &&
      tick("It starts with a heading", isHeaded, (on) => ({ header: `${on}`, titles: "drop" })),
    hasMarks &&
      tick("Print the bullets or numbers", keepsMarks, (on) => ({
        numbering: on ? "keep" : "drop",
      })),
    reading.continued && tick(joining, isJoined, (on) => ({ continued: `${on}` })),
    choice && table?.doubts.map(doubtNote),
  ];
}

/**
 * Its `name` gives it the focus back when it is drawn again.
 * @param {string} label
 * @param {Record<string, string>} choices
 * @param {string} value
 * @param {(value: string) => void} onChosen
 */
export function readingMenu(label, choices, value, onChosen) {
  const all = Object.entries(value in choices ? choices : { [value]: value, ...choices });
  return h("label", h("span.label", label), menu(all, value, onChosen, { name: label }));
}
