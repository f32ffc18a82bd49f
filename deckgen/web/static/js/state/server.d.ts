// Describes what the server sends, for the type checker. The browser never loads this file.

/** A value in a spec is nested text of any shape, since a wrong one is kept to be mended. */
// biome-ignore lint/suspicious/noExplicitAny: only the server knows whether a value is right
type Value = any;
/** Dotted keys and their new values. `undefined` removes a key. */
type Changes = Record<string, Value>;
type Values = Record<string, Value>;
type Project = Version & { id: string; revision: string; deleted: boolean };
/** The type of the value at a dotted key. A key that no spec has gives `unknown`. */
type ValueAt<Key extends string, Within = Spec> = string extends Key
  ? Value
  : 0 extends 1 & Within
    ? Value
    : Key extends `${infer First}.${infer Rest}`
      ? First extends keyof Within
        ? ValueAt<Rest, Required<Within>[First]>
        : unknown
      : Key extends keyof Within
        ? Within[Key]
        : unknown;

// messages.py
type Offer = { changes: Changes; about: string };
/** Some words, and the key of the option or the path of the picture that they name. */
type Phrase = { words: string; option?: string; picture?: string };
/** `deck` is an index into a set's `decks`. `parts` has each of its texts again, in parts. */
type Said = {
  key?: string;
  deck?: number | null;
  offers?: Offer[];
  parts?: Record<string, string | Phrase[]>;
};
type Problem = Said & { what: string; cure: string; place?: string };
type Message = Said & { kind: "note" | "warning"; text: string };
type Findings = { problems: Problem[]; messages: Message[] };

// menus.py
type Menus = {
  schema: Schema & { $defs: Record<string, Section> } & Section;
  sets: SymbolSet[];
  games: Game[];
  owners: Record<string, "set" | "deck" | "own">;
  worksheets: SheetType[];
  examples: Record<string, string>;
  example_symbols: Value[];
  languages: Record<string, string>;
  titles: Record<string, string>;
  other_formats: Record<string, string>;
  suffixes: { pictures: string[]; lists: string[] };
  limits: { file: number; total: number };
};
type SymbolSet = { name: string; title: string; description: string; art: string; count: number };
type Game = Rule & { name: string; title: string; needs: number; own_deck: string | null };
type SheetType = Record<"type" | "title" | "heading", string> & {
  needs_deck: boolean;
  varies: boolean;
  is_written: boolean;
  modes: Mode[];
};
type Mode = { option: string; hides: string[]; shows: string[]; single: Record<string, string> };
type Section = Schema & { properties: Record<string, Schema> };
type Schema = {
  $ref?: string;
  anyOf?: Schema[];
  oneOf?: Schema[];
  items?: Schema;
  maxItems?: number;
  properties?: Record<string, Schema>;
  type?: string | string[];
  format?: string;
  description?: string;
  const?: string;
  enum?: (string | number)[];
  examples?: string[];
  default?: Value;
};

// outline.py and tiles.py
type Rule = { flip: number; shared: number };
type Design = Rule & { cards: number; per_card: number; symbols: number; name?: string };
type Outline = Findings & {
  /** Added by the page, here and to each tile: the deck and version that were asked about. */
  edit: Edit;
  /** The open deck as a spec of its own, with all that it inherits. */
  values?: Spec;
  printing?: { backs: string; added: Record<string, boolean> };
  entries: Value[];
  tiles: Tile[] | null;
  design?: Design;
  sizes: Design[];
  /** The numbers of the cards to reprint. */
  lost: number[];
  added: Tile[];
  piles: number[] | null;
  sides?: DeckSides;
};
type DeckSides = Record<"shown" | "pair" | "written" | "headings", string[]> & {
  all: { name: string; label: string; names: string[] }[];
  match: string;
};
type Tile = {
  edit: Edit;
  name: string;
  index: number;
  entry: Value;
  faces: Face[];
  set?: string;
  spare?: boolean;
  broken?: boolean;
  was_set?: boolean;
};
/** A word, bundled art, or else a photo. */
type Face = Partial<Photo> & { draw?: string[]; word?: string; art?: string; caption?: string };
type Photo = { image: string; crop: string; focus: number[]; options: Record<string, string> };

// routes/projects.py
type Upload = { path: string };

/** Its `spec` has only the title. */
type Kept = Project & { changed: number; about: string; pictured: boolean };
type Shelf = { projects: Kept[]; days: number };

// routes/jobs.py
type Progress = { stage: string; done: number; total: number };
type Finished<Result> = Findings & { job?: string; result: Result | null };
type Built = {
  files: { name: string; about: string; group: Part | "record" }[];
  zip: string;
  records: Record<string, string>;
  changed: number;
};

// previews/cards.py
type CardPreviews = {
  design: Design;
  width: number;
  proportions: number;
  cards: Card[];
  backs: string[];
  pile_names: string[];
};
type Card = {
  index: number;
  pile: number | null;
  changed: boolean;
  picture: string;
  marks: Mark[];
};
type Mark = Record<"x" | "y" | "width" | "height" | "size" | "angle", number> & {
  symbol: number;
  name: string;
  pinned: boolean;
  /** What its pin calls it, which may be the name of another of its faces. */
  pin_name: string;
  ink: string[];
};
type PagePictures = { pictures: string[]; count: number };
type SheetPreviews = { pages: PagePictures; answers: PagePictures };
