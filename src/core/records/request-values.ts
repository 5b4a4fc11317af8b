// Ids and tokens differ in every run, so a request names them by the test's own expressions. Two
// characters of Unicode's private range enclose each such expression in a string.
import type { Json } from './observations.js';

const CODE = /\uE000(.*?)\uE001/s;
/** Matches one marked expression, as part of a larger pattern. */
export const CODE_PATTERN = '\uE000[^\uE001]*\uE001';

export type JsonObject = { [key: string]: Json };

export function markCode(code: string): string {
  return `\uE000${code}\uE001`;
}

export function hasCodeMark(text: string): boolean {
  return /[\uE000\uE001]/.test(text);
}

/** Plain text is at the even positions, and expressions at the odd ones. */
export function splitCode(text: string): string[] {
  return text.split(CODE);
}

/** The expressions anywhere in a value. */
export function codeIn(value: Json | undefined): string[] {
  if (typeof value === 'string') return splitCode(value).filter((_, at) => at % 2 === 1);
  return typeof value === 'object' && value ? Object.values(value).flatMap(codeIn) : [];
}

/** The expression, if it is the whole value. */
export function soleCodeOf(value: Json | undefined): string | undefined {
  const [code] = codeIn(value);
  return code !== undefined && value === markCode(code) ? code : undefined;
}

/** Whether an object anywhere in the value has an expression for a key. */
export function hasCodeKey(value: Json | undefined): boolean {
  if (typeof value !== 'object' || !value) return false;
  return Object.entries(value).some(([key, inner]) => hasCodeMark(key) || hasCodeKey(inner));
}

/** Shows each expression in braces. */
export function showCode(text: string): string {
  return splitCode(text)
    .map((part, at) => (at % 2 === 1 ? `{${part}}` : part))
    .join('');
}

export function isJsonObject(value: Json | undefined): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Edits every string and key of a value at once. The edit must leave valid JSON of the same shape. */
export function editJsonText<Value extends Json>(
  value: Value,
  edit: (text: string) => string,
): Value {
  return JSON.parse(edit(JSON.stringify(value)));
}

/** The path and the query, in which only plain text is escaped. */
export function urlOf({ path, query }: { path: string; query: JsonObject }): string {
  const encode = (text: string, encodePart: (part: string) => string) =>
    splitCode(text)
      .map((part, at) => (at % 2 === 1 ? markCode(part) : encodePart(wellFormed(part))))
      .join('');
  const pairs = Object.entries(query).flatMap(([name, values]) =>
    (Array.isArray(values) ? values : [values]).map((value) => {
      const text = typeof value === 'string' ? value : JSON.stringify(value);
      return `${encode(name, encodeURIComponent)}=${encode(text, encodeURIComponent)}`;
    }),
  );
  return [encode(path, encodeURI), pairs.join('&')].filter(Boolean).join('?');
}

/** `encodeURI` throws on half of a surrogate pair. */
function wellFormed(text: string): string {
  return Buffer.from(text).toString();
}
