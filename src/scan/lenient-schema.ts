import type { z } from 'zod';

/** A setting of the wrong type counts as absent, and does not take the others with it. */
export function lenient<Schema extends z.ZodType>(schema: Schema) {
  return schema.optional().catch(undefined);
}
