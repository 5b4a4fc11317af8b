export type JsonSchema = Readonly<Record<string, unknown>>;
type SchemaOptions = { readonly isForGemini: boolean };

/** `description` is left out, because the prompt's copy of the schema already pays for it. */
const PLAIN_KEYWORDS = ['title', 'type', 'enum', 'minimum', 'maximum'];
/** On a list of rich objects, these exceed Gemini's undocumented limit on a schema's complexity. */
const LENGTH_KEYWORDS = ['minItems', 'maxItems'];

/**
 * Narrows a schema to what Gemini and the strict modes of OpenAI and Groq all accept: few
 * keywords, closed objects, every key required. The reply is still checked against the whole.
 */
export function portableSchema(schema: JsonSchema, options: SchemaOptions): JsonSchema {
  if (schema.$ref) return { $ref: schema.$ref };

  const keywords = options.isForGemini ? PLAIN_KEYWORDS : [...PLAIN_KEYWORDS, ...LENGTH_KEYWORDS];
  const kept = keywords.filter((keyword) => keyword in schema);
  const result = Object.fromEntries(kept.map((keyword) => [keyword, schema[keyword]]));
  const choices = schema.anyOf ?? schema.oneOf;
  if ('const' in schema) result.enum = [schema.const];
  if (Array.isArray(choices)) result.anyOf = choices.map((it) => portableSchema(it, options));
  if (isObject(schema.items)) result.items = portableSchema(schema.items, options);
  if (isObject(schema.$defs)) result.$defs = portableSchemas(schema.$defs, options);
  if (isObject(schema.properties)) {
    result.properties = portableSchemas(schema.properties, options);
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
