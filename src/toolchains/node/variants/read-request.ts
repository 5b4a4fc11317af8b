// Reads the request that an expression makes, if it is written out in a way that we can rewrite.
import type { Node } from 'web-tree-sitter';
import type { ClientRequest, Json } from '../../../core/records/observations.js';
import {
  CODE_PATTERN,
  isJsonObject,
  type JsonObject,
  markCode,
} from '../../../core/records/request-values.js';
import { argumentsOf, calleeOf, fieldText } from '../../../syntax/nodes.js';
import { codeOf, readData } from './literals.js';
import { callsIn, methodOf, receiverOf, unwrap } from './script-tree.js';
import { HTTP_METHOD, requestCallIn } from './test-calls.js';

/** The start of a URL, which may be an expression. */
const ORIGIN = new RegExp(
  String.raw`^(https?://[^/?]*|${CODE_PATTERN}(?=/))?(/[^?]*)?(?:\?(.*))?$`,
  's',
);

interface RequestParts {
  readonly style: 'supertest' | 'inject' | 'hono' | 'fetch' | 'handler';
  readonly client: string;
  readonly method?: Json;
  readonly url?: Json;
  readonly query?: Json;
  readonly headers?: Json;
  readonly body?: ClientRequest['body'];
  readonly options: JsonObject;
}

export function readRequest(expression: Node): ClientRequest | undefined {
  const call = requestCallIn(expression);
  const parts = call && readParts(call, callsIn(expression).reverse());
  const url = typeof parts?.url === 'string' && ORIGIN.exec(parts.url);
  if (!parts || !url) return undefined;
  const { style, client, method = 'GET', query = {}, headers = {}, body, options } = parts;
  const [, origin, path = '/', search = ''] = url;
  const verb = String(method).toUpperCase().replace(/^DEL$/, 'DELETE');
  if (!/^[A-Z]{3,10}$/.test(verb) || !isJsonObject(query) || path.includes('%')) return undefined;
  return {
    client: { code: client, style, isAsync: true },
    method: verb,
    path,
    query: { ...Object.fromEntries(new URLSearchParams(search)), ...query },
    headers: asFields(headers),
    options: { ...options, ...(origin && { origin }) },
    body,
  };
}

/** Headers that a helper makes are kept as a spread. */
function asFields(value: Json | undefined): JsonObject {
  const code = codeOf(value);
  if (code) return { [markCode(`...${code}`)]: '' };
  return isJsonObject(value) ? value : {};
}

function readParts(call: Node, chain: readonly Node[]): RequestParts | undefined {
  const client = fieldText(receiverOf(call), 'object');
  const later = chain.slice(chain.findIndex(({ id }) => id === call.id) + 1);
  const [first, ...rest] = argumentsOf(call);
  if (!first) return undefined;
  if (first.text.startsWith('new Request(') && later.length === 0) {
    const [url, init] = argumentsOf(first);
    return readFetch({ style: 'handler', client: fieldText(call, 'function') }, url, init, rest);
  }
  if (HTTP_METHOD.test(methodOf(call))) {
    const start = {
      style: 'supertest',
      client,
      method: methodOf(call),
      url: readData(first),
    } as const;
    return later.reduce<RequestParts>(withSupertestCall, { ...start, options: {} });
  }
  if (later.length > 0) return undefined;
  if (methodOf(call) === 'inject') return readInject(client, readData(first));
  const style = methodOf(call) === 'request' ? 'hono' : 'fetch';
  return readFetch(
    { style, client: style === 'hono' ? client : calleeOf(call) },
    first,
    rest[0],
    rest.slice(1),
  );
}

function withSupertestCall(parts: RequestParts, call: Node): RequestParts {
  const [first = null, second] = argumentsOf(call).map(readData);
  const name = methodOf(call);
  if (name === 'set') {
    const added = second === undefined ? asFields(first) : { [String(first)]: second };
    return { ...parts, headers: { ...asFields(parts.headers), ...added } };
  }
  if (name === 'query' && isJsonObject(first)) return { ...parts, query: first };
  if (name === 'send' && !parts.body) return { ...parts, body: toBody(first) };
  const key = name === 'auth' ? 'auth' : 'calls';
  const text = `${parts.options[key] ?? ''}.${name}${fieldText(call, 'arguments')}`;
  return { ...parts, options: { ...parts.options, [key]: text } };
}

function toBody(value: Json): ClientRequest['body'] {
  const code = codeOf(value);
  const isText =
    typeof value === 'string' && (code === undefined || code.startsWith('JSON.stringify('));
  return { format: isText ? 'raw' : 'json', value };
}

function readInject(client: string, given: Json): RequestParts {
  if (!isJsonObject(given)) return { style: 'inject', client, url: given, options: {} };
  const { method, url, path, query, headers, payload, body, ...options } = given;
  const sent = payload ?? body;
  const common = {
    style: 'inject',
    client,
    method,
    url: url ?? path,
    query,
    headers,
    options,
  } as const;
  return { ...common, body: sent === undefined ? undefined : toBody(sent) };
}

function readFetch(
  start: Pick<RequestParts, 'style' | 'client'>,
  url: Node | undefined,
  init: Node | undefined,
  rest: readonly Node[],
): RequestParts | undefined {
  if (!url || (init && init.type !== 'object')) return undefined;
  const nodeOf = (key: string) =>
    init?.namedChildren.find((it) => fieldText(it, 'key') === key)?.childForFieldName('value');
  const { method, headers, body, ...others } = asFields(init && readData(init));
  const [encoded, headerList] = [nodeOf('body'), nodeOf('headers')];
  const [inner] =
    encoded && /^JSON\.stringify\(/.test(encoded.text) ? argumentsOf(unwrap(encoded)) : [];
  const [fields] = headerList?.text.startsWith('new Headers(') ? argumentsOf(headerList) : [];
  const raw = body === undefined ? undefined : ({ format: 'raw', value: body } as const);
  return {
    ...start,
    method,
    url: readData(url),
    headers: fields ? readData(fields) : headers,
    body: inner ? { format: 'json', value: readData(inner) } : raw,
    options: { ...others, ...(rest.length > 0 && { arguments: rest.map(readData) }) },
  };
}
