// Runs the game on a screen, for one player or two: in the Try tab, and in NAME-play.html.
// That file joins these scripts into one, so their top-level names must all differ.

import { button, fill, h, within } from "../widgets/dom.js";
import { dealRound } from "./dealing.js";
import { Findings } from "./findings.js";
import { Hand } from "./hand.js";

const NEXT_ROUND_MS = 1400;
const PENALTY_MS = 1500;

/**
 * What one player has done in this round. `since` is when the search for a symbol began.
 * @typedef {{ found: Set<number>, since: number, waitsUntil: number }} Search
 */

export class Game {
  #prompt = h("h2", { id: "play-prompt" });
  #verdict = h("p", { id: "play-verdict" });
  #score = h("p", { id: "score" });
  #progress = h("p");
  /** @type {{ cards: ScreenCard[], shared: number[] }} */
  #round = { cards: [], shared: [] };
  /** @type {Search[]} Empty between rounds. */
  #searches = [];
  /** @type {{ symbol: number, place: number, player: number } | null} */
  #wrongTap = null;
  #wins = [0];
  #played = 0;
  #timer = 0;
  #listening = new AbortController();

  /** @param {HTMLElement} root @param {ScreenDeck} deck @param {Content} [extra] for the menu */
  constructor(root, deck, extra) {
    this.root = root;
    this.deck = deck;
    this.words = deck.words;
    this.extra = extra;
    this.findings = new Findings(deck);
    this.hand = new Hand(deck, (tapped, place) => this.#judge(tapped, place));
    const { signal } = this.#listening;
    root.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    // Time spent in another window is no part of a search.
    const restartClocks = () => {
      for (const search of this.#searches) search.since = performance.now();
    };
    document.addEventListener("visibilitychange", restartClocks, { signal });
  }

  stop() {
    clearTimeout(this.#timer);
    this.#listening.abort();
  }

  welcome() {
    const { words, deck } = this;
    const pictures = deck.looks.slice(-5).map(({ picture }) => h("img", { src: picture, alt: "" }));
    const samples = h("div.samples", { style: { "--card": deck.background } }, pictures);
    const how = [h("p", words.how), h("p", words.how_for_two)];
    this.#menu(deck.title, [samples, h("p.rule", words.rule)], how);
  }

  /** @param {number} players */
  start(players) {
    const { words } = this;
    const hadFocus = this.root.contains(document.activeElement);
    this.#wins = Array(players).fill(0);
    this.#played = 0;
    const skip = () => {
      this.#giveUp();
      this.#turnUp();
    };
    const reveal = button(words.reveal, () => this.#reveal());
    const end = button(words.end, () => this.#finish());
    const tools = h("div", reveal, button(words.next, skip), end);
    const task = h("div.task", { role: "status" }, this.#prompt, this.#verdict);
    const footer = h("div.footer", h("div", this.#progress, this.#score), tools);
    fill(this.#prompt, words.task);
    fill(this.root, task, this.hand.element, footer);
    if (hadFocus) this.hand.element.focus();
    this.#turnUp();
  }

  /** @param {string} heading @param {Content} above @param {Content} below */
  #menu(heading, above, below) {
    const { words, deck } = this;
    const title = h("h2", { tabindex: -1 }, heading);
    const starts = [words.one, words.two].map((label, index) =>
      button(label, () => this.start(index + 1), "begin"),
    );
    const notes = [deck.has_own_pictures && words.own_pictures, deck.credit];
    const small = notes.map((note) => note && h("p.note", note));
    fill(this.root, h("div.menu", title, above, h("div", starts), below, this.extra, small));
    title.focus();
  }

  #finish() {
    const [{ words }, [first, second]] = [this, this.#wins];
    clearTimeout(this.#timer);
    this.#searches = [];
    this.#settleWrongTap(this.#round.shared[0]);
    const winner = first === second ? words.draw : words.winners[first > second ? 0 : 1];
    const score = this.#isForTwo && h("p.rule", `${first} : ${second}`);
    this.#menu(this.#isForTwo ? winner : words.won[first], score, this.findings.report());
  }

  get #isForTwo() {
    return this.#wins.length === 2;
  }

  /** Each card's player. Of three cards or more, those in the middle are nobody's. */
  get #owners() {
    const last = this.deck.flip - 1;
    const owners = this.#round.cards.map((_, place) => ({ 0: 0, [last]: 1 })[place]);
    return this.#isForTwo ? owners : [];
  }

  #turnUp() {
    clearTimeout(this.#timer);
    if (this.#played === this.deck.rounds) return this.#finish();
    this.#played += 1;
    this.#round = dealRound(this.deck, this.#round.cards, (s) => this.findings.turnsOf(s));
    // Two players take turns with the piles, as words are slower to search than pictures.
    const order = this.#isForTwo && this.#played % 2 === 0 ? -1 : 1;
    this.#round.cards.sort((one, other) => order * ((one.pile ?? 0) - (other.pile ?? 0)));
    const since = performance.now();
    this.#searches = this.#wins.map(() => ({ found: new Set(), since, waitsUntil: 0 }));
    this.hand.lay(this.#round.cards, this.#owners);
    this.#say("");
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
    if (isPlain && this.#searches.length && this.hand.press(event.key)) event.preventDefault();
  }

  /** @param {import("./hand.js").Tapped} tapped @param {number} place */
  #judge({ symbol, name, has_name }, place) {
    const player = this.#isForTwo ? this.#owners[place] : 0;
    if (!this.#searches.length) return;
    if (player === undefined) return this.#say(this.words.own_card);
    const [search, now, { shared }] = [this.#searches[player], performance.now(), this.#round];
    if (now < search.waitsUntil || search.found.has(symbol)) return;
    if (!shared.includes(symbol)) {
      this.#noteWrongTap({ symbol, place, player });
      this.hand.flag(symbol, "wrong", place);
      if (this.#isForTwo) this.#penalise(search, place);
      return this.#say(this.words.wrong + (has_name ? `: ${name}` : ""));
    }
    if (this.#searches.every(({ found }) => !found.has(symbol)))
      this.findings.searched(symbol, (now - search.since) / 1000, true);
    this.#settleWrongTap(symbol);
    search.found.add(symbol);
    search.since = now;
    this.hand.flag(symbol, "matched", this.#isForTwo ? place : undefined);
    if (search.found.size < shared.length) return this.#say(`${this.words.yes} ${this.words.more}`);
    this.#wins[player] += 1;
    this.#showMatch(this.#isForTwo ? `${this.words.players[player]}:` : this.words.yes);
    this.#timer = setTimeout(() => this.#turnUp(), NEXT_ROUND_MS);
  }

  /**
   * A wrong symbol was mistaken for the next that the player taps on another card, or the match.
   * @param {{ symbol: number, place: number, player: number }} tap
   */
  #noteWrongTap(tap) {
    const before = this.#wrongTap;
    if (before?.symbol === tap.symbol) return;
    const isPair = before?.player === tap.player && before.place !== tap.place;
    this.#settleWrongTap(isPair ? tap.symbol : this.#round.shared[0]);
    if (!isPair) this.#wrongTap = tap;
  }

  /** @param {number} takenFor */
  #settleWrongTap(takenFor) {
    if (this.#wrongTap) this.findings.mistook(this.#wrongTap.symbol, takenFor);
    this.#wrongTap = null;
  }

  /** Or tapping every symbol would win. @param {Search} search @param {number} place */
  #penalise(search, place) {
    search.waitsUntil = performance.now() + PENALTY_MS;
    this.hand.element.children[place].animate({ opacity: [0.35, 0.35] }, PENALTY_MS);
  }

  #giveUp() {
    const searches = this.#searches;
    this.#settleWrongTap(this.#round.shared[0]);
    for (const symbol of searches.length ? this.#round.shared : []) {
      const seconds = (performance.now() - searches[0].since) / 1000;
      if (!searches.some(({ found }) => found.has(symbol)))
        this.findings.searched(symbol, seconds, false);
    }
  }

  #reveal() {
    if (!this.#searches.length) return;
    this.#giveUp();
    this.#showMatch("");
  }

  /** Ends the round. @param {string} opening */
  #showMatch(opening) {
    const { shared } = this.#round;
    this.#searches = [];
    for (const symbol of shared) this.hand.flag(symbol, "matched");
    for (const card of this.hand.element.children) card.classList.add("solved");
    const calls = shared.map((symbol) => this.deck.symbols[symbol].call).filter(Boolean);
    this.#say(`${opening} ${calls.join(", ")}`.trim().replace(/:$/, "!"));
  }

  /** Brings the scores up to date too. @param {string} verdict */
  #say(verdict) {
    const [{ words }, wins] = [this, this.#wins];
    fill(this.#verdict, verdict);
    fill(this.#progress, `${this.#played} / ${this.deck.rounds}`);
    fill(this.#score, !this.#isForTwo && wins[0] > 0 && words.won[wins[0]]);
    for (const [player, label] of within(this.hand.element, "[data-player] b").entries())
      fill(label, `${words.players[player]}: ${wins[player]}`);
  }
}
