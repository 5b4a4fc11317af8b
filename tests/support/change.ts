import { onTestFinished } from 'vitest';
import { openBranch } from '../../src/git/open/branch.js';
import type { Files } from './directory.js';
import { createRepository, GIT_TEST_ENV } from './repository.js';

export const TEST_ENV = { ...process.env, ...GIT_TEST_ENV };

/** The change that a real repository's `feature` branch makes to its `main`. */
export async function changeOf(base: Files, head: Files) {
  const repository = await createRepository(base, head);
  const opened = await openBranch({ directory: repository.path, base: 'main', env: TEST_ENV });
  onTestFinished(opened.dispose);
  return opened.change;
}

export async function snapshotOf(files: Files) {
  const change = await changeOf(files, {});
  return change.head;
}
