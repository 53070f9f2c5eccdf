// Fills release/ (or the folder given) with the npm tarballs, the MCPB bundles and a plugin marketplace to add by path.
import { execFileSync } from "node:child_process";
import { cp, mkdir, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { packExtension } from "@anthropic-ai/mcpb";
import { loadAdapters, ROOT } from "./generate/adapters.ts";
import { toJson } from "./generate/files.ts";
import { marketplace } from "./generate/listings.ts";

const release = resolve(ROOT, process.argv[2] ?? "release");
const plugins = join(release, "marketplace");
const adapters = await loadAdapters();
await rm(plugins, { recursive: true, force: true });
await mkdir(join(plugins, ".claude-plugin"), { recursive: true });

for (const folder of [".", "packages/core", ...adapters.map((adapter) => adapter.folder)]) {
  const args = ["pack", "--config.ignore-scripts=true", "--pack-destination", release];
  execFileSync("pnpm", args, { cwd: join(ROOT, folder) });
}

for (const { folder, server, manifest } of adapters) {
  const staged = join(plugins, server.name);
  for (const part of ["dist", "README.md", "manifest.json", ".claude-plugin"]) {
    const filter = (path: string): boolean => !path.includes(".v8cache");
    await cp(join(ROOT, folder, part), join(staged, part), { recursive: true, filter });
  }
  const outputPath = join(release, `deskmcp-${server.name}-${manifest.version}.mcpb`);
  if (!(await packExtension({ extensionPath: staged, outputPath, silent: true }))) {
    throw new Error(`The MCPB bundle of ${server.name} is not valid`);
  }
}

const listing = marketplace(adapters, ({ server }) => `./${server.name}`);
await writeFile(join(plugins, ".claude-plugin", "marketplace.json"), toJson(listing));
console.log(`Packed into ${release}`);
