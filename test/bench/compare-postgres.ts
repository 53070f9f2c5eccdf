import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { startCluster, startRelay } from "@deskmcp/sandbox/postgres";
import { type Comparison, compare } from "./comparison.ts";
import { bareNode, type Entrant, ours, PEERS_FOLDER, peer, startTimes } from "./entrants.ts";
import { answer, interleaved, milliseconds, requireFacts, tokens } from "./measure.ts";

const DATA = `CREATE TABLE people (id int PRIMARY KEY, name text, email text, balance numeric(9, 2), joined date);
  INSERT INTO people SELECT n, 'Customer ' || n, 'customer' || n || '@example.com', n * 37 % 1000 + 0.25, date '2026-01-01' + n % 300
  FROM generate_series(1, 10000) n; ANALYZE people`;
const FIFTY_ROWS = "SELECT * FROM people ORDER BY id LIMIT 50";

function entrantsAt(url: string, label: string): Entrant[] {
  // DBHub writes unless a config tells it not to.
  const config = join(PEERS_FOLDER, `dbhub-${label}.toml`);
  const own = ours("postgres", { env: { DATABASE_URL: url } });
  const tool = '[[tools]]\nname = "execute_sql"\nsource = "db"\nreadonly = true\nmax_rows = 100\n';
  writeFileSync(config, `[[sources]]\nid = "db"\ndsn = "${url}"\n${tool}`);
  return [
    own,
    peer("@bytebase/dbhub", { command: process.execPath, args: ["--config", config] }),
    peer("mcp-postgres-server", { env: { DATABASE_URL: url } }),
    peer("@modelcontextprotocol/server-postgres", { args: [url] }),
  ];
}

async function openAll(entrants: Entrant[]): Promise<{ query(sql: string): Promise<string>; stop(): Promise<void> }[]> {
  return Promise.all(
    entrants.map(async ({ name, open }) => {
      const wire = await open();
      const tool = name.includes("dbhub") ? "execute_sql" : "query";
      return { query: (sql: string) => answer(wire, { name: tool, arguments: { sql } }), stop: wire.stop };
    }),
  );
}

/** A look-up by key, with another text each time, as a model's queries have. */
async function queryTimes(entrants: Entrant[], rounds: number): Promise<number[]> {
  const servers = await openAll(entrants);
  let id = 0;
  const lookUp = ({ query }: (typeof servers)[number]): Promise<number> => {
    const key = (++id % 10_000) + 1;
    return milliseconds(async () =>
      requireFacts("a server", await query(`SELECT * FROM people WHERE id = ${key}`), [`customer${key}@`]),
    );
  };
  await interleaved(servers, 20, lookUp);
  const times = await interleaved(servers, rounds, lookUp);
  await Promise.all(servers.map(({ stop }) => stop()));
  return times;
}

export async function comparePostgres(): Promise<Comparison[]> {
  const database = await startCluster();
  const relay = await startRelay(database.url, 20);
  try {
    await database.run(DATA);
    const near = entrantsAt(database.url, "near");
    const start = await startTimes([...near, bareNode]);
    const local = await queryTimes(near, 500);
    const against = (values: number[], ...indexes: number[]): [Entrant[], number[]] => [
      [0, ...indexes].map((index) => near[index] ?? bareNode),
      [0, ...indexes].map((index) => values[index] ?? Number.NaN),
    ];

    const cells = await database.run(`SELECT name, email, balance::text, joined::text FROM (${FIFTY_ROWS}) rows`);
    const facts = cells.flatMap((cell) => Object.values(cell).map(String));
    const sizes: number[] = [];
    for (const { query, stop } of await openAll(near)) {
      sizes.push(tokens(requireFacts("a server", await query(FIFTY_ROWS), facts)));
      await stop();
    }

    return [
      compare("Postgres start, against maintained peers", "ms", ...against(start, 1, 2), 0.5),
      compare("Postgres start, against the archived peer", "ms", ...against(start, 3), 1.25),
      compare("Postgres start, against bare Node", "ms", ...against(start, 4), 3),
      compare("Postgres query on loopback, against maintained peers", "ms", ...against(local, 1, 2), 1),
      compare("Postgres query on loopback, against the archived peer", "ms", ...against(local, 3), 1),
      compare("Postgres query, 20 ms away", "ms", near, await queryTimes(entrantsAt(relay.url, "far"), 31), 0.55),
      compare("Postgres, 50 rows of 5 columns", "tokens", near, sizes, 0.5),
      compare(
        "Postgres installed size",
        "MB",
        near,
        near.map(({ installedMegabytes }) => installedMegabytes),
        0.5,
      ),
    ];
  } finally {
    await relay.close();
    await database.close();
  }
}
