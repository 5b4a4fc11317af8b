// Reads an expression as data, and writes data as an expression. What is no literal stays code.
import type { Node } from 'web-tree-sitter';
import type { Json } from '../../../core/records/observations.js';
import { markCode, splitCode } from '../../../core/records/request-values.js';
import { withoutComments } from '../../../syntax/nodes.js';

export const UNDEFINED = markCode('undefined');

const NAME = /^[A-Za-z_$][\w$]*$/;
const FUNCTION = /^(function\b|(\([^()]*\)|[\w$]+) *=>)/;
const ESCAPE = /\\(?:x([\da-f]{2})|u([\da-f]{4})|u\{([\da-f]{1,5})\}|\r?\n|(.))/gis;
const ESCAPED: Readonly<Record<string, string>> = {
  n: '\n',
  r: '\r',
  t: '\t',
  b: '\b',
  f: '\f',
  v: '\v',
  0: '\0',
};
const CONSTANT =
  /^(undefined|NaN|-?Infinity|-?\d+n|-0|\/.+\/[a-z]*|new (Date|Map|Set)\((\d*|'[^']*')\))$/;

export function isConstant(code: string): boolean {
  return CONSTANT.test(code);
}

/** A URL for its text, and a function that gives its result later for one that gives it at once. */
export function equivalentsOf(value: string): Json[] {
  const code = codeOf(value);
  if (code) return FUNCTION.test(code) ? [markCode(`async ${code}`)] : [];
  return /^https?:\/\//.test(value) && URL.canParse(value)
    ? [markCode(`new URL(${literal(value)})`)]
    : [];
}

export function readData(node: Node): Json {
  const { type, text } = node;
  const children = withoutComments(node.namedChildren);
  if (type === 'true' || type === 'false') return type === 'true';
  if (type === 'null') return null;
  if (type === 'string') return withoutEscapes(text.slice(1, -1));
  if (type === 'template_string') return readTemplate(node);
  if (isConcatenation(node)) return children.map(readData).join('');
  if (type === 'object') return Object.fromEntries(children.map(readEntry));
  const hasHole = node.children.some(
    (it) => it.type === ',' && /^[[,]$/.test(it.previousSibling?.type ?? ''),
  );
  if (type === 'array' && !hasHole) return children.map(readData);
  const number = /^-?[\d.]/.test(text) ? Number(text.replaceAll('_', '')) : Number.NaN;
  return Number.isFinite(number) && !Object.is(number, -0) ? number : markCode(text);
}

/** Such as `origin + '/orders'`, which is then written as a template. */
function isConcatenation({ type, children, namedChildren }: Node): boolean {
  const hasText = namedChildren.some((it) => it.type === 'string' && it.text.length > 2);
  const isFlat = namedChildren.every((it) =>
    /string|identifier|(member|call)_expression/.test(it.type),
  );
  return type === 'binary_expression' && children[1]?.type === '+' && hasText && isFlat;
}

function withoutEscapes(text: string): string {
  return text.replaceAll(ESCAPE, (_, byte, unit, point, character = '') => {
    const code = byte ?? unit ?? point;
    return code
      ? String.fromCodePoint(Number.parseInt(code, 16))
      : (ESCAPED[character] ?? character);
  });
}

function readTemplate({ namedChildren, text }: Node): Json {
  const pieces = namedChildren.map((part) => {
    const inner = part.type === 'template_substitution' && part.firstNamedChild;
    if (!inner) return withoutEscapes(part.text);
    return /^(string|number)$/.test(inner.type) ? String(readData(inner)) : markCode(inner.text);
  });
  const joined = pieces.join('');
  return codeOf(joined) === undefined ? joined : markCode(text);
}

/** A spread, a method or a computed key is kept whole, as a key. */
function readEntry(entry: Node): [string, Json] {
  if (entry.type === 'shorthand_property_identifier') return [entry.text, markCode(entry.text)];
  const [key, value] = ['key', 'value'].map((field) => entry.childForFieldName(field));
  if (!key || !value || /^\[|__proto__/.test(key.text)) return [markCode(entry.text), ''];
  return [key.type === 'string' ? String(readData(key)) : key.text, readData(value)];
}

/** The expression, if the value is nothing else. */
export function codeOf(value: Json | undefined): string | undefined {
  const [before, code, after, ...more] = typeof value === 'string' ? splitCode(value) : [];
  return before === '' && after === '' && more.length === 0 ? code : undefined;
}

export function literal(value: Json): string {
  if (typeof value === 'string') return codeOf(value) ?? stringLiteral(value);
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const entries = Object.entries(value).map(([key, member]) => {
    const text = literal(member);
    return (
      codeOf(key) ??
      (codeOf(member) === key && NAME.test(key) ? key : `${keyLiteral(key)}: ${text}`)
    );
  });
  return entries.length > 0 ? `{ ${entries.join(', ')} }` : '{}';
}

function keyLiteral(key: string): string {
  if (key === '__proto__') return "['__proto__']";
  return NAME.test(key) ? key : stringLiteral(key).replace(/^`.*/s, '[$&]');
}

function stringLiteral(value: string): string {
  const parts = splitCode(value);
  const quote = parts.length > 1 ? '`' : "'";
  const escaped = (text: string) =>
    JSON.stringify(text)
      .slice(1, -1)
      .replaceAll(/\\.|['`\u2028\u2029]|\$\{/g, (found) => {
        if (found === '\\"') return '"';
        if (found === quote || (found === '${' && quote === '`')) return `\\${found}`;
        return /[\u2028\u2029]/.test(found) ? `\\u${found.charCodeAt(0).toString(16)}` : found;
      });
  const inner = parts.map((part, at) => (at % 2 === 1 ? `\${${part}}` : escaped(part)));
  return quote + inner.join('') + quote;
}
