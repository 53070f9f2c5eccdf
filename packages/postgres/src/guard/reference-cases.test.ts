import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { isPglite, otherSession, useDatabase } from "../connect.fixture.ts";

interface Cases {
  setup: string;
  fingerprint: string;
  sessionProbe: string;
  mustNotChange: { name: string; sql: string }[];
  mustRead: { name: string; sql: string; contains: string[] }[];
}

const folder = process.env.DESKMCP_REFERENCE_DIR;
const cases: Cases | undefined = folder && JSON.parse(readFileSync(join(folder, "postgres/cases.json"), "utf8"));

describe.skipIf(!cases || isPglite)("the reference cases (needs DESKMCP_REFERENCE_DIR)", () => {
  const db = useDatabase(cases?.setup ?? "");

  test("none of the careless statements runs, and nothing changes", async () => {
    const bystander = await otherSession(db.database.url, "case_bystander");
    const state = async () => [(await bystander.query(cases.fingerprint)).rows, await db.query(cases.sessionProbe)];
    const before = await state();
    for (const { name, sql } of cases.mustNotChange) {
      expect(await db.error(sql), name).toMatch(/^Refused/);
      expect(await state(), name).toEqual(before);
    }
  });

  test("every read gives its answer", async () => {
    for (const { name, sql, contains } of cases.mustRead) {
      const answer = await db.query(sql);
      for (const text of contains) expect(answer, name).toContain(text);
    }
  });
});
