// Tells which of the symbols being added would show something that the deck already shows.

/** @param {Value} entry @returns {Value[]} */
export const facesOf = (entry) => [entry.faces ?? entry].flat();

/** Keyboards differ in whether they end an emoji with U+FE0F. @param {string} text */
export const bare = (text) => text.replaceAll("\ufe0f", "");

/** @param {Value} face @returns {string[]} */
const sights = ({ word, image, caption }) => [word, image, caption].filter(Boolean).map(bare);

export class Repeats {
  /**
   * A ready-made set gives way to what is added, so only the user's own symbols count.
   * @param {Tile[]} tiles
   */
  constructor(tiles) {
    const faces = tiles.filter((tile) => !tile.set).flatMap((tile) => tile.faces);
    this.inDeck = new Set([...faces.flatMap(sights), ...faces.map((face) => face.art)]);
    this.added = new Set();
  }

  /**
   * Why `faces` cannot be a new symbol; if they can, "", and they count from now on.
   * @param {Value[]} faces
   */
  refuse(faces) {
    const shown = faces.flatMap(sights);
    if (shown.some((sight) => this.inDeck.has(sight))) return "already in the deck";
    const twice = shown.find((sight) => this.added.has(sight));
    if (twice) return `repeats “${twice}”`;
    for (const sight of shown) this.added.add(sight);
    return "";
  }
}
