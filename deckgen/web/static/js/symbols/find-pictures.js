// Gives the deck's words their pictures, and lets the user choose better ones.

import { readingMenu } from "../lists/list-controls.js";
import { artAddress, request } from "../state/api.js";
import { currentOutline } from "../state/outline.js";
import { pending } from "../state/pending.js";
import { answerOf, closeThen, openDialog, refusedAs, tell } from "../widgets/dialogs.js";
import { button, counted, fill, h, within } from "../widgets/dom.js";
import { bare, drawnCell, facesOf, wordLanguage } from "./entries.js";
import { libraryLine, searchPicture, takePictures } from "./picture-search.js";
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
  const others = all.filter((tile) => !tile.set && !tiles.includes(tile));
  /** @param {string} image */
  const ownerInDeck = (image) =>
    others.find(({ faces }) => faces.some((face) => (face.art ?? face.image) === bare(image)))
      ?.name;
  /** What the user chose, by row, outlasts a change of language. @type {Map<number, string>} */
  const chosen = new Map();
  const first = tiles.length && (await look());
  if (!first) return;
  let found = first;
  let use = "faces";

  /** A picture goes to the word that it was chosen for, or else to the one that it shows best. */
  function pictures() {
    const owners = new Map([...chosen].map(([row, image]) => [bare(image), row]));
    for (const row of found.order.filter((each) => !chosen.has(each))) {
      const image = bare(found.pictures[row] ?? "");
      if (!owners.has(image)) owners.set(image, row);
    }
    return tiles.map((_, row) => {
      const image = chosen.get(row) ?? found.pictures[row];
      if (!image) return {};
      const owner = tiles[owners.get(bare(image)) ?? row];
      const rival = ownerInDeck(image) ?? (owner !== tiles[row] && owner.name);
      return rival ? { rival } : { image };
    });
  }

  /** @param {number} row @param {string} image "" for none */
  function choose(row, image) {
    chosen.delete(row);
    chosen.set(row, image); // The latest choice of a picture wins it.
    show();
    within(grid, ".face")[row].focus();
  }

  /** @param {{ image?: string, rival?: string }} picture @param {number} row */
  function item({ image, rival }, row) {
    const word = found.words[row] || tiles[row].name;
    const onclick = () => searchPicture(word, found.language).then((it) => it && choose(row, it));
    const label = `${image ? "Change the" : "Search for a"} picture for ${word}`;
    const drop = { "aria-label": `No picture for ${word}`, onclick: () => choose(row, "") };
    const picture = image
      ? h("img", { src: artAddress(image), alt: image, loading: "lazy" })
      : h("span.search", "Search…");
    const note = rival && h("small", `“${rival}” has its picture`);
    const content = [picture, h("b", rows[row].join(" · ")), note];
    const face = button(content, onclick, "face", { "aria-label": label });
    return image ? h("li", face, h("button.remove", drop, "×")) : h("li.missed", face);
  }

  function show() {
    const shown = pictures();
    const count = shown.filter(({ image }) => image).length;
    fill(grid, shown.map(item));
    fill(tally, `${count} of ${counted(tiles.length, "word")} with a picture`);
    done.disabled = !count;
  }

  /** @returns {Promise<FoundPictures | undefined>} */
  function look(language = "") {
    const sought = { rows, language, likely: wordLanguage() };
    return request("POST", "list/pictures", sought).catch(refusedAs("No pictures were found"));
  }

  /** @param {string} language */
  async function lookAgain(language) {
    found = (await look(language)) ?? found;
    show();
  }

  function finish() {
    const shown = pictures();
    // A word that is left with none loses the picture that the deck looked up for it.
    const changes = shown.flatMap(({ image }, row) => {
      const tile = tiles[row];
      const upright = image && found.upright.includes(image) ? { rotation: "upright" } : {};
      const picture = image ? { image, ...upright } : undefined;
      return image || tile.faces.some(({ art }) => art)
        ? { tile, replacement: pictured(tile, picture, use) }
        : [];
    });
    const images = shown.flatMap(({ image }) => image ?? []);
    const news = `Added ${counted(images.length, "picture")}.`;
    const add = async () => {
      if (await takePictures(tiles[0].edit, images)) await changeSymbols(changes, news);
    };
    if (changes.length) pending(add());
  }

  const grid = h("ul.found");
  const tally = h("b.tally", { role: "status" });
  const done = button("Use these pictures", closeThen(finish), "primary");
  const { language, languages } = found;
  const names = Object.fromEntries(languages.map((code) => [code, languageNames.of(code) ?? code]));
  const languageMenu = readingMenu("The words are in", names, language, lookAgain);
  const useMenu = readingMenu("A picture", USES, use, (value) => (use = value));
  const content = [
    h("div.reading", languageMenu, rows.every((words) => words.length === 1) && useMenu),
    h("p.hint", "Click a picture to choose a better one. A word with none stays as text."),
    grid,
    libraryLine(() => lookAgain(found.language)),
    h("div.buttons", tally, done),
  ];
  show();
  const isUsed = await answerOf(openDialog("Find pictures", content, "list"));
  if (isUsed || !chosen.size) return;
  tell("The pictures that you chose were not added.", { label: "Add them", run: finish });
}

/** @param {Tile} tile @param {{ image: string } | undefined} picture @param {string} use */
function pictured({ edit, entry, faces }, picture, use) {
  if (picture && use === "caption") return { ...picture, caption: faces[0].word };
  const words = facesOf(entry).map((face) =>
    face && typeof face === "string" ? { word: face } : face,
  );
  // A deck that looks up its own pictures is not to look for this word's.
  const at = drawnCell(words);
  const isDrawn = edit.get("words.draw") || entry.draw || words[at].draw;
  if (isDrawn && words[at]) words[at] = { ...words[at], draw: "text" };
  return { ...(entry.faces && entry), faces: picture ? [...words, picture] : words };
}
