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

const sources = z.record(z.string(), z.string());

/** A value of any type, as source code. Each key is the code that reads a part, such as `.items[0]`. */
const snapshot = z.object({
  /** The whole value, if a short literal can give it. */
  source: z.string().optional(),
  /** A part that has parts of its own is `CONTAINER`. */
  members: sources,
  /** The containers whose members one side may well lack: instances, and those that are cut short. */
  openEnded: z.array(z.string()),
  /** The lists and objects that the variant passed and that the code has changed, by their places. */
  changedArguments: z.record(z.string(), z.object({ before: z.string(), after: z.string() })),
  isPromise: z.boolean(),
});

export const CONTAINER = 'an object';

/** A response has a `status`. A response's body, or a value, is in `json` or else in `text`. */
const outcome = z.object({
  status: z.int().optional(),
  location: optional(text),
  json: json.optional(),
  text: z.string().optional(),
  snapshot: snapshot.optional(),
  hangs: z.boolean().optional(),
  /** For a seed: the texts and numbers that the measured functions were given, by their first lines. */
  received: z.array(z.object({ path, line, values: z.array(z.string()) })).optional(),
  /** Changed code made an error on purpose, which may be why a response is a 500. */
  madeError: z.boolean().optional(),
  error: z
    .object({
      classes: z.array(text),
      message: text,
      frames: z.array(z.object({ path, line })),
      /** The project raises it or defines its class, or it is a library's way to refuse an input. */
      isDeliberate: z.boolean(),
      /** Its class is one of the language's own. */
      isBuiltin: z.boolean(),
      /** Nothing waited for the work that raised it. */
      isUnhandled: z.boolean().optional(),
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
    /** It has `lines` if it is written where the route is, and so may have no name. */
    handler: z.object({ path, name: text, lines: z.object({ line, endLine: line }).optional() }),
    /** An example of each query parameter, and of the body, that its schema has. */
    query: fields.default({}),
    requiredQuery: z.array(text).default([]),
    body: body.optional(),
  }),
  z.object({
    kind: z.literal('values'),
    path,
    /** The position of an assertion among those of its file. */
    site: z.int(),
    /** What its loops and helpers gave it one time, as literals. Null where no literal would do. */
    values: z.array(z.string().nullable()),
  }),
  z.object({ kind: z.literal('outcome'), variant: text, step: z.int(), outcome }),
]);

export type Json = z.output<typeof json>;
export type Observation = z.output<typeof observationSchema>;
export type Upload = z.output<typeof upload>;
export type ClientRequest = z.output<typeof request>;
export type ObservedOutcome = z.output<typeof outcome>;
export type ValueSnapshot = z.output<typeof snapshot>;
export type RecordedValues = Extract<Observation, { kind: 'values' }>;
export type RecordedTest = Extract<Observation, { kind: 'test' }>;
export type RecordedRequest = Extract<Observation, { kind: 'request' }>;
export type RecordedRoute = Extract<Observation, { kind: 'route' }>;

export function observationsOf<Kind extends Observation['kind']>(
  { observations = [] }: { readonly observations?: readonly Observation[] },
  kind: Kind,
) {
  return observations.filter((it): it is Extract<Observation, { kind: Kind }> => it.kind === kind);
}
