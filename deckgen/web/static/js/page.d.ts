// Describes what the page's modules hand to each other. The browser never loads this file.

/** What `h` and `fill` take. Whatever is falsy is left out. */
type Content = Node | string | false | 0 | null | undefined | Content[];
/** The element that a selector such as `p.hint` makes. */
type Made<Selector> = Selector extends `${infer Tag}.${string}`
  ? Made<Tag>
  : HTMLElementTagNameMap[Selector & keyof HTMLElementTagNameMap];
type OnClick = (event: MouseEvent) => unknown;
type Style = Record<string, string | number>;

/** The whole spec, and which deck of a set is open. */
type State = { name: string; spec: Spec; deck: number };

/** A project at one moment. `ids` has one for each of its decks. */
type Version = { name: string; spec: Spec; ids: string[] };
type Edit = import("./state/edit.js").Edit;
type KeptProject = import("./state/keeping.js").KeptProject;
type Step = {
  before: Version;
  after: Version;
  deckId: string;
  about: {
    /** What to tell the user, with a button that takes back just this step. */
    news?: string;
    /** The keys that were typed in. Typing on in the same keys is one step. */
    typed?: string;
    isNoStep?: boolean;
    opensDeck?: boolean;
  };
};
type Conflict = { keys: string[]; kept: Version; other: Version };
type Unsent = Record<"id" | "revision", string> & {
  stored: Version;
  sent?: Version;
  state?: Version;
  save?: string;
};

/** Values and their labels. */
type Choices = string[][];

type Part = "cards" | "worksheets";
