// What an observed test run reports. It is untrusted, since the project's code could write it too.
import { z } from 'zod';
import { isSafeRelativePath } from '../paths/relative-paths.js';

const json = z.json();
const fields = z.record(z.string(), json);
const text = z.string().max(2000);
const path = z.string().refine(isSafeRelativePath);
const line = z.int().positive();

function optional<Type>(schema: z.ZodType<Type>) {
  return schema.nullish().transform((value) => value ?? undefined);
}

/** Each character of `content` is one byte. */
const upload = z.object({ name: text, contentType: text, content: z.string() });

const body = z.object({
  format: z.enum(['json', 'form', 'raw']),
  value: json,
  contentType: text.optional(),
  files: z.record(z.string(), upload).optional(),
});

/** Its strings may hold expressions of the test: see `request-values.ts`. */
const request = z.object({
  client: z.object({ code: text, style: text, isAsync: z.boolean() }),
  method: z.string().regex(/^[A-Z]{3,10}$/),
  path: text,
  query: fields,
  headers: fields,
  /** The client's other arguments, such as `auth`. */
  options: fields,
  body: optional(body),
});

/** A response has a `status`. A response's body, or a value, is in `json` or else in `text`. */
const outcome = z.object({
  status: z.int().optional(),
  location: optional(text),
  json: json.optional(),
  text: z.string().optional(),
  error: z
    .object({
      classes: z.array(text),
      message: text,
      frames: z.array(z.object({ path, line })),
      /** The project raises it or defines its class, or it is a library's way to refuse an input. */
      isDeliberate: z.boolean(),
      /** Its class is one of the language's own. */
      isBuiltin: z.boolean(),
    })
    .optional(),
  queries: z.object({ count: z.int(), writes: z.int(), digest: text, library: optional(text) }),
  milliseconds: z.number(),
});

/** Statements to run before a request, which give it another caller or other rows. */
const extraSetUp = z.object({
  name: text,
  statements: z.array(text),
  /** For statements that are repeated to add rows: those to run once, before them. */
  once: z.array(text).optional(),
  /** The client that they make. A caller with none keeps the request's own. */
  client: text.optional(),
  /** What they change, and the source of the value that they give it. */
  modelOrField: text.optional(),
  value: text.optional(),
  /** The application may never make such a row. */
  isUnrealistic: z.boolean().optional(),
});

const idType = z.enum(['number', 'uuid', 'text', 'path']);

export const observationSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('test'),
    id: text,
    milliseconds: z.number(),
    /** The source of each parameter of this case that is a literal. */
    parameters: z.record(z.string(), z.string()),
    fixtures: z.array(text),
    /** The lines of the test's file that added rows to the database. */
    insertLines: z.array(line),
  }),
  z.object({
    kind: z.literal('request'),
    test: text,
    /** Its key in the coverage's `byTest`. */
    label: text,
    /** Where the test makes it, or calls the helper that does. */
    line,
    request,
    route: optional(text),
    outcome,
    /** The test's expressions that identify something, such as `order.id`. */
    ids: z.array(z.object({ code: text, name: text, owner: text, type: idType })),
    callers: z.array(extraSetUp),
    states: z.array(extraSetUp),
    /** Each adds one row, in a loop. */
    growths: z.array(extraSetUp),
  }),
  z.object({
    kind: z.literal('route'),
    method: request.shape.method,
    /** Such as `/items/{id}`. */
    path: text,
    parameters: z.record(z.string(), idType),
    handler: z.object({ path, name: text }),
    /** An example of each query parameter, and of the body, that its schema has. */
    query: fields.default({}),
    requiredQuery: z.array(text).default([]),
    body: body.optional(),
  }),
  z.object({ kind: z.literal('outcome'), variant: text, step: z.int(), outcome }),
]);

export type Json = z.output<typeof json>;
export type Observation = z.output<typeof observationSchema>;
export type Upload = z.output<typeof upload>;
export type ClientRequest = z.output<typeof request>;
export type ObservedOutcome = z.output<typeof outcome>;
export type RecordedTest = Extract<Observation, { kind: 'test' }>;
export type RecordedRequest = Extract<Observation, { kind: 'request' }>;
export type RecordedRoute = Extract<Observation, { kind: 'route' }>;

export function observationsOf<Kind extends Observation['kind']>(
  { observations = [] }: { readonly observations?: readonly Observation[] },
  kind: Kind,
) {
  return observations.filter((it): it is Extract<Observation, { kind: Kind }> => it.kind === kind);
}
