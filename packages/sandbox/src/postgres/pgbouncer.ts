import { rm } from "node:fs/promises";
import { freePort } from "../free-port.ts";
import { runSql, type TestDatabase } from "./database.ts";
import { createWorkspace, findPgBouncer } from "./programs.ts";

export interface Pooler {
  url: string;
  close(): Promise<void>;
}

/** PgBouncer in transaction mode, handing its few server connections out in turn. */
export async function startPgBouncer(database: TestDatabase, poolSize = 2): Promise<Pooler> {
  const program = findPgBouncer();
  if (!program) throw new Error("No pgbouncer found. Install it.");
  const workspace = createWorkspace();
  const port = await freePort();
  const url = database.url.replace(`:${database.port}/`, `:${port}/`);
  const config = `[databases]
* = host=127.0.0.1 port=${database.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = ${workspace.write("users.txt", `"postgres" "${database.password}"\n`)}
pool_mode = transaction
default_pool_size = ${poolSize}
server_round_robin = 1
`;
  const stop = await workspace.serve(program, [workspace.write("pgbouncer.ini", config)], () =>
    runSql(url, "SELECT 1"),
  );
  return {
    url,
    async close(): Promise<void> {
      await stop();
      await rm(workspace.folder, { recursive: true, force: true });
    },
  };
}
