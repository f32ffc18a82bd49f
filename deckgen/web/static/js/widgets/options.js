// Makes fields from the spec's schema, so that every option has one without being listed here.

import { sidesField } from "../cards/sides.js";
import { menus } from "../state/api.js";
import { asList, get, onChange, set } from "../state/project.js";
import { chooseUpload } from "../state/uploads.js";
import { capitalised, h, prose, within } from "./dom.js";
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
const WITH_OWN_SCREENS = ["symbols", "worksheets", "decks", "layout.cards"];
/** @type {Record<string, string>} */
const HEADINGS = { "": "General", design: "Game", card: "Cards", print: "Printing" };
const NONE = { "": "None" };
const PICTURE = { suffixes: menus.suffixes.pictures, own: "My picture…" };
/** @type {Record<string, { suffixes: string[], own: string, others: Record<string, string> }>} */
const FILES = {
  font: {
    suffixes: [".ttf", ".otf", ".ttc"],
    own: "My font…",
    others: { "": "The usual font", school: "The school font" },
  },
  "design.file": { suffixes: [...menus.suffixes.lists, ".json"], own: "My file…", others: NONE },
  "card.art": { ...PICTURE, others: NONE },
  "print.backs": { ...PICTURE, others: { none: "Blank", pattern: "Pattern" } },
  "print.box_art": { ...PICTURE, others: { "": "To match the backs" } },
  "print.tin_art": { ...PICTURE, others: { "": "To match the backs" } },
  "print.profile": { suffixes: [".icc", ".icm"], own: "My shop's…", others: { "": "sRGB" } },
};
const YES_OR_NO = Object.entries({ true: "Yes", false: "No" });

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

/** The schema of an option such as `card.size`. @param {string} key @returns {Option} */
export function schemaOf(key) {
  const [section, name] = key.split(".");
  return (name ? optionsOf(section)?.[name] : menus.schema.properties[section]) ?? {};
}

/** What the form calls an option, such as `card.size`. @param {string} key */
export const labelOf = (key) => HEADINGS[key] ?? schemaOf(key).title ?? key;

/** @param {string} key @param {Extra} [extra] @returns {Content} */
export function optionField(key, extra, schema = schemaOf(key)) {
  const { title: label = key, description: hint, default: given } = schema;
  const spec = { key, label, hint, when: WHEN[key], ...extra };
  if (key in FILES) return fileField(spec);
  if (key.endsWith(".sides")) {
    const type = get(key.replace(/sides$/, "type"));
    const isWritten = menus.worksheets.find((sheet) => sheet.type === type)?.is_written;
    spec.hint = isWritten ? "What is shown, and then what pupils write." : "";
    return sidesField(spec, isWritten);
  }
  if (key === "card.border") return borderFields(spec);
  if (key === "print.labels") return labelFields(spec, schema);
  if (key === "print.back_offset") return pairField(spec, ["Right", "Down"]);
  const kinds = forms(schema);
  const isList = kinds.some((kind) => kind.type === "array");
  if (typeof given === "boolean" && !schema.choices) return checkField({ usual: given, ...spec });
  const choices = schema.type === "boolean" ? YES_OR_NO : schema.choices;
  if (choices && isList) return severalField({ usual: given, ...spec }, choices);
  if (choices && given === undefined) return selectField(spec, [["", "Automatic"], ...choices]);
  if (choices) return selectField({ ...spec, usual: String(given) }, choices);
  const unit = schema.format === "length" && given !== undefined ? "mm" : "";
  const isNumber = schema.type === "integer" || schema.type === "number";
  const isColour = key === "pictures.edge" || kinds.some((kind) => kind.format === "colour");
  const placeholder = asList(given).join(", ") + unit || (isNumber || isColour ? "Automatic" : "");
  // A move has commas of its own.
  const many = isList && !key.endsWith(".moves");
  return (isColour ? colourField : textField)({ ...spec, placeholder, many });
}

/** @param {FieldSpec} spec */
function fileField(spec) {
  const { suffixes, own, others } = FILES[spec.key];
  spec.write = (value) => {
    if (value !== OWN_FILE) return set({ [spec.key]: value });
    refreshFields();
    chooseUpload(spec.key, suffixes);
  };
  return selectField(spec, Object.entries({ ...others, [OWN_FILE]: own }));
}

/**
 * A border may be written as its colour alone. Without a colour there is none.
 * @param {FieldSpec} spec
 */
function borderFields(spec) {
  const { key } = spec;
  const border = () => (typeof get(key) === "string" ? { colour: get(key) } : get(key));
  /** @param {Value} value */
  const write = (value) => set({ [key]: value }, { typed: true });
  return [
    colourField({
      ...spec,
      placeholder: "None",
      shown: () => border() && (border().colour ?? "black"),
      write: (colour) => write(colour && { ...border(), colour }),
    }),
    textField({
      key: `${key}.width`,
      label: "Width of the border",
      when: border,
      placeholder: "2mm",
      write: (width) => write({ colour: border()?.colour ?? "black", ...(width && { width }) }),
    }),
  ];
}

/**
 * A sheet of labels is chosen by name, or measured.
 * @param {FieldSpec} spec
 * @param {Option} schema
 */
function labelFields(spec, schema) {
  const { key } = spec;
  const isMeasured = () => typeof get(key) === "object";
  const names = forms(schema).flatMap((kind) => kind.examples ?? []);
  const choices = [["", "None"], ...names.map((name) => [name, name]), [MEASURED, "Another sheet"]];
  const example = { first: ["15mm", "11mm"], pitch: ["95mm", "95mm"] };
  spec.write = (value) => set({ [key]: value === MEASURED ? example : value });
  spec.shown = () => (isMeasured() ? MEASURED : get(key));
  /** @param {string} name @param {string} label @param {string[]} parts */
  const pair = (name, label, parts) =>
    pairField({ key: `${key}.${name}`, label, when: isMeasured }, parts);
  return [
    selectField(spec, choices),
    pair("first", "From the paper's edge to the first label", ["Left", "Top"]),
    pair("pitch", "From a label's edge to the same edge of the next", ["Across", "Down"]),
  ];
}

/** A fold for each section, with every option that has no field on the page yet. */
export function optionFolds() {
  const slots = within(document.body, ".field > .problems");
  const shown = [...WITH_OWN_SCREENS, ...slots.map((slot) => slot.dataset.problemsFor)];
  const isWanted = (/** @type {string} */ key) => !shown.includes(key);
  const names = Object.keys(menus.schema.properties).filter(isWanted);
  const folds = names.filter(optionsOf).map((name) => {
    const keys = Object.keys(optionsOf(name) ?? {}).map((option) => `${name}.${option}`);
    return fold(name, keys.filter(isWanted));
  });
  const general = names.filter((name) => !optionsOf(name));
  return [...folds, fold("", general)];
}

/** @param {string} name @param {string[]} keys */
function fold(name, keys) {
  const { description } = schemaOf(name);
  const element = h(
    "details.fold",
    h("summary", HEADINGS[name] ?? capitalised(name)),
    description && h("p.hint", prose(description)),
    name && name !== "design" && h("div.problems", { "data-problems-for": name }),
    keys.map((key) => optionField(key)),
  );
  if (name in WHEN) onChange(() => element.classList.toggle("idle", !(WHEN[name]() || get(name))));
  return element;
}
