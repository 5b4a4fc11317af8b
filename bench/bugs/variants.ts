import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { unpackRelease } from '../support/releases.js';
import { commitAll, git, initRepository } from '../support/repository.js';
import {
  addPytestArguments,
  disguise,
  type Edit,
  emptyChangelogs,
  reformat,
  regress,
  removeRevealingTests,
  repair,
} from './edits.js';
import type { Bug } from './manifest.js';

export const VARIANTS = ['hidden', 'kept', 'fix', 'same', 'reformatted'] as const;
export type Variant = (typeof VARIANTS)[number];

/** How the fixed release becomes the base, and how the base becomes the head. */
const RECIPES: Record<Variant, { base: readonly Edit[]; head: Edit }> = {
  hidden: { base: [removeRevealingTests], head: regress },
  kept: { base: [], head: regress },
  fix: { base: [removeRevealingTests, regress], head: repair },
  same: { base: [], head: disguise },
  reformatted: { base: [], head: reformat },
};

/** Commits the base on `main` and leaves the head checked out, unless the repository is there. */
export async function buildRepository(repository: string, bug: Bug, variant: Variant) {
  if (existsSync(repository)) return;
  // A build that is cut short must not be reused.
  const draft = `${repository}.draft`;
  await rm(draft, { recursive: true, force: true });
  await initRepository(draft);
  await unpackRelease(draft, bug.package, bug.new);

  const { base, head } = RECIPES[variant];
  for (const edit of [emptyChangelogs, addPytestArguments, ...base]) await edit(draft, bug);
  await commitAll(draft, `Release ${bug.new}`);
  await git(draft, 'tag', bug.new);
  // A checkout has none of the ignored files that building the archive generated.
  await git(draft, 'clean', '--quiet', '--force', '-dx');

  // Neither the branch nor the message may hint at what kind of change this is.
  await git(draft, 'switch', '--quiet', '--create', 'change');
  await head(draft, bug);
  await commitAll(draft, 'Update one module');
  await rename(draft, repository);
}
