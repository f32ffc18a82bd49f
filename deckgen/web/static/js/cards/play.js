// Runs the Try tab: the game of NAME-play.html, on a few of the deck's cards.

import { acrossPiles, shuffled } from "../play/dealing.js";
import { Game } from "../play/game.js";
import { Lane } from "../state/api.js";
import { currentOutline } from "../state/outline.js";
import { asList, get, here, set, snapshot } from "../state/project.js";
import { byId, capitalised, fill, h, prose } from "../widgets/dom.js";

const DEALT = 12;
/** @type {Lane<ScreenDeck>} */
const lane = new Lane();
const table = byId("play");
/** @type {Game | undefined} */
let game;
let turn = 0;

export const playView = {
  refresh: deal,
  stop() {
    turn += 1;
    lane.cancel();
    clearTable("Dealing…");
  },
};

/** @param {string} heading */
function clearTable(heading, why = "") {
  game?.stop();
  fill(table, h("div.menu", { role: "status" }, h("h2", {}, heading), h("p", {}, prose(why))));
}

/** Lays out a few cards from anywhere in the deck, so that play can start at once. */
async function deal() {
  const mine = ++turn;
  clearTable("Dealing…");
  const { design, piles, problems } = await currentOutline();
  if (mine !== turn) return;
  if (!design) return noDeck(problems);
  const all = acrossPiles(shuffled([...Array(design.cards).keys()]), (index) => piles?.[index]);
  const cards = all.slice(0, Math.max(DEALT, design.flip));
  const drawn = await lane.run(here("previews/play"), { ...snapshot(), cards });
  if (!drawn) return;
  if (!drawn.result) return noDeck(drawn.problems);
  game = new Game(table, { ...drawn.result, has_own_pictures: false }, fileOffer());
  game.start(1);
}

/** @param {Problem[]} problems */
function noDeck([problem]) {
  const why = problem ? `${capitalised(problem.what)}.` : "Choose some symbols under Cards.";
  clearTable("There is no deck to try yet", why);
}

function fileOffer() {
  const exports = asList(get("print.export"));
  const onclick = () =>
    set({ "print.export": [...exports, "play"] }, { news: "The game is in your download." });
  const label = "Add the whole game to my download, as one file to send";
  return !String(exports).includes("play") && h("button", { onclick }, label);
}
