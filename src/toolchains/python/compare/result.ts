import { z } from 'zod';
import { isSafeRelativePath } from '../../../core/paths/relative-paths.js';
import type { Comparison } from '../../../core/records/comparison.js';
import { truncate } from '../../../core/text/format.js';

const MAX_TEXT_LENGTH = 600;
const MAX_DIFFERENCES = 50;

const shortText = z.string().transform((text) => truncate(text, MAX_TEXT_LENGTH));
const functionFields = { path: z.string().refine(isSafeRelativePath), function: shortText };
const count = z.int().nonnegative();

const differenceSchema = z.object({
  ...functionFields,
  line: z.int().positive(),
  kind: z.enum(['crash', 'hang', 'docstring', 'outcome', 'message']),
  call: shortText,
  before: shortText,
  after: shortText,
  test: z.string(),
  pins: z.enum(['base', 'head']),
  isLegal: z.boolean(),
  isPublic: z.boolean(),
  isAsserted: z.boolean(),
  error: z
    .object({
      classes: z.array(shortText),
      frames: z.array(z.object({ path: functionFields.path, line: z.int().positive() })),
    })
    .nullish()
    // A malformed error is dropped, since the difference is valid without it.
    .catch(null)
    .transform((error) => error ?? undefined),
  check: shortText.nullish().transform((name) => name ?? undefined),
});

const comparisonSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('compared'),
    differences: z.array(differenceSchema).max(MAX_DIFFERENCES),
    functions: z.array(
      z.object({
        ...functionFields,
        isEdited: z.boolean(),
        inputs: count,
        isCompared: z.boolean(),
      }),
    ),
    inputs: count,
    agreed: count,
  }),
  z.object({ kind: z.literal('failed'), reason: shortText }),
]);

/** Validates the engine's result, since the project's code could have written it too. */
export function parseComparison(json: string): Comparison | undefined {
  try {
    return comparisonSchema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}
