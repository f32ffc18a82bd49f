// Makes plain controls, which tell their owner of a change and know nothing of the spec.

import { fill, h } from "./dom.js";

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Whether `facts` differ from those of the last call. Drawing it again would drop the focus.
 * @param {Element} element
 * @param {unknown} facts
 */
export function needsDrawing(element, facts) {
  const [before, now] = [drawnFrom.get(element), JSON.stringify(facts)];
  drawnFrom.set(element, now);
  return now !== before;
}

/** @param {string} label @param {Content} control */
export const labelled = (label, control) => h("label.field", h("span.label", label), control);

/** @param {string | undefined} value @param {(text: string) => void} onTyped */
export function textBox(value, onTyped, attributes = {}) {
  const oninput = () => onTyped(box.value.trim());
  const box = h("input", { type: "text", value, oninput, ...attributes });
  return box;
}

/** @param {boolean} checked @param {(checked: boolean) => void} onTicked */
export function tickBox(checked, onTicked, attributes = {}) {
  const onchange = () => onTicked(box.checked);
  const box = h("input", { type: "checkbox", checked, onchange, ...attributes });
  return box;
}

/** @param {Choices} choices @param {string} value @param {(value: string) => void} onChosen */
export function menu(choices, value, onChosen, attributes = {}) {
  const select = h("select", { onchange: () => onChosen(select.value), ...attributes });
  showChoices(select, choices, value);
  return select;
}

/**
 * A value that is not among the `choices` is listed too, with that `label`, so that it is not lost.
 * @param {HTMLSelectElement} select
 * @param {Choices} choices
 * @param {string} value
 */
export function showChoices(select, choices, value, label = value) {
  const all = choices.some(([each]) => each === value) ? choices : [...choices, [value, label]];
  const option = (/** @type {string[]} */ [each, text]) => new Option(text, each);
  if (needsDrawing(select, all)) fill(select, all.map(option));
  select.value = value;
}
