import type { ClientRequest, Json } from '../../../core/records/observations.js';
import {
  codeIn,
  isJsonObject,
  type JsonObject,
  showCode,
} from '../../../core/records/request-values.js';
import { truncate } from '../../../core/text/format.js';
import type { TestedRequest } from '../recording.js';
import { type RequestSeed, routeNameOf } from '../request-seed.js';
import { UNKNOWN_UUID } from '../route-requests.js';
import { CREDENTIAL } from './caller-edits.js';
import type { Hints, KeyPlace } from './hints.js';
import { LARGE_NUMBER, otherTexts, otherValues } from './other-values.js';
import { editUploads } from './upload-edits.js';
import type { VariantEdit } from './variant.js';

const MAX_DEPTH = 3;
const MAX_SHOWN_LENGTH = 30;
/** What each step away from the changed lines adds to an edit's rank. */
const RANK_PER_DISTANCE = 3;
const RANK_PER_VALUE = 0.7;

const EMPTY_FORM = { format: 'form', value: {} } as const;

interface FieldEdit {
  readonly name: string;
  readonly rank: number;
  readonly value: Json;
}

/**
 * Edits of a request's path, query, headers and body. The request is edited as data, and not in the
 * test's source, because most tests send it through a helper. Schemathesis and Hypothesis are not
 * used: the project's environment would need them, and one valid input to edit is enough.
 */
export function editRequest(
  request: ClientRequest,
  seed: RequestSeed,
  hints: Hints,
  recorded: readonly TestedRequest[],
): VariantEdit[] {
  const { body = request.method === 'POST' ? EMPTY_FORM : undefined } = request;
  function editsIn(place: KeyPlace, fields: Json, isText: boolean, schema: Json | undefined) {
    const read = hints.keys
      .filter((key) => key.place === place)
      .map(({ name }) => [name, undefined]);
    const sent = fieldsOfOthers(place, seed, recorded, hints);
    const optional = { ...Object.fromEntries(read), ...sent, ...(isJsonObject(schema) && schema) };
    return editFields(fields, { hints, isText, optional, depth: 0, prefix: '' });
  }
  const inPlace = (place: 'query' | 'headers', schema?: Json) =>
    editsIn(place, request[place], true, schema).flatMap(({ value, ...edit }) =>
      isJsonObject(value) && (place === 'query' || Object.values(value).every(isHeaderValue))
        ? {
            ...edit,
            rank: edit.rank + (place === 'query' ? 0 : 2),
            request: { ...request, [place]: value },
          }
        : [],
    );
  const inBody = body
    ? editsIn('body', body.value, body.format !== 'json', seed.routeEntry?.body?.value)
    : [];
  return [
    ...inPlace('query', seed.routeEntry?.query),
    ...inPlace('headers'),
    ...inBody.flatMap(({ value, ...edit }) =>
      body ? { ...edit, request: { ...request, body: { ...body, value } } } : [],
    ),
    ...replaceBody(request),
    ...editUploads(request),
    ...editPath(request, seed, hints),
  ];
}

/** The fields that other requests send to the same route, or that the changed lines name. */
function fieldsOfOthers(
  place: KeyPlace,
  seed: RequestSeed,
  recorded: readonly TestedRequest[],
  hints: Hints,
): JsonObject {
  const pairs = recorded.toReversed().flatMap((other) => {
    const fields = place === 'body' ? other.request.body?.value : other.request[place];
    const isSameRoute = routeNameOf(other) === routeNameOf(seed);
    // An expression has a meaning only in its own test.
    return Object.entries(isJsonObject(fields) ? fields : {}).filter(
      ([name, value]) =>
        codeIn(value).length === 0 && (isSameRoute || hints.distanceOf(name) === 0),
    );
  });
  return place === 'headers' ? {} : Object.fromEntries(pairs);
}

/** Clients refuse to send other characters in a header. */
function isHeaderValue(value: Json): boolean {
  return typeof value === 'string' && /^(?! )[ -~]*$/.test(showCode(value));
}

interface FieldContext {
  readonly hints: Hints;
  readonly isText: boolean;
  /** The keys that may be added, each with a valid value if one is known. */
  readonly optional: Readonly<Record<string, Json | undefined>>;
  readonly depth: number;
  readonly prefix: string;
}

