// Describes what the symbol's editor works with. The browser never loads this file.

/** Left, top, right and bottom, as shares of the upright picture. */
type Sides = number[];
/** One word or picture as a spec has it. */
type Cell = Record<string, Value>;
/** A photo or a person, with the box for its name. */
type Named = { box: HTMLInputElement };
type CellEditor = { cell: Cell; element: HTMLElement };

// routes/pictures.py
type DrawnFace = {
  picture: string;
  frame: Sides | null;
  shape: string | null;
  caption: string | null;
  framed_on: string | null;
};
type DrawnKind = { kind: string; picture?: string; refusal?: string };
type FoundPicture = { image: string; word: string };
