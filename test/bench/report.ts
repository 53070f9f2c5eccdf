import { execFileSync } from "node:child_process";
import { cpus, totalmem, type } from "node:os";
import { markdownTable } from "../../tools/generate/markdown.ts";
import { USER_NODE } from "../support/adapters.ts";
import type { Comparison } from "./comparison.ts";
import type { JobRow } from "./jobs.ts";
import type { SweepRow, Timing } from "./sweep.ts";

const HEADLINES = /^Jira start$|6 comments|25 issues|start, against maintained|20 ms away|50 rows/;

function figure(value: number | undefined): string {
  if (value === undefined) return "";
  return value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 1 : 0 });
}

const pair = ({ first, later }: Timing): string => [first, later].map(figure).filter(Boolean).join(" / ");

export const ratioOf = ({ ours, rival }: Comparison): number => ours / rival.value;

export function isMissed(row: Comparison): boolean {
  return row.target !== undefined && ratioOf(row) > row.target;
}

export function machine(): string {
  const node = execFileSync(USER_NODE, ["--version"]).toString().trim();
  const hardware = `${cpus().length} cores (${cpus()[0]?.model.trim()}), ${Math.round(totalmem() / 2 ** 30)} GB`;
  return `Measured on ${new Date().toISOString().slice(0, 10)}: ${type()}, ${hardware}, Node ${node} (DBHub on ${process.version}).`;
}

export function comparisonTable(rows: Comparison[]): string {
  return markdownTable(
    ["Measure", "deskmcp", "Best other", "Which", "Ratio", "Target"],
    rows.map((row) => [
      row.measure,
      `${figure(row.ours)} ${row.unit}`.trim(),
      `${figure(row.rival.value)} ${row.unit}`.trim(),
      row.rival.name,
      ratioOf(row).toFixed(2),
      row.target === undefined ? "" : `${row.target}${isMissed(row) ? " **missed**" : ""}`,
    ]),
  );
}

export function headlineTable(rows: Comparison[]): string {
  return markdownTable(
    ["", "deskmcp", "Best npm peer"],
    rows
      .filter(({ measure }) => HEADLINES.test(measure))
      .map(({ measure, ours, rival, unit }) => [measure, `${figure(ours)} ${unit}`, `${figure(rival.value)} ${unit}`]),
  );
}

export function jobsTable(rows: JobRow[]): string {
  return markdownTable(
    ["Job", "Calls", "Tokens", "ms"],
    rows.map(({ name, calls, tokens, ms }) => [name, String(calls), figure(tokens), figure(ms)]),
  );
}

/** Each cell has the figure at usual size, then at ten times that. */
export function sweepTable(title: string, usual: SweepRow[], large: SweepRow[]): string {
  const columns: [string, (row: SweepRow) => string][] = [
    ["stdio ms", ({ stdio }) => pair(stdio)],
    ["HTTP ms", ({ http }) => pair(http)],
    ["`call` ms", ({ call }) => figure(call)],
    ["Round trips", ({ roundTrips }) => pair(roundTrips)],
    ["Tokens", ({ tokens }) => figure(tokens)],
    ["Peak MB", ({ megabytes }) => figure(megabytes)],
  ];
  const rows = usual.map((row, index) => [
    row.name,
    ...columns.map(([, cell]) => [row, large[index] ?? row].map(cell).filter(Boolean).join(" → ")),
  ]);
  return markdownTable([title, ...columns.map(([heading]) => heading)], rows);
}
