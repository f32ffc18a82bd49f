// Makes labelled controls, each tied to one key of the spec.

import { asList, get, onChange, set, withoutFolder } from "../state/project.js";
import { fill, h, newId, prose, within } from "./dom.js";

const TRUE = /^(true|yes|on|y|t|1)$/i;
/** @param {Value} text */
const plainWord = (text) =>
  String(text)
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");

/** @param {Value} value */
export const isTrue = (value) => TRUE.test(value);

onChange(refreshFields);

export function refreshFields() {
  for (const element of within(document.body, ".field")) /** @type {Field} */ (element).refresh?.();
}

/**
 * `show(value)` puts the spec's value into `control`, now and after every change.
 * @param {Shown} about
 * @param {HTMLElement} control
 * @param {(value: Value) => void} show
 * @param {Content[]} beside
 * @returns {Field}
 */
export function field({ key, label, hint, when }, control, show, ...beside) {
  const id = newId();
  const isGroup = control.tagName === "DIV";
  control.id = id;
  control.setAttribute("aria-describedby", `${id}-hint ${id}-problems`);
  if (isGroup) control.setAttribute("aria-labelledby", `${id}-label`);
  const element = h(
    "div.field",
    {},
    h(isGroup ? "span.label" : "label.label", { id: `${id}-label`, for: !isGroup && id }, label),
    beside.length ? h("div.with-button", {}, control, beside) : control,
    hint && h("p.hint", { id: `${id}-hint` }, prose(hint)),
    h("div.problems", { id: `${id}-problems`, "data-problems-for": key }),
  );
  const refresh = () => {
    show(get(key));
    element.classList.toggle("idle", Boolean(when && !when()) && get(key) === undefined);
  };
  refresh();
  return Object.assign(element, { refresh });
}

/**
 * With `many`, commas make a list. `placeholder` may be a function of the present spec, and `shown`
 * gives the value if that is not simply the key's.
 * @param {Shown} about
 * @param {TextOptions & { shown?: () => Value }} options
 */
export function textField(about, { placeholder = "", many, write, beside = [], shown } = {}) {
  const read = () => {
    const text = input.value.trim();
    if (!(many && text.includes(","))) return text || undefined;
    const items = text.replace(/^\[|\]$/g, "").split(/,(?![^(]*\))/);
    return items.map((item) => item.trim()).filter(Boolean);
  };
  write ??= (value) => set({ [about.key]: value }, { typed: true });
  const input = h("input", { type: "text", autocomplete: "off", oninput: () => write(read()) });
  /** @param {Value} value */
  const show = (value) => {
    if (shown) value = shown();
    input.placeholder = typeof placeholder === "function" ? placeholder() : placeholder;
    const items = asList(value).map((item) =>
      typeof item === "string" ? item : JSON.stringify(item),
    );
    if (JSON.stringify(value) !== JSON.stringify(read())) input.value = items.join(", ");
  };
  return field(about, input, show, ...beside);
}

/**
 * `choices` maps values to labels, or is a function that gives such a map. "" is "not given".
 * @param {Shown} about
 * @param {Choices | (() => Choices)} choices
 * @param {FieldOptions & { usual?: string | (() => string), shown?: () => string }} options
 */
export function selectField(about, choices, { usual = "", write, beside = [], shown } = {}) {
  write ??= (value) => set({ [about.key]: value });
  const select = h("select", { onchange: () => write(select.value || undefined) });
  let listed = "";
  const show = (value = typeof usual === "function" ? usual() : usual) => {
    if (shown) value = shown();
    value = /** @type {Value} */ (value).image ?? value; // a picture may be written with its frame
    const options = [...(typeof choices === "function" ? choices() : choices)];
    const known = options.find(([each]) => plainWord(each) === plainWord(value));
    if (!known) options.push([String(value), withoutFolder(String(value))]);
    if (listed !== JSON.stringify(options)) {
      listed = JSON.stringify(options);
      fill(
        select,
        options.map(([each, label]) => h("option", { value: each }, label)),
      );
    }
    select.value = known ? known[0] : String(value);
  };
  return field(about, select, show, ...beside);
}

