import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@deskmcp/sandbox";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../support/adapters.ts";
import { runBin } from "../support/processes.ts";

const CLI = join(ROOT, "apps/cli/dist/main.js");
const JIRA = join(ROOT, "packages/jira/dist/main.js");

function project(files) {
  const { path, remove } = scratchFolder(files);
  onTestFinished(remove);
  const text = (file = ".mcp.json") => readFileSync(join(path, file), "utf8");
  const deskmcp = (line, env) => runBin(CLI, line.split(" "), { cwd: path, env });
  return { path, text, deskmcp, json: (file) => JSON.parse(text(file)) };
}

test.each([
  ["claude-code", ".mcp.json", "mcpServers", "${JIRA_TOKEN}"],
  ["Cursor", ".cursor/mcp.json", "mcpServers", "${env:JIRA_TOKEN}"],
  ["vs-code", ".vscode/mcp.json", "servers", "${env:JIRA_TOKEN}"],
])("for %s it writes %s, in that host's syntax", async (host, file, key, reference) => {
  const { deskmcp, json } = project();
  expect(await deskmcp(`init jira --host ${host} --url jira.example.com --read-only`)).toMatchObject({ code: 0 });
  expect(json(file)[key].jira).toMatchObject({
    command: "node",
    args: [JIRA, "--read-only"],
    env: { JIRA_URL: "jira.example.com", JIRA_TOKEN: reference },
  });
});

test("a secret from a flag or the environment is never written or repeated", async () => {
  const { deskmcp, text } = project();
  const { code, stdout } = await deskmcp("init --token flag-secret --dsn postgres://u:dsn-secret@db/x", {
    RAGFLOW_API_KEY: "env-secret",
  });
  expect(code).toBe(0);
  expect(text() + stdout).not.toMatch(/(flag|dsn|env)-secret/);
  for (const variable of ["JIRA_TOKEN", "DATABASE_URL", "RAGFLOW_API_KEY"])
    expect(text()).toContain(`"\${${variable}}"`);
});

test("a wrong value, such as an address with a password in it, is refused", async () => {
  const { deskmcp, path } = project();
  const result = await deskmcp("init jira --url https://me:url-secret@jira.example.com");
  expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining("must not hold a user name or password") });
  expect(existsSync(join(path, ".mcp.json"))).toBe(false);
});

test("everything else in the file is kept: comments, other servers, a BOM, CRLF and tabs", async () => {
  const lines = [
    "\uFEFF// ours",
    "{",
    '\t"mcpServers": {',
    "\t\t/* keep */",
    '\t\t"jira": { "command": "uvx", "args": ["other"] }, // theirs',
    "\t},",
    '\t"extra": 1.50',
    "}",
  ];
  const { deskmcp, text } = project({ ".mcp.json": lines.join("\r\n") });
  expect((await deskmcp("init jira")).stdout).toContain('Added "deskmcp-jira"');
  expect(text().split("\r\n")).toEqual(expect.arrayContaining([...lines, '\t\t"deskmcp-jira": {']));
  expect(text()).not.toMatch(/[^\r]\n/);
});

test("running it again changes only what was asked, and repairs a path that is gone", async () => {
  const entry = {
    command: "node",
    args: ["/gone/packages/jira/dist/main.js", "--url", "old", "--read-only"],
    env: { JIRA_TOKEN: "${MINE}", X: "1" },
  };
  const { deskmcp, json, text } = project({ ".mcp.json": JSON.stringify({ mcpServers: { tickets: entry } }) });
  await deskmcp("init jira --url new.example.com");
  expect(json().mcpServers).toMatchObject({
    tickets: { args: [JIRA, "--read-only"], env: { ...entry.env, JIRA_URL: "new.example.com" } },
  });
  const once = text();
  await deskmcp("init jira");
  expect(text()).toBe(once);
});

test.each([
  ["broken JSON", '{\n"mcpServers": {', "line 2"],
  ["a list", "[]", "should be a JSON object"],
  ["servers in a list", '{"mcpServers": []}', "mcpServers should be a JSON object"],
  ["a doubled key", '{"mcpServers": {}, "mcpServers": {}}', "twice"],
  ["UTF-16", Buffer.from("\uFEFF{}", "utf16le"), "UTF-16"],
  ["Latin-1", Buffer.from("// café\n{}", "latin1"), "not UTF-8"],
])("a file with %s is left untouched", async (_, content, cause) => {
  const { deskmcp, path } = project({ ".mcp.json": content });
  expect(await deskmcp("init jira")).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
  expect(readFileSync(join(path, ".mcp.json"))).toEqual(Buffer.from(content));
});

test.each([
  ["init jria", "Did you mean jira?"],
  ["init jira --hots cursor", "Did you mean --host?"],
  ["init postgres --address x", "--address is not a setting of postgres"],
  ["docter", "Did you mean doctor?"],
  ["doctor --confg x", "Did you mean --config?"],
])("deskmcp %s is answered with the right word", async (line, answer) => {
  const { code, stderr } = await project().deskmcp(line);
  expect(code).not.toBe(0);
  expect(stderr).toContain(answer);
});

test.each(["", "init ", "doctor ", "jira ", "jira call get_issue "])(
  "deskmcp %s--help and --version work",
  async (command) => {
    const { deskmcp } = project();
    expect(await deskmcp(`${command}--help`)).toMatchObject({ code: 0, stdout: expect.stringContaining("Usage") });
    expect(await deskmcp(`${command}--version`)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
    });
  },
);
