// Works out the symbols that a list's table gives, with the rows and columns that are ticked.

import { begin } from "../state/project.js";
import { repeatsAmong } from "../symbols/repeats.js";

const MOST_FACES = 12;

/** @typedef {{ cells: ListCell[], refused: string }} Candidate */

/** @param {ListCell[]} cells */
const entryOf = (cells) => (cells.length > 1 ? { faces: cells.map((c) => c.face) } : cells[0].face);

export class ListChoice {
  /** Why a symbol is a repeat, by its first cell. @type {Map<ListCell, string>} */
  repeats = new Map();

  /** @param {ListTable} table @param {Tile[]} tiles */
  constructor(table, tiles) {
    this.table = table;
    this.tiles = tiles;
    this.isInstead = false;
    this.byRows = table.by_rows;
    this.columns = table.columns.map((reason) => !reason);
    this.rows = table.rows.map((row) => !row.left_out);
  }

  get width() {
    return this.columns.filter(Boolean).length;
  }

  /** Resolves to what `repeats` should be, for the ticks as they are now. */
  async findRepeats() {
    const symbols = this.candidates().flatMap((row) => row.map(({ cells }) => cells));
    const reasons = await repeatsAmong(begin(), symbols.map(entryOf), this.isInstead);
    return new Map(symbols.map(([first], index) => [first, reasons[index]]));
  }

  /** For each row, the symbols that it would give, each with the reason if it cannot. */
  candidates() {
    /** @param {ListCell[]} cells @returns {Candidate} */
    const judged = (cells) => ({
      cells,
      refused:
        cells.find((cell) => cell.fault)?.fault ??
        (cells.length > MOST_FACES
          ? `more than ${MOST_FACES} columns`
          : (this.repeats.get(cells[0]) ?? "")),
    });
    return this.table.rows.map((row, index) => {
      const cells = row.cells.flatMap((cell, column) => (cell && this.columns[column] ? cell : []));
      if (!this.rows[index] || !cells.length) return [];
      return this.byRows ? [judged(cells)] : cells.map((cell) => judged([cell]));
    });
  }

  /** @returns {Value[]} */
  entries() {
    const sound = this.candidates().flatMap((row) => row.filter(({ refused }) => !refused));
    return sound.map(({ cells }) => entryOf(cells));
  }
}
