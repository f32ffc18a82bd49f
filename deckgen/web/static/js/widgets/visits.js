// Makes the browser's Back and Forward close a dialog, or go between the tabs that were visited.

const DIALOG = "dialog";
let wasAtDialog = history.state === DIALOG;

export const tabInAddress = () => location.hash.slice("#/".length);

/** @param {string} tab */
export function visit(tab, { isStep = true } = {}) {
  if (isStep && history.state !== DIALOG) history.pushState(null, "", `#/${tab}`);
  else history.replaceState(null, "", `#/${tab}`);
  wasAtDialog = false;
}

/** One entry serves every dialog. It outlasts them, since going back at once would race. */
export function catchBack() {
  if (history.state !== DIALOG) history.pushState(DIALOG, "");
  wasAtDialog = true;
}

/** @param {(tab: string) => void} showTab */
export function followVisits(showTab) {
  addEventListener("popstate", () => {
    const dialogs = [...document.querySelectorAll("dialog")].filter((dialog) => dialog.open);
    const isLeftOver = wasAtDialog && !dialogs.length;
    wasAtDialog = history.state === DIALOG;
    dialogs.pop()?.close();
    if (dialogs.length) catchBack();
    else if (isLeftOver) history.back();
    else showTab(tabInAddress());
  });
}
