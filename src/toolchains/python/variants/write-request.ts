import type { ClientRequest, Json, Upload } from '../../../core/records/observations.js';
import {
  codeIn,
  isJsonObject,
  markCode,
  splitCode,
  urlOf,
} from '../../../core/records/request-values.js';

type Body = NonNullable<ClientRequest['body']>;
type CallArguments = Record<string, Json | undefined>;

/** How one kind of test client takes a body and headers, and gives a response's contents. */
interface ClientStyle {
  body(body: Body): CallArguments;
  /** The expression for a file, from the source of its name, its bytes and its type if it has one. */
  upload(name: string, bytes: string, ...type: string[]): string;
  /** The argument that takes files. */
  readonly filesArgument: 'data' | 'files';
  /** Django takes headers as arguments such as `HTTP_ACCEPT`. */
  readonly hasHeaderArguments?: true;
  readonly json: string;
  readonly text: string;
}

const DJANGO: ClientStyle = {
  body({ format, value, contentType }) {
    if (format !== 'json') return { data: value, content_type: contentType || undefined };
    // Django encodes only a list or a dictionary by itself.
    const data = typeof value === 'object' && value ? value : JSON.stringify(value);
    return { data, content_type: 'application/json' };
  },
  upload: (...parts) => `SimpleUploadedFile(${parts.join(', ')})`,
  filesArgument: 'data',
  hasHeaderArguments: true,
  json: 'json()',
  text: 'content.decode()',
};

/** By the styles in `codecraft_clients.py`. */
const CLIENT_STYLES: Readonly<Record<string, ClientStyle>> = {
  django: DJANGO,
  drf: {
    ...DJANGO,
    body: (body) =>
      body.format === 'raw'
        ? DJANGO.body(body)
        : { data: body.value, format: body.format === 'json' ? 'json' : 'multipart' },
  },
  werkzeug: {
    body: ({ format, value, contentType }) =>
      format === 'json' ? { json: value } : { data: value, content_type: contentType || undefined },
    upload: (name, bytes, ...type) => `(${[`io.BytesIO(${bytes})`, name, ...type].join(', ')})`,
    filesArgument: 'data',
    json: 'get_json()',
    text: 'get_data(as_text=True)',
  },
  httpx: {
    body: ({ format, value }) => ({
      [{ json: 'json', form: 'data', raw: 'content' }[format]]: value,
    }),
    upload: (...parts) => `(${parts.join(', ')})`,
    filesArgument: 'files',
    json: 'json()',
    text: 'text',
  },
};

const MAX_LINE_LENGTH = 72;

export function clientStyleOf({ client }: ClientRequest): ClientStyle {
  return (Object.hasOwn(CLIENT_STYLES, client.style) && CLIENT_STYLES[client.style]) || DJANGO;
}

/** The expression that makes the request. */
export function writeRequest(request: ClientRequest): string {
  const { client, method, body } = request;
  const style = clientStyleOf(request);
  const isHttpx = client.style === 'httpx';
  const named = { ...(body && bodyArguments(body, style)), ...headerArguments(request, style) };
  const options = Object.entries(request.options).filter(([name]) => /^[A-Za-z]\w*$/.test(name));
  // httpx has no argument for a body in `get` or `delete`.
  const isGeneral = isHttpx && body && !/^P/.test(method);
  const all = [
    ...(isGeneral ? [literal(method)] : []),
    literal(urlOf(request)),
    ...Object.entries(named).flatMap(([name, it]) =>
      it === undefined ? [] : `${name}=${literal(it)}`,
    ),
    ...options.map(([name, it]) => `${name}=${literal(it).replace(/^\[(.*)\]$/s, '($1)')}`),
  ];
  const start = `${client.isAsync ? 'await ' : ''}${client.code}.${isGeneral ? 'request' : method.toLowerCase()}`;
  const oneLine = `${start}(${all.join(', ')})`;
  if (oneLine.length <= MAX_LINE_LENGTH) return oneLine;
  return `${start}(\n${all.map((argument) => `    ${argument},\n`).join('')})`;
}

function bodyArguments(body: Body, style: ClientStyle): CallArguments {
  const named = style.body(body);
  const files = Object.entries(body.files ?? {}).map(([field, it]) => [
    field,
    writeUpload(it, style),
  ]);
  if (files.length === 0) return named;
  const fields = named[style.filesArgument];
  const all = { ...(isJsonObject(fields) && fields), ...Object.fromEntries(files) };
  return { ...named, [style.filesArgument]: all };
}

function writeUpload({ name, content, contentType }: Upload, style: ClientStyle): string {
  const escapeByte = (byte: string) => `\\x${Buffer.from(byte, 'latin1').toString('hex')}`;
  const bytes = content
    .replaceAll(/["\\]/g, '\\$&')
    .replaceAll('\n', '\\n')
    .replaceAll(/[^ -~]/g, escapeByte);
  const type = contentType ? [JSON.stringify(contentType)] : [];
  return markCode(style.upload(JSON.stringify(name), `b"${bytes}"`, ...type));
}

function headerArguments({ client, headers, body }: ClientRequest, style: ClientStyle) {
  const type = client.style === 'httpx' && body?.contentType;
  const entries = Object.entries({ ...headers, ...(type && { 'Content-Type': type }) });
  if (entries.length === 0) return {};
  if (!style.hasHeaderArguments || client.isAsync) return { headers: Object.fromEntries(entries) };
  const argumentName = (name: string) => `HTTP_${name.toUpperCase().replaceAll(/\W/g, '_')}`;
  return Object.fromEntries(entries.map(([name, value]) => [argumentName(name), value]));
}

/** Python source for a value. */
export function literal(value: Json): string {
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'number') return String(value);
  if (typeof value === 'string') return writeString(value);
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  const pairs = Object.entries(value).map(([key, it]) => `${writeString(key)}: ${literal(it)}`);
  return `{${pairs.join(', ')}}`;
}

function writeString(text: string): string {
  const parts = splitCode(text);
  if (parts.length === 1) {
    const [, character] = /^(.)\1{40,}$/.exec(text) ?? [];
    return character ? `${JSON.stringify(character)} * ${text.length}` : JSON.stringify(text);
  }
  if (parts.length === 3 && parts[0] === '' && parts[2] === '') return parts[1] ?? '';
  // Before Python 3.12, an f-string cannot hold these.
  if (codeIn(text).some((code) => /["\\#{}!:]/.test(code))) {
    const terms = parts.map((part, at) => (at % 2 === 1 ? `str(${part})` : JSON.stringify(part)));
    return terms.filter((term) => term !== '""').join(' + ');
  }
  const plain = (part: string) => JSON.stringify(part).slice(1, -1).replaceAll(/[{}]/g, '$&$&');
  return `f"${parts.map((part, at) => (at % 2 === 1 ? `{${part}}` : plain(part))).join('')}"`;
}
