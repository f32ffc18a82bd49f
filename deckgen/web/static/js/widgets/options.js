// Makes fields from the spec's schema, so that every option has one without being listed here.

import { sidesField } from "../cards/sides.js";
import { menus } from "../state/menus.js";
import { asList, get, onChange, set } from "../state/project.js";
import { chooseUpload } from "../state/uploads.js";
import { capitalised, h, prose } from "./dom.js";
import {
  checkField,
  colourField,
  pairField,
  refreshFields,
  selectField,
  severalField,
  textField,
} from "./fields.js";

const OWN_FILE = "*file";
const MEASURED = "*measured";
/** @type {Record<string, string>} */
const HEADINGS = { "": "General", design: "Game", card: "Cards", print: "Printing" };
const PICTURE = { suffixes: menus.suffixes.pictures, own: "My picture…" };
/** @type {Record<string, { suffixes: string[], own: string, others: Choices }>} */
const FILES = {
  font: {
    suffixes: [".ttf", ".otf", ".ttc"],
    own: "My font…",
    others: [
      ["", "The usual font"],
      ["school", "The school font"],
    ],
  },
  "design.file": {
    suffixes: [...menus.suffixes.lists, ".json"],
    own: "My file…",
    others: [["", "None"]],
  },
  "card.art": { ...PICTURE, others: [["", "None"]] },
  "print.backs": {
    ...PICTURE,
    others: [
      ["none", "Blank"],
      ["pattern", "Pattern"],
    ],
  },
  "print.box_art": { ...PICTURE, others: [["", "To match the backs"]] },
  "print.tin_art": { ...PICTURE, others: [["", "To match the backs"]] },
  "print.profile": { suffixes: [".icc", ".icm"], own: "My shop's…", others: [["", "sRGB"]] },
};

/** @param {Schema} part @returns {Option} */
const resolved = (part) =>
  part.$ref ? { ...menus.schema.$defs[part.$ref.replace("#/$defs/", "")], ...part } : part;
/** @param {Schema} part @returns {Schema[]} */
const forms = (part) => (part.anyOf ?? part.oneOf)?.flatMap(forms) ?? [resolved(part)];
/** @param {string} section */
const optionsOf = (section) =>
  forms(menus.schema.properties[section] ?? {}).find((kind) => kind.properties)?.properties;
const hasList = () =>
  get("design.file") ||
  asList(get("symbols")).some(
    (entry) => entry.list || menus.suffixes.lists.some((suffix) => `${entry}`.endsWith(suffix)),
  );

/** @type {Record<string, () => unknown>} */
const WHEN = {
  lists: hasList,
  "design.name": () => !get("design.file"),
  "design.read_as": () => get("design.file"),
  "print.only_copy": () => get("print.only") && Number(get("print.copies")) > 1,
};

/** The schema of each worksheet type, by name. */
export const sheetSchemas = new Map(
  Object.values(menus.schema.$defs)
    .filter((part) => part.properties?.type?.const)
    .map((part) => [part.properties.type.const, part]),
);

/** @param {string} section @param {string} name @param {Extra} [extra] */
export const sectionField = (section, name, extra) =>
  optionField(`${section}.${name}`, optionsOf(section)?.[name] ?? {}, extra);

/** What the form calls an option, such as `card.size`. @param {string} key */
export function labelOf(key) {
  const [section, name] = key.split(".");
  /** @type {Option | undefined} */
  const option = name ? optionsOf(section)?.[name] : menus.schema.properties[section];
  return HEADINGS[key] ?? option?.title ?? key;
}

/**
 * The field of an option of the `print` section.
 * @param {string} name
 * @param {Extra} [extra]
 */
export const printField = (name, extra) => sectionField("print", name, extra);

/**
 * @param {string} key
 * @param {Option} schema
 * @param {Extra} extra
 * @returns {Content}
 */
