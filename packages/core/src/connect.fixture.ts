import { onTestFinished } from "vitest";
import { defineServer, type Server } from "./define/server.ts";
import { connectTestClient, type TestClient, type TestOptions } from "./testing.ts";

/** A client of a server that has only the given parts. The tools get the settings as `settings`. */
export async function connectTo(parts: Partial<Server>, options?: TestOptions): Promise<TestClient> {
  const server = defineServer({
    name: "acme",
    title: "Acme",
    instructions: "Use it in tests.",
    settings: {},
    connect: (settings): object => ({ settings }),
    check: async () => ({ login: "tester", version: "Acme 1" }),
    tools: [],
    resources: [],
    prompts: [],
    ...parts,
  });
  const client = await connectTestClient(server, options);
  onTestFinished(client.close);
  return client;
}
