// Lets the user rearrange one card. A change reaches the spec once the card is laid out with it.

import { Lane } from "../state/api.js";
import { write } from "../state/boxed-set.js";
import { pending } from "../state/pending.js";
import { asList, begin, get, here, onChange, snapshot } from "../state/project.js";
import { closeWith, openDialog, tell } from "../widgets/dialogs.js";
import { button, capitalised, fill, h } from "../widgets/dom.js";
import { Board } from "./board.js";

const KEY_PAUSE_MS = 600;
const HINTS = {
  none: "Drag a symbol to pin it in place. The others make room.",
  chosen: "Drag the blue dot to size and turn it. Or use the arrow keys, + and −, L and R.",
  gaveWay: "That was too near the edge or another pin, so it has moved to where it fits.",
  noRoom: "That leaves no room for the others, so it has gone back.",
};

let follow = () => {};
onChange(() => follow());

/** @param {Card} card @param {number} proportions */
export function arrangeCard({ index, picture }, proportions) {
  const lane = new Lane();
  const deck = deckState();
  let edit = begin();
  let shown = cardState(index);
  let isUnsaved = false;
  /** @type {Arranged | undefined} */
  let sound;
  /** @type {string | undefined} */
  let seed;
  let timer = 0;
  /** @type {Value[]} */
  let written = [];
  /** A pin that was not touched stays as it is written, even if it is shown further in for now. */
  const allPins = () => [
    ...written.filter((pin) => !board.touched.has(pin.symbol ?? pin.face)),
    ...board.pins,
  ];
  const hasPins = () => board.pieces.some((piece) => piece.pinned);

  function hold() {
    clearTimeout(timer);
    timer = 0;
    lane.cancel();
    board.element.ariaBusy = "true";
  }

  /** @param {Value} own */
  async function layOut(own) {
    hold();
    const asked = { ...edit.snapshot(), number: index + 1, own };
    /** @type {Finished<Arranged> | null} */
    const answer = await lane.run(edit.path("arrangements"), asked);
    if (!answer) return;
    isUnsaved = false;
    const { result, problems, messages } = answer;
    sound = result ?? sound;
    if (sound) board.show(sound);
    board.element.ariaBusy = "false";
    showTools();
    const small = messages.find(({ kind, key }) => kind === "warning" && key === "layout");
    const failure = problems[0]?.key?.startsWith("layout") ? HINTS.noRoom : problems[0]?.what;
    if (failure && !dialog.open) tell(`Card ${index + 1} was not changed. ${capitalised(failure)}`);
    if (!result) say(failure);
    else if (result.gave_way && board.touched.size) say(HINTS.gaveWay);
    else if (small && hasPins()) say("Some symbols are now too small to read at a glance.");
    return result;
  }

  function load() {
    edit = begin();
    const own = edit.get(ownKey(index)) ?? {};
    [shown, seed, written] = [cardState(index), own.seed, asList(own.pin)];
    board.touched.clear();
    layOut({ seed, pin: written });
  }

  const propose = (fresh = seed) => sound && pending(keep(fresh));

  /** @param {string | undefined} fresh */
  async function keep(fresh) {
    isUnsaved = true;
    if (!(await layOut({ seed: fresh, pin: allPins() }))) return;
    seed = fresh;
    const pins = allPins();
    const own = { ...(seed && { seed }), ...(pins.length && { pin: pins }) };
    shown = cardState(index, own);
    edit.set({ [ownKey(index)]: seed || pins.length ? own : undefined });
    edit = edit.now();
  }

  function nudged() {
    hold();
    isUnsaved = true;
    showTools();
    timer = setTimeout(propose, KEY_PAUSE_MS);
  }

  /** @param {Piece[]} pieces @param {boolean} pinned */
  function pin(pieces, pinned) {
    board.pin(pieces, pinned);
    propose();
  }

  function toggled() {
    if (board.chosen) pin([board.chosen], !board.chosen.pinned);
  }

  function showTools() {
    const { chosen } = board;
    for (const each of [...nudgers, pinner]) each.ariaDisabled = `${!chosen}`;
    fill(pinner, chosen?.pinned ? "Unpin" : "Pin");
    freer.ariaDisabled = `${!hasPins()}`;
    say(chosen ? HINTS.chosen : HINTS.none);
  }

  /** @param {string} text */
  const say = (text) => fill(status, capitalised(text));
  const events = { chose: showTools, dragging: hold, dropped: () => propose(), nudged, toggled };
  const board = new Board(picture, proportions, events);
  const status = h("p", { role: "status" });
  /** @param {string} sign @param {string} title @param {string} key */
  const nudger = (sign, title, key) =>
    tool(sign, () => board.press(key), { title, "aria-label": title });
  const nudgers = [
    nudger("−", "Smaller", "-"),
    nudger("+", "Larger", "+"),
    nudger("↺", "Turn left", "l"),
    nudger("↻", "Turn right", "r"),
  ];
  const pinner = tool("Pin", toggled);
  const freer = tool("Unpin all", () => pin(board.pieces, false));
  const afresh = tool("Lay out afresh", () => propose(`${Math.ceil(Math.random() * 999_999)}`));
  const done = button("Done", closeWith(""), "primary");
  const tools = [h("div.tools", nudgers, pinner), h("div.tools", afresh, freer, done)];
  const dialog = openDialog(`Card ${index + 1}`, [board.element, status, tools], "arranging");
  dialog.addEventListener("close", () => timer && propose());
  follow = () => {
    if (!dialog.open) return;
    if (deck !== deckState()) dialog.close();
    else if (!isUnsaved && shown !== cardState(index)) load();
  };
  showTools();
  afresh.focus();
  load();
}

/** Never `disabled`, which would drop the focus. @param {string} label @param {() => void} run */
function tool(label, run, attributes = {}) {
  const onclick = () => element.ariaDisabled !== "true" && run();
  const element = button(label, onclick, "on-table", attributes);
  return element;
}

/** @param {number} index */
const ownKey = (index) => `layout.cards.${index + 1}`;

/** Stays the same while only single cards' layouts change, or which cards are reprinted. */
function deckState() {
  const state = snapshot();
  for (const key of ["layout.cards", "print.only"]) write(state.spec, state.deck, key, undefined);
  return here(JSON.stringify(state));
}

/**
 * Stays the same while that card does.
 * @param {number} index
 */
export const cardState = (index, own = get(ownKey(index)) ?? {}) =>
  JSON.stringify(own) + deckState();
