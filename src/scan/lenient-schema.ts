import type { z } from 'zod';

/** Treats `null` or a value of the wrong type as absent, instead of rejecting the whole file. */
export function lenient<Schema extends z.ZodType>(schema: Schema) {
  return schema.optional().catch(undefined);
}
