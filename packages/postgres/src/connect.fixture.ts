import { connectTestClient, type TestClient, type TestOptions } from "@deskmcp/core/testing";
import { findPostgres, startDatabase, type TestDatabase } from "@deskmcp/sandbox/postgres";
import pg from "pg";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { server } from "./server.ts";

/** PGlite has one backend and no logins, extensions, timeouts or cancelling, so some tests are skipped on it. */
export const isPglite = findPostgres() === undefined;

export interface Fixture<Database> {
  database: Database;
  client: TestClient;
  query(sql: string, more?: Record<string, unknown>): Promise<string>;
  /** The text of a query that must fail. */
  error(sql: string, more?: Record<string, unknown>): Promise<string>;
}

/** One database and one client for the tests of the enclosing file or suite. */
export function useDatabase<Database extends TestDatabase = TestDatabase>(
  setUp: string,
  start = startDatabase as () => Promise<Database>,
): Fixture<Database> {
  const fixture = {} as Fixture<Database>;
  fixture.query = (sql, more) => fixture.client.text("query", { sql, ...more });
  fixture.error = (sql, more) => fixture.client.error("query", { sql, ...more });
  beforeAll(async () => {
    fixture.database = await start();
    await fixture.database.run(setUp);
    fixture.client = await connectTestClient(server, { env: { DATABASE_URL: fixture.database.url } });
  });
  afterAll(async () => {
    await fixture.client?.close();
    await fixture.database?.close();
  });
  return fixture;
}

/** A client for one test. */
export async function connect(env: TestOptions["env"], args: string[] = []): Promise<TestClient> {
  const client = await connectTestClient(server, { env, args });
  onTestFinished(() => client.close());
  return client;
}

/** Someone else's connection, for one test. */
export async function otherSession(url: string, name = "bystander"): Promise<pg.Client> {
  const session = new pg.Client({ connectionString: url, application_name: name }).on("error", () => {});
  await session.connect();
  onTestFinished(() => session.end());
  return session;
}

export function loginAs({ url, password }: TestDatabase, user: string, itsPassword: string): string {
  return url.replace(`postgres:${password}@`, `${user}:${itsPassword}@`);
}

/** The lines of a result's table, without its header. */
export function rowsOf(text: string): string[] {
  const lines = text.split("\n");
  return lines.slice(2, lines.indexOf("</data>"));
}
