import type { WorkspaceLayout } from '../../../workspace/layout.js';

const SCRIPTS = [
  'codecraft_django.py',
  'codecraft_unittest_host.py',
  'codecraft_unittest_items.py',
];

/** Copies the scripts with which pytest runs the suite of a Django or unittest command. */
export async function copyUnittestHost(layout: WorkspaceLayout): Promise<void> {
  await Promise.all(SCRIPTS.map((name) => layout.copyAsset(import.meta.url, name)));
}
