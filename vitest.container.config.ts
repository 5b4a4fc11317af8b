import { defineConfig } from 'vitest/config';

// These run the image that CODECRAFT_IMAGE names, under podman, as root.
export default defineConfig({
  test: {
    include: ['tests/container/**/*.test.ts'],
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
