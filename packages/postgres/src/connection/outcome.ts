import type { Fields, Listener, Value } from "./replies.ts";

/** How much of a reply is kept. The rest is read and dropped. */
export interface Limits {
  valueBytes: number;
  rowBytes: number;
  /** Rows past this are only counted. */
  totalBytes: number;
  /** Of each field of an error or notice. */
  fieldBytes: number;
}

export interface Result {
  columns: string[];
  rows: Value[][];
  /** The rows that the server sent, kept or not. */
  rowCount: number;
}

/** What came of a list of steps: a result for each that finished, and the error that stopped the next. */
export interface Outcome {
  results: Result[];
  error?: Fields;
  /** The first few. */
  notices: Fields[];
}

const MOST_NOTICES = 10;

export function collectOutcome(limits: Limits): Listener & { outcome: Outcome } {
  const outcome: Outcome = { results: [], notices: [] };
  let current: Result = { columns: [], rows: [], rowCount: 0 };
  let room = limits.totalBytes;
  return {
    outcome,
    valueBytes: (columns) => (room > 0 ? Math.min(limits.valueBytes, Math.floor(limits.rowBytes / columns)) : 0),
    fieldBytes: () => limits.fieldBytes,
    onColumns(names): void {
      current.columns = names;
    },
    onRow(values): void {
      current.rowCount++;
      if (room <= 0) return;
      current.rows.push(values);
      // Even an empty value takes a place in memory.
      for (const value of values) room -= 32 + (typeof value === "string" ? value : (value?.start ?? "")).length;
    },
    onComplete(): void {
      outcome.results.push(current);
      current = { columns: [], rows: [], rowCount: 0 };
    },
    onError(fields): void {
      outcome.error ??= fields;
    },
    onNotice(fields): void {
      if (outcome.notices.length < MOST_NOTICES) outcome.notices.push(fields);
    },
  };
}
