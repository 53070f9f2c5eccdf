import { defineConfig } from "vitest/config";
import { skipsReporter } from "./tools/skips-reporter.ts";

export default defineConfig({
  test: {
    include: ["{packages,apps,test,tools}/**/*.test.ts"],
    reporters: ["default", skipsReporter],
    slowTestThreshold: 20_000,
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
