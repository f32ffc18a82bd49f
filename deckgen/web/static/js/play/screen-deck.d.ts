// Describes the deck that outputs/play.py gives the game, for the type checker.

type ScreenLook = Record<"has_name" | "is_word", boolean> &
  Record<"name" | "picture", string> & { ink: string[] };
type ScreenMark = Record<"symbol" | "look" | "x" | "y" | "width" | "height" | "angle", number>;
type ScreenCard = { index: number; pile: number | null; marks: ScreenMark[] };
type ScreenDeck = Record<"title" | "background" | "blank" | "credit", string> &
  Record<"flip" | "rounds" | "proportions", number> & {
    number: number[] | null;
    looks: ScreenLook[];
    cards: ScreenCard[];
    symbols: { name: string; call: string }[];
    has_own_pictures: boolean;
    words: Values;
  };
