// Lays a round's cards on the table, as large as they fit, and reports which symbol is chosen.

import { markAt, markStyle } from "../cards/marks.js";
import { fill, h, percent, setStyle, within } from "../widgets/dom.js";

const KEYS_FOR_ONE = ["1234567890qwertyuiopasdfghjklzxcvbnm"];
const KEYS_FOR_TWO = ["12345qwertasdfgzxcvb", "67890yuiophjklnm"];

/** @typedef {{ symbol: number, name: string, has_name: boolean }} Tapped */

export class Hand {
  element = h("div.hand", { id: "hand", tabindex: 0 });
  /** @type {Map<string, HTMLElement>} */
  #keys = new Map();

  /** @param {ScreenDeck} deck @param {(tapped: Tapped, place: number) => void} onTap */
  constructor(deck, onTap) {
    this.deck = deck;
    this.onTap = onTap;
    new ResizeObserver(() => this.#fit()).observe(this.element);
  }

  /**
   * `owners` has each card's player, in a game for two. Alone, the first card has the keys.
   * @param {ScreenCard[]} cards
   * @param {(number | undefined)[]} owners
   */
  lay(cards, owners) {
    if (this.element.contains(document.activeElement)) this.element.focus();
    this.#keys.clear();
    /** @param {number} place */
    const keysAt = (place) =>
      owners.length ? KEYS_FOR_TWO[owners[place] ?? -1] : KEYS_FOR_ONE[place];
    const figures = cards.map((card, place) => {
      const played = this.#card(card, place, keysAt(place));
      const pile = card.pile !== null && this.deck.words.piles[card.pile];
      return h("figure", { "data-player": owners[place] }, played, h("figcaption", h("b"), pile));
    });
    fill(this.element, figures);
    this.#fit();
  }

  /** @param {string} key */
  press(key) {
    this.#keys.get(key.toLowerCase())?.click();
    return this.#keys.has(key.toLowerCase());
  }

  /** On one card, or on all. @param {number} symbol @param {string} look @param {number} [place] */
  flag(symbol, look, place) {
    const where = place === undefined ? this.element : this.element.children[place];
    for (const mark of within(where, `[data-symbol="${symbol}"]`)) mark.classList.add(look);
  }

  /** @param {ScreenCard} card @param {number} place */
  #card(card, place, keys = "") {
    const { looks, blank, number } = this.deck;
    const marks = card.marks.map((mark) => ({ ...mark, ...looks[mark.look] }));
    /** @param {number[]} at */
    const spot = ([x, y]) => ({ style: { left: percent(x), top: percent(y) } });
    const buttons = marks.map((mark, index) => {
      // A pointer has been heard already, on its way down.
      const onclick = (/** @type {UIEvent} */ { detail }) => detail || this.onTap(mark, place);
      const about = { "aria-label": mark.name, "data-symbol": mark.symbol };
      const key = { "aria-keyshortcuts": keys[index], style: markStyle(mark), onclick };
      const picture = h("img", { src: mark.picture, alt: "", draggable: "false" });
      const button = h("button.mark", { ...about, ...key }, picture);
      if (keys[index]) this.#keys.set(keys[index], button);
      return button;
    });
    // Two fingers that are down at once make no click.
    const onpointerdown = (/** @type {PointerEvent} */ event) => {
      // The hole in a ring is far from any ink, but inside the ring's button.
      const under = marks.find((_, index) => buttons[index] === event.target);
      const mark = markAt(marks, event, played) ?? under;
      if (mark && event.button === 0) this.onTap(mark, place);
    };
    const played = h(
      "div.played",
      { onpointerdown },
      h("img", { src: blank, alt: "", draggable: "false" }),
      buttons,
      marks.map((mark, index) => keys[index] && h("kbd", spot(this.#keySpot(mark)), keys[index])),
      number && h("small", spot(number), `${card.index + 1}`),
    );
    return played;
  }

  /** Above a word, or off a picture's middle so that it hides no face. @param {ScreenMark} mark */
  #keySpot({ x, y, height, angle, look }) {
    const { proportions, looks } = this.deck;
    const reach = height * (looks[look].is_word ? 0.6 : 0.2);
    const turn = (angle * Math.PI) / 180;
    return [x + (reach * Math.sin(turn)) / proportions, y - reach * Math.cos(turn)];
  }

  /** In as many columns as give the largest cards. */
  #fit() {
    const { flip, proportions } = this.deck;
    const em = Number.parseFloat(getComputedStyle(this.element).fontSize);
    const hasCaptions = this.element.querySelector("[data-player]") || this.deck.words.piles.length;
    const widths = Array.from({ length: flip }, (_, index) => {
      const [columns, rows] = [index + 1, Math.ceil(flip / (index + 1))];
      const tallest = this.element.clientHeight / rows - (hasCaptions ? 2 : 0.7) * em;
      return Math.floor(Math.min(this.element.clientWidth / columns - em, tallest * proportions));
    });
    const width = Math.max(...widths);
    const columns = widths.lastIndexOf(width) + 1;
    setStyle(this.element, {
      "--width": `${width}px`,
      "--columns": columns,
      "--shape": proportions,
    });
  }
}
