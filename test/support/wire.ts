import { USER_NODE } from "./adapters.ts";
import { type Launch, type Running, start } from "./processes.ts";

export interface RawReply {
  result?: { content?: { text?: string }[]; isError?: boolean; [key: string]: unknown };
  error?: { code: number; message: string };
}

/** A server on stdio with no SDK in between, for what a client would hide or slow down. */
export interface Wire extends Running {
  request(method: string, params?: object): Promise<RawReply>;
  notify(method: string, params?: object): void;
  /** The id that the next request will get. */
  nextId(): number;
}

const HELLO = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "wire", version: "0" } };

export async function openWire(args: string[], launch: Launch & { command?: string } = {}): Promise<Wire> {
  const running = start(launch.command ?? USER_NODE, args, launch);
  const waiting = new Map<unknown, (reply: RawReply) => void>();
  let id = 1;
  let partial = "";
  running.child.stdout.on("data", (text: string) => {
    const lines = (partial + text).split("\n");
    partial = lines.pop() ?? "";
    for (const message of lines.filter((line) => line.startsWith("{")).map((line) => JSON.parse(line))) {
      waiting.get(message.id)?.(message);
      waiting.delete(message.id);
    }
  });
  void running.exited.then(() => {
    for (const answer of waiting.values()) answer({ error: { code: 0, message: `It exited: ${running.stderr()}` } });
  });

  const send = (message: object): void =>
    void running.child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const wire: Wire = {
    ...running,
    request: (method, params) =>
      new Promise((resolve) => {
        waiting.set(id, resolve);
        send({ id: id++, method, params });
      }),
    notify: (method, params) => send({ method, params }),
    nextId: () => id,
  };
  const { error } = await wire.request("initialize", HELLO);
  if (error) throw new Error(error.message);
  wire.notify("notifications/initialized");
  return wire;
}

/** One JSON-RPC request over HTTP, as a client on the old handshake sends it. */
export function post(
  url: string,
  headers: object,
  method: string,
  params?: object,
  signal?: AbortSignal,
): Promise<Response> {
  return fetch(url, {
    method: "POST",
    headers: { "Content-Type": "application/json", Accept: "application/json, text/event-stream", ...headers },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }),
    signal,
  });
}

export async function readReply(response: Response): Promise<RawReply> {
  const body = await response.text();
  return JSON.parse([...body.matchAll(/^data: (.+)$/gm)].at(-1)?.[1] ?? body);
}
