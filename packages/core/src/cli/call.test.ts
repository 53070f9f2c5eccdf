import { expect, test } from "vitest";
import * as z from "zod";
import { defineServer, defineTool } from "../index.ts";
import { findCall, runCall } from "./call.ts";

const upload = defineTool({
  name: "upload_files",
  effect: "write",
  description: "Upload files.",
  input: {
    file_paths: z.array(z.string()).describe("Files or folders"),
    replace: z.boolean().optional(),
    limit: z.int().optional(),
    url: z.string().optional(),
  },
  run: async (args, { site }) => ({ text: JSON.stringify({ ...args, site }), failed: args.limit === 0 }),
});
const server = defineServer({
  name: "acme",
  title: "Acme",
  instructions: "",
  settings: { url: { flag: "url", description: "", schema: z.string().optional() } },
  connect: ({ url }) => ({ site: url }),
  check: async () => ({ login: "", version: "" }),
  tools: [upload],
  resources: [],
  prompts: [],
});
const run = (line) => runCall(server, findCall(server, line.split(" ")));

test.each([
  ["call upload_files --file-paths docs --replace", { file_paths: ["docs"], replace: true }],
  [
    "call upload-files --replace false --file-paths a b --limit -1 --file-paths=c,d",
    { file_paths: ["a", "b", "c,d"], replace: false, limit: -1 },
  ],
  ['call upload_files --file-paths ["a","b"]', { file_paths: ["a", "b"] }],
  ["--url call call upload_files --file-paths a", { file_paths: ["a"], site: "call" }],
  ["--url ours call upload_files --file-paths a --url theirs", { file_paths: ["a"], url: "theirs", site: "ours" }],
])("%s", async (line, expected) => {
  expect(JSON.parse((await run(line)).out)).toEqual(expected);
});

test.each([
  ["call upload_file", 2, "Did you mean upload_files?"],
  ["call upload_files --file_paths a", 2, "Did you mean --file-paths?"],
  ["call upload_files", 2, "--file-paths is required"],
  ["call upload_files --file-paths a --url two words", 2, "Put text with spaces in quotes"],
  ["call upload_files --file-paths a --limit 0", 1, '"limit":0'],
  ["call upload_files --file-paths a --read-only", 1, "--read-only"],
])("%s exits %i", async (line, code, message) => {
  expect(await run(line)).toEqual({ code, error: expect.stringContaining(message) });
});

test("--help shows the flags made from the schema", async () => {
  expect((await run("call upload_files --help")).out).toMatch(
    /--file-paths VALUE\.\.\. +Required\. Files or folders\n +--replace\n/,
  );
});
