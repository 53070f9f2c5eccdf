import { setTimeout } from "node:timers/promises";

export interface Fault {
  name: string;
  /** Whether the service may have done the work before the fault struck. */
  canFollowWork: boolean;
  respond(elsewhere: string): Promise<Response> | Response;
}

const JSON_TYPE = { "Content-Type": "application/json" };

function streaming(chunks: AsyncGenerator<Uint8Array>): Response {
  const body = new ReadableStream({
    async pull(controller): Promise<void> {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
  return new Response(body, { headers: JSON_TYPE });
}

async function* trickle(): AsyncGenerator<Uint8Array> {
  for (let sent = 0; sent < 600; sent++) yield await setTimeout(100, Buffer.from(" "));
}

async function* halfAGigabyte(): AsyncGenerator<Uint8Array> {
  const megabyte = Buffer.alloc(1_000_000, "a");
  yield Buffer.from('{"padding":"');
  for (let sent = 0; sent < 500; sent++) yield megabyte;
}

export const FAULTS: Fault[] = [
  { name: "resets", canFollowWork: true, respond: () => Promise.reject(new Error("reset")) },
  { name: "hangs", canFollowWork: true, respond: () => new Promise(() => {}) },
  { name: "trickles", canFollowWork: true, respond: () => streaming(trickle()) },
  { name: "cuts its JSON short", canFollowWork: true, respond: () => new Response('{"id":"1', { headers: JSON_TYPE }) },
  { name: "sends 500 MB", canFollowWork: true, respond: () => streaming(halfAGigabyte()) },
  { name: "answers 500", canFollowWork: true, respond: () => Response.json({ message: "oops" }, { status: 500 }) },
  { name: "answers 504", canFollowWork: true, respond: () => new Response("<html>Time-out</html>", { status: 504 }) },
  {
    name: "answers 429",
    canFollowWork: false,
    respond: () => new Response("slow down", { status: 429, headers: { "Retry-After": "0" } }),
  },
  {
    name: "answers with a login page",
    canFollowWork: false,
    respond: () => new Response("<!DOCTYPE html><h1>Sign in</h1>", { headers: { "Content-Type": "text/html" } }),
  },
  {
    name: "redirects elsewhere",
    canFollowWork: false,
    respond: (elsewhere) => Response.redirect(`${elsewhere}/x`, 307),
  },
];
