import { z } from 'zod';

export function jsonSchemaOf(schema: z.ZodType): z.core.JSONSchema.BaseSchema {
  const { $schema, ...shape } = z.toJSONSchema(schema, { io: 'input', override: dropSafeBounds });
  return shape;
}

/** zod gives every integer the safe-integer bounds, which only cost tokens and grammar rules. */
function dropSafeBounds({ jsonSchema }: { jsonSchema: { minimum?: number; maximum?: number } }) {
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
}
