import { setFlagsFromString } from "node:v8";
import type { RawStmt, ScanToken } from "libpg-query";

let library: typeof import("libpg-query");
let loading: Promise<void> | undefined;

/**
 * V8's optimising compiler needs hundreds of megabytes for this module, and makes it no faster. V8 compiles each
 * function at its first call, so it is off around every call. It is on in between, or the code cache would not match.
 */
function setOptimising(isOn: boolean): void {
  setFlagsFromString(isOn ? "--wasm-dynamic-tiering --wasm-tier-up" : "--no-wasm-dynamic-tiering --no-wasm-tier-up");
}

/** Must have finished before anything is parsed or scanned. */
export function loadParser(): Promise<void> {
  loading ??= (async () => {
    // Compiling in the background does not by itself keep Node from exiting.
    const keepAlive = setInterval(() => {}, 1_000);
    setOptimising(false);
    try {
      library = await import("libpg-query");
      await library.loadModule();
    } finally {
      setOptimising(true);
      clearInterval(keepAlive);
    }
  })();
  return loading;
}

/** Text that is not SQL, by Postgres's own grammar. */
export class SqlSyntaxError extends Error {
  /** In characters, from 0. */
  readonly position: number | undefined;

  constructor(cause: unknown) {
    super((cause as Error).message);
    this.position = library.hasSqlDetails(cause) ? cause.sqlDetails?.cursorPosition : undefined;
  }
}

function callParser<Result>(call: () => Result): Result {
  setOptimising(false);
  try {
    return call();
  } catch (error) {
    throw new SqlSyntaxError(error);
  } finally {
    setOptimising(true);
  }
}

export function parseSql(sql: string): RawStmt[] {
  return sql ? (callParser(() => library.parseSync(sql)).stmts ?? []) : [];
}

/** The tokens of the text, without its comments. Their offsets are in bytes. */
export function scanSql(sql: string): ScanToken[] {
  const tokens = sql ? callParser(() => library.scanSync(sql)).tokens : [];
  return tokens.filter(({ tokenName }) => !tokenName.endsWith("_COMMENT"));
}

export type Field = [name: string, value: object];

/** Every field in a parse tree, with its name. A node is a field named after its type: `FuncCall`, `RangeVar`. */
export function fieldsOf(tree: object): Field[] {
  const fields: Field[] = [];
  // No recursion: a long chain of operators is a very deep tree.
  const waiting = [tree];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (Array.isArray(node)) {
      for (const item of node) waiting.push(item);
      continue;
    }
    for (const name in node) {
      const value = (node as Record<string, unknown>)[name];
      if (typeof value !== "object" || value === null) continue;
      waiting.push(value);
      fields.push([name, value]);
    }
  }
  return fields;
}
