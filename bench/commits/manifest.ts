import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import { commitId, namesOf, repositoryName } from '../support/clone.js';

export const DEFAULT_MANIFEST = fileURLToPath(new URL('commits.json', import.meta.url));

const common = {
  /** Also names the saved files. */
  id: z.string().regex(/^\w[\w.-]*$/),
  name: repositoryName,
  /** `javascript` includes TypeScript. */
  language: z.string().min(1),
  commit: commitId,
  /** The commit's first parent. */
  base: commitId,
};

const commitSchema = z.discriminatedUnion('kind', [
  /** No later commit blames it, which does not prove that it has no bug. */
  z.strictObject({ ...common, kind: z.literal('harmless') }),
  z.strictObject({
    ...common,
    kind: z.literal('bug'),
    /** The later commit that fixes it. */
    fix: commitId,
    path: z.string().min(1),
    /** The names that a report may give to the place of the bug, such as `Cart.total`. */
    functions: z.array(z.string().min(1)).min(1),
    note: z.string().min(1),
  }),
]);

const manifestSchema = z
  .array(commitSchema)
  .refine((rows) => new Set(rows.map(({ id }) => id)).size === rows.length, 'An id is repeated.');

const label = z.strictObject({ showsBug: z.boolean(), why: z.string().min(1) });
const labelsSchema = z.record(z.string(), z.record(z.string(), label));

export type RealCommit = z.output<typeof commitSchema>;

/** A model's reading of the reports: by the commit's `id`, then the id of a finding or a row. */
export type CommitLabels = z.output<typeof labelsSchema>;

export function readManifest(file: string): RealCommit[] {
  return manifestSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
}

/** The words that select a commit on the command line. */
export function wordsFor(commit: RealCommit): string[] {
  return [...namesOf(commit), commit.id, commit.language, commit.kind];
}

/** A function that is nested in the bug's is part of it. */
export function isAtBug(commit: RealCommit, path: string, name = ''): boolean {
  if (commit.kind !== 'bug' || path !== commit.path) return false;
  return commit.functions.some((outer) => `${name}.`.startsWith(`${outer}.`));
}

export function readLabelsBeside(manifest: string): CommitLabels {
  const file = join(dirname(manifest), 'labels.json');
  return existsSync(file) ? labelsSchema.parse(JSON.parse(readFileSync(file, 'utf8'))) : {};
}
