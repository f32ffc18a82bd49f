// Starts and ends the page, and keeps the open tab up to date with the spec.

import { dimChangedCards } from "./cards/card-list.js";
import { setUpCards, showCards } from "./cards/cards.js";
import { setUpGames } from "./cards/games.js";
import { clearTable, deal } from "./cards/play.js";
import { isReprint } from "./cards/reprint.js";
import { sheets } from "./cards/shuffling.js";
import { keepThumbnails, showMyDecks } from "./decks/my-decks.js";
import { setUpSavingNews } from "./decks/saving-news.js";
import { setUpSetBar } from "./decks/set-bar.js";
import { chooseStart } from "./decks/starts.js";
import { setUpUndoing } from "./decks/undoing.js";
import { startDownload } from "./printing/downloads.js";
import { setUpFinishing, showFinishing } from "./printing/finishing.js";
import { setUpPrinting } from "./printing/printing.js";
import { setUpWorksheets, showPages } from "./printing/worksheets.js";
import { request } from "./state/api.js";
import { saved } from "./state/keeping.js";
import { finishedInEveryTab } from "./state/pending.js";
import { everyDeck, hasDeck, onChange, openProject, show } from "./state/project.js";
import { setUpAdding } from "./symbols/adding.js";
import { setUpDropping } from "./symbols/dropping.js";
import { setUpTiles } from "./symbols/tiles.js";
import { tell } from "./widgets/dialogs.js";
import { byId, fill, toTop } from "./widgets/dom.js";
import { previews } from "./widgets/previews.js";
import { followVisits, tabInAddress, visit } from "./widgets/visits.js";

/** What brings each tab up to date. @type {Record<string, () => void>} */
const VIEWS = { cards: showCards, finishing: showFinishing, play: deal, worksheets: showPages };
const TABS = Object.keys(VIEWS);
const TYPING_PAUSE_MS = 450;

let tab = "";
let timer = 0;
let projectId = openProject().id;
const quitting = new BroadcastChannel("quit");

const part = () => (tab === "worksheets" ? "worksheets" : "cards");
const firstTab = () => (!hasDeck() && sheets().length ? "worksheets" : "cards");

function stopPreviews() {
  clearTimeout(timer);
  previews.cancel();
  for (const id of ["card-list", "finishing-list", "page-list"]) byId(id).ariaBusy = "true";
  dimChangedCards();
  clearTable();
}

/** @param {boolean} typed */
function update(typed) {
  stopPreviews();
  timer = setTimeout(VIEWS[tab], typed ? TYPING_PAUSE_MS : 0);
  for (const name of TABS) {
    byId(name).hidden = name !== tab;
    byId(`tab-${name}`).setAttribute("aria-selected", `${name === tab}`);
    byId(`tab-${name}`).tabIndex = name === tab ? 0 : -1;
  }
  const hasSheets = everyDeck().some((deck) => deck.get("worksheets")?.length);
  byId("download").toggleAttribute("disabled", part() === "cards" ? !hasDeck() : !hasSheets);
  fill(byId("download"), `Download ${part() === "cards" && isReprint() ? "reprint" : part()}`);
}

/** A preview that is still being made gives way to the build, and starts again after it. */
function download() {
  const isDrawing = byId(tab).querySelector('[aria-busy="true"]');
  if (isDrawing) stopPreviews();
  startDownload(part(), () => isDrawing && update(false));
}

/** @param {string} name */
function showTab(name) {
  if (name === tab || !TABS.includes(name)) return;
  tab = name;
  if (name !== tabInAddress()) visit(name);
  update(false);
}

/** When another project has taken the open one's place. */
function startAtTheTop() {
  if (projectId === openProject().id) return;
  projectId = openProject().id;
  showTab(firstTab());
  toTop();
}

async function quit() {
  tell("Finishing your last changes, in every tab…");
  await finishedInEveryTab();
  if (!(await saved())) return tell("You can quit once your latest changes are saved.");
  tell("");
  await request("POST", "quit").catch(() => {}); // it may have stopped already
  quitting.postMessage("quit");
  showLastScreen();
}

function showLastScreen() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  stopPreviews();
  document.body.classList.add("ended");
  byId("farewell").focus();
}

for (const [index, name] of TABS.entries()) {
  byId(`tab-${name}`).addEventListener("click", () => showTab(name));
  byId(`tab-${name}`).addEventListener("keydown", ({ key }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    showTab(TABS[(index + step + TABS.length) % TABS.length]);
    byId(`tab-${tab}`).focus();
  });
}
tab = TABS.find((name) => name === tabInAddress()) ?? firstTab();
visit(tab, { isStep: false });
followVisits(showTab);
setUpSetBar();
setUpAdding();
setUpTiles();
setUpGames();
setUpCards();
setUpFinishing();
setUpPrinting();
setUpWorksheets();
setUpDropping(() => showTab("cards"));
keepThumbnails();
setUpUndoing();
byId("new").addEventListener("click", chooseStart);
byId("my-decks").addEventListener("click", showMyDecks);
byId("download").addEventListener("click", download);
byId("quit").addEventListener("click", quit);
quitting.addEventListener("message", showLastScreen);
onChange(update);
onChange(startAtTheTop);
show();
setUpSavingNews();
