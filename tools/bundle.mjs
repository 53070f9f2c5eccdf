// Bundles the package in the current folder into dist/. Plain JavaScript, because an install from git runs it on Node 20.
import { chmod, copyFile, readFile, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { build } from "esbuild";

const { bundleAssets = [] } = JSON.parse(await readFile("package.json", "utf8"));

await rm("dist", { recursive: true, force: true });
await build({
  entryPoints: ["src/main.ts"],
  outdir: "dist",
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  platform: "node",
  target: "node20.12",
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url),__filename=import.meta.filename,__dirname=import.meta.dirname;',
  },
  logLevel: "warning",
});
await chmod("dist/main.js", 0o755);
for (const asset of bundleAssets) await copyFile(join("node_modules", asset), join("dist", basename(asset)));
