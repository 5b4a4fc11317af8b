import type { Json } from '../../../core/records/observations.js';
import { codeIn, isJsonObject } from '../../../core/records/request-values.js';
import type { Hints } from './hints.js';

// No value is larger than a database's integer, since nearly every application fails on those.
export const LARGE_NUMBER = 999_999;
/** Has a meaning in a regular expression, a format string, a quoted text or a list. */
const PUNCTUATION = `(it's 5%, {"a\\`;
const LONG_TEXT = 'x'.repeat(300);

/** What a client could send as text, in a query, a form or a header. The likeliest to matter first. */
export function otherTexts(value: Json | undefined, hints: Hints): Json[] {
  const { strings, numbers } = hints;
  const own = typeof value === 'string' && codeIn(value).length === 0 ? value : '';
  const [first, ...rest] = strings;
  const edges = [
    'abc',
    '',
    '0',
    '-1',
    PUNCTUATION,
    first ?? '1',
    '1',
    String(LARGE_NUMBER),
    '1.5',
    ' ',
  ];
  const unusual = [`${own} é`, own.toUpperCase(), LONG_TEXT];
  return differentFrom(
    [...textsAtLimits(hints), ...edges, ...rest, ...numbers.map(String), ...unusual],
    value,
  );
}

/** What a client could send in JSON in place of this value. */
export function otherValues(value: Json | undefined, hints: Hints): Json[] {
  if (Array.isArray(value))
    return differentFrom([[], null, 'abc', [null], [...value, ...value], {}], value);
  if (isJsonObject(value)) return differentFrom([{}, null, 'abc', []], value);
  if (typeof value === 'boolean') return [!value, null, 'abc'];
  if (typeof value === 'number') {
    return differentFrom([0, null, -1, 'abc', ...hints.numbers, LARGE_NUMBER, 1.5, '', []], value);
  }
  return differentFrom(
    [...textsAtLimits(hints), null, '', 1, ' ', [], ...otherTexts(value, hints), {}, true],
    value,
  );
}

/** Values of the same type, since only those are legal arguments of a function. */
export function otherLiterals(value: string | number | boolean, hints: Hints): Json[] {
  if (typeof value === 'boolean') return [!value];
  if (typeof value === 'number')
    return differentFrom([0, -1, value + 1, 1, ...hints.numbers], value);
  return differentFrom(['', `${value} é`, ' ', value.toUpperCase(), ...hints.strings], value);
}

function textsAtLimits({ lengths }: Hints): string[] {
  return lengths.map((length) => 'x'.repeat(length));
}

function differentFrom(values: readonly Json[], original: Json | undefined): Json[] {
  const distinct = new Map(values.map((value) => [JSON.stringify(value), value]));
  distinct.delete(JSON.stringify(original));
  return [...distinct.values()];
}