/**
 * `isOn` is for an option that another can turn on.
 * @param {Shown} about
 * @param {boolean} usual
 * @param {() => boolean} [isOn]
 * @param {(isTicked: boolean) => void} [write]
 */
export function checkField(about, usual, isOn, write) {
  write ??= (isTicked) =>
    set({ [about.key]: isTicked === usual && !isOn ? undefined : `${isTicked}` });
  const onchange = () => write(box.checked);
  const box = h("input", { type: "checkbox", onchange });
  /** @param {Value} value */
  const show = (value) => (box.checked = isOn?.() ?? isTrue(value ?? usual));
  const element = field(about, box, show);
  element.classList.add("check");
  return element;
}

/**
 * Where some are ticked unless given, the last tick stays. While `isSingle`, one is ticked at a time.
 * @param {Shown} about
 * @param {Choices} choices
 * @param {() => string[]} usual
 * @param {Extra} extra
 */
export function severalField(about, choices, usual, { isSingle, shown, write } = {}) {
  write ??= (value) => set({ [about.key]: value });
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = ({ target }) => {
    const ticked = boxes.filter((box) => box.checked && (box === target || !isSingle?.()));
    const chosen = ticked.map((box) => box.value);
    const isUsual = choices.every(([each]) => chosen.includes(each) === usual().includes(each));
    if (isUsual || chosen.length) write(isUsual ? undefined : chosen);
    element.refresh();
  };
  const boxes = choices.map(([value]) => h("input", { type: "checkbox", value, onchange }));
  const labels = boxes.map((box, index) => h("label", {}, box, choices[index][1]));
  const show = (value = usual()) => {
    const chosen = String(shown?.() ?? value)
      .split(",")
      .map(plainWord);
    for (const box of boxes) box.checked = chosen.includes(box.value);
  };
  const element = field(about, h("div.several", { role: "group" }, labels), show);
  return element;
}

/**
 * A box for each of two values, so that a decimal comma cannot be taken to part them.
 * @param {Shown} about
 * @param {string[]} labels
 */
export function pairField(about, labels) {
  const read = () => inputs.map((input) => input.value.trim() || "0");
  const oninput = () => {
    const isEmpty = inputs.every((input) => !input.value.trim());
    set({ [about.key]: isEmpty ? undefined : read() }, { typed: true });
  };
  const inputs = labels.map(() => h("input", { type: "text", placeholder: "0", oninput }));
  /** @param {Value} value */
  const show = (value = []) => {
    const parts = typeof value === "string" ? value.split(/,(?!\d)|;/) : asList(value);
    if (String(parts) === String(read())) return;
    for (const [index, input] of inputs.entries()) input.value = parts[index] ?? "";
  };
  const both = inputs.map((input, index) => h("label", {}, labels[index], input));
  return field(about, h("div.pair", { role: "group" }, both), show);
}

/** @param {Shown} about @param {TextOptions & { shown?: () => Value }} options */
export function colourField(about, options) {
  const { write = (value) => set({ [about.key]: value }, { typed: true }) } = options;
  const { shown = () => get(about.key) } = options;
  const oninput = () => write(picker.value);
  const picker = h("input", { type: "color", "aria-label": `Pick: ${about.label}`, oninput });
  const element = textField(about, { ...options, beside: [picker] });
  const showText = element.refresh;
  element.refresh = () => {
    showText();
    picker.value = asHex(asList(shown())[0] ?? options.placeholder);
  };
  element.refresh();
  return element;
}

/** @param {string} colour */
function asHex(colour) {
  const pen = document.createElement("canvas").getContext("2d");
  if (!pen) return colour;
  pen.fillStyle = "#ffffff";
  pen.fillStyle = colour; // ignored unless it is one
  return pen.fillStyle;
}
