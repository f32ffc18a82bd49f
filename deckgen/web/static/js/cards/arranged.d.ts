// Describes a card that is being arranged, for the type checker. The browser never loads this file.

// previews/cards.py
type Arranged = {
  width: number;
  height: number;
  empty: string;
  marks: (Mark & { picture: string })[];
  gave_way: boolean;
};

type Piece = Mark & { button: HTMLButtonElement };
type Nudge = { right?: number; down?: number; scale?: number; turn?: number };
type BoardEvents = Record<"chose" | "dragging" | "dropped" | "nudged" | "toggled", () => void>;
