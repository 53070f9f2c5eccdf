import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as OldClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as OldStdioTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as OldHttpTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { USER_NODE } from "./adapters.ts";

/** Both official clients: the maintenance line with its handshake, and the current one on the new revision. */
export const GENERATIONS = ["handshake", "2026-07-28"] as const;
export type Generation = (typeof GENERATIONS)[number];

export interface Answer {
  text: string;
  isError: boolean;
}

export interface Connection {
  /** Typed as the current client; the old one has the same methods for all that the suites do with it. */
  mcp: Client;
  call(name: string, args?: Record<string, unknown>): Promise<Answer>;
  close(): Promise<void>;
}

export interface StdioLaunch {
  command?: string;
  args: string[];
  env?: Record<string, string>;
  cwd?: string;
}

const IDENTITY = { name: "deskmcp-suite", version: "0" };

function newClient(generation: Generation): Client {
  return generation === "handshake"
    ? (new OldClient(IDENTITY) as unknown as Client)
    : new Client(IDENTITY, { versionNegotiation: { mode: { pin: generation } } });
}

function toConnection(mcp: Client): Connection {
  return {
    mcp,
    async call(name, args = {}): Promise<Answer> {
      const { content, isError = false } = await mcp.callTool({ name, arguments: args });
      return { text: content.map((block) => (block.type === "text" ? block.text : "")).join(""), isError };
    },
    close: () => mcp.close(),
  };
}

export async function connectStdio(
  launch: StdioLaunch,
  generation: Generation = "handshake",
): Promise<Connection & { pid: number | null; stderr(): string }> {
  const Transport = generation === "handshake" ? OldStdioTransport : StdioClientTransport;
  const transport = new Transport({ command: USER_NODE, ...launch, stderr: "pipe" });
  let stderr = "";
  transport.stderr?.on("data", (chunk: Buffer) => {
    stderr += chunk;
  });
  const mcp = newClient(generation);
  await mcp.connect(transport as StdioClientTransport).catch((error: Error) => {
    throw new Error(`${error.message}\n${stderr}`);
  });
  return { ...toConnection(mcp), pid: transport.pid, stderr: () => stderr };
}

export async function connectHttp(
  url: string,
  headers: Record<string, string>,
  generation: Generation = "handshake",
): Promise<Connection> {
  const Transport = generation === "handshake" ? OldHttpTransport : StreamableHTTPClientTransport;
  const mcp = newClient(generation);
  await mcp.connect(new Transport(new URL(url), { requestInit: { headers } }) as StreamableHTTPClientTransport);
  return toConnection(mcp);
}
