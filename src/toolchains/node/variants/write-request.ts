import type { ClientRequest, Json } from '../../../core/records/observations.js';
import {
  isJsonObject,
  type JsonObject,
  markCode,
  urlOf,
} from '../../../core/records/request-values.js';
import { codeOf, literal } from './literals.js';

/** The code that reads each part of a response. */
interface ResponseParts {
  readonly status: string;
  readonly location: string;
  readonly json: string;
  readonly text: string;
}

const CONTENT_TYPES = { json: 'application/json', form: 'application/x-www-form-urlencoded' };

export function responsePartsOf(
  { client: { style } }: ClientRequest,
  response: string,
): ResponseParts {
  const location = `${response}.headers.location`;
  if (style === 'supertest') {
    return {
      status: `${response}.status`,
      location,
      json: `${response}.body`,
      text: `${response}.text`,
    };
  }
  if (style === 'inject') {
    return {
      status: `${response}.statusCode`,
      location,
      json: `${response}.json()`,
      text: `${response}.body`,
    };
  }
  return {
    status: `${response}.status`,
    location: `${response}.headers.get('location')`,
    json: `await ${response}.json()`,
    text: `(await ${response}.text())`,
  };
}

/** An expression that is to be awaited. */
export function writeRequest(request: ClientRequest): string {
  const { code, style } = request.client;
  const { origin = '', auth = '', calls = '', arguments: rest = [], ...options } = request.options;
  const url = `${origin}${urlOf(request)}`;
  const { headers, body } = encodeBody(request, /supertest|inject/.test(style));
  const withHeaders = Object.keys(headers).length > 0 && { headers };
  const { method } = request;
  if (style === 'supertest') {
    const set = withHeaders ? `.set(${literal(headers)})` : '';
    const send = body === undefined ? '' : `.send(${literal(body)})`;
    return `${code}.${method.toLowerCase()}(${literal(url)})${set}${auth}${calls}${send}`;
  }
  if (style === 'inject') {
    const payload = body !== undefined && { payload: body };
    return `${code}.inject(${literal({ method, url, ...withHeaders, ...payload, ...options })})`;
  }
  const init = {
    ...(method !== 'GET' && { method }),
    ...withHeaders,
    ...(body !== undefined && { body }),
    ...options,
  };
  const others = [rest].flat();
  const isPlain = Object.keys(init).length === 0 && (style === 'handler' || others.length === 0);
  const own = (isPlain ? [url] : [url, init]).map(literal).join(', ');
  const all = [style === 'handler' ? `new Request(${own})` : own, ...others.map(literal)];
  return `${code}${style === 'hono' ? '.request' : ''}(${all.join(', ')})`;
}

/** `takesObjects`: the client encodes an object itself. */
function encodeBody({ headers, body }: ClientRequest, takesObjects: boolean) {
  const typed = (type: string | undefined): JsonObject => {
    const isGiven = Object.keys(headers).some((name) => /^content-type$/i.test(name));
    return type && !isGiven ? { ...headers, 'Content-Type': type } : headers;
  };
  if (!body) return { headers, body: undefined };
  const { format, value, contentType } = body;
  if (format === 'raw') return { headers: typed(contentType), body: value };
  if (format === 'form') {
    const query = isJsonObject(value) ? value : {};
    return { headers: typed(CONTENT_TYPES.form), body: urlOf({ path: '', query }) };
  }
  if (takesObjects && isEncodedByClient(value)) return { headers, body: value };
  return {
    headers: typed(CONTENT_TYPES.json),
    body: markCode(`JSON.stringify(${literal(value)})`),
  };
}

function isEncodedByClient(value: Json): boolean {
  return (typeof value === 'object' && value !== null) || codeOf(value) !== undefined;
}
