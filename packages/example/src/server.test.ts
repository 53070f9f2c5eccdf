import { connectTestClient } from "@deskmcp/core/testing";
import { expect, onTestFinished, test } from "vitest";
import { testbed } from "../testbed.ts";
import { server } from "./server.ts";

async function connect() {
  const { env, stop } = await testbed.start();
  const client = await connectTestClient(server, { env });
  onTestFinished(() => client.close().then(stop));
  return client;
}

test("a deployment goes to staging and leaves production alone", async () => {
  const client = await connect();
  await client.text("deploy_to_staging", { app: "storefront", ref: "fix-migration" });
  const status = await client.text("get_status", { app: "storefront" });
  expect(status).toContain("staging\tfix-migration\tqueued");
  expect(status).toContain("production\tv2.3.0\tlive");
});

test("a failed deployment's log is shown as data", async () => {
  const client = await connect();
  expect(await client.text("get_logs", { deployment_id: 2 })).toBe("<data>migration 41 failed</data>");
});

test("an unknown app is an error", async () => {
  const client = await connect();
  expect(await client.error("deploy_to_staging", { app: "nope", ref: "main" })).toContain("no such app");
});

test("the resource and the prompt complete app names", async () => {
  const client = await connect();
  expect(await client.complete("app://{name}", "name", "sto")).toEqual(["storefront"]);
  expect(await client.complete("diagnose", "app", "x")).toEqual([]);
});
