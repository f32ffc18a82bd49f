// Draws a list as a table with a tick for each row and column, and greys what is left out.

import { tickBox } from "../widgets/controls.js";
import { button, counted, fill, h, prose } from "../widgets/dom.js";

const AT_FIRST = 200;
/** @type {Record<string, string>} */
const REASONS = { header: "heading", repeats: "mostly repeats", extra: "tick to use" };

/** @param {string} reason */
const why = (reason) => h("small.why", prose(REASONS[reason] ?? reason));

/**
 * `element` stays as it is while `mark` brings its greys up to date, so a tick keeps the focus.
 * @param {ListChoice} choice
 * @param {() => void} onTicked
 */
export function listTable(choice, onTicked) {
  const { rows, columns } = choice.table;
  /** @param {boolean[]} ticks @param {number} index @param {string} name */
  const tick = (ticks, index, name) => {
    const onChange = (/** @type {boolean} */ isOn) => {
      ticks[index] = isOn;
      onTicked();
    };
    return tickBox(ticks[index], onChange, { "aria-label": name });
  };
  const headings = rows.find((row) => row.left_out === "header")?.cells ?? [];
  const heads = columns.map((reason, index) => {
    const name = headings[index]?.text ?? `Column ${index + 1}`;
    const label = h("label", tick(choice.columns, index, name), name);
    return h("th", { scope: "col" }, label, why(reason));
  });
  /** @param {ListRow} row @param {number} index */
  const line = ({ cells, mark }, index) => {
    const shown = cells.map((cell, column) => {
      const doubt = cell?.inexact && why("may differ from Excel: check it");
      return h("td.cell", { dir: "auto" }, !column && mark && h("s", mark), cell?.text, doubt);
    });
    const label = h("label", tick(choice.rows, index, `Row ${index + 1}`));
    return h("tr", h("td.tick", label), shown, h("td.reason"));
  };
  const body = h("tbody", rows.slice(0, AT_FIRST).map(line));
  const showRest = () => {
    body.append(...rows.slice(AT_FIRST).map((row, index) => line(row, AT_FIRST + index)));
    body.rows[AT_FIRST].querySelector("input")?.focus();
    more.remove();
    mark();
  };
  const rest = rows.length - AT_FIRST;
  const more = button(`Show ${counted(rest, "more row")}`, showRest, "link");

  function mark() {
    const candidates = choice.candidates();
    for (const [column, head] of heads.entries()) {
      head.classList.toggle("out", !choice.columns[column]);
    }
    for (const [index, shown] of [...body.rows].entries()) {
      const given = candidates[index];
      const used = given.flatMap(({ cells, refused }) => (refused ? [] : cells));
      for (const [column, cell] of rows[index].cells.entries()) {
        shown.cells[column + 1].classList.toggle("out", !cell || !used.includes(cell));
      }
      const refusals = new Set(given.map(({ refused }) => refused).filter(Boolean));
      const reasons = choice.rows[index] ? [...refusals] : [rows[index].left_out];
      fill(shown.cells[columns.length + 1], reasons.map(why));
    }
  }

  const head = columns.length > 1 && h("thead", h("tr", h("td"), heads, h("td")));
  const table = h("table", { "aria-label": "The list, as it is read" }, head, body);
  return { element: [table, rest > 0 && more], mark };
}
