#!/usr/bin/env node
// The bin of every bundle. Compiling is a third of start-up and Node 20 has no compile cache, so this keeps V8's
// compiled code beside the bundle, where only those who could change the bundle can change it.
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

/** Set by bundle.mjs. V8 checks only that the source has the same length. */
declare const BUNDLE_HASH: string;

const WARM_AFTER_MS = 1_000;
const V8_DEFAULT_GROWTH = 2;

// Each way of running needs other code compiled.
const use = ["--help", "--version", "--check", "--http", "call"].find((word) => process.argv.includes(word));
const bundlePath = join(__dirname, "bundle.js");
const cachePath = join(__dirname, `${BUNDLE_HASH}-${process.version}-${use ?? "stdio"}.v8cache`);

function ignoringFailure<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    // With no cache, or a read-only install, the start is only slower.
    return undefined;
  }
}

const cachedData = ignoringFailure(() => readFileSync(cachePath));
const script = new Script(readFileSync(bundlePath, "utf8"), { filename: bundlePath, cachedData });

function saveCache(): void {
  ignoringFailure(() => {
    writeFileSync(`${cachePath}.${process.pid}`, script.createCachedData());
    renameSync(`${cachePath}.${process.pid}`, cachePath);
  });
}

/** V8 accepts a cache only under the flags that it was saved with. */
function setYoungGenerationGrowth(factor: number): void {
  require("node:v8").setFlagsFromString(`--semi-space-growth-factor=${factor}`);
}

if (!cachedData || script.cachedDataRejected) {
  // The first save is for a process that gets killed. The second adds the code that calls have used.
  setTimeout(saveCache, WARM_AFTER_MS).unref();
  process.on("exit", () => {
    setYoungGenerationGrowth(V8_DEFAULT_GROWTH);
    saveCache();
  });
}
// Under steady load Node 24 grows V8's young generation by some 100 MB.
setTimeout(setYoungGenerationGrowth, WARM_AFTER_MS + 100, 1).unref();
script.runInThisContext()(require, __filename, __dirname);
