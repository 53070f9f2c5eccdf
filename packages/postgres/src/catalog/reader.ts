import { ToolError } from "@deskmcp/core";
import type { Limits } from "../connection/outcome.ts";
import type { Step } from "../connection/session.ts";
import { ownStatementFailed, type ReadOnly } from "../connection/transaction.ts";

/** Runs one of our own queries, and gives each row as an object. */
export type ReadCatalog = <Row>(query: Step, signal?: AbortSignal) => Promise<Row[]>;

const MOST_BYTES = 32_000_000;
const LIMITS: Limits = { valueBytes: MOST_BYTES, rowBytes: MOST_BYTES, totalBytes: MOST_BYTES, fieldBytes: 2_000 };

const ONLY_BUILT_INS: Step = {
  name: "deskmcp_built_ins",
  sql: `SELECT pg_catalog.set_config('deskmcp.search_path', pg_catalog.current_setting('search_path'), true),
    pg_catalog.set_config('search_path', 'pg_catalog, pg_temp', true),
    pg_catalog.set_config('plan_cache_mode', 'force_generic_plan', true),
    pg_catalog.set_config('jit', 'off', true)`,
};

/**
 * The steps for one of our own queries. It is parsed with only pg_catalog in reach, so that no function or operator
 * of the database can take the place of a built-in one. It then runs under the user's search path, so that it
 * resolves and prints names as the user's statements do.
 */
export function catalogSteps(columns: string, query: Step): Step[] {
  const restorePath = "(SELECT set_config('search_path', current_setting('deskmcp.search_path'), true)) IS NOT NULL";
  return [ONLY_BUILT_INS, { ...query, sql: `SELECT ${columns} FROM (${query.sql}) answer WHERE ${restorePath}` }];
}

export function catalogReader(readOnly: ReadOnly): ReadCatalog {
  return async (query, signal) => {
    const { results, error } = await readOnly(catalogSteps("to_json(answer.*)", query), LIMITS, signal);
    if (error) throw ownStatementFailed(error);
    const { rows = [], rowCount = 0 } = results.at(-1) ?? {};
    return Array.from({ length: rowCount }, (_, index) => {
      const json = rows[index]?.[0];
      if (typeof json === "string") return JSON.parse(json);
      throw new ToolError("The definitions that this needs take more than 32 MB.", "Ask about fewer objects at once.");
    });
  };
}
