// Keeps what was found in one part of a change, for a later push that cannot have affected it.

import type { z } from 'zod';
import { digestOf } from '../../core/digest.js';
import { memoize, memoizeWeakly } from '../../core/memoize.js';
import type { Cache } from '../../store/reply-cache.js';
import type { TestedProject } from '../tested-project.js';
import type { FilePart } from './file-parts.js';
import { createInputFinder, listChangedParts } from './part-inputs.js';

/** Each pair of parts is checked, so the work grows faster than their number. */
const MAX_PARTS = 500;

export interface PartResults {
  read<Value>(kind: string, part: FilePart, schema: z.ZodType<Value>): Promise<Value | undefined>;
  write(kind: string, part: FilePart, value: unknown): Promise<void>;
}

/**
 * An entry's key holds the base, and the content of every edit that can affect its part. Undefined
 * without a cache, or if the change is too large.
 */
export async function openPartResults(
  cache: Cache | undefined,
  project: TestedProject,
): Promise<PartResults | undefined> {
  if (!cache || (await listChangedParts(project)).length > MAX_PARTS) return undefined;
  const { change, runner, name } = project;
  const findInputs = memoize(() => createInputFinder(project));
  const inputsOf = memoizeWeakly(async (part: FilePart) => {
    const { parts, paths, tests } = (await findInputs())(part);
    const code = parts.map(({ file, name, digest }) => [file.path, name, digest]);
    return digestOf(JSON.stringify([code, tests, paths, await change.head.digest(paths)]));
  });
  const keyOf = async (kind: string, part: FilePart) =>
    JSON.stringify([kind, change.base?.commit, name, runner.description, await inputsOf(part)]);
  return {
    read: async (kind, part, schema) =>
      schema.safeParse(await cache.read(await keyOf(kind, part))).data,
    write: async (kind, part, value) => cache.write(await keyOf(kind, part), value),
  };
}
