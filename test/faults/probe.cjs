// Loaded into a server by the soak test. On SIGUSR2 it reports what the process still holds after a full collection.
process.on("SIGUSR2", () => {
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  const held = { megabytes: (heapUsed + arrayBuffers) / 1e6, files: require("node:fs").readdirSync("/dev/fd").length };
  process.stderr.write(`${JSON.stringify({ held: { ...held, handles: process.getActiveResourcesInfo().length } })}\n`);
});
