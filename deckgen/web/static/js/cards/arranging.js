// Lets the user rearrange one card. A change reaches the spec once the card is laid out with it.

import { Lane } from "../state/api.js";
import { pending } from "../state/pending.js";
import { asList, begin, onChange } from "../state/project.js";
import { openDialog, tell } from "../widgets/dialogs.js";
import { capitalised, fill, h } from "../widgets/dom.js";
import { Board, NUDGES } from "./board.js";
import { cardState, deckState, ownKey } from "./pins.js";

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
  /** @type {Lane<Arranged>} */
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
    board.element.setAttribute("aria-busy", "true");
  }

  /** @param {Value} own */
  async function layOut(own) {
    hold();
    const answer = await lane.run(edit.path("arrangements"), {
      ...edit.snapshot(),
      number: index + 1,
      own,
    });
    if (!answer) return;
    isUnsaved = false;
    const { result, problems, messages } = answer;
    sound = result ?? sound;
    if (sound) board.show(sound);
    board.element.setAttribute("aria-busy", "false");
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
    for (const button of [...nudgers, pinner]) button.ariaDisabled = `${!chosen}`;
    fill(pinner, chosen?.pinned ? "Unpin" : "Pin");
    freer.ariaDisabled = `${!hasPins()}`;
    say(chosen ? HINTS.chosen : HINTS.none);
  }

  /** @param {string} text */
  const say = (text) => fill(status, capitalised(text));
  /**
   * Never `disabled`, which would drop the focus.
   * @param {string} label
   * @param {() => void} run
   */
  const tool = (label, run, attributes = {}) => {
    const onclick = () => button.ariaDisabled !== "true" && run();
    const button = h("button.on-table", { onclick, ...attributes }, label);
    return button;
  };
  /** @param {string} sign @param {string} title @param {Nudge} nudge */
  const nudger = (sign, title, nudge) => {
    const run = () => {
      board.nudge(nudge);
      nudged();
    };
    return tool(sign, run, { title, "aria-label": title });
  };

  const events = { chose: showTools, dragging: hold, dropped: () => propose(), nudged, toggled };
  const board = new Board(picture, proportions, events);
  const status = h("p", { role: "status" });
  const nudgers = [
    nudger("−", "Smaller", NUDGES["-"]),
    nudger("+", "Larger", NUDGES["+"]),
    nudger("↺", "Turn left", NUDGES.l),
    nudger("↻", "Turn right", NUDGES.r),
  ];
  const pinner = tool("Pin", toggled);
  const freer = tool("Unpin all", () => pin(board.pieces, false));
  const afresh = tool("Lay out afresh", () => propose(`${Math.ceil(Math.random() * 999_999)}`));
  const done = h("button.primary", { onclick: () => dialog.close() }, "Done");
  const dialog = openDialog(
    `Card ${index + 1}`,
    board.element,
    status,
    h("div.tools", {}, nudgers, pinner),
    h("div.tools", {}, afresh, freer, done),
  );
  dialog.classList.add("arranging");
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
