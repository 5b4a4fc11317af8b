import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { commitId, namesOf, repositoryName } from '../support/clone.js';

const count = z.int().nonnegative();

const repositorySchema = z.strictObject({
  name: repositoryName,
  commit: commitId,
  /** The commit's first parent. */
  base: commitId,
  /** `javascript` includes TypeScript. */
  language: z.enum(['python', 'javascript', 'go', 'java', 'rust']),
  kind: z.enum(['application', 'library']),
  /** Whether the reference run used a database server. */
  database: z.boolean(),
  monorepo: z.boolean(),
  /** Not used to develop CodeCraft, so that its result shows how an unseen repository fares. */
  keptAside: z.boolean(),
  /**
   * The project's own test command at `commit`, set up by a model without CodeCraft. Missing if it
   * could not be set up, and then the repository cannot be scored.
   */
  reference: z.strictObject({ passed: count.positive(), failed: count, skipped: count }).optional(),
  note: z.string().min(1),
});

export type PinnedRepository = z.output<typeof repositorySchema>;

export type ScorableRepository = Required<PinnedRepository>;

export const REPOSITORIES: readonly PinnedRepository[] = z
  .array(repositorySchema)
  .parse(JSON.parse(readFileSync(new URL('repositories.json', import.meta.url), 'utf8')));

export const REPOSITORY_SETS = ['tuning', 'kept-aside'] as const;
export type RepositorySet = (typeof REPOSITORY_SETS)[number];

/** The repositories of `set` that any of the words names. No words, or no set, means all. */
export function selectRepositories(
  words: readonly string[],
  set?: RepositorySet,
): PinnedRepository[] {
  return REPOSITORIES.filter(
    (repository) =>
      (set === undefined || repository.keptAside === (set === 'kept-aside')) &&
      (words.length === 0 || words.some((word) => isNamed(repository, word))),
  );
}

function isNamed({ name, language, kind }: PinnedRepository, word: string): boolean {
  return [...namesOf({ name }), language, kind].includes(word);
}

export function hasReference(repository: PinnedRepository): repository is ScorableRepository {
  return repository.reference !== undefined;
}
