// Shows the bar of a boxed set: its name, and its decks to choose, add, rename and remove.

import { menus } from "../state/api.js";
import { asSet, deckName, decksOf, lifted, read } from "../state/boxed-set.js";
import { begin, chooseDeck, onChange, openDeck, snapshot } from "../state/project.js";
import { askText } from "../widgets/dialogs.js";
import { button, byId, fileStem, fill, h, titleOf, toTop, within } from "../widgets/dom.js";

const bar = byId("set-bar");
const MOST_DECKS = menus.schema.properties.decks.anyOf?.find((kind) => kind.maxItems)?.maxItems;

const focusOpenDeck = () => (within(bar, '[aria-pressed="true"]')[0] ?? byId("make-set")).focus();

export function setUpSetBar() {
  byId("make-set").addEventListener("click", () =>
    addDeck(asSet(snapshot().spec), "This is now a boxed set, and its second deck is open."),
  );
  onChange(show);
}

function show() {
  const whole = snapshot();
  const decks = decksOf(whole.spec);
  const focused = within(bar, "button").findIndex((each) => each.matches(":focus"));
  bar.hidden = !decks.length;
  byId("make-set").hidden = !bar.hidden;
  const choices = decks.map((_, index) => {
    const choice = { "aria-pressed": `${index === openDeck()}`, onclick: () => chooseDeck(index) };
    const name = deckName(whole.spec, index);
    // Problems and files know a deck by its number, so one that is renamed still shows that.
    const number = name !== `Deck ${index + 1}` && `${index + 1}`;
    return h("button.deck-choice", { ...choice, "data-number": number }, name);
  });
  const name = button(titleOf(whole), renameSet, "quiet set-name", { title: "Rename the set" });
  const add = button("+ Add a deck", () => addDeck(whole.spec), "quiet");
  add.disabled = decks.length === MOST_DECKS;
  const rename = button("Rename this deck", renameDeck, "link");
  const remove = button("Remove this deck", removeDeck, "link");
  fill(bar, name, choices, add, h("div.deck-tools", rename, remove));
  within(bar, "button")[focused]?.focus();
}

/** It starts with a ready-made set that no other deck has. @param {Values} spec */
function addDeck(spec, news = "Added a deck.") {
  const decks = decksOf(spec);
  const used = JSON.stringify(decks.map((_, index) => read(spec, index, "symbols")));
  const { name } = menus.sets.find((each) => !used.includes(`"${each.name}"`)) ?? menus.sets[0];
  const added = { symbols: [{ set: name }] };
  const ids = [...begin().base.ids, crypto.randomUUID()];
  begin().setWhole({ spec: { ...spec, decks: [...decks, added] }, ids }, { news });
  chooseDeck(decks.length);
  toTop();
  focusOpenDeck();
}

/** The last deck that is left is a set no longer. */
function removeDeck() {
  const { spec, deck } = snapshot();
  const left = { ...spec, decks: decksOf(spec).toSpliced(deck, 1) };
  const ids = left.decks.length ? begin().base.ids.toSpliced(deck, 1) : begin().base.ids;
  const news = `Removed ${deckName(spec, deck)}.`;
  begin().setWhole({ spec: ids.length > 1 ? left : lifted(left), ids }, { news });
  focusOpenDeck();
}

async function renameDeck() {
  const edit = begin();
  const title = await askText("Rename this deck", deckName(edit.base.spec, edit.deck));
  if (title) edit.set({ title });
}

async function renameSet() {
  const edit = begin();
  const title = await askText("Rename the set", titleOf(edit.base));
  if (title) edit.setWhole({ name: fileStem(title), spec: { ...edit.base.spec, title } });
}
