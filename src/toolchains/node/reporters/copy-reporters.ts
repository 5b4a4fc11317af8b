import type { WorkspaceLayout } from '../../../workspace/layout.js';

const REPORTERS = [
  'codecraft_events.cjs',
  'codecraft_ava.mjs',
  'codecraft_jest.cjs',
  'codecraft_mocha.cjs',
  'codecraft_node_marker.cjs',
  'codecraft_node_test.mjs',
  'codecraft_tape.cjs',
  'codecraft_vitest.mjs',
] as const;

export type ReporterName = (typeof REPORTERS)[number];

export async function copyReporters(layout: WorkspaceLayout): Promise<void> {
  await Promise.all(REPORTERS.map((name) => layout.copyAsset(import.meta.url, name)));
}
