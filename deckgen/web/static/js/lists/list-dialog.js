// Shows typed words or a list's file as a table, before they are added.

import { menus, problemsOf, sendFile } from "../state/api.js";
import { forThisTab, recalled, remember } from "../state/keeping.js";
import { currentOutline } from "../state/outline.js";
import { get } from "../state/project.js";
import { same } from "../state/values.js";
import { facesOf } from "../symbols/entries.js";
import { lacksPicture } from "../symbols/find-pictures.js";
import { isOwn } from "../symbols/symbols.js";
import { answerOf, closeWith, openDialog, problemNotes, tell } from "../widgets/dialogs.js";
import { button, counted, fill, h, prose, within } from "../widgets/dom.js";
import { ListChoice } from "./list-choice.js";
import { readingControls } from "./list-controls.js";
import { listTable } from "./list-table.js";

const DRAFT = "words not yet added";
const TYPING_PAUSE_MS = 200;
const SMALLEST_DECK = 7;

/**
 * Resolves to what was chosen, or to nothing.
 * @param {File | string} source a file, or the text to start typing from
 * @param {Content} otherWay a button that leads elsewhere
 * @returns {Promise<ChosenList | undefined>}
 */
export async function askAboutList(source, otherWay = null) {
  /** @type {Reading} */
  let reading = {};
  /** @type {ListChoice | undefined} */
  let choice;
  /** @type {ListChoice | undefined} */
  let earlier;
  /** @type {ListTable | undefined} */
  let table;
  let mark = () => {};
  let turn = 0;
  let ticking = 0;
  const isFile = source instanceof File;

  async function read(chosen = reading, pause = 0) {
    const mine = ++turn;
    reading = chosen;
    add.disabled = addPictured.disabled = true;
    await new Promise((resume) => setTimeout(resume, pause));
    if (mine !== turn) return;
    const file = isFile ? source : new File([box.value], "your words");
    const isBlank = !isFile && !box.value.trim();
    if (isBlank) reading = {};
    const languages = [get("words.language") ?? get("language") ?? []].flat().join(" ");
    const asked = { ...reading, languages };
    const sent = isBlank ? undefined : sendFile("list", file, menus.limits.file, asked);
    const [answer, { tiles }] = await Promise.all([sent?.catch(problemsOf), currentOutline()]);
    if (mine !== turn) return;
    const problems = Array.isArray(answer) && answer;
    if (!problems) table = answer;
    earlier = choice ?? earlier;
    choice = table && !problems ? new ListChoice(table) : undefined;
    if (earlier) choice?.keepTicks(earlier);
    instead.offer(choice, tiles);
    const drawn = choice && listTable(choice, show);
    mark = drawn?.mark ?? (() => {});
    fill(rows, problems ? problemNotes(problems) : drawn?.element);
    rows.hidden = controls.hidden = isBlank;
    show();
  }

  async function show() {
    const mine = ++ticking;
    add.disabled = addPictured.disabled = true;
    if (choice) choice.isInstead = instead.box.checked;
    const [typed, repeats] = [turn, await choice?.findRepeats()];
    if (mine !== ticking || typed !== turn) return;
    if (choice && repeats) choice.repeats = repeats;
    mark();
    const entries = choice?.entries() ?? [];
    add.disabled = addPictured.disabled = !entries.length;
    addPictured.hidden = !entries.map(facesOf).some(lacksPicture);
    const ticked = choice?.candidates().flat().length ?? 0;
    const unused = ticked - entries.length + (choice?.rows.filter((is) => !is).length ?? 0);
    const leftOut = unused ? `, ${unused} left out` : "";
    fill(tally, choice && `${counted(entries.length, "symbol")} to add${leftOut}`);
    const focused = document.activeElement?.getAttribute("name");
    fill(controls, readingControls({ table, choice, reading, isFile }, read, show));
    if (focused) within(controls, `[name="${focused}"]`)[0]?.focus();
  }

  const oninput = () => {
    remember(forThisTab, DRAFT, box.value);
    read(reading, TYPING_PAUSE_MS);
  };
  const placeholder = "cat\ndog\nice cream";
  const box = h("textarea", { placeholder, "aria-label": "Words", autofocus: true, oninput });
  if (!isFile) box.value = source || (recalled(forThisTab, DRAFT) ?? "");
  const typing = h(
    "div.typing",
    h("p", "One word, phrase or emoji on each line. 13 make a small deck, and 31 a good one."),
    box,
    h("p.hint", prose("Put `dog, perro` or `12, 3×4` on a line to make them match.")),
  );
  const controls = h("div.reading", { hidden: true });
  const rows = h("div.list-rows", { hidden: true });
  const instead = insteadChoice(show);
  const tally = h("b.tally", { role: "status" });
  const add = button("Add these", closeWith("words"), "primary");
  const addPictured = button("Add and find pictures", closeWith("pictures"), "", { hidden: true });
  const parts = h("div.list-parts", !isFile && typing, h("div", instead.label, controls, rows));
  const buttons = h("div.buttons", tally, otherWay, addPictured, add);
  const dialog = openDialog(isFile ? source.name : "Add words", [parts, buttons], "list");
  read();
  const answer = await answerOf(dialog);
  if (answer) {
    if (!isFile) remember(forThisTab, DRAFT, null);
    ignoreSecondClick();
    const [entries, headings] = [choice?.entries() ?? [], choice?.headings ?? []];
    return {
      entries,
      headings,
      withPictures: answer === "pictures",
      isInstead: instead.box.checked,
    };
  }
  if (isFile && choice) tell(`Nothing was added from ${source.name}.`);
  if (!isFile && box.value.trim()) {
    remember(forThisTab, DRAFT, box.value);
    tell("Your words were not added yet. They are kept under Add words.");
  }
}

/**
 * The tick box by which a list takes the place of the deck's symbols. Until the user decides, a
 * list that is long enough for a deck replaces an example's.
 * @param {() => void} onChanged
 */
function insteadChoice(onChanged) {
  const isExample = menus.example_symbols.some((symbols) => same(symbols, get("symbols")));
  let isDecided = false;
  const onchange = () => {
    isDecided = true;
    onChanged();
  };
  const [box, text] = [h("input", { type: "checkbox", onchange }), h("span")];
  const label = h("label.instead", { hidden: true }, box, text);
  /** @param {ListChoice} [choice] @param {Tile[] | null} [tiles] */
  function offer(choice, tiles) {
    const own = (choice && tiles?.filter(isOwn).length) ?? 0;
    label.hidden = !own;
    fill(text, `Replace the ${isExample ? "example" : "deck"}'s ${counted(own, "symbol")}`);
    const isLong = (choice?.candidates().flat().length ?? 0) >= SMALLEST_DECK;
    if (!isDecided) box.checked = isExample && own > 0 && isLong;
  }
  return { box, label, offer };
}

/** The rest of a double click would land on whatever the dialog was covering. */
function ignoreSecondClick() {
  /** @param {MouseEvent} event */
  const ignore = (event) => {
    if (event.detail < 2) return;
    event.stopPropagation();
    event.preventDefault();
  };
  addEventListener("click", ignore, { capture: true, once: true });
}
