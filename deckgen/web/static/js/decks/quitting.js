// Stops deckgen, and leaves a last screen in place of the page.

import { request } from "../state/api.js";
import { saved } from "../state/project.js";
import { byId } from "../widgets/dom.js";

const otherTabs = new BroadcastChannel("quit");

/** @param {() => void} stopWork */
export function setUpQuitting(stopWork) {
  const showLastScreen = () => {
    stopWork();
    document.body.classList.add("ended");
    byId("farewell").focus();
  };
  otherTabs.addEventListener("message", showLastScreen);
  byId("quit").addEventListener("click", async () => {
    await saved();
    await request("POST", "quit").catch(() => {}); // it may have stopped already
    otherTabs.postMessage("quit");
    showLastScreen();
  });
}
