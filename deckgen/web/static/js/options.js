// The spec's schema becomes fields, so that every option has one without being listed here.

import { uploadButton } from "./adding.js";
import { capitalised, h, prose } from "./dom.js";
import { checkField, colourField, selectField, severalField, textField } from "./fields.js";
import { menus } from "./menus.js";
import { asList } from "./project.js";

const HEADINGS = { "": "General", design: "Game", card: "Cards", print: "Printing" };
const LABELS = {
  dpi: "Dots per inch",
  misere: "Misère",
  only: "Reprint only",
  per_page: "Boards on a page",
  flip: "Cards turned up",
  shared: "Symbols shared",
};
const FILES = {
  font: [".ttf", ".otf"],
  "design.file": [...menus.suffixes.lists, ".json"],
};

const resolved = (part) =>
  part.$ref ? { ...menus.schema.$defs[part.$ref.split("/").pop()], ...part } : part;
const forms = (part) => (part.anyOf ?? part.oneOf)?.flatMap(forms) ?? [resolved(part)];
const inWords = (name) => capitalised(String(name).replace(/[_-]/g, " "));

/** The schema of each worksheet type, by name. */
export const sheetSchemas = new Map(
  Object.values(menus.schema.$defs)
    .filter((part) => part.properties?.type?.const)
    .map((part) => [part.properties.type.const, part]),
);

export function optionField(key, schema, ownHint) {
  const name = key.split(".").pop();
  const kinds = forms(schema);
  const hint = ownHint ?? asLabelled(schema.description, kinds);
  const about = { key, label: LABELS[name] ?? inWords(name), hint };
  const list = kinds.find((kind) => kind.type === "array");
  const words = (kind) => kind.enum.map((value) => [String(value), inWords(value)]);
  const usual = schema.default;
  if (list?.items?.enum) {
    if (hint?.includes("or a list")) about.hint = null; // the boxes say as much
    return severalField(about, words(list.items), usual ?? []);
  }
  if (kinds.length === 1 && (kinds[0].enum || kinds[0].type === "boolean")) {
    if (typeof usual === "boolean") return checkField(about, usual);
    const choices = kinds[0].enum
      ? words(kinds[0])
      : [
          ["true", "Yes"],
          ["false", "No"],
        ];
    if (usual === undefined) return selectField(about, [["", "Automatic"], ...choices]);
    return selectField(about, choices, { usual: String(usual) });
  }
  const unit = schema.format === "length" && usual !== undefined ? "mm" : "";
  const isNumber = ["integer", "number"].includes(schema.type);
  const placeholder = asList(usual).join(", ") + unit || (isNumber ? "Automatic" : "");
  const options = { placeholder, many: Boolean(list) };
  if (kinds.some((kind) => kind.format === "colour")) return colourField(about, options);
  return textField(about, { ...options, beside: FILES[key] && [uploadButton(key, FILES[key])] });
}

/** A hint names a choice as the menu does, not as it is typed in a spec. */
function asLabelled(hint, kinds) {
  const choices = kinds.flatMap((kind) => (kind.items ?? kind).enum ?? []);
  return hint?.replace(/`([^`]+)`/g, (all, word) => (choices.includes(word) ? inWords(word) : all));
}

/** A fold for each section, with every option but those `shownElsewhere`. */
export function optionFolds(shownElsewhere) {
  const general = [];
  const folds = [];
  for (const [name, part] of Object.entries(menus.schema.properties)) {
    if (shownElsewhere.includes(name)) continue;
    const section = forms(part).find((kind) => kind.properties);
    if (!section) {
      general.push(optionField(name, part));
      continue;
    }
    const fields = Object.entries(section.properties)
      .filter(([option]) => !shownElsewhere.includes(`${name}.${option}`))
      .map(([option, schema]) => optionField(`${name}.${option}`, schema));
    folds.push(fold(name, section.description, fields));
  }
  return [...folds, fold("", "", general)];
}

function fold(name, description, fields) {
  return h(
    "details.fold",
    {},
    h("summary", {}, HEADINGS[name] ?? inWords(name)),
    description && h("p.hint", {}, prose(description.split(". ")[0])),
    name && name !== "design" && h("div.problems", { "data-problems-for": name }),
    fields,
  );
}
