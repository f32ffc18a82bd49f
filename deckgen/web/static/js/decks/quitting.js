// Stops deckgen, and leaves a last screen in place of the page.

import { request } from "../state/api.js";
import { saved } from "../state/keeping.js";
import { finishedInEveryTab } from "../state/pending.js";
import { tell } from "../widgets/dialogs.js";
import { byId } from "../widgets/dom.js";

const otherTabs = new BroadcastChannel("quit");

/** @param {() => void} stopWork */
export function setUpQuitting(stopWork) {
  const showLastScreen = () => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    stopWork();
    document.body.classList.add("ended");
    byId("farewell").focus();
  };
  otherTabs.addEventListener("message", showLastScreen);
  byId("quit").addEventListener("click", async () => {
    tell("Finishing your last changes, in every tab…");
    await finishedInEveryTab();
    if (!(await saved())) return tell("You can quit once your latest changes are saved.");
    tell("");
    await request("POST", "quit").catch(() => {}); // it may have stopped already
    otherTabs.postMessage("quit");
    showLastScreen();
  });
}
