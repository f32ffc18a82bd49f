// Keeps what a playtest shows: how long each symbol took to find, and which were mixed up.

import { button, fill, h } from "../widgets/dom.js";

const ROWS_SHOWN = 6;

/** @typedef {{ symbols: number[], figures: (string | number)[] }} FindingRow */

export class Findings {
  /** @type {Map<number, { seconds: number, found: number, missed: number }>} */
  #searches = new Map();
  /** @type {Map<string, number>} */
  #mistakes = new Map();

  /** @param {ScreenDeck} deck */
  constructor(deck) {
    this.deck = deck;
  }

  /** @param {number} symbol @param {number} seconds @param {boolean} isFound */
  searched(symbol, seconds, isFound) {
    const search = this.#searches.get(symbol) ?? { seconds: 0, found: 0, missed: 0 };
    search.seconds += seconds;
    search[isFound ? "found" : "missed"] += 1;
    this.#searches.set(symbol, search);
  }

  /** @param {number} one @param {number} other */
  mistook(one, other) {
    const pair = String([one, other].sort((a, b) => a - b));
    if (one !== other) this.#mistakes.set(pair, (this.#mistakes.get(pair) ?? 0) + 1);
  }

  /** @param {number} symbol */
  turnsOf(symbol) {
    const { found = 0, missed = 0 } = this.#searches.get(symbol) ?? {};
    return found + missed;
  }

  /** Each with its worst row first. A symbol that was never found is worse than a slow one. */
  #tables() {
    const { words } = this.deck;
    const searches = [...this.#searches]
      .map(([symbol, each]) => ({ symbol, ...each, mean: each.seconds / this.turnsOf(symbol) }))
      .sort((one, other) => Math.sign(one.found) - Math.sign(other.found) || other.mean - one.mean)
      .map(({ symbol, mean, found, missed }) => ({
        symbols: [symbol],
        figures: [mean.toFixed(1), found, missed],
      }));
    const mistakes = [...this.#mistakes]
      .sort((one, other) => other[1] - one[1])
      .map(([pair, times]) => ({ symbols: pair.split(",").map(Number), figures: [times] }));
    return [
      { heading: words.slowest, columns: words.columns, rows: searches },
      { heading: words.mistaken, columns: [words.times], rows: mistakes },
    ].filter(({ rows }) => rows.length);
  }

  /** Every row. Each starts with its rank, so that no spreadsheet takes a name for a formula. */
  #text() {
    const lines = this.#tables().flatMap(({ heading, columns, rows }) => [
      "",
      `${heading} (${columns.join(" | ")})`,
      ...rows.map(({ symbols, figures }, place) => {
        const names = symbols.map((symbol) => this.deck.symbols[symbol].name);
        return `${place + 1}. ${names.join(" / ")}: ${figures.join(" | ")}`;
      }),
    ]);
    return [`“${this.deck.title}”`, ...lines].join("\n");
  }

  /** The worst rows, and a button that copies them all. */
  report() {
    const { words } = this.deck;
    const tables = this.#tables().map(({ heading, columns, rows }) => {
      const heads = [heading, ...columns].map((text) => h("th", { scope: "col" }, text));
      const worst = rows.slice(0, ROWS_SHOWN).map((row) => this.#row(row));
      return h("table", h("tr", heads), worst);
    });
    const text = h("textarea", { readonly: true, hidden: true, "aria-label": words.copy });
    const status = h("p", { role: "status" });
    // Where the browser keeps the clipboard to itself, the text is left selected, to copy by hand.
    const onclick = async () => {
      Object.assign(text, { value: this.#text(), hidden: false }).select();
      await navigator.clipboard
        ?.writeText(text.value)
        .then(() => fill(status, words.copied), String);
    };
    const copy = button(words.copy, onclick);
    return tables.length > 0 && [h("div.findings", tables), copy, status, text];
  }

  /** @param {FindingRow} row */
  #row({ symbols, figures }) {
    const marks = this.deck.cards.flatMap((card) => card.marks);
    const named = symbols.map((symbol) => {
      const { picture } = this.deck.looks[marks.find((mark) => mark.symbol === symbol)?.look ?? 0];
      const style = { background: this.deck.background };
      const image = h("img", { src: picture, alt: "", style });
      return h("span", image, h("bdi", this.deck.symbols[symbol].name));
    });
    const cells = figures.map((figure) => h("td", `${figure}`));
    return h("tr", h("td", named), cells);
  }
}
