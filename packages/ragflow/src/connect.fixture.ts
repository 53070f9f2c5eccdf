import { connectTestClient, type TestClient, type TestOptions } from "@deskmcp/core/testing";
import { type Files, scratchFolder } from "@deskmcp/sandbox";
import {
  RAGFLOW_KEY,
  type RagflowOptions,
  type RagflowStandIn,
  type StoredDocument,
  startRagflow,
} from "@deskmcp/sandbox/ragflow";
import { onTestFinished } from "vitest";
import { server } from "./server.ts";

export interface Scene {
  ragflow: RagflowStandIn;
  client: TestClient;
  cwd: string;
  /** The first dataset's documents, oldest first. */
  stored(): StoredDocument[];
  /** The requests since the last look, as "METHOD path" with ids left out. */
  takeRequests(): string[];
}

export function makeFolder(files: Files = {}): string {
  const { path, remove } = scratchFolder(files);
  onTestFinished(remove);
  return path;
}

export async function connectTo(
  ragflow: RagflowStandIn,
  { env, args = ["--allow-delete"], cwd }: TestOptions = {},
): Promise<TestClient> {
  const login = { RAGFLOW_ADDRESS: ragflow.origin, RAGFLOW_API_KEY: RAGFLOW_KEY };
  const client = await connectTestClient(server, { env: { ...login, ...env }, args, cwd });
  onTestFinished(client.close);
  return client;
}

/** A stand-in, by default with one empty dataset, and a server on it whose project folder holds `files`. */
export async function setScene(options: RagflowOptions & TestOptions & { files?: Files } = {}): Promise<Scene> {
  const ragflow = await startRagflow({ datasets: [{ name: "handbook" }], ...options });
  onTestFinished(ragflow.stop);
  const cwd = options.cwd ?? makeFolder(options.files);
  return {
    ragflow,
    cwd,
    client: await connectTo(ragflow, { ...options, cwd }),
    stored: () => ragflow.store.datasets[0]?.documents ?? [],
    takeRequests: () => ragflow.requests.splice(0).map(({ method, url }) => routeOf(method, url)),
  };
}

export function routeOf(method: string, url: string): string {
  return `${method} ${url.replace(/^.*\/api\/v1|\?.*/g, "").replace(/[\da-f]{32}/g, "ID")}`;
}
