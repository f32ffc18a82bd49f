// Lets the user choose lost cards by clicking them, and shows on every tab that a reprint is chosen.

import { deckName } from "../state/boxed-set.js";
import { withOutline } from "../state/outline.js";
import {
  asList,
  begin,
  everyDeck,
  onChange,
  openDeck,
  openProject,
  show,
} from "../state/project.js";
import { byId, fill } from "../widgets/dom.js";

/** The deck whose lost cards are being chosen, even while there are none yet. */
let choosingIn = "";

/** An edit for each deck of the project that has cards to reprint. */
const reprinted = () => everyDeck().filter((edit) => edit.get("print.only") !== undefined);

export const isReprint = () => reprinted().length > 0;
/** Whether a click on a card chooses it for a reprint. */
export const isChoosing = () => choosingIn === openProject().id || isReprint();

/** @param {() => void} showAllCards */
export function setUpReprint(showAllCards) {
  byId("reprint").addEventListener("click", () => {
    choosingIn = openProject().id;
    showAllCards();
    show();
    byId("card-list").focus();
  });
  byId("stop-reprint").addEventListener("click", stop);
  onChange(showBar);
}

/** @param {number} number */
export function toggleLost(number) {
  choosingIn = openProject().id;
  withOutline(begin(), ({ edit, lost }) => {
    const others = lost.filter((each) => each !== number);
    const only = (lost.includes(number) ? others : [...lost, number]).sort((a, b) => a - b);
    edit.set(only.length ? { "print.only": only.map(String) } : NO_REPRINT);
  });
}

const NO_REPRINT = { "print.only": undefined, "print.only_copy": undefined };

function stop() {
  choosingIn = "";
  begin().setEveryDeck(() => NO_REPRINT);
  show();
  byId("download").focus();
}

function showBar() {
  const chosen = reprinted().map((edit) => {
    const where = openDeck() === null ? "" : ` of ${deckName(edit.base.spec, edit.deck)}`;
    return asList(edit.get("print.only")).join(", ") + where;
  });
  const text = chosen.length
    ? `Your download is a reprint of just these cards: ${chosen.join("; ")}.`
    : "Click the cards that are lost.";
  byId("reprint-bar").hidden = !isChoosing();
  fill(byId("reprint-text"), text);
}
