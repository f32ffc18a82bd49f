// Problems go beside the field that their key names; notes and warnings go above the preview.

import { problemNote } from "./dialogs.js";
import { capitalised, fill, h, prose } from "./dom.js";
import { get, set } from "./project.js";

export function showProblems(panel, problems) {
  const slots = [...panel.querySelectorAll("[data-problems-for]")];
  const others = panel.querySelector("[data-other-problems]");
  const notes = new Map([...slots, others].map((slot) => [slot, []]));
  for (const problem of problems) {
    const slot = slotFor(problem.key ?? "", slots) ?? others;
    notes.get(slot).push(problemNote(problem, offerButtons(problem), removal(problem, slot)));
    unfold(slot);
  }
  for (const [slot, found] of notes) {
    fill(slot, found);
    const control = slot.id && panel.querySelector(`[aria-describedby~="${slot.id}"]`);
    if (control) control.setAttribute("aria-invalid", found.length > 0);
  }
}

/** Where a message names an option, such as `card.background`, the name leads to its field. */
export function linkOptions(panel) {
  const slots = [...panel.querySelectorAll(".field > [data-problems-for]")];
  for (const code of panel.querySelectorAll(".problem code, .remarks code, .empty code")) {
    const key = code.textContent;
    const slot = slots.find((each) => each.dataset.problemsFor === key);
    // `title` or `seed` is more likely to be one of the user's words.
    if (!slot || !(key === "font" || key.includes("."))) continue;
    const onclick = () => {
      unfold(slot);
      slot.parentElement.querySelector("input, select").focus();
    };
    code.replaceWith(h("button.named", { onclick }, slot.parentElement.firstChild.textContent));
  }
}

function unfold(element) {
  for (let fold = element; (fold = fold.parentElement.closest("details"));) fold.open = true;
}

/** A button for each deck that the problem's cure offers. */
export function offerButtons({ offers = [] }, onChosen = () => {}, kind = "offer") {
  return offers.map(({ changes, about }) => {
    const onclick = () => {
      set(changes);
      onChosen();
    };
    return h(`button.${kind}`, { onclick }, about);
  });
}

/** Stands where the preview would, with a `wayOut` or else a lead to the field at fault. */
export function obstacle(panel, problem, wayOut) {
  const { what, cure } = problem;
  const onclick = () => {
    const note = panel.querySelector(".problems .problem");
    note?.scrollIntoView({ block: "center" });
    note?.closest(".field")?.querySelector("input, select").focus({ preventScroll: true });
  };
  return h(
    "div.empty",
    {},
    h("p", {}, prose(`${capitalised(what)}.`)),
    cure && !cure.includes("\n") && h("p", {}, prose(cure)),
    offerButtons(problem, undefined, "on-table"),
    wayOut || h("button.on-table", { onclick }, "Show me where"),
  );
}

export function showRemarks(list, notes, warnings) {
  const item = (kind) => (text) => h(`li.${kind}`, {}, prose(capitalised(text)));
  fill(list, notes.map(item("note")), [...new Set(warnings)].map(item("warning")));
}

/** The field of that key, or else of the nearest section that holds it. */
function slotFor(key, slots) {
  for (const steps = key.split("."); steps.length; steps.pop()) {
    const slot = slots.find((each) => each.dataset.problemsFor === steps.join("."));
    if (slot) return slot;
  }
}

/** An opened spec can hold a wrong key that no field shows, which must still be mendable. */
function removal({ key }, slot) {
  const hasField = slot.dataset.problemsFor === key || key?.startsWith("symbols");
  if (!key || hasField || get(key) === undefined) return null;
  return h("button.link", { onclick: () => set({ [key]: undefined }) }, `Remove ${key}`);
}
