import type { JsonSchema } from '../core/ports/model.js';

export type Vendor = 'anthropic' | 'gemini' | 'other';

interface SchemaOptions {
  readonly vendor: Vendor;
  /** A tool's input keeps its descriptions and its optional keys. */
  readonly isForTool?: boolean;
}

/** `description` is left out, because the prompt's copy of the schema already pays for it. */
const KEYWORDS: Readonly<Record<Vendor, readonly string[]>> = {
  anthropic: ['title', 'type', 'enum'],
  // On a list of rich objects, a length exceeds Gemini's undocumented limit on complexity.
  gemini: ['title', 'type', 'enum', 'minimum', 'maximum'],
  other: ['title', 'type', 'enum', 'minimum', 'maximum', 'minItems', 'maxItems'],
};
const TOOL_KEYWORDS = ['description', 'required'];

/**
 * Narrows a schema to what a provider's strict mode accepts: few
 * keywords, closed objects, every key required. The reply is still checked against the whole.
 */
export function portableSchema(schema: JsonSchema, options: SchemaOptions): JsonSchema {
  if (schema.$ref) return { $ref: schema.$ref };

  const keywords = [...KEYWORDS[options.vendor], ...(options.isForTool ? TOOL_KEYWORDS : [])];
  const kept = keywords.filter((keyword) => keyword in schema);
  const result = Object.fromEntries(kept.map((keyword) => [keyword, schema[keyword]]));
  const choices = schema.anyOf ?? schema.oneOf;
  if ('const' in schema) result.enum = [schema.const];
  if (Array.isArray(choices)) result.anyOf = choices.map((it) => portableSchema(it, options));
  if (isObject(schema.items)) result.items = portableSchema(schema.items, options);
  if (isObject(schema.$defs)) result.$defs = portableSchemas(schema.$defs, options);
  if (isObject(schema.properties)) {
    result.properties = portableSchemas(schema.properties, options);
    if (options.isForTool) return result;
    result.required = Object.keys(schema.properties);
    result.additionalProperties = false;
  }
  return result;
}

function portableSchemas(schemas: JsonSchema, options: SchemaOptions) {
  return Object.fromEntries(
    Object.entries(schemas).map(([name, schema]) => [
      name,
      isObject(schema) ? portableSchema(schema, options) : schema,
    ]),
  );
}

function isObject(value: unknown): value is JsonSchema {
  return typeof value === 'object' && value !== null;
}