export function optionField(key, schema, { when = WHEN[key], write, usual, isSingle, shown } = {}) {
  const about = { key, label: schema.title ?? key, hint: schema.description, when };
  if (key in FILES) return fileField(about, usual);
  if (key.endsWith(".sides")) {
    const type = get(key.replace(/sides$/, "type"));
    const isWritten = menus.worksheets.find((sheet) => sheet.type === type)?.is_written;
    const hint = isWritten ? "What is shown, and then what pupils write." : "";
    return sidesField({ ...about, hint }, isWritten);
  }
  if (key === "card.border") return borderFields(about);
  if (key === "print.labels") return labelFields(about, schema);
  if (key === "print.back_offset") return pairField(about, ["Right", "Down"]);
  const kinds = forms(schema);
  const isList = kinds.some((kind) => kind.type === "array");
  const given = schema.default;
  if (typeof given === "boolean" && !schema.choices) return checkField(about, given, usual);
  const choices = schema.type === "boolean" ? YES_OR_NO : schema.choices;
  if (choices && isList)
    return severalField(about, choices, usual ?? (() => given), { isSingle, shown, write });
  if (choices && given === undefined) return selectField(about, [["", "Automatic"], ...choices]);
  if (choices) return selectField(about, choices, { usual: String(given), write });
  const unit = schema.format === "length" && given !== undefined ? "mm" : "";
  const isNumber = schema.type === "integer" || schema.type === "number";
  const isColour = key === "pictures.edge" || kinds.some((kind) => kind.format === "colour");
  const placeholder = asList(given).join(", ") + unit || (isNumber || isColour ? "Automatic" : "");
  // A move has commas of its own.
  const options = { placeholder, write, many: isList && !key.endsWith(".moves") };
  return (isColour ? colourField : textField)(about, options);
}

const YES_OR_NO = [
  ["true", "Yes"],
  ["false", "No"],
];

/** @param {Shown} about @param {() => string} [usual] */
function fileField(about, usual) {
  const { suffixes, own, others } = FILES[about.key];
  /** @param {string} [value] */
  const write = (value) => {
    if (value !== OWN_FILE) return set({ [about.key]: value });
    refreshFields();
    chooseUpload(about.key, suffixes);
  };
  return selectField(about, [...others, [OWN_FILE, own]], { usual, write });
}

/**
 * A border may be written as its colour alone. Without a colour there is none.
 * @param {Shown} about
 */
function borderFields(about) {
  const { key } = about;
  const border = () => (typeof get(key) === "string" ? { colour: get(key) } : get(key));
  /** @param {Value} value */
  const write = (value) => set({ [key]: value }, { typed: true });
  return [
    colourField(about, {
      placeholder: "None",
      shown: () => border() && (border().colour ?? "black"),
      write: (colour) => write(colour && { ...border(), colour }),
    }),
    textField(
      { key: `${key}.width`, label: "Width of the border", when: border },
      {
        placeholder: "2mm",
        write: (width) => write({ colour: border()?.colour ?? "black", ...(width && { width }) }),
      },
    ),
  ];
}

/**
 * A sheet of labels is chosen by name, or measured.
 * @param {Shown} about
 * @param {Option} schema
 */
function labelFields(about, schema) {
  const { key } = about;
  const isMeasured = () => typeof get(key) === "object";
  const names = forms(schema).flatMap((kind) => kind.examples ?? []);
  const choices = [["", "None"], ...names.map((name) => [name, name]), [MEASURED, "Another sheet"]];
  const example = { first: ["15mm", "11mm"], pitch: ["95mm", "95mm"] };
  /** @param {string} [value] */
  const write = (value) => set({ [key]: value === MEASURED ? example : value });
  const shown = () => (isMeasured() ? MEASURED : (get(key) ?? ""));
  /** @param {string} name @param {string} label @param {string[]} parts */
  const pair = (name, label, parts) =>
    pairField({ key: `${key}.${name}`, label, when: isMeasured }, parts);
  return [
    selectField(about, choices, { write, shown }),
    pair("first", "From the paper's edge to the first label", ["Left", "Top"]),
    pair("pitch", "From a label's edge to the same edge of the next", ["Across", "Down"]),
  ];
}

/**
 * A fold for each section, with every option but those `shownElsewhere`.
 * @param {string[]} shownElsewhere
 */
export function optionFolds(shownElsewhere) {
  /** @type {Content[]} */
  const general = [];
  const folds = [];
  for (const [name, part] of Object.entries(menus.schema.properties)) {
    if (shownElsewhere.includes(name)) continue;
    const options = optionsOf(name);
    if (!options) {
      general.push(optionField(name, part));
      continue;
    }
    /** @type {Content[]} */
    const fields = Object.entries(options)
      .filter(([option]) => !shownElsewhere.includes(`${name}.${option}`))
      .map(([option, schema]) => optionField(`${name}.${option}`, schema));
    folds.push(fold(name, part.description, fields));
  }
  return [...folds, fold("", "", general)];
}

/** @param {string} name @param {string | undefined} description @param {Content[]} fields */
function fold(name, description, fields) {
  const element = h(
    "details.fold",
    {},
    h("summary", {}, HEADINGS[name] ?? capitalised(name)),
    description && h("p.hint", {}, prose(description)),
    name && name !== "design" && h("div.problems", { "data-problems-for": name }),
    fields,
  );
  if (name in WHEN) onChange(() => element.classList.toggle("idle", !(WHEN[name]() || get(name))));
  return element;
}
