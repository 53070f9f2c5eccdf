import { completing, defineResource } from "@deskmcp/core";
import type { ExampleContext } from "./api.ts";
import { renderDeployments } from "./tools/get-status.ts";

async function appNames({ api }: ExampleContext): Promise<string[]> {
  return [...new Set((await api.latest()).map(({ app }) => app))];
}

export async function completeApp(typed: string, context: ExampleContext): Promise<string[]> {
  return completing(typed, await appNames(context));
}

export const appResource = defineResource({
  uri: "app://{name}",
  description: "An app's latest deployments.",
  read: async ({ name }, { api }: ExampleContext) => renderDeployments(await api.latest(name)),
  list: async (context: ExampleContext) => (await appNames(context)).map((name) => ({ name, parts: { name } })),
  complete: { name: completeApp },
});
