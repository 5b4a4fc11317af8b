import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { commitId, fileNameOf, type Pin, repositoryName } from '../support/clone.js';

export const BUG_KINDS = [
  'crash',
  'optional',
  'access',
  'queries',
  'new-route',
  'wrong-value',
] as const;

const editSchema = z.object({
  path: z
    .string()
    .refine(
      (path) => path.split('/').every((part) => !['', '.', '..', '.git'].includes(part)),
      "Give a plain path from the repository's root.",
    ),
  /** Occurs exactly once in the file, or is empty for a new file. */
  before: z.string(),
  after: z.string(),
});

/** Other fields, such as `witness`, are for whoever checks the case, and are dropped. */
const caseSchema = z.object({
  id: z.string().regex(/^\w[\w.-]*$/),
  kind: z.enum([...BUG_KINDS, 'harmless']),
  title: z.string().min(1),
  edits: z.array(editSchema).min(1),
});

const fileSchema = z.object({
  repo: repositoryName,
  commit: commitId,
  cases: z
    .array(caseSchema)
    .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, 'An id is repeated.'),
});

/** A change to plant. Its pin has the same `base` and `commit`, and the change goes on top. */
export type AppCase = z.output<typeof caseSchema> & Pin;

/** Reads the files named `owner+name.json`. */
export function readCases(folder: string): AppCase[] {
  const files = readdirSync(folder).filter((file) => /^[^+]+\+[^+]+\.json$/.test(file));
  return files.sort().flatMap((file) => {
    const parsed = fileSchema.safeParse(JSON.parse(readFileSync(join(folder, file), 'utf8')));
    if (!parsed.success) throw new Error(`${file} is not valid:\n${z.prettifyError(parsed.error)}`);
    const { repo: name, commit, cases } = parsed.data;
    return cases.map((each) => ({ ...each, name, base: commit, commit }));
  });
}

/** Names a case's saved files. An id alone may be repeated in another repository. */
export function caseNameOf(planted: AppCase): string {
  return `${fileNameOf(planted)}+${planted.id}`;
}
