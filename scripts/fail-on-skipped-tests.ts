import type { Reporter } from 'vitest/node';

/**
 * A Vitest reporter for CI. Tests skip themselves on a machine that lacks root, the sandbox or a
 * toolchain. CI's machine must have all of those, or it would pass without checking them.
 */
export const failOnSkippedTests: Reporter = {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => [...module.children.allTests('skipped')]);
    for (const test of skipped) {
      console.error(
        `Skipped, which CI refuses: ${test.module.relativeModuleId} > ${test.fullName}`,
      );
    }
    if (skipped.length > 0) process.exitCode = 1;
  },
};
