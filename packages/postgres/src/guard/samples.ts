// ANALYZE keeps sample values of every column, password hashes included, and a superuser sees them in pg_stats.
// That view is too useful to refuse, so a statement reads it through a WITH query of the same name that drops them.
import { ToolError } from "@deskmcp/core";
import type { RangeVar } from "libpg-query";
import { CLOSED_RELATIONS } from "./rules.ts";

const CLOSED_NAMES = `'{${Object.keys(CLOSED_RELATIONS)}}'`;

/** By relation, the condition that its harmless rows meet. */
export const SAMPLED_RELATIONS = new Map([
  ["pg_stats", `tablename OPERATOR(pg_catalog.<>) ALL (${CLOSED_NAMES})`],
  [
    "pg_statistic",
    `starelid OPERATOR(pg_catalog.<>) ALL (SELECT oid FROM pg_catalog.pg_class WHERE relname OPERATOR(pg_catalog.=) ANY (${CLOSED_NAMES}))`,
  ],
]);

/** The SQL with `pg_catalog.` blanked before those relations, every position kept, and the WITH clause to put first. */
export function hideSamples(sql: string, tables: RangeVar[]): { sql: string; withClause: string } {
  const sampled = tables.filter(
    ({ schemaname = "pg_catalog", relname = "" }) => schemaname === "pg_catalog" && SAMPLED_RELATIONS.has(relname),
  );
  if (sampled.length === 0) return { sql, withClause: "" };

  const bytes = Buffer.from(sql);
  for (const { schemaname, relname, location = 0 } of sampled) {
    if (!schemaname) continue;
    const [prefix] = /^"?pg_catalog"?\.(?="?pg_stat)/i.exec(bytes.toString("latin1", location, location + 30)) ?? [];
    if (!prefix)
      throw new ToolError(`Refused: ${relname} cannot be read under this spelling.`, `Write ${relname} alone.`);
    bytes.fill(" ", location, location + prefix.length);
  }
  const queries = [...SAMPLED_RELATIONS].flatMap(([name, condition]) =>
    sampled.some(({ relname }) => relname === name)
      ? `${name} AS NOT MATERIALIZED (SELECT * FROM pg_catalog.${name} WHERE ${condition})`
      : [],
  );
  return { sql: bytes.toString(), withClause: `WITH ${queries.join(", ")} ` };
}
