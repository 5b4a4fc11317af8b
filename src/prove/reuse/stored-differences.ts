// Stores differences in a form whose line numbers survive edits to other parts of their files.

import { z } from 'zod';
import type { StackFrame } from '../../core/ports/tests.js';
import { readChangedFile } from '../../core/records/change.js';
import type { Difference } from '../../core/records/comparison.js';
import type { Redactor } from '../../core/secrets/redact.js';
import type { TestedProject } from '../tested-project.js';
import { partAt, partsOf } from './file-parts.js';

export const storedDifferenceSchema = z.object({
  // Only we write these entries, and each difference is run again before it is believed.
  difference: z.custom<Difference>((value) => typeof value === 'object' && value !== null),
  /** For its line and each of its frames: the name of the part, and the position in it. */
  places: z.array(z.tuple([z.string(), z.int()]).nullable()),
});

type StoredDifference = z.output<typeof storedDifferenceSchema>;

/** A secret must not reach the disk. */
export function holdsSecret({ test, call, before, after }: Difference, { redact }: Redactor) {
  return [test, call, before, after].some((text) => redact(text) !== text);
}

export async function toStored(
  { change }: TestedProject,
  difference: Difference,
): Promise<StoredDifference> {
  const places = linesOf(difference).map(async ({ path, line }) => {
    const part = await partAt(await readChangedFile(change, path), line);
    return part ? ([part.name, part.lines.filter((it) => it < line).length] as const) : null;
  });
  return storedDifferenceSchema.parse({ difference, places: await Promise.all(places) });
}

export async function fromStored(
  { change }: TestedProject,
  { difference, places }: StoredDifference,
): Promise<Difference> {
  const moved = linesOf(difference).map(async ({ path, line }, at): Promise<StackFrame> => {
    const [name, position = 0] = places[at] ?? [];
    const part = (await partsOf(await readChangedFile(change, path))).find(
      (it) => it.name === name,
    );
    return { path, line: part?.lines[position] ?? line };
  });
  const [own, ...frames] = await Promise.all(moved);
  return { ...difference, ...own, error: difference.error && { ...difference.error, frames } };
}

function linesOf({ path, line, error }: Difference): StackFrame[] {
  return [{ path, line }, ...(error?.frames ?? [])];
}
