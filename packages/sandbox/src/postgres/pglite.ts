// pglite-socket is not used because it passes on one message at a time, so that two connections' statements mix.

import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type Socket } from "node:net";
import type { PGlite } from "@electric-sql/pglite";
import { freePort } from "../free-port.ts";
import { runSql, type TestDatabase } from "./database.ts";

const STARTUP = 196_608;
const CANCEL_REQUEST = 80_877_102;

/** A connection's start-up message, then each run of messages up to one that asks for a reply. */
async function* requestsOf(socket: Socket): AsyncGenerator<Buffer[]> {
  let unread = Buffer.alloc(0);
  let request: Buffer[] = [];
  // Messages have no type byte until the start-up message has come.
  let typeBytes = 0;
  for await (const chunk of socket) {
    unread = Buffer.concat([unread, chunk]);
    while (unread.length >= typeBytes + 4 && unread.length >= typeBytes + unread.readUInt32BE(typeBytes)) {
      const message = unread.subarray(0, typeBytes + unread.readUInt32BE(typeBytes));
      unread = unread.subarray(message.length);
      const type = typeBytes ? message.toString("latin1", 0, 1) : message.readUInt32BE(4);
      if (type === "X" || type === CANCEL_REQUEST) return;
      if (typeof type === "number" && type !== STARTUP) {
        socket.write("N"); // No encryption.
        continue;
      }
      typeBytes = 1;
      request.push(message);
      if (type !== STARTUP && type !== "S" && type !== "Q") continue;
      yield request;
      request = [];
    }
  }
}

/** Gives PGlite's one backend to one connection at a time, until its request or its transaction ends. */
function shareBackend(db: PGlite): (socket: Socket) => Promise<void> {
  let queue = Promise.resolve();
  function takeTurn(): Promise<() => void> {
    return new Promise((granted) => {
      queue = queue.then(() => new Promise((release) => granted(release)));
    });
  }

  return async (socket) => {
    let endTurn: (() => void) | undefined;
    try {
      for await (const request of requestsOf(socket)) {
        endTurn ??= await takeTurn();
        const parts: Buffer[] = [];
        const onRawData = (data: Uint8Array): number => parts.push(Buffer.from(data));
        await db.runExclusive(async () => {
          for (const message of request) await db.execProtocolRawStream(message, { onRawData });
        });
        const reply = Buffer.concat(parts);
        socket.write(reply);
        // A reply's last byte is the state of the transaction.
        if (reply.toString("latin1", reply.length - 1) !== "I") continue;
        endTurn();
        endTurn = undefined;
      }
    } finally {
      socket.destroy();
      if (endTurn) await db.exec("ROLLBACK").finally(endTurn);
    }
  };
}

/** Postgres in WebAssembly. It has one backend, accepts any password, and ignores timeouts and cancel requests. */
export async function startPglite(): Promise<TestDatabase> {
  const db = await (await import("@electric-sql/pglite")).PGlite.create();
  await db.exec(`SET search_path = "$user", public`);
  const serve = shareBackend(db);
  const connections = new Map<Socket, Promise<unknown>>();
  const server = createServer({ noDelay: true }, (socket) => {
    const forget = (): boolean => connections.delete(socket);
    connections.set(socket, serve(socket).then(forget, forget));
  });
  const password = randomBytes(12).toString("hex");
  const port = await freePort();

  async function stop(): Promise<void> {
    server.close();
    for (const socket of connections.keys()) socket.destroy();
    await Promise.all(connections.values());
  }
  async function restart(): Promise<void> {
    await stop();
    await once(server.listen(port, "127.0.0.1"), "listening");
  }

  await restart();
  const url = `postgres://postgres:${password}@127.0.0.1:${port}/postgres`;
  return {
    engine: "pglite",
    url,
    port,
    password,
    run: (sql) => runSql(url, sql),
    stop,
    restart,
    close: () => stop().then(() => db.close()),
  };
}
