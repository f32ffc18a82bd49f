// Runs the Try tab: the game of NAME-play.html, on a few of the deck's cards.

import { acrossPiles, shuffled } from "../play/dealing.js";
import { Game } from "../play/game.js";
import { currentOutline } from "../state/outline.js";
import { asList, get, here, set, snapshot } from "../state/project.js";
import { button, byId, capitalised, fill, h, prose } from "../widgets/dom.js";
import { previews } from "../widgets/previews.js";

const DEALT = 12;
const table = byId("play");
/** @type {Game | undefined} */
let game;

export function clearTable(heading = "Dealing…", why = "") {
  game?.stop();
  fill(table, h("div.menu", { role: "status" }, h("h2", heading), h("p", prose(why))));
}

/** Lays out a few cards from anywhere in the deck, so that play can start at once. */
export async function deal() {
  clearTable();
  const outline = await previews.waitFor(currentOutline());
  if (!outline) return;
  const { design, piles, problems } = outline;
  if (!design) return noDeck(problems);
  const all = acrossPiles(shuffled([...Array(design.cards).keys()]), (index) => piles?.[index]);
  const cards = all.slice(0, Math.max(DEALT, design.flip));
  /** @type {Finished<ScreenDeck> | null} */
  const drawn = await previews.run(here("previews/play"), { ...snapshot(), cards });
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
  return !String(exports).includes("play") && button(label, onclick);
}
