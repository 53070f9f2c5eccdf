import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { getResponse, type RequestHandler } from "msw";

export interface SeenRequest {
  method: string;
  /** Path and query, as sent. */
  url: string;
  headers: IncomingMessage["headers"];
  /** Left out for uploads and for bodies past 1 MB. */
  body?: string;
  status?: number;
}

/** Answers in the service's place. `answer` runs the real handlers; a throw resets the connection. */
export type Interceptor = (request: Request, answer: () => Promise<Response>) => Promise<Response> | Response;

export interface Loopback {
  origin: string;
  requests: SeenRequest[];
  intercept(interceptor: Interceptor | undefined): void;
  stop(): Promise<void>;
  /** Listens again on the same port, with the state it had. */
  restart(): Promise<void>;
}

const LARGEST_KEPT_BODY = 1_000_000;

/** Serves msw handlers on a loopback port, so that other processes reach them too. */
export async function serveOnLoopback(handlers: RequestHandler[], port = 0): Promise<Loopback> {
  const requests: SeenRequest[] = [];
  let interceptor: Interceptor | undefined;

  async function respond(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const seen: SeenRequest = { method: incoming.method ?? "GET", url: incoming.url ?? "/", headers: incoming.headers };
    requests.push(seen);
    const body = Buffer.concat(await incoming.toArray());
    const isUpload = incoming.headers["content-type"]?.startsWith("multipart/");
    if (body.length > 0 && body.length <= LARGEST_KEPT_BODY && !isUpload) seen.body = body.toString();

    const request = new Request(origin + seen.url, {
      method: seen.method,
      headers: Object.entries(incoming.headers).map(([name, value]): [string, string] => [name, String(value)]),
      body: body.length > 0 ? body : undefined,
    });
    const answer = async (): Promise<Response> =>
      (await getResponse(handlers, request)) ?? new Response("Not Found", { status: 404 });
    const response = await (interceptor ? interceptor(request.clone(), answer) : answer());

    seen.status = response.status;
    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    await pipeline(response.body ? Readable.fromWeb(response.body) : [], outgoing);
  }

  const server = createServer({ keepAliveTimeout: 60_000 }, (incoming, outgoing) => {
    respond(incoming, outgoing).catch(() => outgoing.destroy());
  });
  const listen = async (on: number): Promise<void> => void (await once(server.listen(on, "127.0.0.1"), "listening"));
  await listen(port);
  const boundPort = (server.address() as AddressInfo).port;
  const origin = `http://127.0.0.1:${boundPort}`;

  return {
    origin,
    requests,
    intercept(next): void {
      interceptor = next;
    },
    async stop(): Promise<void> {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
    restart: () => listen(boundPort),
  };
}
