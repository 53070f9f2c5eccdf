import { type Context, createHttpClient, type SettingValues, type Setup, urlPath } from "@deskmcp/core";
import * as z from "zod";
import type { settings } from "./settings.ts";

const account = z.object({ user: z.string(), version: z.string() });
const deployment = z.object({
  id: z.number(),
  app: z.string(),
  environment: z.string(),
  ref: z.string(),
  state: z.string(),
});
const logs = z.object({ lines: z.array(z.string()) });

export type Deployment = z.output<typeof deployment>;
export type ExampleContext = Context<{ api: Api }>;

export interface Api {
  account(): Promise<z.output<typeof account>>;
  latest(app?: string): Promise<Deployment[]>;
  deploy(app: string, ref: string, environment: string): Promise<Deployment>;
  logs(id: number | string): Promise<string[]>;
}

export function createApi({ url, token }: SettingValues<typeof settings>, { timeoutMs }: Setup): Api {
  const http = createHttpClient({
    service: "Example",
    baseUrl: url,
    headers: { Authorization: `Bearer ${token}` },
    settingNames: { address: "EXAMPLE_URL", login: "EXAMPLE_TOKEN" },
    timeoutMs,
  });
  return {
    account: () => http.json(account, { path: "/account" }),
    latest: (app) => http.json(z.array(deployment), { path: "/deployments", query: { app } }),
    deploy: (app, ref, environment) =>
      http.json(deployment, { method: "POST", path: urlPath`/apps/${app}/deployments`, body: { ref, environment } }),
    logs: async (id) => (await http.json(logs, { path: urlPath`/deployments/${id}/logs` })).lines,
  };
}
