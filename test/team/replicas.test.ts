import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { freePort, scratchFolder } from "@deskmcp/sandbox";
import { plainText, startJira } from "@deskmcp/sandbox/jira";
import { expect, onTestFinished, test } from "vitest";
import { loadAdapter, ROOT } from "../support/adapters.ts";
import { connectHttp, GENERATIONS } from "../support/clients.ts";
import { start, startHttp, until } from "../support/processes.ts";

const NGINX = ["nginx", "/usr/sbin/nginx"].find((command) => !spawnSync(command, ["-v"]).error);
const CALLERS = 50;
const ROUNDS = 12;

/** Runs the configuration from the deployment page, with only its ports changed. */
async function startNginx(replicas) {
  const port = await freePort();
  const ports = { 8080: port, 8081: new URL(replicas[0].url).port, 8082: new URL(replicas[1].url).port };
  const [, documented] = /```nginx\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/team.md"), "utf8"));
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  const folder = scratchFolder({
    "nginx.conf": `daemon off; pid nginx.pid; error_log stderr; events { worker_connections 1024; }
      http { access_log off; ${temporary.join(" ")}\n${documented.replace(/808\d/g, (usual) => ports[usual])} }`,
  });
  chmodSync(folder.path, 0o755);
  const nginx = start(NGINX, ["-p", folder.path, "-c", "nginx.conf", "-e", "stderr"]);
  onTestFinished(async () => {
    nginx.child.kill("SIGTERM");
    await nginx.exited;
    folder.remove();
  });
  await until(() => fetch(`http://127.0.0.1:${port}/mcp`).catch(() => undefined), nginx.stderr);
  return `http://127.0.0.1:${port}/mcp`;
}

test.skipIf(!NGINX)(
  "a replica stops under load: no call fails, no write doubles, nobody sees another's data",
  { timeout: 300_000 },
  async () => {
    const jira = await startJira({ empty: true });
    onTestFinished(jira.stop);
    const people = Array.from({ length: CALLERS }, (_, index) => {
      const [login, project] = [`user${index}`, `P${index}`];
      jira.addAccount({ login });
      jira.addProject({ key: project, visibleTo: [login] });
      return { login, key: jira.addIssue({ key: project, summary: `Private to ${login}.`, reporter: login }).key };
    });

    const { bin } = await loadAdapter("jira");
    const replicas = await Promise.all([1, 2].map(() => startHttp(bin, [], { env: { JIRA_URL: jira.url } })));
    for (const replica of replicas) onTestFinished(replica.stop);
    const url = await startNginx(replicas);
    const served = (replica) => replica.log().filter(({ tool }) => tool).length;
    let roundsDone = 0;

    async function work({ login, key }, index) {
      const { JIRA_TOKEN, JIRA_EMAIL } = jira.env(login);
      const client = await connectHttp(
        url,
        { "X-Jira-Token": JIRA_TOKEN, "X-Jira-Email": JIRA_EMAIL },
        GENERATIONS[index % 2],
      );
      onTestFinished(client.close);
      const neighbour = people[(index + 1) % CALLERS];
      for (let round = 0; round < ROUNDS; round++) {
        expect(await client.call("add_comment", { issue_key: key, comment: `Round ${round}` })).toMatchObject({
          isError: false,
        });
        const own = await client.call("get_issue", { issue_key: key });
        expect(new Set(own.text.match(/user\d+/g)), own.text).toEqual(new Set([login]));
        const other = await client.call("get_issue", { issue_key: neighbour.key });
        expect(other).toEqual({ isError: true, text: expect.not.stringContaining("Private to") });
        if (++roundsDone === (CALLERS * ROUNDS) / 3) replicas[0].child.kill("SIGTERM");
      }
    }
    await Promise.all(people.map(work));

    expect(await replicas[0].exited).toBe(0);
    expect(served(replicas[0])).toBeGreaterThan(CALLERS);
    expect(served(replicas[1])).toBeGreaterThan(served(replicas[0]));
    for (const { login, key } of people) {
      const comments = jira.issue(key).comments.map(({ author, body }) => [author, plainText(body).trim()]);
      expect(comments).toEqual(Array.from({ length: ROUNDS }, (_, round) => [login, `Round ${round}`]));
    }
  },
);
