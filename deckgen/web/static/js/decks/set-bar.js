// Shows the bar of a boxed set: its name, and its decks to choose, add, rename and remove.

import { asSet, deckName, decksOf, read } from "../state/boxed-set.js";
import { menus } from "../state/menus.js";
import { outlineOf } from "../state/outline.js";
import { chooseDeck, onChange, openDeck, set, setWhole, snapshot } from "../state/project.js";
import { put } from "../state/values.js";
import { askText, tell } from "../widgets/dialogs.js";
import { byId, fileStem, fill, h, titleOf, toTop, within } from "../widgets/dom.js";

const bar = byId("set-bar");
const MOST_DECKS = menus.schema.properties.decks.anyOf?.find((kind) => kind.maxItems)?.maxItems;

const focusOpenDeck = () => (within(bar, '[aria-pressed="true"]')[0] ?? byId("make-set")).focus();

export function setUpSetBar() {
  byId("make-set").addEventListener("click", () => {
    const run = addDeck(asSet(snapshot().spec));
    tell("This is now a boxed set, and its second deck is open.", { label: "Undo", run });
  });
  onChange(show);
}

function show() {
  const whole = snapshot();
  const decks = decksOf(whole.spec);
  const focused = within(bar, "button").findIndex((button) => button.matches(":focus"));
  bar.hidden = !decks.length;
  byId("make-set").hidden = !bar.hidden;
  const choices = decks.map((_, index) => {
    const choice = { "aria-pressed": `${index === openDeck()}`, onclick: () => chooseDeck(index) };
    return h("button.deck-choice", choice, deckName(whole.spec, index));
  });
  const add = { onclick: () => addDeck(whole.spec), disabled: decks.length === MOST_DECKS };
  fill(
    bar,
    h("button.quiet.set-name", { onclick: renameSet, title: "Rename the set" }, titleOf(whole)),
    choices,
    h("button.quiet", add, "+ Add a deck"),
    h(
      "div.deck-tools",
      {},
      h("button.link", { onclick: renameDeck }, "Rename this deck"),
      h("button.link", { onclick: removeDeck }, "Remove this deck"),
    ),
  );
  within(bar, "button")[focused]?.focus();
}

/** It starts with a ready-made set that no other deck has. @param {Values} spec */
function addDeck(spec) {
  const decks = decksOf(spec);
  const used = JSON.stringify(decks.map((_, index) => read(spec, index, "symbols")));
  const { name } = menus.sets.find((each) => !used.includes(`"${each.name}"`)) ?? menus.sets[0];
  const added = { symbols: [{ set: name }] };
  const takeBack = setWhole({ spec: { ...spec, decks: [...decks, added] }, deck: decks.length });
  toTop();
  focusOpenDeck();
  return takeBack;
}

/** The last deck that is left is a set no longer. */
async function removeDeck() {
  const whole = snapshot();
  const [{ spec }, index] = [whole, openDeck() ?? 0];
  const left = { ...spec, decks: decksOf(spec).toSpliced(index, 1) };
  if (!left.decks.length) put(left, ["decks"], undefined);
  const last =
    decksOf(left).length === 1 && (await outlineOf({ ...whole, spec: left, deck: 0 })).values;
  const run = setWhole({
    spec: last ? { ...last, ...(spec.title && { title: spec.title }) } : left,
  });
  tell(`Removed ${deckName(spec, index)}.`, { label: "Undo", run });
  focusOpenDeck();
}

async function renameDeck() {
  const name = deckName(snapshot().spec, openDeck() ?? 0);
  const title = await askText("Rename this deck", name);
  if (title) set({ title });
}

async function renameSet() {
  const title = await askText("Rename the set", titleOf(snapshot()));
  if (title) setWhole({ name: fileStem(title), spec: { ...snapshot().spec, title } });
}
