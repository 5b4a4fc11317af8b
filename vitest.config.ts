import { defineConfig } from 'vitest/config';

/** Each runs pytest or an installer dozens of times. Together they would take `npm test` past five minutes. */
const SLOW = [
  'tests/agent/free-day.test.ts',
  'tests/entry/action/{comments,issues,required-check,scenarios}.test.ts',
  'tests/entry/{eval,webhook}/*.test.ts',
  'tests/entry/repository-secrets.test.ts',
  'tests/entry/merge.test.ts',
  'tests/fix/{fixes,gate,undoing}.test.ts',
  'tests/project/compare/{counts,folder,quiet,robustness,seeds}.test.ts',
  'tests/project/install.test.ts',
  'tests/project/node/frameworks.test.ts',
  'tests/project/pytest/{old-coverage,retries,runner}.test.ts',
  'tests/project/runners/{rough,toolchains}.test.ts',
  'tests/prove/{blame,builds,changed-install,fair-runs,lost-tests,suite}.test.ts',
  'tests/prove/compare/behaviour.test.ts',
  'tests/prove/compare/findings.test.ts',
  'tests/prove/test-agent.test.ts',
  'tests/publish/{faults,repair,signing}.test.ts',
  'tests/release/rehearse.test.ts',
  'tests/sandbox/{pnpm,removal,udp-go}.test.ts',
  'tests/workflows/build/*.test.ts',
  'tests/telemetry/trace.test.ts',
  'tests/workflows/{comparing,script,unrun-tests}.test.ts',
  'tests/workflows/issues/repair.test.ts',
  'tests/workflows/past/{fixes,pushes}.test.ts',
  'tests/workflows/{disk-limit,faults,interruptions,languages,monorepo}.test.ts',
];

export default defineConfig(({ mode }) => ({
  test: {
    include: mode === 'slow' ? SLOW : ['tests/**/*.test.ts'],
    // The container's tests need podman and an image, and have their own configuration.
    exclude: mode === 'slow' ? [] : [...SLOW, 'tests/container/**'],
    // Tests wait on real git, real installs and real pytest.
    testTimeout: mode === 'slow' ? 300_000 : 120_000,
    hookTimeout: 180_000,
    maxWorkers: '100%',
    // No test mocks a module, so a worker can keep the SDKs and the grammars that it has loaded.
    isolate: false,
    unstubEnvs: true,
  },
}));
