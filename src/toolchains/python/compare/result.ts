import { z } from 'zod';
import type { Comparison } from '../../../core/records/comparison.js';
import { truncate } from '../../../core/text/words.js';
import { isInside } from '../../../workspace/folders.js';

const MOST_WORDS = 600;
const MOST_DIFFERENCES = 50;

const words = z.string().transform((text) => truncate(text, MOST_WORDS));
const place = { path: z.string().refine(isInside), function: words };
const counts = { inputs: z.int().nonnegative(), agreed: z.int().nonnegative() };

const differenceSchema = z.object({
  ...place,
  line: z.int().positive(),
  kind: z.enum(['crash', 'hang', 'docstring', 'outcome', 'message']),
  call: words,
  before: words,
  after: words,
  test: z.string(),
  pins: z.enum(['base', 'head']),
  isLegal: z.boolean(),
  isPublic: z.boolean(),
  isAsserted: z.boolean(),
  error: z
    .object({
      classes: z.array(words),
      frames: z.array(z.object({ path: place.path, line: z.int().positive() })),
    })
    .nullish()
    // The difference stands without it.
    .catch(null)
    .transform((error) => error ?? undefined),
});

const comparisonSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('compared'),
    differences: z.array(differenceSchema).max(MOST_DIFFERENCES),
    functions: z.array(
      z.object({ ...place, isEdited: z.boolean(), inputs: counts.inputs, isCompared: z.boolean() }),
    ),
    ...counts,
  }),
  z.object({ kind: z.literal('failed'), reason: words }),
]);

/** Reads the engine's result, which the project's code could have written too. */
export function parseComparison(json: string): Comparison | undefined {
  try {
    return comparisonSchema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}
