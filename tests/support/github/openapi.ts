import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Ajv, type SchemaObject, type ValidateFunction } from 'ajv';
import formats from 'ajv-formats';

interface Parameter {
  name: string;
  in: 'path' | 'query';
  required?: boolean;
  schema: SchemaObject;
}

interface Operation {
  parameters?: Parameter[];
  requestBody?: { required?: boolean; content: { 'application/json': { schema: SchemaObject } } };
}

export interface RequestParts {
  path: Record<string, string>;
  query: Record<string, string>;
  body: unknown;
}

const DESCRIPTION = '@octokit/openapi/generated/api.github.com.json';

// Parameters arrive as text, but a body's types must be right as they are.
const parameterAjv = formats.default(new Ajv({ strict: false, coerceTypes: true }));
const bodyAjv = formats.default(new Ajv({ strict: false }));

let description: unknown;
const validators = new Map<string, Record<keyof RequestParts, ValidateFunction>>();

function lookUp(keys: string[]): unknown {
  description ??= JSON.parse(
    readFileSync(createRequire(import.meta.url).resolve(DESCRIPTION), 'utf8'),
  );
  return keys.reduce((node, key) => (node as Record<string, unknown>)[key], description);
}

/** Follows references, and closes objects so that a misspelt field is an error. */
function resolve(node: unknown): unknown {
  if (Array.isArray(node)) return node.map(resolve);
  if (typeof node !== 'object' || node === null) return node;
  if ('$ref' in node) return resolve(lookUp(String(node.$ref).split('/').slice(1)));
  const entries = Object.entries(node).map(([key, value]) => [key, resolve(value)]);
  const isRecord = 'type' in node && node.type === 'object' && 'properties' in node;
  return { ...(isRecord && { additionalProperties: false }), ...Object.fromEntries(entries) };
}

function compileParameters(operation: Operation, place: Parameter['in']) {
  const parameters = (operation.parameters ?? []).filter((parameter) => parameter.in === place);
  return parameterAjv.compile({
    type: 'object',
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
    additionalProperties: false,
  });
}

function compile(route: string) {
  const [method = '', template = ''] = route.split(' ');
  const { parameters, requestBody } = lookUp([
    'paths',
    template,
    method.toLowerCase(),
  ]) as Operation;
  const operation = resolve({ parameters, requestBody }) as Operation;
  const bodySchema = operation.requestBody?.content['application/json'].schema;
  return {
    path: compileParameters(operation, 'path'),
    query: compileParameters(operation, 'query'),
    body: bodyAjv.compile(bodySchema ?? { type: 'object', additionalProperties: false }),
  };
}

/** How a request to `route`, such as `GET /user`, departs from GitHub's published description. */
export function findViolation(route: string, parts: RequestParts): string | undefined {
  const validator = validators.get(route) ?? compile(route);
  validators.set(route, validator);
  for (const part of ['path', 'query', 'body'] as const) {
    const validate = validator[part];
    if (validate(structuredClone(parts[part] ?? {}))) continue;
    const [error] = validate.errors ?? [];
    return `${part}${error?.instancePath} ${error?.message} ${JSON.stringify(error?.params)}`;
  }
  return undefined;
}
