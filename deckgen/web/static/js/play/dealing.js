// Chooses the cards of a round, and finds what they share.

const HANDS_TRIED = 30;

/** @template Item @param {Item[]} items */
export function shuffled(items) {
  const keyed = items.map((item) => ({ item, key: Math.random() }));
  return keyed.sort((one, other) => one.key - other.key).map(({ item }) => item);
}

/**
 * One from each pile in turn, and otherwise in their order.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number | null | undefined} pileOf
 */
export function acrossPiles(items, pileOf) {
  const depths = new Map();
  const keyed = items.map((item) => {
    const key = depths.get(pileOf(item)) ?? 0;
    depths.set(pileOf(item), key + 1);
    return { item, key };
  });
  return keyed.sort((one, other) => one.key - other.key).map(({ item }) => item);
}

/**
 * Fresh cards if there are enough, with the match that has had the fewest turns.
 * @param {ScreenDeck} deck
 * @param {ScreenCard[]} onTable
 * @param {(symbol: number) => number} turnsOf
 */
export function dealRound(deck, onTable, turnsOf) {
  const fresh = deck.cards.filter((card) => !onTable.includes(card));
  const hands = Array.from({ length: HANDS_TRIED }, () => {
    const all = [...shuffled(fresh), ...shuffled(onTable)];
    const cards = shuffled(acrossPiles(all, (card) => card.pile).slice(0, deck.flip));
    const [first, ...rest] = cards.map((card) => card.marks.map((mark) => mark.symbol));
    const shared = first.filter((symbol) => rest.every((symbols) => symbols.includes(symbol)));
    return { cards, shared, turns: shared.reduce((sum, symbol) => sum + turnsOf(symbol), 0) };
  });
  return hands.reduce((best, hand) => (hand.turns < best.turns ? hand : best));
}
