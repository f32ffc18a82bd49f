// Makes the plain controls of the symbol's editor, which change a draft and not the spec.

import { h } from "../widgets/dom.js";

/** @param {string} label @param {Content[]} controls */
export const labelled = (label, ...controls) =>
  h("label.field", {}, h("span.label", {}, label), controls);

/** @param {string} label @param {() => void} onclick */
export const action = (label, onclick, selector = "button") =>
  /** @type {HTMLButtonElement} */ (h(selector, { type: "button", onclick }, label));

/** @param {string | undefined} value @param {(text: string) => void} onTyped */
export function textBox(value, onTyped, attributes = {}) {
  const oninput = () => onTyped(box.value.trim());
  const box = h("input", { type: "text", value, oninput, ...attributes });
  return box;
}

/**
 * A value that is not among the `choices` is listed too, so that it is not lost.
 * @param {Choices} choices
 * @param {string} value
 * @param {(value: string) => void} onChosen
 */
export function menu(choices, value, onChosen) {
  const all = choices.some(([each]) => each === value) ? choices : [...choices, [value, value]];
  const options = all.map(([each, label]) => h("option", { value: each }, label));
  const select = h("select", { onchange: () => onChosen(select.value) }, options);
  select.value = value;
  return select;
}
