import { randomBytes } from "node:crypto";
import type { TestDatabase } from "./database.ts";
import { freePort } from "./programs.ts";

/** Postgres in WebAssembly. It has one backend, accepts any password, and ignores timeouts and cancel requests. */
export async function startPglite(): Promise<TestDatabase> {
  const [{ PGlite }, { PGLiteSocketServer }] = await Promise.all([
    import("@electric-sql/pglite"),
    import("@electric-sql/pglite-socket"),
  ]);
  const db = await PGlite.create();
  const password = randomBytes(12).toString("hex");
  const port = await freePort();
  const server = new PGLiteSocketServer({ db, host: "127.0.0.1", port, maxConnections: 100 });
  await server.start();
  return {
    engine: "pglite",
    url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`,
    port,
    password,
    run: async (sql) => (await db.exec(sql)).at(-1)?.rows ?? [],
    stop: () => server.stop(),
    async restart(): Promise<void> {
      await server.stop();
      await server.start();
    },
    async close(): Promise<void> {
      await server.stop();
      await db.close();
    },
  };
}
