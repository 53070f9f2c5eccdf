import { HttpResponse, http, type RequestHandler } from "msw";

export const TOKEN = "sample-deploy-token";

const refuse = (status: number, error: string): Response => HttpResponse.json({ error }, { status });

/** The deployment service, as its API is documented: it keeps state, checks the token and refuses bad requests. */
export function createStandIn(): RequestHandler[] {
  const deployments = [
    { id: 1, app: "storefront", environment: "production", ref: "v2.3.0", state: "live", lines: ["build ok"] },
    { id: 2, app: "storefront", environment: "staging", ref: "main", state: "failed", lines: ["migration 41 failed"] },
  ];
  const isApp = (name: unknown): boolean => deployments.some(({ app }) => app === name);

  return [
    http.all("*", ({ request }) =>
      request.headers.get("authorization") === `Bearer ${TOKEN}` ? undefined : refuse(401, "bad token"),
    ),
    http.get("*/account", () => HttpResponse.json({ user: "ci", version: "1.4" })),
    http.get("*/deployments", ({ request }) => {
      const wanted = new URL(request.url).searchParams.get("app");
      if (wanted && !isApp(wanted)) return refuse(404, "no such app");
      const latest = new Map(deployments.map((each) => [`${each.app}/${each.environment}`, each]));
      return HttpResponse.json([...latest.values()].filter(({ app }) => !wanted || app === wanted));
    }),
    http.get("*/deployments/:id/logs", ({ params }) => {
      const found = deployments.find(({ id }) => String(id) === params.id);
      return found ? HttpResponse.json({ lines: found.lines }) : refuse(404, "no such deployment");
    }),
    http.post<{ app: string }, { ref?: string; environment?: string }>("*/apps/:app/deployments", async (call) => {
      const { ref, environment } = await call.request.json();
      if (!isApp(call.params.app)) return refuse(404, "no such app");
      if (!ref || !environment) return refuse(400, "ref and environment are required");
      const created = {
        id: deployments.length + 1,
        app: call.params.app,
        environment,
        ref,
        state: "queued",
        lines: [],
      };
      deployments.push(created);
      return HttpResponse.json(created, { status: 201 });
    }),
  ];
}
