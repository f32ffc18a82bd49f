// Gives the deck's words their pictures, and lets the user choose better ones.

import { menu } from "../lists/list-controls.js";
import { problemsOf, request } from "../state/api.js";
import { artAddress } from "../state/menus.js";
import { currentOutline } from "../state/outline.js";
import { openDialog, showRefusal, tell } from "../widgets/dialogs.js";
import { counted, fill, h, within } from "../widgets/dom.js";
import { wordLanguage } from "./columns.js";
import { choosePicture } from "./picture-search.js";
import { bare, facesOf } from "./repeats.js";
import { changeSymbols } from "./symbols.js";

const USES = { faces: "Matches its word", caption: "Has its word under it" };
const languageNames = new Intl.DisplayNames("en", { type: "language" });

/** @param {string} kind */
const isPlain = (kind) => kind === "text" || kind === "picture";

/** Words, and not just numbers, with no picture that the user chose. @param {Value[]} faces */
export const lacksPicture = (faces) =>
  faces.every((face) => face === "" || (face.word && (face.draw ?? []).every(isPlain))) &&
  faces.some(({ word = "" }) => /\p{L}{2}|\p{Lo}/u.test(word));

/** @param {Tile[]} tiles */
export const withoutPictures = (tiles) =>
  tiles.filter((tile) => !tile.broken && lacksPicture(tile.faces));

export async function findPictures() {
  const all = (await currentOutline()).tiles ?? [];
  const tiles = withoutPictures(all);
  const rows = tiles.map((tile) => tile.faces.map((face) => face.word));
  const likely = wordLanguage();
  const others = all.filter((tile) => !tile.set && !tiles.includes(tile));
  /** @param {string} emoji */
  const ownerInDeck = (emoji) =>
    others.find(({ faces }) => faces.some(({ art }) => art === bare(emoji)))?.name;
  /** What the user chose, by row, outlasts a change of language. @type {Map<number, string>} */
  const chosen = new Map();
  /** @type {FoundPictures} */
  let found;
  let use = "faces";

  /** A picture goes to the word that it was chosen for, or else to the first that finds it. */
  function pictures() {
    const owners = new Map([...chosen].map(([row, emoji]) => [bare(emoji), row]));
    return tiles.map((_, row) => {
      const emoji = chosen.get(row) ?? found.pictures[row];
      if (!emoji) return {};
      if (!owners.has(bare(emoji))) owners.set(bare(emoji), row);
      const owner = tiles[owners.get(bare(emoji)) ?? row];
      const rival = ownerInDeck(emoji) ?? (owner !== tiles[row] && owner.name);
      return rival ? { rival } : { emoji };
    });
  }

  /** @param {number} row @param {string | undefined} emoji "" for none */
  function choose(row, emoji) {
    if (emoji === undefined) return;
    chosen.delete(row);
    chosen.set(row, emoji); // The latest choice of a picture wins it.
    show();
    within(grid, ".face")[row].focus();
  }

  /** @param {{ emoji?: string, rival?: string }} picture @param {number} row */
  function item({ emoji, rival }, row) {
    const word = found.words[row] || tiles[row].name;
    const onclick = async () => choose(row, await choosePicture(word, found.language));
    const label = `${emoji ? "Change the" : "Search for a"} picture for ${word}`;
    const drop = { "aria-label": `No picture for ${word}`, onclick: () => choose(row, "") };
    return h(
      emoji ? "li" : "li.missed",
      {},
      h(
        "button.face",
        { "aria-label": label, onclick },
        emoji
          ? h("img", { src: artAddress(emoji), alt: emoji, loading: "lazy" })
          : h("span.search", {}, "Search…"),
        h("b", {}, rows[row].join(" · ")),
        rival && h("small", {}, `“${rival}” has its picture`),
      ),
      emoji && h("button.remove", drop, "×"),
    );
  }

  function show() {
    const shown = pictures();
    const count = shown.filter(({ emoji }) => emoji).length;
    fill(grid, shown.map(item));
    fill(tally, `${count} of ${counted(tiles.length, "word")} with a picture`);
    done.disabled = !count;
  }

  async function look(language = "") {
    try {
      found = await request("POST", "list/pictures", { rows, language, likely });
      show();
      return true;
    } catch (error) {
      showRefusal("No pictures were found", problemsOf(error));
    }
  }

  function finish() {
    if (dialog.returnValue) return;
    dialog.returnValue = "used";
    dialog.close();
    const shown = pictures();
    // A word that is left with none loses the picture that the deck looked up for it.
    const changes = shown.flatMap(({ emoji }, row) => {
      const tile = tiles[row];
      return emoji || tile.faces[0].art ? { tile, replacement: pictured(tile, emoji, use) } : [];
    });
    const news = `Added ${counted(shown.filter(({ emoji }) => emoji).length, "picture")}.`;
    if (changes.length) changeSymbols(changes, news);
  }

  const grid = h("ul.found");
  const tally = h("b.tally", { role: "status" });
  const done = h("button.primary", { onclick: finish }, "Use these pictures");
  if (!tiles.length || !(await look())) return;
  // @ts-expect-error: `look` has set it
  const { language, languages } = found;
  const names = Object.fromEntries(languages.map((code) => [code, languageNames.of(code) ?? code]));
  const dialog = openDialog(
    "Find pictures",
    h(
      "div.reading",
      {},
      menu("language", "The words are in", names, language, look),
      rows.every((words) => words.length === 1) &&
        menu("use", "A picture", USES, use, (value) => (use = value)),
    ),
    h("p.hint", {}, "Click a picture to choose a better one. A word with none stays as text."),
    grid,
    h("div.buttons", {}, tally, done),
  );
  dialog.classList.add("list");
  dialog.addEventListener("close", () => {
    if (dialog.returnValue || !chosen.size) return;
    tell("The pictures that you chose were not added.", { label: "Add them", run: finish });
  });
}

/** @param {Tile} tile @param {string | undefined} image @param {string} use */
function pictured({ edit, entry, faces }, image, use) {
  if (image && use === "caption") return { image, caption: faces[0].word };
  const words = facesOf(entry).map((face) =>
    face && typeof face === "string" ? { word: face } : face,
  );
  // A deck that looks up its own pictures is not to look for this word's.
  const isDrawn = edit.get("words.draw") || entry.draw || words[0].draw;
  if (isDrawn && words[0]) words[0] = { ...words[0], draw: "text" };
  return { ...(entry.faces && entry), faces: image ? [...words, { image }] : words };
}
