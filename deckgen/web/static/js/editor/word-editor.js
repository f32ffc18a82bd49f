// Edits a face that is a word: its spelling, and the ways in which it is drawn.

import { choosePicture } from "../symbols/picture-search.js";
import { labelled, textBox, tickBox } from "../widgets/controls.js";
import { problemNote } from "../widgets/dialogs.js";
import { button, capitalised, fill, h } from "../widgets/dom.js";
import { facePath, follower } from "./faces.js";

/**
 * `cell.draw` is a list. `onPicture` is given a picture that the user chose for this word.
 * @param {Cell} cell
 * @param {number} number
 * @param {(emoji: string) => void} onPicture
 * @returns {CellEditor}
 */
export function wordEditor(cell, number, onPicture) {
  const [list, problems] = [h("div.kinds"), h("div.problems")];
  /** @type {Map<string, ReturnType<typeof kindChoice>>} */
  const choices = new Map();
  /** @type {DrawnKind[]} */
  let kinds = [];

  /** @param {string} kind */
  function toggle(kind) {
    const isChosen = (/** @type {string} */ each) => cell.draw.includes(each) !== (each === kind);
    const chosen = [...choices.keys()].filter(isChosen); // in one order, whatever that of the ticks
    if (chosen.length) cell.draw = chosen;
    show({ kinds });
  }

  /** @param {{ kinds: DrawnKind[] }} answer */
  function show(answer) {
    kinds = answer.kinds;
    for (const drawn of kinds) {
      const choice = choices.get(drawn.kind) ?? kindChoice(drawn.kind, list, toggle);
      choices.set(drawn.kind, choice);
      choice(drawn, cell.draw.includes(drawn.kind));
    }
    const refused = kinds.filter(({ kind, refusal }) => refusal && cell.draw.includes(kind));
    const notes = refused.map(({ kind, refusal }) =>
      problemNote({ what: `“${capitalised(kind)}” cannot show this`, cure: `${refusal}.` }),
    );
    fill(problems, cell.word && notes);
  }

  const path = () => facePath("kinds", { word: cell.word || " ", colour: cell.colour }, number);
  const redraw = follower(list, path, show, problems);
  /** @param {string} word */
  const onTyped = (word) => {
    cell.word = word;
    redraw();
  };
  const search = async () => {
    const emoji = await choosePicture(cell.word);
    if (!emoji) return;
    onPicture(emoji);
    show({ kinds });
  };
  const element = h(
    "div.word-editor",
    labelled("Word", textBox(cell.word, onTyped)),
    h("fieldset", h("legend.label", "Shown as"), list),
    problems,
    h("p", button("Search for a picture…", search, "link")),
  );
  redraw();
  return { cell, element };
}

/**
 * Adds a tick box with a picture to the list, and gives the function that brings it up to date.
 * @param {string} kind
 * @param {HTMLElement} list
 * @param {(kind: string) => void} toggle
 */
function kindChoice(kind, list, toggle) {
  const box = tickBox(false, () => toggle(kind));
  const picture = h("img", { alt: "" });
  const label = h("label.kind", box, picture, h("small", capitalised(kind)));
  list.append(label);
  return (/** @type {DrawnKind} */ drawn, /** @type {boolean} */ isChosen) => {
    box.checked = isChosen;
    picture.hidden = !drawn.picture;
    if (drawn.picture) picture.src = drawn.picture;
    label.classList.toggle("refused", !drawn.picture);
  };
}
