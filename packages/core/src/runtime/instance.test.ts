import { expect, test, vi } from "vitest";
import * as z from "zod";
import { connectTo } from "../connect.fixture.ts";
import { cached, defineResource, defineSettings, defineTool, NotFoundError, pause, ToolError } from "../index.ts";

const settings = defineSettings({
  key: { variable: "KEY", description: "", secret: true, schema: z.string().optional() },
});
const serving = (run, env, parts) =>
  connectTo(
    { settings, tools: [defineTool({ name: "go", effect: "read", description: "", input: {}, run })], ...parts },
    { env },
  );

const SECRET = 'p@ss/w"rd+123';
test.each([
  SECRET,
  encodeURIComponent(SECRET),
  JSON.stringify(SECRET),
  ...["", "a:", "ab:", "abc:"].map((user) => btoa(user + SECRET)),
])("the secret written as %s is masked in results, errors and the log", async (form) => {
  const middle = form.slice(-10, -4);
  const results = await serving(async () => form, { KEY: SECRET });
  const errors = await serving(() => Promise.reject(new ToolError(form)), { KEY: SECRET });
  const bugs = await serving(() => Promise.reject(new Error(form)), { KEY: SECRET });
  await bugs.error("go");
  for (const text of [await results.text("go"), await errors.error("go"), bugs.logs[0]]) {
    expect(text).toContain("[secret]");
    expect(text).not.toContain(middle);
  }
});

test("a short secret is masked in errors, but does not falsify results", async () => {
  expect(await (await serving(async () => "a test row", { KEY: "test" })).text("go")).toBe("a test row");
  const failing = await serving(() => Promise.reject(new ToolError("latest key: test")), { KEY: "test" });
  expect(await failing.error("go")).toBe("latest key: [secret]");
});

test("a bug gives the model a short notice and the log its stack", async () => {
  const client = await serving(async () => undefined.length);
  expect(await client.error("go")).toMatch(/^The Acme server hit a bug of its own/);
  expect(client.logs[0]).toMatch(/TypeError.*\n\s+at /);
});

test("a failure to connect is not kept", async () => {
  const connect = vi.fn().mockRejectedValueOnce(new ToolError("Not yet.")).mockResolvedValue({});
  const client = await serving(async () => "done", {}, { connect });
  expect([await client.error("go"), await client.text("go"), await client.text("go")]).toEqual([
    "Not yet.",
    "done",
    "done",
  ]);
  expect(connect).toHaveBeenCalledTimes(2);
});

test("progress always rises", async () => {
  const client = await serving(async (_, { progress }) => {
    for (const done of [1, 1, 0, 3]) progress(done, 3, "working");
    return pause(20).then(() => "done");
  });
  const seen = [];
  await client.call("go", {}, { onprogress: ({ progress }) => seen.push(progress) });
  expect(seen).toEqual([1, expect.closeTo(1.001, 5), expect.closeTo(1.002, 5), 3]);
});

test("cancelling a call stops its own waits, but not a load that another call shares", async () => {
  const load = vi.fn(() => pause(100).then(() => "loaded"));
  const shared = cached(load);
  const stopped = vi.fn();
  const client = await serving(() => {
    pause(60_000).catch(stopped);
    return shared();
  });
  const cancel = new AbortController();
  const first = client.call("go", {}, { signal: cancel.signal }).catch(() => "cancelled");
  await vi.waitFor(() => expect(load).toHaveBeenCalled(), { interval: 1 });
  cancel.abort();
  expect([await first, await client.text("go")]).toEqual(["cancelled", "loaded"]);
  expect([load.mock.calls.length, stopped.mock.calls.length]).toEqual([1, 1]);
});

test("a resource's name may be typed plainly or encoded, and a missing one has the protocol's code", async () => {
  const page = defineResource({
    uri: "page://{space}/{id}",
    description: "",
    read: async ({ space, id }) => (id === "0" ? Promise.reject(new NotFoundError("No such page.")) : `${space}|${id}`),
    list: async () => [{ name: "first", parts: { space: "年假 a/b", id: "1" } }],
  });
  const client = await connectTo({ resources: [page] });
  const [{ uri }] = (await client.mcp.listResources()).resources;
  expect([await client.resource(uri), await client.resource("page://100% Done/2")]).toEqual([
    "年假 a/b|1",
    "100% Done|2",
  ]);
  await expect(client.resource("page://a/0")).rejects.toMatchObject({
    code: -32602,
    message: expect.stringContaining("No such page."),
  });
});
