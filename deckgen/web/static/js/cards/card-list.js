// Keeps the cards on the table. Each stays as it was drawn until a change reaches it.

import { byId, counted, fill, h } from "../widgets/dom.js";
import { arrangeCard, cardState } from "./arranging.js";
import { isChoosing, toggleLost } from "./reprint.js";

/** @type {Map<number, { state: string, figure: HTMLElement }>} */
const drawn = new Map();
/** @type {HTMLElement[]} */
let backs = [];

/** @param {number} index */
export const isDrawn = (index) => drawn.get(index)?.state === cardState(index);

/** @param {number} index */
export const cardButton = (index) => drawn.get(index)?.figure.querySelector("button");

export const forgetCards = () => drawn.clear();

export function dimChangedCards() {
  for (const [index, { figure }] of drawn) figure.classList.toggle("stale", !isDrawn(index));
}

/** Says what a click on each card does, and which are `lost`. @param {number[]} lost */
export function markCards(lost) {
  const choosing = isChoosing();
  for (const index of drawn.keys()) {
    const title = choosing ? "Reprint this card" : "Rearrange this card";
    const ariaPressed = choosing ? `${lost.includes(index + 1)}` : null;
    Object.assign(cardButton(index) ?? {}, { title, ariaPressed });
  }
}

/** @param {CardPreviews} previews */
export function keepCards({ cards, backs: pictures, pile_names, proportions }) {
  for (const card of cards) {
    const figure = drawn.get(card.index)?.figure ?? h("figure", h("button.card"));
    const button = /** @type {HTMLElement} */ (figure.firstChild);
    const pins = card.marks.filter((mark) => mark.pinned).length;
    const pileName = card.pile !== null && pile_names[card.pile];
    const about = [card.changed && "Changed", pileName, pins && counted(pins, "pin")];
    const number = h("span.card-number", { "aria-hidden": "true" }, `${card.index + 1}`);
    const alt = `Card ${card.index + 1}: ${card.marks.map((mark) => mark.name).join(", ")}`;
    fill(button, h("img", { src: card.picture, alt }), number);
    button.onclick = () =>
      isChoosing() ? toggleLost(card.index + 1) : arrangeCard(card, proportions);
    figure.querySelector("figcaption")?.remove();
    if (about.some(Boolean)) figure.append(h("figcaption", about.filter(Boolean).join(" · ")));
    figure.classList.remove("stale");
    figure.classList.toggle("changed", card.changed);
    drawn.set(card.index, { state: cardState(card.index), figure });
  }
  backs = pictures.map((src, pile) => {
    const caption = pictures.length > 1 && `${pile_names[pile]}, the back`;
    const picture = h("img", { src, alt: caption || "The back of every card" });
    return h("figure.back", picture, caption && h("figcaption", caption));
  });
}

/**
 * Those of the first `count` that have been drawn, with the backs among them.
 * @param {number} count
 */
export function figures(count) {
  const fronts = Array.from({ length: count }, (_, index) => drawn.get(index)?.figure);
  const all = fronts.filter((figure) => !!figure).toSpliced(Math.max(2, backs.length), 0, ...backs);
  return byId("more-cards").hidden ? all : all.slice(0, count); // keeps the last row full
}
