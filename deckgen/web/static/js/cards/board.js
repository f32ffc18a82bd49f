// Shows a card whose symbols can be dragged, sized and turned, by pointer or by key.

import { clamp, fill, h, setStyle } from "../widgets/dom.js";
import { markAt, markStyle } from "./marks.js";

const SLACK_PIXELS = 4; // a click that moves less is no drag
const SMALLEST_MM = 5;
/** @type {Record<string, Nudge>} */
const NUDGES = {
  ArrowLeft: { right: -1 },
  ArrowRight: { right: 1 },
  ArrowUp: { down: -1 },
  ArrowDown: { down: 1 },
  "-": { scale: 1 / 1.1 },
  "+": { scale: 1.1 },
  "=": { scale: 1.1 },
  l: { turn: -15 },
  r: { turn: 15 },
};

export class Board {
  element = h("div.board");
  /** @type {Piece[]} */
  pieces = [];
  /** @type {Piece | undefined} */
  chosen;
  /** The names of the pins that the user has moved, made or taken out. @type {Set<string>} */
  touched = new Set();
  #mm = { width: 1, height: 1 };
  #ground = h("img", { alt: "" });
  #tell;

  /**
   * Shows the card as it is in the list until its symbols arrive.
   * @param {string} picture
   * @param {number} proportions
   * @param {BoardEvents} events
   */
  constructor(picture, proportions, events) {
    this.#tell = events;
    this.#ground.src = picture;
    fill(this.element, this.#ground);
    setStyle(this.element, { "--proportions": proportions });
    this.element.addEventListener("pointerdown", (event) => this.#grab(event));
    // Or the focus would go to whichever box lies on top.
    this.element.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** @param {Arranged} card */
  show({ width, height, empty, marks }) {
    this.#mm = { width, height };
    this.#ground.src = empty;
    for (const mark of marks) {
      const piece = this.pieces.find(({ symbol }) => symbol === mark.symbol) ?? this.#add(mark);
      // The shorter way round.
      const angle = mark.angle + 360 * Math.round((piece.angle - mark.angle) / 360);
      this.#put(piece, { ...mark, angle });
    }
  }

  /** Those that were touched, in the order in which they were last moved, as a spec has them. */
  get pins() {
    const { width, height } = this.#mm;
    /** @param {number} value */
    const text = (value) => `${Number(value.toFixed(2))}`;
    return this.pieces
      .filter((piece) => piece.pinned && this.touched.has(piece.pin_name))
      .map(({ pin_name, x, y, size, angle }) => ({
        symbol: pin_name,
        x: text((x - 0.5) * width),
        y: text((y - 0.5) * height),
        size: text(size),
        angle: text(angle % 360),
      }));
  }

  /** Does to the chosen symbol what that key does. @param {string} key */
  press(key) {
    this.#nudge(NUDGES[key]);
    this.#tell.nudged();
  }

  /**
   * Moves the chosen symbol, which pins it. `right` and `down` are in mm.
   * @param {Nudge} nudge
   * @param {Mark} [from]
   */
  #nudge({ right = 0, down = 0, scale = 1, turn = 0 }, from = this.chosen) {
    const piece = this.chosen;
    if (!piece || !from) return;
    const { width, height } = this.#mm;
    const size = clamp(from.size * scale, SMALLEST_MM, Math.max(width, height));
    this.touched.add(piece.pin_name);
    this.pieces = [...this.pieces.filter((other) => other !== piece), piece];
    this.#put(piece, {
      x: clamp(from.x + right / width, 0, 1),
      y: clamp(from.y + down / height, 0, 1),
      width: (from.width * size) / from.size,
      height: (from.height * size) / from.size,
      size,
      angle: from.angle + turn,
      pinned: true,
    });
  }

  /** @param {Piece[]} pieces @param {boolean} pinned */
  pin(pieces, pinned) {
    for (const piece of pieces) {
      this.touched.add(piece.pin_name);
      this.#put(piece, { pinned });
    }
  }

  /** @param {Arranged["marks"][number]} mark */
  #add(mark) {
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => {
      if (!NUDGES[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      this.press(event.key);
    };
    /** @param {MouseEvent} event */
    const onclick = ({ detail }) => detail || this.#tell.toggled();
    const onfocus = () => this.#choose(piece);
    const button = h(
      "button.mark",
      { "aria-label": mark.name, onkeydown, onclick, onfocus },
      h("img", { src: mark.picture, alt: "" }),
      h("span.grip", { title: "Drag to size and turn" }),
    );
    const piece = { ...mark, button };
    this.pieces.push(piece);
    this.element.append(button);
    return piece;
  }

  /** @param {Piece} piece @param {Partial<Mark>} changes */
  #put(piece, changes) {
    Object.assign(piece, changes);
    setStyle(piece.button, markStyle(piece));
    piece.button.setAttribute("aria-pressed", `${piece.pinned}`);
  }

  /** @param {Piece | undefined} piece */
  #choose(piece) {
    this.chosen = piece;
    for (const { button } of this.pieces)
      button.classList.toggle("chosen", button === piece?.button);
    this.#tell.chose();
  }

  /** @param {PointerEvent} start */
  #grab(start) {
    if (!start.isPrimary || start.button) return;
    const byGrip = /** @type {Element} */ (start.target).matches(".grip");
    const piece = byGrip ? this.chosen : markAt(this.pieces, start, this.element);
    this.#choose(piece);
    if (!piece) return;
    piece.button.focus({ preventScroll: true });
    const from = { ...piece };
    const box = this.element.getBoundingClientRect();
    const [middleX, middleY] = [box.left + from.x * box.width, box.top + from.y * box.height];
    /** @param {PointerEvent} event */
    const reach = ({ clientX, clientY }) => Math.hypot(clientX - middleX, clientY - middleY);
    /** @param {PointerEvent} event */
    const bearing = ({ clientX, clientY }) => Math.atan2(clientY - middleY, clientX - middleX);
    const held = piece.button.classList;
    const release = new AbortController();
    /** @param {PointerEvent} event */
    const move = (event) => {
      const [dx, dy] = [event.clientX - start.clientX, event.clientY - start.clientY];
      if (!event.isPrimary || (!held.contains("held") && Math.hypot(dx, dy) < SLACK_PIXELS)) return;
      held.add("held");
      this.#tell.dragging();
      const mm = this.#mm.width / box.width;
      const turn = ((bearing(event) - bearing(start)) * 180) / Math.PI;
      const scale = reach(event) / reach(start);
      this.#nudge(byGrip ? { scale, turn } : { right: dx * mm, down: dy * mm }, from);
    };
    const drop = () => {
      release.abort();
      if (held.contains("held")) this.#tell.dropped();
      held.remove("held");
    };
    const { signal } = release;
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", drop, { signal });
    addEventListener("pointercancel", drop, { signal });
  }
}
