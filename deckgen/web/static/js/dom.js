// Builds elements. Strings always go in as text, never as markup.

export const byId = (id) => document.getElementById(id);

let ids = 0;
export const newId = () => `auto-${++ids}`;

/** `h("p.hint", {title: "x", onclick}, child, ...)`. Children that are false or null are left out. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") setStyle(element, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  fill(element, ...children);
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
}

export function setStyle(element, style) {
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, value);
}

/** The pipeline puts `backticks` round what was or could be typed. */
export function prose(text) {
  return text.split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part));
}

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const percent = (share) => `${share * 100}%`;

/** Shows the browser's file chooser, and passes on the files that are chosen. */
export function chooseFiles(suffixes, multiple, onChosen) {
  const input = h("input", { type: "file", accept: suffixes.join(","), multiple });
  input.addEventListener("change", () => input.files.length && onChosen([...input.files]));
  input.click();
}

export function download(address) {
  h("a", { href: address, download: true }).click();
}

export function showProgress(bar, progress) {
  bar.hidden = !progress;
  if (progress?.total > 1) Object.assign(bar, { max: progress.total, value: progress.done });
  else bar.removeAttribute("value");
}
