export type JsonSchema = Readonly<Record<string, unknown>>;

/** `description` is left out, because the prompt's copy of the schema already pays for it. */
const PLAIN_KEYWORDS = ['title', 'type', 'enum', 'minimum', 'maximum'];
/** On a list of rich objects, these exceed Gemini's undocumented limit on a schema's complexity. */
const LENGTH_KEYWORDS = ['minItems', 'maxItems'];

/**
 * Narrows a schema to what Gemini and the strict modes of OpenAI and Groq all accept: few
 * keywords, closed objects, every key required. The reply is still checked against the whole.
 */
export function portableSchema(
  schema: JsonSchema,
  { isForGemini }: { isForGemini: boolean },
): JsonSchema {
  return narrow(schema, isForGemini ? PLAIN_KEYWORDS : [...PLAIN_KEYWORDS, ...LENGTH_KEYWORDS]);
}

function narrow(schema: JsonSchema, keywords: readonly string[]): JsonSchema {
  if (schema.$ref) return { $ref: schema.$ref };

  const kept = keywords.filter((keyword) => keyword in schema);
  const result = Object.fromEntries(kept.map((keyword) => [keyword, schema[keyword]]));
  const choices = schema.anyOf ?? schema.oneOf;
  if ('const' in schema) result.enum = [schema.const];
  if (Array.isArray(choices)) result.anyOf = choices.map((choice) => narrow(choice, keywords));
  if (isObject(schema.items)) result.items = narrow(schema.items, keywords);
  if (isObject(schema.$defs)) result.$defs = narrowEach(schema.$defs, keywords);
  if (isObject(schema.properties)) {
    result.properties = narrowEach(schema.properties, keywords);
    result.required = Object.keys(schema.properties);
    result.additionalProperties = false;
  }
  return result;
}

function narrowEach(schemas: JsonSchema, keywords: readonly string[]) {
  return Object.fromEntries(
    Object.entries(schemas).map(([name, schema]) => [
      name,
      isObject(schema) ? narrow(schema, keywords) : schema,
    ]),
  );
}

function isObject(value: unknown): value is JsonSchema {
  return typeof value === 'object' && value !== null;
}
