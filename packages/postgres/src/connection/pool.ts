import pLimit from "p-limit";
import { type Session, StaleConnection } from "./session.ts";

export interface Pool {
  exchange: Session["exchange"];
  close(): Promise<void>;
}

const MOST_CONNECTIONS = 8;
/** Under the five minutes or so after which gateways forget a quiet connection without telling either end. */
const IDLE_MS = 240_000;

/** Opens connections as they are needed, and none before, so that the server starts with the database down. */
export function createPool(logIn: () => Promise<Session>): Pool {
  const limit = pLimit(MOST_CONNECTIONS);
  const sessions = new Set<Session>();
  const idle: { session: Session; expiry: NodeJS.Timeout }[] = [];
  let isClosed = false;

  function retire(session: Session): Promise<unknown> {
    return session.close().then(() => sessions.delete(session));
  }

  async function lend(session: Session, ...request: Parameters<Pool["exchange"]>): ReturnType<Pool["exchange"]> {
    sessions.add(session);
    try {
      return await session.exchange(...request);
    } finally {
      if (isClosed || !session.isOpen()) void retire(session);
      else idle.push({ session, expiry: setTimeout(retire, IDLE_MS, session).unref() });
    }
  }

  return {
    exchange: (steps, limits, signal) =>
      limit(async () => {
        signal?.throwIfAborted();
        for (let waiting = idle.pop(); waiting; waiting = idle.pop()) {
          clearTimeout(waiting.expiry);
          try {
            return await lend(waiting.session, steps, limits, signal);
          } catch (error) {
            if (!(error instanceof StaleConnection)) throw error;
          }
        }
        return lend(await logIn(), steps, limits, signal);
      }),
    async close(): Promise<void> {
      isClosed = true;
      await Promise.all([...sessions].map(retire));
    },
  };
}
