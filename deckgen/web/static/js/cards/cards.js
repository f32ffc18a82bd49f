// Fills the Cards tab with what the symbols allow, and the first cards as they will print.

import { menus } from "../state/api.js";
import { currentOutline } from "../state/outline.js";
import { get, here, snapshot } from "../state/project.js";
import { chooseSet, isOwn } from "../symbols/symbols.js";
import { linkNames, markTiles, showTiles } from "../symbols/tiles.js";
import { button, byId, counted, fill, h } from "../widgets/dom.js";
import { previews, showBusy } from "../widgets/previews.js";
import { obstacle, showProblems, showRemarks } from "../widgets/problems.js";
import { cardButton, figures, forgetCards, isDrawn, keepCards, markCards } from "./card-list.js";
import { ruleText, showGame } from "./games.js";
import { isChoosing, setUpReprint } from "./reprint.js";
import { shuffleCards } from "./shuffling.js";

const AT_FIRST = 6;
const MORE_AT_ONCE = 60;
const list = byId("card-list");
const hint = byId("card-hint");
let wanted = AT_FIRST;
let deckSize = "";
/** @type {Message[]} */
let warnings = [];

export function setUpCards() {
  setUpReprint(() => (wanted = Math.max(wanted, AT_FIRST + MORE_AT_ONCE)));
  byId("shuffle").addEventListener("click", shuffleCards);
  byId("more-cards").addEventListener("click", () => {
    const last = /** @type {HTMLElement | null} */ (list.lastElementChild?.querySelector("button"));
    (last ?? cardButton(0))?.focus({ preventScroll: true });
    wanted += MORE_AT_ONCE;
    showCards();
  });
}

export async function showCards() {
  showStage({});
  const outline = await previews.waitFor(currentOutline());
  if (!outline) return;
  const { design } = outline;
  if (design && deckSize !== here(`${design.cards}`)) {
    [deckSize, wanted] = [here(`${design.cards}`), AT_FIRST];
    forgetCards();
  }
  if (!design || !isDrawn(0)) warnings = outline.messages.filter(({ kind }) => kind === "warning");
  keepingFocus(() => {
    if (design) list.querySelector(".empty")?.remove();
    showTiles(outline);
    showGame(outline);
    showSummary(outline);
    report(outline, outline.problems);
  });
  if (!design) return fail(outline.problems, outline.tiles);
  const shown = Array.from({ length: Math.min(wanted, design.cards) }, (_, index) => index);
  markCards(outline.lost);
  for (const batch of [shown.slice(0, AT_FIRST), shown]) {
    const cards = batch.filter((index) => !isDrawn(index));
    if (!cards.length) continue;
    /** @type {Finished<CardPreviews> | null} */
    const drawn = await previews.run(here("previews/cards"), { ...snapshot(), cards }, showStage);
    if (!drawn) return;
    warnings = drawn.messages.filter((said) => said.kind === "warning" || isAboutPhotos(said));
    keepingFocus(() => report(outline, drawn.problems));
    if (!drawn.result) return fail(drawn.problems);
    keepCards(drawn.result);
    markCards(outline.lost);
    show(figures(wanted));
  }
  show(figures(wanted));
  showStage(null);
}

/** How photos were framed is known only once they are drawn. @param {Message} message */
const isAboutPhotos = ({ parts }) => [parts?.text].flat().some((part) => Object(part).picture);

/**
 * Where a change takes away what had the focus, such as an offer, its result gets it.
 * @param {() => void} change
 */
function keepingFocus(change) {
  const had = /** @type {HTMLElement} */ (document.activeElement);
  change();
  if (had === document.body || document.activeElement !== document.body) return;
  (had.isConnected ? had : byId("summary")).focus({ preventScroll: true });
}

/** @param {Partial<Progress> | null} progress */
function showStage(progress) {
  showBusy(list, progress);
  const { stage, done, total = 0 } = progress ?? {};
  const count = total > 1 ? ` ${done} of ${total}` : "";
  fill(byId("cards-stage"), stage && `${stage}…${count}`);
}

/**
 * The notes stay those of the outline, so that the cards do not jump as they arrive.
 * @param {Outline} outline
 * @param {Problem[]} problems
 */
function report({ tiles, messages }, problems) {
  const notes = messages.filter(({ kind }) => kind === "note");
  showRemarks(byId("remarks"), [...notes, ...warnings]);
  showProblems(byId("cards"), problems);
  linkNames(byId("remarks"), tiles ?? []);
  markTiles(problems);
}

/** @param {HTMLElement[]} content */
function show(content) {
  const isAsItWas = [...list.children].every((child, place) => child === content[place]);
  if (isAsItWas) list.append(...content.slice(list.children.length));
  else keepingFocus(() => fill(list, content));
  fill(hint, isChoosing() ? "Click a card to reprint it." : "Click a card to rearrange it.");
  hint.hidden = !list.querySelector(".card");
}

/** @param {Outline} outline */
function showSummary({ design }) {
  const size = design && `${counted(design.cards, "card")}, ${design.per_card} symbols on each`;
  fill(byId("summary"), size || "No cards yet");
  fill(byId("rule"), design && ruleText(design));
  const left = (design?.cards ?? 0) - wanted;
  byId("shuffle").hidden = byId("reprint").hidden = !design || isChoosing();
  byId("shuffle").hidden ||= !!get("printed"); // printed cards keep their layout
  byId("more-cards").hidden = left <= 0;
  fill(byId("more-cards"), left > MORE_AT_ONCE ? "Show more cards" : "Show all cards");
}

/** Says why there are no cards. @param {Problem[]} problems @param {Tile[] | null} [tiles] */
function fail([problem], tiles) {
  const isShort = problem?.key === "symbols" && tiles?.every((tile) => isOwn(tile) && !tile.broken);
  const fillUp = () => chooseSet(menus.sets[0]);
  const offer = isShort && button("Fill up with ready-made pictures", fillUp, "on-table");
  const empty = h("p.empty", "Add photos or words, or pick a set, and the cards appear here.");
  forgetCards();
  show([problem ? obstacle(byId("cards"), problem, offer) : empty]);
  showStage(null);
}
