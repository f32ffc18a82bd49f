// Shows a picture with a frame that is moved and zoomed by mouse, fingers or keyboard.

import { clamp, h, percent, setStyle } from "./dom.js";

const MOST_ZOOM = 50;
const STEP = 0.06; // of the frame
const WHEEL = 0.0015;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.1, "=": 1.1, "-": 1 / 1.1 };

/** @param {Sides} sides */
const middle = ([left, top, right, bottom]) => [(left + right) / 2, (top + bottom) / 2];
/** @param {Sides} sides */
const zoomOf = ([left, top, right, bottom]) => 1 / Math.max(right - left, bottom - top);
/** @param {number[]} one @param {number[]} other */
const apart = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/**
 * What a spec says to get this frame.
 * @param {Sides} sides
 */
export function frameOptions(sides) {
  const focus = middle(sides).map((share) => `${+(share * 100).toFixed(1)}%`);
  return { focus: focus.join(" "), zoom: `${+clamp(zoomOf(sides), 1, MOST_ZOOM).toFixed(2)}` };
}

/** @param {Sides} sides */
export function placing([left, top, right, bottom]) {
  const [width, height] = [percent(right - left), percent(bottom - top)];
  return { left: percent(left), top: percent(top), width, height };
}

export class Cropper {
  /** @type {Sides} */
  #sides = [0, 0, 1, 1];
  #shape = "";
  /** @type {Map<number, number[]>} */
  #fingers = new Map();
  #isSizing = false;
  #onMove;

  /** @param {string} src @param {(sides: Sides, shape: string) => void} onMove */
  constructor(src, onMove) {
    this.#onMove = onMove;
    this.image = h("img", { src, alt: "", draggable: "false" });
    const label = "The frame: the arrow keys move it, and plus and minus zoom";
    const attributes = { tabindex: 0, role: "application", "aria-label": label, hidden: true };
    this.window = h("div.crop-window", attributes, h("span.crop-grip"));
    this.stage = h("div.crop-frame", this.image, this.window);
    const oninput = () => this.#move([0, 0], Math.exp(+this.slider.value) / zoomOf(this.#sides));
    const range = { type: "range", min: 0, max: Math.log(MOST_ZOOM), step: 0.05, value: 0 };
    this.slider = h("input", { ...range, oninput });
    const zoom = h("label.crop-zoom", h("span.label", "Zoom"), this.slider);
    this.element = h("div.cropper", this.stage, zoom);
    this.#listen();
  }

  /** @param {Sides} sides @param {string} shape */
  show(sides, shape) {
    [this.#sides, this.#shape] = [sides, shape];
    this.window.hidden = false;
    this.window.dataset.shape = shape;
    setStyle(this.window, placing(sides));
    this.slider.value = `${Math.log(zoomOf(sides))}`;
    this.slider.ariaValueText = `${zoomOf(sides).toFixed(1)} times`;
  }

  /**
   * By a `shift` in shares of the picture, and `closer` times.
   * @param {number[]} shift
   */
  #move(shift, closer = 1) {
    const { naturalWidth: width, naturalHeight: height } = this.image;
    if (!width || this.window.hidden) return;
    const isSquare = ["circle", "square"].includes(this.#shape);
    const zoom = clamp(zoomOf(this.#sides) * closer, 1, MOST_ZOOM);
    const reach = [width, height].map(
      (n) => (isSquare ? Math.min(width, height) / n : 1) / zoom / 2,
    );
    const [x, y] = middle(this.#sides).map((at, i) => clamp(at + shift[i], reach[i], 1 - reach[i]));
    this.show([x - reach[0], y - reach[1], x + reach[0], y + reach[1]], this.#shape);
    this.#onMove(this.#sides, this.#shape);
  }

  /** @param {number[]} from @param {number[]} to */
  #drag(from, to) {
    const { width, height } = this.image.getBoundingClientRect();
    this.#move([(to[0] - from[0]) / width, (to[1] - from[1]) / height]);
  }

  #centre() {
    const { left, top, width, height } = this.window.getBoundingClientRect();
    return [left + width / 2, top + height / 2];
  }

  #listen() {
    const { stage, window } = this;
    stage.addEventListener("pointerdown", (event) => {
      const target = /** @type {HTMLElement} */ (event.target);
      if (event.button || target.closest("button")) return;
      stage.setPointerCapture(event.pointerId);
      const at = [event.clientX, event.clientY];
      this.#fingers.set(event.pointerId, at);
      this.#isSizing = target.matches(".crop-grip");
      // A finger may be the first of a pinch, so only a mouse makes the frame jump to it.
      if (target === this.image && event.pointerType === "mouse") this.#drag(this.#centre(), at);
    });
    stage.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
      const [from, to] = [this.#fingers.get(pointerId), [clientX, clientY]];
      if (!from || !apart(from, to)) return;
      this.#fingers.set(pointerId, to);
      const other = [...this.#fingers.values()].find((at) => at !== to);
      const pivot = other ?? (this.#isSizing && this.#centre());
      // The frame follows the fingers: it grows as they part.
      if (pivot) this.#move([0, 0], (apart(from, pivot) + 1) / (apart(to, pivot) + 1));
      else this.#drag(from, to);
    });
    for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
      stage.addEventListener(name, ({ pointerId }) => this.#fingers.delete(pointerId));
    }
    stage.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.#move([0, 0], Math.exp(-event.deltaY * WHEEL));
    });
    window.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || !(event.key in ARROWS || event.key in ZOOMS)) return;
      event.preventDefault();
      const [[left, top, right, bottom], [x, y]] = [this.#sides, ARROWS[event.key] ?? [0, 0]];
      this.#move([x * STEP * (right - left), y * STEP * (bottom - top)], ZOOMS[event.key]);
    });
  }
}
