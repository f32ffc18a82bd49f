// Lists every project that is kept, to open, rename, copy, delete and bring back.

import { problemsOf, request } from "../state/api.js";
import { otherTabs, saved } from "../state/keeping.js";
import { begin, hasDeck, here, openDeck, openProject } from "../state/project.js";
import { OPENABLE, openCurrent, openFile, openKept, saveZip } from "../state/saving.js";
import {
  ask,
  askText,
  closeThen,
  LONGEST_TITLE,
  openDialog,
  problemNote,
} from "../widgets/dialogs.js";
import {
  button,
  chooseFiles,
  counted,
  fileStem,
  fill,
  firstClick,
  h,
  titleOf,
  within,
} from "../widgets/dom.js";
import { chooseStart } from "./starts.js";

const THUMBNAIL_PIXELS = 240;
const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
const COPY = " (copy)";

/** @param {string} title */
const named = (title) => ({ name: fileStem(title), spec: { title } });
/** @type {Promise<unknown>} */
let picturing = Promise.resolve();
/** Of every deck that is listed. @type {string[]} */
let titles = [];

/** A project's thumbnail is its first card, or its first page if it has no deck. */
export function keepThumbnails() {
  /** @param {Event} event */
  const onLoad = ({ target }) => {
    const list = hasDeck() ? "#card-list" : "#page-list";
    const first = document.querySelector(`${list}:not([aria-busy="true"]) img`);
    if (openDeck() || target !== first || !(first instanceof HTMLImageElement)) return;
    const scale = THUMBNAIL_PIXELS / Math.max(first.naturalWidth, first.naturalHeight);
    const width = Math.ceil(first.naturalWidth * scale);
    const height = Math.ceil(first.naturalHeight * scale);
    const [canvas, path] = [new OffscreenCanvas(width, height), here("thumbnail")];
    const pen = canvas.getContext("2d");
    if (!pen) return;
    pen.imageSmoothingQuality = "high";
    pen.drawImage(first, 0, 0, width, height);
    picturing = picturing
      .then(async () => request("PUT", path, await canvas.convertToBlob()))
      .catch(() => {}); // the old one stays
  };
  document.addEventListener("load", onLoad, true);
}

export function showMyDecks() {
  const [list, bin] = [h("ul.kept-decks"), h("div.bin")];
  const news = h("div.news", { role: "status" });
  const openZip = () =>
    chooseFiles(OPENABLE, false, ([file]) => {
      dialog.close();
      openFile(file);
    });
  const ways = [
    button("New deck", closeThen(chooseStart), "primary"),
    button("Open a saved zip", openZip),
    button("Save this deck as a zip", closeThen(saveZip), "", { id: "save" }),
  ];
  const dialog = openDialog("My decks", [h("div.shelf-ways", ways), news, list, bin], "shelf");
  let isBusy = false;

  /** Makes a change, one at a time, and lists the decks afresh. @param {() => Promise<Value>} change */
  async function act(change) {
    if (isBusy) return;
    isBusy = true;
    try {
      await Promise.all([saved(), picturing]);
      fill(news);
      const focusedId = await change();
      await saved();
      show(await request("GET", "projects"));
      const [undo] = within(news, "button");
      (undo ?? within(list, `[data-id="${focusedId}"]`)[0] ?? ways[0]).focus();
    } catch (error) {
      fill(news, problemNote(problemsOf(error)[0]));
    }
    isBusy = false;
  }

  /** @param {Shelf} shelf */
  function show({ projects, days }) {
    titles = projects.map(titleOf);
    fill(list, projects.filter((each) => !each.deleted).map(item));
    const deleted = projects.filter((each) => each.deleted);
    const details = h(
      "details",
      { open: Boolean(bin.querySelector("[open]")) },
      h("summary", `Deleted in the last ${days} days (${deleted.length})`),
      h("ul", deleted.map(deletedItem)),
      button("Delete these for good", () => act(() => emptyBin(deleted)), "danger"),
    );
    fill(bin, deleted.length && details);
  }

  /** @param {Kept} kept */
  const deletedItem = (kept) =>
    h("li", thumbnail(kept), h("span", description(kept)), action("Restore", kept, restore));

  /** @param {Kept} kept */
  function item(kept) {
    const isOpen = kept.id === openProject().id;
    const onclick = closeThen(() => openKept(kept.id));
    const opener = h(
      "button.start",
      { onclick, "data-id": kept.id, "aria-current": isOpen && "true" },
      h("span.cover", thumbnail(kept)),
      description(kept, isOpen),
    );
    const changes = Object.entries({ Rename: rename, Copy: copy, Delete: remove });
    const actions = changes.map(([label, change]) => action(label, kept, change));
    return h("li", opener, h("div", actions));
  }

  /** @param {string} label @param {Kept} kept @param {(kept: Kept) => Promise<Value>} change */
  function action(label, kept, change) {
    const onclick = firstClick(() => act(() => change(kept)));
    return h("button.link", { onclick, "aria-label": `${label} ${listedAs(kept)}` }, label);
  }

  /** @param {Kept} kept */
  async function remove(kept) {
    const wasOpen = kept.id === openProject().id;
    await request("DELETE", `projects/${kept.id}`);
    otherTabs.postMessage(kept.id);
    if (wasOpen) await openCurrent();
    const undo = async () => {
      if (!wasOpen) return restore(kept);
      await request("POST", `projects/${kept.id}/open`).then(openCurrent);
      return kept.id;
    };
    const undoer = button("Undo", () => act(undo), "link");
    fill(news, `Deleted ${listedAs(kept)}. `, undoer);
  }

  act(async () => openProject().id);
}

/** @param {Kept} kept */
function thumbnail({ id, pictured }) {
  const src = pictured ? `/api/projects/${id}/thumbnail?${Date.now()}` : "/static/icon.svg";
  return h("img", { src, alt: "", loading: "lazy" });
}

/** Decks that were started alike print one title, but their names are numbered. @param {Kept} kept */
function listedAs(kept) {
  const [title, number] = [titleOf(kept), kept.name.match(/-(\d+)$/)?.[1]];
  const isShared = titles.filter((each) => each === title).length > 1;
  return number && isShared ? `${title} (${number})` : title;
}

/** @param {Kept} kept */
const description = (kept, isOpen = false) => [
  h("b", listedAs(kept)),
  h("small", kept.about),
  h("small", isOpen ? "Open now" : WHEN.format(kept.changed * 1000)),
];

/** @param {Kept} kept */
async function rename(kept) {
  const title = await askText("Rename this deck", titleOf(kept));
  if (title && kept.id === openProject().id) {
    begin().setWhole({ name: fileStem(title), spec: { ...begin().base.spec, title } });
  } else if (title) await request("POST", `projects/${kept.id}/rename`, named(title));
  otherTabs.postMessage(kept.id);
  return kept.id;
}

/** @param {Kept} kept */
async function copy(kept) {
  const title = [...titleOf(kept)].slice(0, LONGEST_TITLE - COPY.length).join("") + COPY;
  return (await request("POST", `projects/${kept.id}/copy`, named(title))).id;
}

/** @param {Kept} kept */
async function restore({ id }) {
  await request("POST", `projects/${id}/restore`);
  return id;
}

/** @param {Kept[]} deleted */
async function emptyBin(deleted) {
  const title = `Delete ${counted(deleted.length, "deck")} for good?`;
  const warning = h("p", "This cannot be undone. Your original photos are not touched.");
  if (!(await ask(title, warning, "Delete"))) return;
  await request("DELETE", "bin");
  for (const { id } of deleted) otherTabs.postMessage(id);
}
