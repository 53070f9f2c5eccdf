import { type RunningTestbed, serveOnLoopback, type Testbed } from "@deskmcp/sandbox";
import { createStandIn, TOKEN } from "./stand-in.ts";

export const testbed: Testbed = {
  async start(): Promise<RunningTestbed> {
    const service = await serveOnLoopback(createStandIn());
    return {
      env: { EXAMPLE_URL: service.origin, EXAMPLE_TOKEN: TOKEN },
      wrongLogin: { EXAMPLE_TOKEN: "an-expired-token" },
      service,
      stop: service.stop,
    };
  },
  tools: {
    get_status: {},
    get_logs: { deployment_id: 2 },
    deploy_to_staging: { app: "storefront", ref: "fix-migration" },
  },
  resources: ["app://storefront"],
  prompts: { diagnose: { app: "storefront" } },
};
