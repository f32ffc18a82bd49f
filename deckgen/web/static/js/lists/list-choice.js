// Works out the symbols that a list's table gives, with the rows and columns that are ticked.

import { begin } from "../state/project.js";
import { repeatsAmong } from "../symbols/symbols.js";

const MOST_FACES = 12;

export class ListChoice {
  /** Why a symbol is a repeat, by its first cell. @type {Map<ListCell, string>} */
  repeats = new Map();

  /** @param {ListTable} table */
  constructor(table) {
    this.table = table;
    this.isInstead = false;
    this.byRows = table.by_rows;
    this.columns = table.columns.map((reason) => !reason);
    this.rows = table.rows.map((row) => !row.left_out);
    this.rowOf = new Map(table.rows.flatMap(({ cells }) => cells.map((cell) => [cell, cells])));
  }

  /**
   * Keeps what the user has ticked, when the list is read again. A row is known by its words, or by
   * its place if those have changed.
   * @param {ListChoice} earlier
   */
  keepTicks({ table, rows, columns, byRows }) {
    if (table.sheet !== this.table.sheet) return;
    /** @param {ListRow} row */
    const words = ({ cells }) => cells.map((cell) => cell?.text).join();
    const now = this.table.rows.map(words);
    for (const [index, row] of table.rows.entries()) {
      if (rows[index] === !row.left_out) continue;
      const isInPlace =
        now[index] === words(row) || (now.length === rows.length && !now.includes(words(row)));
      const place = isInPlace ? index : now.indexOf(words(row));
      if (place >= 0) this.rows[place] = rows[index];
    }
    if (columns.length !== this.columns.length) return;
    this.columns = columns.map((is, i) => (is === !table.columns[i] ? this.columns[i] : is));
    if (byRows !== table.by_rows) this.byRows = byRows;
  }

  get width() {
    return this.columns.filter(Boolean).length;
  }

  /** Resolves to what `repeats` should be, for the ticks as they are now. */
  async findRepeats() {
    const symbols = this.candidates().flatMap((row) => row.map(({ cells }) => cells));
    const reasons = await repeatsAmong(begin(), this.#entriesOf(symbols), this.isInstead);
    return new Map(symbols.map(([first], index) => [first, reasons[index]]));
  }

  /** For each row, the symbols that it would give, each with the reason if it cannot. */
  candidates() {
    /** @param {ListCell[]} cells */
    const judged = (cells) => {
      const fault = cells.find((cell) => cell.fault)?.fault;
      const tooWide = cells.length > MOST_FACES && `more than ${MOST_FACES} columns`;
      return { cells, refused: fault || tooWide || this.repeats.get(cells[0]) || "" };
    };
    return this.table.rows.map((row, index) => {
      const cells = row.cells.flatMap((cell, column) => (cell && this.columns[column] ? cell : []));
      if (!this.rows[index] || !cells.length) return [];
      return this.byRows ? [judged(cells)] : cells.map((cell) => judged([cell]));
    });
  }

  /** @returns {Value[]} */
  entries() {
    const sound = this.candidates().flatMap((row) => row.filter(({ refused }) => !refused));
    return this.#entriesOf(sound.map(({ cells }) => cells));
  }

  /** The ticked columns that hold mostly words. */
  get wordColumns() {
    const kept = this.table.rows.filter((_, index) => this.rows[index]);
    return this.columns.flatMap((isTicked, column) => {
      const cells = isTicked ? kept.flatMap((row) => row.cells[column] ?? []) : [];
      return 2 * cells.filter(({ face }) => face.word).length > cells.length ? column : [];
    });
  }

  get headings() {
    const header = this.table.rows.find((row, i) => row.left_out === "header" && !this.rows[i]);
    return this.byRows ? this.wordColumns.map((column) => header?.cells[column]?.text ?? "") : [];
  }

  /** A blank keeps the words after it in their columns. @param {ListCell[][]} symbols */
  #entriesOf(symbols) {
    const wordColumns = this.byRows ? this.wordColumns : [];
    return symbols.map((cells) => {
      const row = this.rowOf.get(cells[0]) ?? [];
      const last = row.findLastIndex((cell) => cell && cells.includes(cell));
      const faces = row.slice(0, last + 1).flatMap((cell, column) => {
        if (cell) return cells.includes(cell) ? cell.face : [];
        return wordColumns.includes(column) ? "" : [];
      });
      return faces.length > 1 ? { faces } : faces[0];
    });
  }
}
