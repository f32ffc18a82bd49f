// Works out the symbols that a list's table gives, with the rows and columns that are ticked.

import { Repeats } from "../symbols/repeats.js";

const MOST_FACES = 12;

/** @typedef {{ cells: ListCell[], refused: string }} Candidate */

export class ListChoice {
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

  /** For each row, the symbols that it would give, each with the reason if it cannot. */
  candidates() {
    const repeats = new Repeats(this.isInstead ? [] : this.tiles);
    /** @param {ListCell[]} cells @returns {Candidate} */
    const judged = (cells) => ({
      cells,
      refused:
        cells.find((cell) => cell.fault)?.fault ??
        (cells.length > MOST_FACES
          ? `more than ${MOST_FACES} columns`
          : repeats.refuse(cells.map((cell) => cell.face))),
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
    const faces = sound.map(({ cells }) => cells.map((cell) => cell.face));
    return faces.map((all) => (all.length > 1 ? { faces: all } : all[0]));
  }
}
