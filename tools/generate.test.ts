import { readFileSync } from "node:fs";
import { join } from "node:path";
import { validateManifest } from "@anthropic-ai/mcpb/node";
import { expect, test } from "vitest";
import { loadAdapters, ROOT } from "./generate/adapters.ts";
import { generatedFiles } from "./generate/files.ts";

test.each([...(await generatedFiles())])("%s is current (else: npm run generate)", (path, content) => {
  expect(readFileSync(join(ROOT, path), "utf8")).toBe(content);
});

test.each(await loadAdapters())("$server.name fits the registry and has its tables", ({ manifest, server }) => {
  expect(manifest.description.length).toBeLessThanOrEqual(100);
  const page = readFileSync(join(ROOT, "docs", `${server.name}.md`), "utf8");
  for (const block of ["settings", "tools", "resources", "prompts"]) expect(page).toContain(`generated:${block}`);
});

test.each(await loadAdapters())("$server.name has a valid MCPB manifest", ({ folder }) => {
  expect(validateManifest(join(ROOT, folder, "manifest.json"))).toBe(true);
});
