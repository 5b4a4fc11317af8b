import type { WorkspaceLayout } from '../../../workspace/layout.js';

const REPORTERS = [
  'codecraft_events.cjs',
  'codecraft_ava.mjs',
  'codecraft_coverage.cjs',
  'codecraft_errors.cjs',
  'codecraft_globals.cjs',
  'codecraft_jest.cjs',
  'codecraft_mocha.cjs',
  'codecraft_node_marker.cjs',
  'codecraft_node_test.mjs',
  'codecraft_observer.cjs',
  'codecraft_preload.cjs',
  'codecraft_responses.cjs',
  'codecraft_snapshots.cjs',
  'codecraft_tape.cjs',
  'codecraft_vitest.mjs',
  'codecraft_vitest_setup.mjs',
  'codecraft_watch.cjs',
] as const;

export type ReporterName = (typeof REPORTERS)[number];

export async function copyReporters(layout: WorkspaceLayout): Promise<void> {
  await Promise.all(REPORTERS.map((name) => layout.copyAsset(import.meta.url, name)));
}
