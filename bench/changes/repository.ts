import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { createReleaseRepository } from '../support/releases.js';
import { commitAll, git } from '../support/repository.js';
import type { RealChange } from './changes.js';

/**
 * The head is the newer release, committed under the change's title. The base, on `main`, is the
 * same with the change's paths as the older release had them. A repository that is there is kept.
 */
export async function buildRepository(repository: string, change: RealChange): Promise<void> {
  if (existsSync(repository)) return;
  // A build that is cut short must not be reused.
  const draft = `${repository}.draft`;
  await rm(draft, { recursive: true, force: true });
  await createReleaseRepository(draft, change);

  await git(draft, 'checkout', '--quiet', '--orphan', 'base');
  await restore(draft, change.older, change.paths ?? ['.']);
  await commitAll(draft, `Release ${change.older}`);
  await git(draft, 'branch', '--move', '--force', 'main');
  await git(draft, 'tag', '--force', change.older);

  await git(draft, 'switch', '--quiet', '--create', 'change');
  await restore(draft, 'release', ['.']);
  await commitAll(draft, change.title);
  await git(draft, 'branch', '--delete', '--force', 'release');
  // A checkout has none of the ignored files that building the archive generated.
  await git(draft, 'clean', '--quiet', '--force', '-dx');
  await rename(draft, repository);
}

function restore(repository: string, source: string, paths: readonly string[]): Promise<string> {
  return git(repository, 'restore', `--source=${source}`, '--staged', '--worktree', '--', ...paths);
}
