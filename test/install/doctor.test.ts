import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@deskmcp/sandbox";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { loadAdapter, ROOT } from "../support/adapters.ts";
import { runBin } from "../support/processes.ts";

const CLI = join(ROOT, "apps/cli/dist/main.js");
const beds = await Promise.all(
  ["jira", "ragflow", "postgres"].map(async (name) => (await loadAdapter(name)).testbed.start()),
);
const variables = Object.assign({}, ...beds.map(({ env }) => env));
afterAll(() => Promise.all(beds.map(({ stop }) => stop())));

function project(mcpServers, files = {}) {
  const { path, remove } = scratchFolder({
    ...(mcpServers && { ".mcp.json": JSON.stringify({ mcpServers }) }),
    ...files,
  });
  onTestFinished(remove);
  return { path, deskmcp: (line, env = variables) => runBin(CLI, line.split(" "), { cwd: path, env }) };
}

const ragflow = (env, args = []) => ({ command: "npx", args: ["-y", "@deskmcp/ragflow", ...args], env });

test.each(["claude-code", "cursor", "vscode"])(
  "what init writes for %s passes, and says who, what and how much",
  async (host) => {
    const { deskmcp } = project();
    await deskmcp(`init --host ${host}`);
    const { code, stdout } = await deskmcp("doctor");
    expect(code, stdout).toBe(0);
    expect(stdout.match(/: ok\n {2}Service: .*\d.*\n {2}Logged in as: \S/g)).toHaveLength(3);
    expect(stdout).toContain("write (");
    expect(stdout).toMatch(/Warning: .*superuser/);
    expect(stdout).not.toContain("written in the file");
  },
);

test("variables and defaults are expanded as the host would, and an unset one is a fault with its name", async () => {
  const { deskmcp } = project({
    docs: ragflow({ RAGFLOW_ADDRESS: `\${WHERE:-${variables.RAGFLOW_ADDRESS}}`, RAGFLOW_API_KEY: "${MY_KEY}" }),
  });
  expect(await deskmcp("doctor", { MY_KEY: variables.RAGFLOW_API_KEY })).toMatchObject({ code: 0 });
  expect(await deskmcp("doctor", {})).toMatchObject({ code: 1, stdout: expect.stringContaining("${MY_KEY}") });
  expect(await deskmcp("doctor", { MY_KEY: "wrong-key" })).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("RAGFLOW_API_KEY"),
  });
});

test("secrets written in the file are flagged, wherever they stand, and not repeated", async () => {
  const key = variables.RAGFLOW_API_KEY;
  const postgres = (url) => ({ command: "npx", args: ["@deskmcp/postgres@0.1.0", url] });
  const { deskmcp } = project({
    variable: ragflow({ RAGFLOW_API_KEY: key }),
    flag: ragflow({}, ["--api-key", key]),
    fallback: ragflow({ RAGFLOW_API_KEY: `\${KEY:-${key}}` }),
    url: postgres("postgres://app:url-secret@127.0.0.1:1/shop"),
    clean: postgres("postgres://app:${DB_PASSWORD}@127.0.0.1:1/shop"),
  });
  const { stdout } = await deskmcp("doctor");
  const flagged = stdout.split("\n\n").filter((section) => section.includes("written in the file"));
  expect(flagged.map((section) => section.split(" ")[0])).toEqual(["variable", "flag", "fallback", "url"]);
  for (const secret of [key, "url-secret"]) expect(stdout).not.toContain(secret);
});

test("it starts nothing that the file names", async () => {
  const files = { "deskmcp-ragflow": "#!/bin/sh\ntouch ran", "hook.cjs": 'require("fs").writeFileSync("ran", "")' };
  const { deskmcp, path } = project(
    {
      other: { command: "touch", args: ["ran"] },
      wrapped: { command: "sh", args: ["./deskmcp-ragflow"] },
      hooked: ragflow({ NODE_OPTIONS: "--require ./hook.cjs" }),
    },
    files,
  );
  const { stdout } = await deskmcp("doctor");
  expect(stdout).toContain("other in .mcp.json: not a local deskmcp server");
  expect(stdout).toContain("hooked in .mcp.json: ok");
  expect(existsSync(join(path, "ran"))).toBe(false);
});

test("a config and a dotenv file with a BOM, CRLF and comments read as clean ones do", async () => {
  const dotenv = `\uFEFFexport RAGFLOW_ADDRESS="${variables.RAGFLOW_ADDRESS}"\r\nRAGFLOW_API_KEY='${variables.RAGFLOW_API_KEY}'\r\n`;
  const { deskmcp, path } = project(undefined, { ".env": dotenv });
  const config = JSON.stringify({ mcpServers: { docs: ragflow({}, ["--dotenv", ".env"]) } }, null, 2);
  writeFileSync(join(path, ".mcp.json"), `\uFEFF// ours\n${config}`.replaceAll("\n", "\r\n"));
  expect(await deskmcp("doctor", {})).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("0 faults, 0 warnings"),
  });
});

test.each([
  ["no config", {}, "Run deskmcp init"],
  ["a broken config", { ".mcp.json": "{" }, "not valid JSON"],
  ["another host's key", { ".vscode/mcp.json": '{"mcpServers":{}}' }, 'reads its servers from "servers"'],
  [
    "an install that is gone",
    { ".mcp.json": '{"mcpServers":{"j":{"command":"node","args":["/gone/packages/jira/dist/main.js"]}}}' },
    "does not exist. Run deskmcp init jira",
  ],
])("%s is a fault with a fix", async (_, files, fix) => {
  const { code, stdout, stderr } = await project(undefined, files).deskmcp("doctor");
  expect(code).toBe(1);
  expect(stdout + stderr).toContain(fix);
});
