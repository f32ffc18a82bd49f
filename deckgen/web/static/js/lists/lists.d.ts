// Describes what routes/lists.py sends, for the type checker. The browser never loads this file.

/** `columns` has, for each, the reason why it is better left out, or "". */
type ListTable = {
  columns: string[];
  rows: ListRow[];
  by_rows: boolean;
  separator: string;
  sheets: string[];
  sheet: string;
  encoding: string;
  doubts: { text: string; offers: { reading: Reading; about: string }[] }[];
};
type ListRow = { line: number; mark: string; left_out: string; cells: (ListCell | null)[] };
type ListCell = { text: string; face: Value; inexact: boolean; fault?: string };
type ListChoice = import("./list-choice.js").ListChoice;
/** The options with which a list is read. */
type Reading = Record<string, string>;
type ChosenList = {
  entries: Value[];
  headings: string[];
  withPictures: boolean;
  isInstead: boolean;
};
type FoundPictures = {
  language: string;
  languages: string[];
  words: string[];
  pictures: (string | null)[];
  order: number[];
  upright: string[];
};
