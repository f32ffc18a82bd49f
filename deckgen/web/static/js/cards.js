// The Cards tab: what the symbols allow, and the first cards as they will print.

import { Lane } from "./api.js";
import { byId, counted, fill, h, showProgress } from "./dom.js";
import { ruleText, showGame } from "./games.js";
import { menus } from "./menus.js";
import { currentOutline } from "./outline.js";
import { linkOptions, obstacle, showProblems, showRemarks } from "./problems.js";
import { here, shuffle, snapshot } from "./project.js";
import { chooseSet, isOwn } from "./symbols.js";
import { linkNames, markTiles, showTiles } from "./tiles.js";

const AT_FIRST = 6;
const MORE_AT_ONCE = 60;
const lane = new Lane();
const list = byId("card-list");
let wanted = AT_FIRST;
let turn = 0;

export const cardName = ({ index, marks }) =>
  `Card ${index + 1}: ${marks.map((mark) => mark.name).join(", ")}`;

export function setUpCards() {
  byId("shuffle").addEventListener("click", shuffle);
  byId("more-cards").addEventListener("click", () => {
    wanted += MORE_AT_ONCE;
    refresh();
  });
}

export const cardsView = {
  refresh,
  stop() {
    turn += 1;
    wanted = AT_FIRST;
    lane.cancel();
    list.setAttribute("aria-busy", true);
  },
};

async function refresh() {
  const mine = ++turn;
  list.setAttribute("aria-busy", true);
  showStage({});
  const outline = await currentOutline();
  if (mine !== turn) return;
  showTiles(outline);
  showGame(outline);
  showSummary(outline);
  report(outline, outline);
  if (!outline.design) return finish(placeholder(outline.problems, outline.tiles));
  const cards = Array.from({ length: wanted }, (_, index) => index);
  const drawn = await lane.run(here("previews/cards"), { ...snapshot(), cards }, showStage);
  if (!drawn) return;
  report(outline, drawn);
  finish(drawn.result ? figures(drawn.result) : placeholder(drawn.problems));
}

function showStage(progress) {
  showProgress(byId("cards-progress"), progress);
  const count = progress?.total > 1 ? ` ${progress.done} of ${progress.total}` : "";
  fill(byId("cards-stage"), progress?.stage && `${progress.stage}…${count}`);
}

function report({ notes, tiles }, { problems, warnings }) {
  showRemarks(byId("remarks"), notes, warnings);
  showProblems(byId("cards"), problems);
  linkNames(byId("remarks"), tiles ?? []);
  markTiles(problems);
}

function finish(content) {
  fill(list, content);
  linkOptions(byId("cards"));
  list.setAttribute("aria-busy", false);
  showStage(null);
}

function showSummary({ design }) {
  const size = design && `${counted(design.cards, "card")}, ${design.per_card} symbols on each`;
  fill(byId("summary"), size || "No cards yet");
  fill(byId("rule"), design && ruleText(design));
  const left = (design?.cards ?? 0) - wanted;
  byId("shuffle").hidden = !design;
  byId("more-cards").hidden = left <= 0;
  fill(byId("more-cards"), left > MORE_AT_ONCE ? "Show more cards" : "Show all cards");
}

function figures({ cards, back }) {
  const figure = (src, alt) => h("figure", {}, h("img", { src, alt }));
  const fronts = cards.map((card) => figure(card.picture, cardName(card)));
  if (!back) return fronts;
  const all = fronts.toSpliced(2, 0, figure(back, "The back of every card"));
  return byId("more-cards").hidden ? all : all.slice(0, wanted); // keeps the last row full
}

function placeholder([problem], tiles) {
  if (!problem)
    return h("p.empty", {}, "Add photos or words, or pick a set, and the cards appear here.");
  const isShort = problem.key === "symbols" && tiles?.every((tile) => isOwn(tile) && !tile.broken);
  const onclick = () => chooseSet(menus.sets[0]);
  const fillUp = h("button.on-table", { onclick }, "Fill up with ready-made pictures");
  return obstacle(byId("cards"), problem, isShort && fillUp);
}
