import pg from "pg";

/** A throwaway database server on loopback, with a superuser login. */
export interface TestDatabase {
  engine: "postgres" | "pglite";
  url: string;
  port: number;
  password: string;
  /** Runs any number of statements as the superuser, and returns the last one's rows. */
  run(sql: string): Promise<Record<string, unknown>[]>;
  /** Stops listening and drops every connection. The data stays. */
  stop(): Promise<void>;
  /** Listens again on the same port, stopping first if need be. */
  restart(): Promise<void>;
  /** Stops for good and deletes the data. */
  close(): Promise<void>;
}

export async function runSql(url: string, sql: string): Promise<Record<string, unknown>[]> {
  const client = new pg.Client({ connectionString: url, ssl: false });
  await client.connect();
  try {
    return [await client.query(sql)].flat().at(-1)?.rows ?? [];
  } finally {
    await client.end();
  }
}
