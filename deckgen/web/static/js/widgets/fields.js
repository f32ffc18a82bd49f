// Makes labelled controls, each tied to one key of the spec.

import { get, onChange, set, withoutFolder } from "../state/project.js";
import { asList, same } from "../state/values.js";
import { menu, showChoices, textBox, tickBox } from "./controls.js";
import { h, newId, prose, within } from "./dom.js";

const TRUE = /^(true|yes|on|y|t|1)$/i;
/** @param {Value} text */
const plainWord = (text) =>
  String(text)
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");

/** @param {Value} given A value, or a function that gives it for the spec as it is now. */
const current = (given) => (typeof given === "function" ? given() : given);

/** @param {Value} value */
export const isTrue = (value) => TRUE.test(value);

onChange(refreshFields);

export function refreshFields() {
  for (const element of within(document.body, ".field")) /** @type {Field} */ (element).refresh?.();
}

/** @param {FieldSpec} spec @param {Value} value */
function store({ key, write }, value, typed = false) {
  if (write) write(value);
  else set({ [key]: value }, { typed });
}

/**
 * `show(value)` puts the spec's value into `control`, now and after every change.
 * @param {FieldSpec} spec
 * @param {HTMLElement} control
 * @param {(value: Value) => void} show
 * @returns {Field}
 */
export function field({ key, label, hint, when, beside, shown = () => get(key) }, control, show) {
  const id = newId();
  const isGroup = control.tagName === "DIV";
  control.id = id;
  control.setAttribute("aria-describedby", `${id}-hint ${id}-problems`);
  if (isGroup) control.setAttribute("aria-labelledby", `${id}-label`);
  const element = h(
    "div.field",
    h(isGroup ? "span.label" : "label.label", { id: `${id}-label`, for: !isGroup && id }, label),
    beside ? h("div.with-button", control, beside) : control,
    hint && h("p.hint", { id: `${id}-hint` }, prose(hint)),
    h("div.problems", { id: `${id}-problems`, "data-problems-for": key }),
  );
  const refresh = () => {
    show(shown());
    element.classList.toggle("idle", Boolean(when && !when()) && get(key) === undefined);
  };
  refresh();
  return Object.assign(element, { refresh });
}

/** @param {FieldSpec} spec @param {(value: Value) => void} [alsoShow] */
export function textField(spec, alsoShow) {
  const read = () => {
    const text = input.value.trim();
    if (!(spec.many && text.includes(","))) return text || undefined;
    const items = text.replace(/^\[|\]$/g, "").split(/,(?![^(]*\))/);
    return items.map((item) => item.trim()).filter(Boolean);
  };
  const input = textBox("", () => store(spec, read(), true), { autocomplete: "off" });
  return field(spec, input, (value) => {
    input.placeholder = current(spec.placeholder) ?? "";
    const items = asList(value).map((it) => (typeof it === "string" ? it : JSON.stringify(it)));
    if (!same(value, read())) input.value = items.join(", ");
    alsoShow?.(value);
  });
}

/**
 * The choice "" is "not given".
 * @param {FieldSpec} spec
 * @param {Choices | (() => Choices)} choices
 */
export function selectField(spec, choices) {
  const select = menu([], "", (value) => store(spec, value || undefined));
  return field(spec, select, (value = current(spec.usual) ?? "") => {
    const name = String(value.image ?? value); // a picture may be written with its frame
    /** @type {Choices} */
    const options = current(choices);
    const known = options.find(([each]) => plainWord(each) === plainWord(name));
    showChoices(select, options, known?.[0] ?? name, withoutFolder(name));
  });
}

/**
 * One that has `shown` can be turned on by another option, so it is never left unsaid.
 * @param {FieldSpec} spec
 */
export function checkField(spec) {
  const { usual = false, shown } = spec;
  const box = tickBox(false, (isOn) =>
    store(spec, isOn === usual && !shown ? undefined : `${isOn}`),
  );
  const element = field(spec, box, (value) => (box.checked = isTrue(value ?? usual)));
  element.classList.add("check");
  return element;
}

/**
 * Where some are ticked unless given, the last tick stays.
 * @param {FieldSpec} spec
 * @param {Choices} choices
 */
export function severalField(spec, choices) {
  /** @param {string} clicked */
  const onTicked = (clicked) => {
    const ticked = boxes.filter((box) => box.checked).map((box) => box.value);
    const chosen = ticked.filter((each) => each === clicked || !spec.isSingle?.());
    const usual = current(spec.usual);
    const isUsual = choices.every(([each]) => chosen.includes(each) === usual.includes(each));
    if (isUsual || chosen.length) store(spec, isUsual ? undefined : chosen);
    element.refresh();
  };
  const boxes = choices.map(([value]) => tickBox(false, () => onTicked(value), { value }));
  const labels = boxes.map((box, index) => h("label", box, choices[index][1]));
  const show = (value = current(spec.usual)) => {
    const chosen = String(value).split(",").map(plainWord);
    for (const box of boxes) box.checked = chosen.includes(box.value);
  };
  const element = field(spec, h("div.several", { role: "group" }, labels), show);
  return element;
}

/**
 * A box for each of two values, so that a decimal comma cannot be taken to part them.
 * @param {FieldSpec} spec
 * @param {string[]} labels
 */
export function pairField(spec, labels) {
  const read = () => inputs.map((input) => input.value.trim() || "0");
  const isEmpty = () => inputs.every((input) => !input.value.trim());
  const onTyped = () => store(spec, isEmpty() ? undefined : read(), true);
  /** @type {HTMLInputElement[]} */
  const inputs = labels.map(() => textBox("", onTyped, { placeholder: "0" }));
  const both = inputs.map((input, index) => h("label", labels[index], input));
  return field(spec, h("div.pair", { role: "group" }, both), (value = []) => {
    const parts = typeof value === "string" ? value.split(/,(?!\d)|;/) : asList(value);
    if (String(parts) === String(read())) return;
    for (const [index, input] of inputs.entries()) input.value = parts[index] ?? "";
  });
}

/** @param {FieldSpec} spec */
export function colourField(spec) {
  const oninput = () => store(spec, picker.value, true);
  const picker = h("input", { type: "color", "aria-label": `Pick: ${spec.label}`, oninput });
  return textField({ ...spec, beside: picker }, (value) => {
    picker.value = asHex(asList(value)[0] ?? spec.placeholder);
  });
}

/** @param {string} colour */
function asHex(colour) {
  const pen = document.createElement("canvas").getContext("2d");
  if (!pen) return colour;
  pen.fillStyle = "#ffffff";
  pen.fillStyle = colour; // ignored unless it is one
  return pen.fillStyle;
}
