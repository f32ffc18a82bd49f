// Opens dialogs, and shows the passing message at the foot of the page.

import { byId, fill, h, newId, prose, sentence, within } from "./dom.js";
import { catchBack } from "./visits.js";

const TOAST_MS = 7000;
export const LONGEST_TITLE = 100;
let toastTimer = 0;

/** @param {string} title @param {Content[]} content */
export function openDialog(title, ...content) {
  const id = newId();
  const dialog = h("dialog", { "aria-labelledby": id, onclose: () => dialog.remove() });
  const close = h("button.close", { "aria-label": "Close", onclick: () => dialog.close() }, "×");
  fill(dialog, h("h2", { id }, title), content, close);
  document.body.append(dialog);
  dialog.showModal();
  catchBack();
  return dialog;
}

/**
 * Resolves to the value of the button that was pressed, or to undefined.
 * @param {string} title
 * @param {Content} content
 * @param {{ label: string, value?: string, primary?: boolean }[]} buttons
 * @returns {Promise<string | undefined>}
 */
export function ask(title, content, buttons) {
  return new Promise((resolve) => {
    /** @param {string} [value] */
    const answer = (value) => () => {
      resolve(value);
      dialog.close();
    };
    const row = buttons.map(({ label, value, primary }) =>
      h(primary ? "button.primary" : "button", { onclick: answer(value) }, label),
    );
    const dialog = openDialog(title, content, h("div.buttons", {}, row));
    dialog.addEventListener("close", () => resolve(undefined));
  });
}

/**
 * Resolves to what was typed, or to undefined.
 * @param {string} title
 * @param {string} value
 */
export async function askText(title, value, label = "Name", verb = "Rename") {
  const input = h("input", { type: "text", value, maxlength: LONGEST_TITLE });
  const field = h("label.field", {}, h("span.label", {}, label), input);
  const buttons = [{ label: "Cancel" }, { label: verb, value: "yes", primary: true }];
  const answer = ask(title, field, buttons);
  input.select();
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    within(input.closest("dialog") ?? field, ".primary")[0].click();
  });
  const [isGiven, text] = [await answer, input.value.trim()];
  if (!isGiven && text && text !== value) tell(`“${text}” was not used.`);
  return isGiven && (text || undefined);
}

/** @param {Problem} problem @param {Content[]} extras */
export function problemNote({ what, cure, place, parts = { what, cure } }, ...extras) {
  return h(
    "div.problem",
    { role: "alert" },
    h("b", {}, place ? [`${place}: `, prose(parts.what)] : sentence(parts.what)),
    cure && h("span", {}, prose(parts.cure)),
    extras,
  );
}

/** @param {string} title @param {Problem[]} problems */
export function showRefusal(title, problems) {
  const notes = problems.map((problem) => problemNote(problem));
  return ask(title, notes, [{ label: "OK", primary: true }]);
}

/** With no `text` the last message goes. @param {string} text @param {{ label: string, run: () => void }} [action] */
export function tell(text, action) {
  const hush = () => {
    const hadFocus = byId("toast").contains(document.activeElement);
    fill(byId("toast"));
    if (hadFocus)
      within(document.body, '[role="tab"][aria-selected="true"]')[0].focus({ preventScroll: true });
  };
  const onclick = () => {
    hush();
    action?.run();
  };
  if (!text) return hush();
  fill(byId("toast"), h("span", {}, text), action && h("button", { onclick }, action.label));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(hush, TOAST_MS);
}
