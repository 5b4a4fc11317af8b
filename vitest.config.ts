import { defineConfig } from 'vitest/config';
import { failOnSkippedTests } from './scripts/fail-on-skipped-tests.js';
import { findSandboxTests } from './scripts/sandbox-tests.js';

/** Each of these runs pytest or an installer dozens of times, which would take `npm test` past five minutes. */
const SLOW = ['tests/**/*.slow.test.ts'];
/** CodeCraft's review of this repository sets the variable, since sandboxes cannot be nested. */
const LEFT_OUT = process.env.WITHOUT_SANDBOX_TESTS ? findSandboxTests() : [];

export default defineConfig(({ mode }) => ({
  test: {
    include: mode === 'slow' ? SLOW : ['tests/**/*.test.ts'],
    // The container's tests need podman and an image, and have their own configuration.
    exclude: mode === 'slow' ? [] : [...SLOW, 'tests/container/**', ...LEFT_OUT],
    reporters: process.env.CI ? ['default', failOnSkippedTests] : ['default'],
    // Tests wait on real git, real installs and real pytest.
    testTimeout: mode === 'slow' ? 300_000 : 120_000,
    hookTimeout: 180_000,
    maxWorkers: '100%',
    // No test mocks a module, so a worker can keep the SDKs and the grammars that it has loaded.
    isolate: false,
    unstubEnvs: true,
  },
}));
