// Opens dialogs, and shows the passing message at the foot of the page.

import { problemsOf } from "../state/api.js";
import { labelled } from "./controls.js";
import { button, byId, fill, h, newId, prose, sentence, within } from "./dom.js";
import { catchBack } from "./visits.js";

const TOAST_MS = 7000;
export const LONGEST_TITLE = 100;
let toastTimer = 0;

/** `look` is its classes. @param {string} title @param {Content} content */
export function openDialog(title, content, look = "") {
  const id = newId();
  const dialog = h("dialog", { class: look, "aria-labelledby": id });
  dialog.addEventListener("close", () => dialog.remove());
  const close = button("×", closeWith(""), "close", { "aria-label": "Close" });
  fill(dialog, h("h2", { id }, title), content, close);
  document.body.append(dialog);
  dialog.showModal();
  catchBack();
  return dialog;
}

/** Submit closes it. @param {string} title @param {Content} content @param {Content} buttons */
export const openForm = (title, content, buttons, look = "") =>
  openDialog(title, h("form", { method: "dialog" }, content, h("div.buttons", buttons)), look);

/** For a button that closes its dialog with that `returnValue`. @param {string} value */
export function closeWith(value, then = () => {}) {
  return (/** @type {Event} */ { target }) => {
    const dialog = /** @type {Element} */ (target).closest("dialog");
    if (!dialog?.open) return;
    dialog.close(value);
    then();
  };
}

/** For a button that leaves its dialog to do something else. @param {() => void} run */
export const closeThen = (run) => closeWith("left", run);

/** Its `returnValue`, once it is closed. @param {HTMLDialogElement} dialog @returns {Promise<string>} */
export const answerOf = (dialog) =>
  new Promise((resolve) => {
    // The `close` event comes a frame later than the click that caused it.
    dialog.onclick = dialog.onclose = () => void (dialog.open || resolve(dialog.returnValue));
  });

/**
 * Resolves to "" if it was cancelled.
 * @param {string} title
 * @param {Content} content
 * @param {string} verb
 */
export function ask(title, content, verb, look = "") {
  const agree = button(verb, closeWith("yes"), look, { type: "submit" });
  return answerOf(openForm(title, content, [button("Cancel", closeWith("")), agree]));
}

/** Resolves to what was typed, or to "". @param {string} title @param {string} value */
export async function askText(title, value, label = "Name", verb = "Rename") {
  const input = h("input", { type: "text", value, maxlength: LONGEST_TITLE });
  const answer = ask(title, labelled(label, input), verb, "primary");
  input.select();
  const [isGiven, text] = [await answer, input.value.trim()];
  if (!isGiven && text && text !== value) tell(`“${text}” was not used.`);
  return isGiven && text;
}

/** @param {Problem} problem @param {Content[]} extras */
export function problemNote({ what, cure, place, parts = { what, cure } }, ...extras) {
  return h(
    "div.problem",
    { role: "alert" },
    h("b", place ? [`${place}: `, prose(parts.what)] : sentence(parts.what)),
    cure && h("span", prose(parts.cure)),
    extras,
  );
}

/** @param {Problem[]} problems */
export const problemNotes = (problems) => problems.map((problem) => problemNote(problem));

/** @param {string} title @param {Problem[]} problems @param {Content} [more] */
export const showRefusal = (title, problems, more) =>
  answerOf(openForm(title, [problemNotes(problems), more], button("OK", closeWith(""), "primary")));

/** For `catch`: shows why the server has refused. @param {string} title */
export const refusedAs = (title) => (/** @type {unknown} */ error) =>
  void showRefusal(title, problemsOf(error));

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
  fill(byId("toast"), h("span", text), action && button(action.label, onclick));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(hush, TOAST_MS);
}
