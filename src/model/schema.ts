export type JsonSchema = Readonly<Record<string, unknown>>;

/** Not `description`: the prompt's copy of the schema has those, and each would be paid for twice. */
const PLAIN_KEYWORDS = ['title', 'type', 'enum', 'minimum', 'maximum', 'minItems', 'maxItems'];

/**
 * Narrows a schema to what Gemini and the strict modes of OpenAI and Groq all accept: few
 * keywords, closed objects, every key required. The reply is still checked against the whole.
 */
export function portableSchema(schema: JsonSchema): JsonSchema {
  if (schema.$ref) return { $ref: schema.$ref };

  const kept = PLAIN_KEYWORDS.filter((keyword) => keyword in schema);
  const result = Object.fromEntries(kept.map((keyword) => [keyword, schema[keyword]]));
  const choices = schema.anyOf ?? schema.oneOf;
  if ('const' in schema) result.enum = [schema.const];
  if (Array.isArray(choices)) result.anyOf = choices.map(portableSchema);
  if (isObject(schema.items)) result.items = portableSchema(schema.items);
  if (isObject(schema.$defs)) result.$defs = portableEach(schema.$defs);
  if (isObject(schema.properties)) {
    result.properties = portableEach(schema.properties);
    result.required = Object.keys(schema.properties);
    result.additionalProperties = false;
  }
  return result;
}

function portableEach(schemas: JsonSchema) {
  return Object.fromEntries(
    Object.entries(schemas).map(([name, schema]) => [
      name,
      isObject(schema) ? portableSchema(schema) : schema,
    ]),
  );
}

function isObject(value: unknown): value is JsonSchema {
  return typeof value === 'object' && value !== null;
}
