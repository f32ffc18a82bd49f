// Gives the deck's words their pictures, and lets the user choose better ones.

import { menu } from "../lists/list-controls.js";
import { problemsOf, request } from "../state/api.js";
import { artAddress } from "../state/menus.js";
import { currentOutline } from "../state/outline.js";
import { pending } from "../state/pending.js";
import { openDialog, showRefusal, tell } from "../widgets/dialogs.js";
import { counted, fill, h, within } from "../widgets/dom.js";
import { wordLanguage } from "./columns.js";
import { libraryLine, takePictures } from "./libraries.js";
import { searchPicture } from "./picture-search.js";
import { bare, drawnCell, facesOf } from "./repeats.js";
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
  /** @param {string} image */
  const ownerInDeck = (image) =>
    others.find(({ faces }) => faces.some((face) => (face.art ?? face.image) === bare(image)))
      ?.name;
  /** What the user chose, by row, outlasts a change of language. @type {Map<number, string>} */
  const chosen = new Map();
  /** @type {FoundPictures} */
  let found;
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

  /** @param {number} row @param {string | undefined} image "" for none */
  function choose(row, image) {
    if (image === undefined) return;
    chosen.delete(row);
    chosen.set(row, image); // The latest choice of a picture wins it.
    show();
    within(grid, ".face")[row].focus();
  }

  /** @param {{ image?: string, rival?: string }} picture @param {number} row */
  function item({ image, rival }, row) {
    const word = found.words[row] || tiles[row].name;
    const onclick = async () => choose(row, await searchPicture(word, found.language));
    const label = `${image ? "Change the" : "Search for a"} picture for ${word}`;
    const drop = { "aria-label": `No picture for ${word}`, onclick: () => choose(row, "") };
    return h(
      image ? "li" : "li.missed",
      {},
      h(
        "button.face",
        { "aria-label": label, onclick },
        image
          ? h("img", { src: artAddress(image), alt: image, loading: "lazy" })
          : h("span.search", {}, "Search…"),
        h("b", {}, rows[row].join(" · ")),
        rival && h("small", {}, `“${rival}” has its picture`),
      ),
      image && h("button.remove", drop, "×"),
    );
  }

  function show() {
    const shown = pictures();
    const count = shown.filter(({ image }) => image).length;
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
    const changes = shown.flatMap(({ image }, row) => {
      const tile = tiles[row];
      const upright = image && found.upright.includes(image) ? { rotation: "upright" } : {};
      const picture = image ? { image, ...upright } : undefined;
      return image || tile.faces.some(({ art }) => art)
        ? { tile, replacement: pictured(tile, picture, use) }
        : [];
    });
    const news = `Added ${counted(shown.filter(({ image }) => image).length, "picture")}.`;
    const images = shown.flatMap(({ image }) => image ?? []);
    const add = async () => {
      if (await takePictures(tiles[0].edit, images)) await changeSymbols(changes, news);
    };
    if (changes.length) pending(add());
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
    libraryLine(() => look(found.language)),
    h("div.buttons", {}, tally, done),
  );
  dialog.classList.add("list");
  dialog.addEventListener("close", () => {
    if (dialog.returnValue || !chosen.size) return;
    tell("The pictures that you chose were not added.", { label: "Add them", run: finish });
  });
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
