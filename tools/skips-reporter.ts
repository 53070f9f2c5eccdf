import type { Reporter, TestCase, TestModule } from "vitest/node";

/** The note with which a test skips itself when the vendors' specs and recordings are not at hand. */
function needsReference(test: TestCase): boolean {
  return test.fullName.includes("DESKMCP_REFERENCE_DIR") && !process.env.DESKMCP_REFERENCE_DIR;
}

/** Lists the tests that did not run. Under DESKMCP_NO_SKIPS, which CI sets, any of them fails the run. */
export const skipsReporter: Reporter = {
  onTestRunEnd(modules: readonly TestModule[]): void {
    const having = (state: "passed" | "failed" | "skipped"): TestCase[] =>
      modules.flatMap((module) => [...module.children.allTests(state)]);
    const skipped = having("skipped");
    for (const test of skipped) console.log(`Skipped: ${test.module.relativeModuleId} > ${test.fullName}`);
    console.log(`${having("passed").length} passed, ${having("failed").length} failed, ${skipped.length} skipped`);
    if (process.env.DESKMCP_NO_SKIPS && !skipped.every(needsReference)) {
      console.error("No test may be skipped here.");
      process.exitCode = 1;
    }
  },
};
