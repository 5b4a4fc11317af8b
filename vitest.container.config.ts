import { defineConfig } from 'vitest/config';
import { failOnSkippedTests } from './scripts/fail-on-skipped-tests.js';

// These run the image that CODECRAFT_IMAGE names, under podman, as root.
export default defineConfig({
  test: {
    include: ['tests/container/**/*.test.ts'],
    reporters: process.env.CI ? ['default', failOnSkippedTests] : ['default'],
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
