// Puts problems beside the field that their key names, and notes and warnings above the preview.

import { begin, chooseDeck, get, set } from "../state/project.js";
import { problemNote } from "./dialogs.js";
import { button, byId, fill, h, prose, sentence, within } from "./dom.js";

/** Whether it is about a deck of the set that is not the open one. @param {Said} said */
const isElsewhere = ({ deck }) => (deck ?? begin().deck) !== begin().deck;

/** @param {HTMLElement} panel @param {Problem[]} problems */
export function showProblems(panel, problems) {
  const slots = within(panel, "[data-problems-for]");
  const [others] = within(panel, "[data-other-problems]");
  for (const slot of [...slots, others]) fill(slot);
  for (const problem of problems) {
    const slot = (isElsewhere(problem) ? null : slotFor(problem.key, slots)) ?? others;
    const note = problemNote(problem, offerButtons(problem), wayOut(problem, slot));
    slot.append(linked(note, problem));
    unfold(slot);
  }
  for (const slot of slots) {
    const control = slot.id && panel.querySelector(`[aria-describedby~="${slot.id}"]`);
    if (control) control.ariaInvalid = `${slot.hasChildNodes()}`;
  }
  // Once the preview has settled: in a narrow window it is above, and Download floats below.
  const note = document.activeElement?.closest(".field")?.querySelector(".problem");
  if (note) requestAnimationFrame(() => note.scrollIntoView({ block: "nearest" }));
}

/**
 * Makes each option that is named in `element` lead to its field.
 * @template {HTMLElement} Shown
 * @param {Shown} element
 * @param {Said} said
 */
export function linked(element, { deck } = {}) {
  for (const code of within(element, "[data-option]")) {
    const key = code.dataset.option;
    if (fieldOf(key))
      code.replaceWith(button(code.textContent, () => goTo({ key, deck }), "named"));
  }
  return element;
}

/**
 * On the open tab if it is there, and else on any.
 * @param {string} [key]
 */
function fieldOf(key) {
  const scopes = ['[role="tabpanel"]:not([hidden])', '[role="tabpanel"]'];
  const slots = scopes.flatMap((scope) => within(document.body, `${scope} .field > .problems`));
  return slotFor(key, slots)?.parentElement;
}

/** Opens its deck, and goes to its field if it has one. @param {Said} said */
function goTo({ key, deck }) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  chooseDeck(deck ?? begin().deck);
  const field = fieldOf(key);
  if (!field) return byId("tab-cards").click();
  byId(`tab-${field.closest('[role="tabpanel"]')?.id}`).click();
  field.dispatchEvent(new Event("reveal", { bubbles: true }));
  field.classList.remove("idle");
  unfold(field);
  field.scrollIntoView({ block: "center" });
  within(field, "input, select")[0].focus();
}

/** @param {Element} element */
function unfold(element) {
  const fold = element.parentElement?.closest("details");
  if (!fold) return;
  fold.open = true;
  fold.classList.remove("idle");
  unfold(fold);
}

/**
 * A button for each change that a problem or a message offers.
 * @param {Problem | Message} offering
 */
export function offerButtons({ offers = [], deck }, onChosen = () => {}, look = "offer") {
  const began = begin().now(deck ?? undefined);
  return offers.map(({ changes, about }) => {
    const accept = () => {
      const edit = began.now();
      // The edit knows the deck. A worksheet keeps its place, as the first deck shows the set's too.
      /** @param {string} key */
      const inDeck = (key) => key.replace(/^decks\.\d+\.(?!worksheets)/, "");
      const made = Object.fromEntries(
        Object.entries(changes).map(([key, value]) => [inDeck(key), value ?? undefined]),
      );
      // Piles suit any deck, so they outlast the offer of another.
      edit.set({ ...made, ...(made.design && { "design.piles": edit.get("design.piles") }) });
      onChosen();
    };
    return button(about, accept, look);
  });
}

/**
 * Stands where the preview would, with its `own` way out or else a lead to the field at fault.
 * @param {HTMLElement} panel
 * @param {Problem} problem
 * @param {Content} [own]
 */
export function obstacle(panel, problem, own) {
  const { what, cure, parts = { what, cure } } = problem;
  const lead = () => {
    if (isElsewhere(problem) || fieldOf(problem.key)) goTo(problem);
    else panel.querySelector(".problems .problem")?.scrollIntoView({ block: "center" });
  };
  const hasPlace = Boolean(problem.key || problem.place) || isElsewhere(problem);
  const element = h(
    "div.empty",
    h("p", sentence(parts.what), "."),
    cure && h("p", prose(parts.cure)),
    offerButtons(problem, undefined, "on-table"),
    own || (hasPlace && button("Show me where", lead, "on-table")),
  );
  return linked(element, problem);
}

/** @param {HTMLElement} list @param {Message[]} messages @param {() => void} [onChosen] */
export function showRemarks(list, messages, onChosen) {
  const items = messages.map((message) => {
    const words = sentence(message.parts?.text ?? message.text);
    return linked(h(`li.${message.kind}`, words, offerButtons(message, onChosen)), message);
  });
  fill(list, items);
}

/**
 * The field of that key, or else of the nearest section that holds it.
 * @param {string | undefined} key
 * @param {HTMLElement[]} slots
 */
function slotFor(key, slots) {
  const ofItsDeck = (key ?? "").replace(/^decks\.\d+\./, "");
  for (const steps = ofItsDeck.split("."); steps.length; steps.pop()) {
    const slot = slots.find((each) => each.dataset.problemsFor === steps.join("."));
    if (slot) return slot;
  }
}

/**
 * For a problem that is not beside its field: that is on another tab, or an opened spec has a wrong
 * key that no field shows.
 * @param {Problem} problem
 * @param {HTMLElement} slot
 */
function wayOut(problem, slot) {
  const { key } = problem;
  const lead = button("Show me where", () => goTo(problem), "link");
  if (isElsewhere(problem)) return lead;
  if (!key || slot.matches(".field > *") || key.split(".").includes("symbols")) return null;
  if (fieldOf(key)) return lead;
  if (slot.dataset.problemsFor === key || get(key) === undefined) return null;
  if (problem.offers?.some(({ changes }) => key in changes)) return null;
  return button("Remove it", () => set({ [key]: undefined }), "link");
}
