import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    // These need podman and an image; `.ci/run` runs them with their own configuration.
    exclude: ['tests/container/**'],
    // Tests wait on real git, real installs and real pytest.
    testTimeout: 120_000,
    hookTimeout: 180_000,
    maxWorkers: '100%',
    // No test mocks a module, so a worker can keep the SDKs and the grammars that it has loaded.
    isolate: false,
    unstubEnvs: true,
  },
});
