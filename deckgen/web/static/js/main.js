// Starts the page, and keeps the open tab up to date with the spec.

import { cardsView, setUpCards } from "./cards/cards.js";
import { setUpGames } from "./cards/games.js";
import { playView } from "./cards/play.js";
import { isReprint } from "./cards/reprint.js";
import { keepThumbnails, showMyDecks } from "./decks/my-decks.js";
import { setUpQuitting } from "./decks/quitting.js";
import { setUpSavingNews } from "./decks/saving-news.js";
import { setUpSetBar } from "./decks/set-bar.js";
import { chooseStart } from "./decks/starts.js";
import { setUpUndoing } from "./decks/undoing.js";
import { startDownload } from "./printing/downloads.js";
import { finishingView, setUpFinishing } from "./printing/finishing.js";
import { pagesView } from "./printing/pages.js";
import { setUpPrinting } from "./printing/printing.js";
import { setUpWorksheets, sheets } from "./printing/worksheets.js";
import { begin, hasDeck, onChange, show } from "./state/project.js";
import { setUpSaving } from "./state/saving.js";
import { setUpAdding } from "./symbols/adding.js";
import { setUpDropping } from "./symbols/dropping.js";
import { setUpTiles } from "./symbols/tiles.js";
import { byId, fill, toTop } from "./widgets/dom.js";
import { followVisits, tabInAddress, visit } from "./widgets/visits.js";

/** @type {Record<string, View>} */
const VIEWS = { cards: cardsView, finishing: finishingView, play: playView, worksheets: pagesView };
const TABS = Object.keys(VIEWS);
const TYPING_PAUSE_MS = 450;

let tab = "";
let timer = 0;

const part = () => (tab === "worksheets" ? "worksheets" : "cards");
const firstTab = () => (!hasDeck() && sheets().length ? "worksheets" : "cards");

function stopPreviews() {
  clearTimeout(timer);
  for (const view of Object.values(VIEWS)) view.stop();
}

/** @param {boolean} typed */
function update(typed) {
  stopPreviews();
  timer = setTimeout(VIEWS[tab].refresh, typed ? TYPING_PAUSE_MS : 0);
  for (const name of TABS) {
    byId(name).hidden = name !== tab;
    byId(`tab-${name}`).setAttribute("aria-selected", `${name === tab}`);
    byId(`tab-${name}`).tabIndex = name === tab ? 0 : -1;
  }
  const hasSheets = begin()
    .everyDeck()
    .some((deck) => deck.get("worksheets")?.length);
  byId("download").toggleAttribute("disabled", part() === "cards" ? !hasDeck() : !hasSheets);
  fill(byId("download"), `Download ${part() === "cards" && isReprint() ? "reprint" : part()}`);
}

/** A preview that is still being made gives way to the build, and starts again after it. */
function download() {
  const isDrawing = byId(tab).querySelector('[aria-busy="true"]');
  if (isDrawing) {
    clearTimeout(timer);
    VIEWS[tab].stop();
  }
  startDownload(part(), () => isDrawing && update(false));
}

/** @param {string} name */
function showTab(name) {
  if (name === tab || !TABS.includes(name)) return;
  tab = name;
  if (name !== tabInAddress()) visit(name);
  update(false);
}

function setUpTabs() {
  for (const [index, name] of TABS.entries()) {
    byId(`tab-${name}`).addEventListener("click", () => showTab(name));
    byId(`tab-${name}`).addEventListener("keydown", ({ key }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (!step) return;
      showTab(TABS[(index + step + TABS.length) % TABS.length]);
      byId(`tab-${tab}`).focus();
    });
  }
}

tab = TABS.find((name) => name === tabInAddress()) ?? firstTab();
visit(tab, { isStep: false });
followVisits(showTab);
setUpTabs();
setUpSetBar();
setUpAdding();
setUpTiles();
setUpGames();
setUpPrinting();
setUpCards();
setUpFinishing();
setUpWorksheets();
setUpDropping(() => showTab("cards"));
setUpSaving(() => {
  showTab(firstTab());
  toTop();
});
setUpQuitting(stopPreviews);
keepThumbnails();
setUpUndoing();
byId("new").addEventListener("click", chooseStart);
byId("my-decks").addEventListener("click", showMyDecks);
byId("download").addEventListener("click", download);
onChange(update);
show();
setUpSavingNews();
