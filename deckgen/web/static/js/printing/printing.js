// Shows the few options of the print that stay in plain view.

import { menus } from "../state/api.js";
import { begin, get, here, openDeck, set, snapshot } from "../state/project.js";
import { wordLanguage } from "../symbols/entries.js";
import { askText } from "../widgets/dialogs.js";
import { byId, fileStem, fill, h, titleOf } from "../widgets/dom.js";
import { refreshFields, selectField, textField } from "../widgets/fields.js";
import { optionField, optionFolds, schemaOf } from "../widgets/options.js";

const OWN_PAPER = "*paper";

/** @param {Content[]} fields */
const row = (...fields) => h("div.row", { style: { "--fields": fields.length } }, fields);

/** Call it once the other fields are on the page, as More options has those that are left. */
export function setUpPrinting() {
  fill(byId("printing"), row(paper(), size(), shape()), row(title(), language()));
  fill(byId("sheet-printing"), row(paper(), language()), row(title()));
  fill(byId("options"), optionFolds());
}

/** The files are named after the title. A deck of a set has the set's until it is given one. */
function title() {
  /** @param {string | null} [value] */
  const write = (value) => set({ title: value }, { typed: true, name: fileStem(value ?? "") });
  const placeholder = () => titleOf(snapshot());
  const shown = () => get(openDeck() === null ? "title" : `decks.${openDeck()}.title`);
  return textField({ key: "title", label: "Title", write, placeholder, shown });
}

/** A rectangle has two lengths and the others one, so each kind remembers a size of its own. */
function shape() {
  const sizes = new Map();
  /** @param {Value} name */
  const kind = (name) => here(`${name === "rectangle"}`);
  /** @param {string | null} [value] */
  const write = (value) => {
    sizes.set(kind(get("card.shape")), get("card.size"));
    set({ "card.shape": value, "card.size": sizes.get(kind(value)) });
  };
  return optionField("card.shape", { hint: "", write });
}

function size() {
  const placeholder = () => (get("card.shape") === "rectangle" ? "63x88mm" : "85mm");
  return textField({ key: "card.size", label: "Card size", placeholder });
}

function paper() {
  const { examples = [], default: usual } = schemaOf("print.paper");
  const choices = [...examples.map((name) => [name, name]), [OWN_PAPER, "Another size…"]];
  /** @param {string | null} [value] */
  const write = async (value) => {
    const edit = begin();
    const label = "Its size, such as 12x18in or A4 landscape";
    if (value === OWN_PAPER) value = await askText("Another paper", "", label, "Use this size");
    if (value?.trim()) edit.set({ "print.paper": value.trim() });
    else refreshFields();
  };
  return selectField({ key: "print.paper", label: "Paper", usual, write }, choices);
}

/** Words that have found pictures keep their own language. A title that was never typed follows. */
function language() {
  /** @param {string} [code] */
  const write = (code = "en") => {
    const isDrawn = /picture|swatch/.test(JSON.stringify([get("words.draw"), get("symbols")]));
    const isUntitled = get("title") === menus.titles[get("language") ?? "en"];
    set({
      ...(isDrawn && !get("words.language") && { "words.language": wordLanguage() }),
      ...(isUntitled && { title: menus.titles[code] }),
      language: code,
    });
  };
  const languages = Object.entries(menus.languages);
  return selectField({ key: "language", label: "Language", usual: "en", write }, languages);
}