function editFields(fields: Json, context: FieldContext): FieldEdit[] {
  const { hints, isText, optional, depth, prefix } = context;
  if (depth >= MAX_DEPTH) return [];
  if (Array.isArray(fields)) {
    const inner = editFields(fields[0] ?? null, { ...context, prefix: `${prefix}0.` });
    return inner.map((edit) => ({ ...edit, value: fields.with(0, edit.value) }));
  }
  if (!isJsonObject(fields)) return [];

  return [...new Set([...Object.keys(fields), ...Object.keys(optional)])].flatMap((key) => {
    const isGiven = Object.hasOwn(fields, key);
    const usual = isGiven ? fields[key] : optional[key];
    const label = prefix + key;
    const rank = RANK_PER_DISTANCE * hints.distanceOf(key) + depth;
    const others = valuesToTry(key, usual, context);
    const values = isGiven || usual === undefined ? others : [usual, ...others];
    const set = (value: Json): JsonObject => ({ ...fields, [key]: value });
    const inner = { ...context, optional: {}, depth: depth + 1, prefix: `${prefix}${key}.` };
    const { [key]: _removed, ...rest } = fields;
    return [
      ...(isGiven ? [{ name: `without ${label}`, rank: 1 + rank / 3, value: rest }] : []),
      ...values.map((value, at) => ({
        name: `with ${label} as ${showValue(value)}`,
        rank: 1 + rank + at * RANK_PER_VALUE,
        value: set(value),
      })),
      ...(isGiven && !isText ? editFields(usual ?? null, inner) : []).map((edit) => ({
        ...edit,
        value: set(edit.value),
      })),
    ];
  });
}

function valuesToTry(
  key: string,
  usual: Json | undefined,
  { isText, hints }: FieldContext,
): Json[] {
  if (!isText) return otherValues(usual, hints);
  // Every wrong credential is refused in the same way.
  return otherTexts(usual, hints).slice(0, CREDENTIAL.test(key) ? 2 : undefined);
}

function showValue(value: Json): string {
  return truncate(showCode(JSON.stringify(value)), MAX_SHOWN_LENGTH);
}

function replaceBody(request: ClientRequest): VariantEdit[] {
  const { body } = request;
  if (!body) return [];
  const withBody = (name: string, rank: number, other?: ClientRequest['body']) => ({
    name,
    rank,
    request: { ...request, body: other },
  });
  if (body.format === 'raw') {
    return ['', 'abc é'].map((value) =>
      withBody(`with the body ${showValue(value)}`, 3, { ...body, value }),
    );
  }
  const empty = withBody('with no fields', 1, { ...body, value: {} });
  if (body.format === 'form') return [empty];
  const malformed = { format: 'raw', value: '{', contentType: 'application/json' } as const;
  return [
    empty,
    withBody('with no body', 2),
    withBody('with a list as the body', 4, { ...body, value: [1] }),
    withBody('with a body that is not JSON', 4, malformed),
  ];
}

/** Asks for something that does not exist, or that may be someone else's. */
function editPath(
  request: ClientRequest,
  { route = '', ids }: RequestSeed,
  hints: Hints,
): VariantEdit[] {
  const template = route.split('/');
  const segments = request.path.split('/');
  return segments.flatMap((segment, at) => {
    const [code] = codeIn(segment);
    const isNumber = /^\d+$/.test(segment);
    if (!code && !isNumber && !template[at]?.includes('{')) return [];
    const type = isNumber ? 'number' : ids.find((id) => id.code === code)?.type;
    const missing = { number: [String(LARGE_NUMBER), '0', 'abc'], uuid: [UNKNOWN_UUID, 'abc'] };
    const values =
      type === 'number' || type === 'uuid'
        ? missing[type]
        : ['missing', '0', 'é', ...hints.strings];
    const neighbours = isNumber ? [String(Number(segment) + 1)] : [];
    return [...neighbours, ...values].map((value, rank) => ({
      name: `with ${value} in the path`,
      rank: 1 + 2 * rank,
      asksForMissing: value === values[0],
      request: { ...request, path: segments.with(at, value).join('/') },
    }));
  });
}
