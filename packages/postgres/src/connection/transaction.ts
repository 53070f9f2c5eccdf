import { excerpt, ToolError } from "@deskmcp/core";
import type { Limits, Outcome } from "./outcome.ts";
import type { Pool } from "./pool.ts";
import type { Fields } from "./replies.ts";
import type { Step } from "./session.ts";

/** Runs an `ownQuery` and any further steps in a read-only transaction that is always rolled back, in one round trip. */
export type ReadOnly = (steps: readonly Step[], limits: Limits, signal?: AbortSignal) => Promise<Outcome>;

const LONGEST_LOCK_WAIT_MS = 5_000;
const ROLLBACK: Step = { sql: "ROLLBACK" };

/** A stricter limit that the role or database already has is kept. */
const lowered = (setting: string, milliseconds: string): string => `
  CASE WHEN pg_catalog.current_setting('${setting}') OPERATOR(pg_catalog.=) '0'
         OR pg_catalog.current_setting('${setting}')::interval OPERATOR(pg_catalog.>) ${milliseconds}::pg_catalog.text::interval
       THEN pg_catalog.set_config('${setting}', ${milliseconds}, true) END`;

// All local: poolers refuse settings sent at login, and pass a session's settings on to other clients.
const SETTINGS = `SELECT ${lowered("statement_timeout", "$1")}, ${lowered("lock_timeout", "$2")},
  pg_catalog.set_config('standard_conforming_strings', 'on', true),
  pg_catalog.set_config('client_min_messages', 'error', true),
  pg_catalog.set_config('DateStyle', 'ISO', true),
  pg_catalog.set_config('extra_float_digits', '3', true),
  pg_catalog.set_config('bytea_output', 'hex', true),
  pg_catalog.set_config('deskmcp.search_path', pg_catalog.current_setting('search_path'), true),
  pg_catalog.set_config('search_path', 'pg_catalog, pg_temp', true),
  pg_catalog.set_config('plan_cache_mode', 'force_generic_plan', true),
  pg_catalog.set_config('jit', 'off', true)`;

/**
 * Every transaction starts with one of our own queries. It is parsed with only pg_catalog in reach, so that no
 * function or operator of the database can take the place of a built-in one. As it starts to run it gives the user's
 * search path and planner settings back, so that it, and whatever follows, sees names as the user does.
 */
export function ownQuery(columns: string, sql: string): string {
  return `SELECT ${columns} FROM (${sql}) answer WHERE (SELECT
    set_config('search_path', current_setting('deskmcp.search_path'), true)
    || set_config('plan_cache_mode', NULL, true) || set_config('jit', NULL, true)) IS NOT NULL`;
}

export function readOnlyTransactions(pool: Pool, timeoutMs: number): ReadOnly {
  const lockWaitMs = Math.min(LONGEST_LOCK_WAIT_MS, timeoutMs * 0.8);
  const opening: Step[] = [
    { sql: "BEGIN ISOLATION LEVEL READ COMMITTED READ ONLY" },
    { sql: SETTINGS, params: [`${timeoutMs}ms`, `${lockWaitMs}ms`], name: "deskmcp_settings" },
  ];
  return async (steps, limits, signal) => {
    const outcome = await pool.exchange([...opening, ...steps, ROLLBACK], limits, signal);
    if (outcome.error && outcome.results.length < opening.length) throw ownStatementFailed(outcome.error);
    return { ...outcome, results: outcome.results.slice(opening.length, opening.length + steps.length) };
  };
}

/** What to do next, by SQLSTATE, for the failures that any statement can meet. */
export const REMEDIES: Record<string, string> = {
  "55P03": "Another session holds a lock that this needs. The health tool shows which; try again when it ends.",
  "57014": "Narrow the query, see its plan with explain, or ask the user to raise --timeout.",
  "42501": "This login lacks a privilege. The user can grant it.",
  "25006": "This server only reads.",
};

export function ownStatementFailed({ M: message = "", C: code = "" }: Fields): ToolError {
  const remedy = code === "57014" ? "Try again, or ask the user to raise --timeout." : REMEDIES[code];
  return new ToolError(
    `Postgres could not answer: ${excerpt(message)} (${code}).`,
    remedy ?? "Try again. If it recurs, check that the server is PostgreSQL 13 or later.",
  );
}
