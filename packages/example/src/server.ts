import { defineServer } from "@deskmcp/core";
import { createApi } from "./api.ts";
import { diagnose } from "./prompts.ts";
import { appResource } from "./resources.ts";
import { settings } from "./settings.ts";
import { deployToStaging } from "./tools/deploy-to-staging.ts";
import { getLogs } from "./tools/get-logs.ts";
import { getStatus } from "./tools/get-status.ts";

export const server = defineServer({
  name: "example",
  title: "Example",
  instructions: "Use this server to see what is deployed, to read a deployment's log, and to deploy to staging.",
  settings,
  connect: (values, setup) => ({ api: createApi(values, setup) }),
  async check({ api }) {
    const { user, version } = await api.account();
    return { login: user, version: `Example ${version}` };
  },
  tools: [getStatus, getLogs, deployToStaging],
  resources: [appResource],
  prompts: [diagnose],
});
