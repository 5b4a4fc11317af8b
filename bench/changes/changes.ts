import { readFileSync } from 'node:fs';
import { z } from 'zod';

const changeSchema = z.strictObject({
  id: z.string().regex(/^\w[\w.-]*$/),
  /** By the changelog and a model's reading of the diff. A refactoring means to keep behaviour. */
  kind: z.enum(['feature', 'refactoring']),
  /** The commit's subject, written for this benchmark. */
  title: z.string().min(1),
  /** A package on PyPI, and two releases of it with none between them. */
  name: z.string().min(1),
  older: z.string().min(1),
  newer: z.string().min(1),
  /** The files that make up the change, if the release holds other work as well. */
  paths: z.array(z.string().min(1)).min(1).optional(),
  /** For `--setup-command`, where the usual installation leaves the suite red on both sides. */
  setup: z.string().min(1).optional(),
});

/** A change that a library published, and that was not meant to break anything. */
export type RealChange = z.output<typeof changeSchema>;

export const CHANGES: readonly RealChange[] = z
  .array(changeSchema)
  .parse(JSON.parse(readFileSync(new URL('changes.json', import.meta.url), 'utf8')));
