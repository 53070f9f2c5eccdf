import { asData, isPlain, quote } from "./text.ts";

/** The start of a long value. The note stands outside the quotes, where no value can put it. */
export interface CutCell {
  start: string;
  note: string;
}

/** `null` is shown as NULL, and `undefined` as nothing. */
export type Cell = string | number | boolean | null | undefined | CutCell;

function renderCell(cell: Cell): string {
  if (cell === undefined) return "";
  if (cell === null) return "NULL";
  if (typeof cell === "object") return `${quote(cell.start)}…(${cell.note})`;
  const text = String(cell);
  const isAmbiguous = text === "" || text === "NULL" || text.startsWith('"') || text !== text.trim();
  return isAmbiguous || !isPlain(text) ? quote(text) : text;
}

/** One line of tab-separated cells. A value stands as it is unless that could mislead; then it is a JSON string. */
export function row(cells: readonly Cell[]): string {
  return cells.map(renderCell).join("\t");
}

/** A header and its rows, marked as data. Rows are cells, or lines that `row` made (and `fitItems` chose). */
export function table(header: readonly string[], rows: readonly (readonly Cell[] | string)[]): string {
  return asData([row(header), ...rows.map((each) => (typeof each === "string" ? each : row(each)))].join("\n"));
}
