import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { explainRefusal } from "./failures.ts";
import { replies } from "./replies.ts";

const referenceDir = process.env.DESKMCP_REFERENCE_DIR;
const FILES = [
  ...["0.20.5", "0.22.1", "0.24.0", "0.25.6", "0.26.4", "0.27.0"].map((v) => `ragflow-v${v}.json`),
  "v1.0-reconstructed.json",
];
const SCHEMAS = [
  [/^GET .*\/datasets$/, replies.datasets],
  [/^POST .*\/datasets$/, replies.dataset],
  [/^GET .*\/documents$/, replies.documents],
  [/^POST .*\/documents$/, replies.uploaded],
  [/^DELETE .*\/documents$/, replies.deleted],
  [/^GET .*\/chunks$/, replies.chunks],
  [/^POST .*\/retrieval$/, replies.hits],
  [/./, replies.accepted],
];

describe.skipIf(!referenceDir).each(FILES)("%s (needs DESKMCP_REFERENCE_DIR)", (file) => {
  function readAll() {
    const { exchanges } = JSON.parse(readFileSync(join(referenceDir, "ragflow", file), "utf8"));
    return exchanges
      .filter(({ response }) => response.json)
      .map(({ name, request, response: { status, json } }) => {
        const refusal = explainRefusal({ status, headers: {}, json: () => json });
        const [, schema] = SCHEMAS.find(([route]) => route.test(`${request.method} ${request.url.split("?")[0]}`));
        return { name, json, refusal, value: refusal ? undefined : schema.parse(json) };
      });
  }

  test("every failure is explained, and every success is read", () => {
    for (const { name, json, refusal } of readAll()) {
      expect(refusal !== undefined, name).toBe(json.code !== 0 || json.data === false);
      if (refusal && name.startsWith("auth.")) expect(refusal.nextStep, name).toContain("RAGFLOW_API_KEY");
    }
  });

  test("states, reasons, chunks and hits come out the same", () => {
    const read = Object.fromEntries(readAll().map(({ name, value }) => [name, value]));
    const states = ["queued", "done", "failed", "cancelled"].map((state) => read[`documents.state_${state}`].items[0]);
    expect(states.map(({ state }) => state)).toEqual(["parsing", "searchable", "failed", "cancelled"]);
    expect(states[2].message).toMatch(
      /^(Fail to bind embedding model: connection refused|Task failed: example reason)$/,
    );
    expect((read["chunks.list_markdown"] ?? read["chunks.list"]).items[0].text).toContain("Staff get 25 vacation days");
    expect(read["retrieval.ok"].map(({ documentName }) => documentName)).toContain("leave.md");
  });
});
