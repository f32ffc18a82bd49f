// Finds where each symbol lies on a drawn card, and which one a pointer is on.

import { percent } from "../widgets/dom.js";

/** @typedef {Pick<Mark, "x" | "y" | "width" | "height" | "angle" | "ink">} Placed */

const NEAR = 0.06; // of the card's width

/** @param {Placed} mark */
export const markStyle = ({ x, y, width, height, angle }) => ({
  left: percent(x),
  top: percent(y),
  width: percent(width),
  height: percent(height),
  rotate: `${angle}deg`,
});

/**
 * The one whose ink is nearest, if any is near. Boxes would not do, as symbols nest.
 * @template {Placed} Shown
 * @param {Shown[]} marks
 * @param {MouseEvent} event
 * @param {Element} card
 */
export function markAt(marks, { clientX, clientY }, card) {
  const box = card.getBoundingClientRect();
  const distances = marks.map((mark) => inkDistance(mark, clientX, clientY, box));
  const least = Math.min(...distances);
  return least < NEAR * box.width ? marks[distances.indexOf(least)] : undefined;
}

/** @param {Placed} mark @param {number} left @param {number} top @param {DOMRect} card */
function inkDistance({ x, y, width, height, angle, ink }, left, top, card) {
  const right = left - card.left - x * card.width;
  const down = top - card.top - y * card.height;
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((angle * Math.PI) / 180));
  /** @param {number} cell */
  const share = (cell) => (cell + 0.5) / ink.length - 0.5;
  let least = Infinity;
  for (const [row, cells] of ink.entries()) {
    const dy = down * cos - right * sin - share(row) * height * card.height;
    for (const { index } of cells.matchAll(/1/g)) {
      const dx = right * cos + down * sin - share(index) * width * card.width;
      least = Math.min(least, Math.hypot(dx, dy));
    }
  }
  return least;
}
