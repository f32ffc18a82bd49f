// Builds elements. Strings always go in as text, never as markup.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Element} parent @param {string} selector @returns {HTMLElement[]} */
export const within = (parent, selector) => Array.from(parent.querySelectorAll(selector));

let ids = 0;
export const newId = () => `auto-${++ids}`;

/**
 * `h("p.hint", {title: "x", onclick}, child, ...)`. The attributes may be left out, and children
 * that are false or null are.
 * @template {string} Selector
 * @param {Selector} selector
 * @param {[Values, ...Content[]] | Content[]} parts
 */
export function h(selector, ...parts) {
  const attributes = /** @type {Values} */ (parts[0]?.constructor === Object ? parts.shift() : {});
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") setStyle(element, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  fill(element, /** @type {Content[]} */ (parts));
  return /** @type {Made<Selector>} */ (element);
}

/** It never submits a form. @param {Content} label @param {OnClick} onclick */
export const button = (label, onclick, look = "", attributes = {}) =>
  h("button", { type: "button", class: look || null, onclick, ...attributes }, label);

/** @param {Element} element @param {Content[]} children */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {Value[]} */ (children).flat(Infinity).filter(Boolean));
}

/** @param {HTMLElement} element @param {Style} style */
export function setStyle(element, style) {
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, `${value}`);
}

/**
 * For a button that moves a list: the second of a double click would fall on the next item's.
 * @param {() => unknown} run
 */
export const firstClick = (run) => (/** @type {UIEvent} */ event) => event.detail < 2 && run();

/**
 * `Backticks` go round what was or could be typed. Such code keeps what its part stands for.
 * @param {string | Phrase[]} text
 */
export function prose(text) {
  /** @type {Phrase[]} */
  const parts = typeof text === "string" ? [{ words: text }] : text;
  return parts.flatMap((part) => {
    const named = { "data-option": part.option, "data-picture": part.picture };
    return part.words.split("`").map((bit, index) => (index % 2 ? h("code", named, bit) : bit));
  });
}

/** As `prose`, with a capital letter. @param {string | Phrase[]} text */
export function sentence(text) {
  const [first = "", ...rest] = prose(text);
  return [typeof first === "string" ? capitalised(first) : first, ...rest];
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} share */
export const percent = (share) => `${share * 100}%`;

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * Shows the browser's file chooser, and passes on the files that are chosen.
 * @param {string[]} suffixes
 * @param {boolean} multiple
 * @param {(files: File[]) => void} onChosen
 */
export function chooseFiles(suffixes, multiple, onChosen) {
  const input = h("input", { type: "file", accept: suffixes.join(","), multiple });
  input.addEventListener("change", () => input.files?.length && onChosen([...input.files]));
  input.click();
}

/** @param {HTMLElement} bar @param {Partial<Progress> | null} progress */
export function showProgress(bar, progress) {
  bar.hidden = !progress;
  const { done, total = 0 } = progress ?? {};
  if (total > 1) Object.assign(bar, { max: total, value: done });
  else bar.removeAttribute("value");
}

/** Files are named after the title. @param {string} title */
export const fileStem = (title) =>
  title
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join("-")
    .slice(0, 40) ?? "my-deck";

/** @param {{ name: string, spec: Values }} project @returns {string} */
export const titleOf = ({ name, spec: { title } }) =>
  (typeof title === "string" && title) || capitalised(name.replace(/[_-]+/g, " "));

/** Another deck is looked at from its beginning. */
export function toTop() {
  for (const pane of document.querySelectorAll("html, .panel, .table")) pane.scrollTo(0, 0);
}
