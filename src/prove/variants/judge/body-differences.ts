import type { Json, ObservedOutcome } from '../../../core/records/observations.js';
import { isJsonObject } from '../../../core/records/request-values.js';
import type { Expectation } from '../../../core/records/variants.js';
import { splitLines } from '../../../core/text/lines.js';

type JsonPath = readonly (string | number)[];
type Body = Pick<ObservedOutcome, 'json' | 'text'>;

/** UUIDs, times, addresses and tokens. */
const VARYING = /[\w-]{24,}|\b\d{1,2}:\d\d(:[\d.]+)?|\b0x[\da-f]+|\b1\d{9}\b|(?<=\d)T[\d:.]+/gi;
const FLOAT = /\b\d+\.\d+\b/g;
const LINE_START_LENGTH = 24;
const MAX_LINE_LENGTH = 160;

/** One way in which two bodies differ. */
export interface BodyDifference {
  /** The same for differences in one place of two bodies, such as `items.*.price`. */
  readonly place: string;
  readonly before: string;
  readonly after: string;
  /** It holds for the first body. */
  readonly expectation: Expectation;
}

export function withoutVarying(text: string): string {
  return text.replaceAll(VARYING, (found) => (/\d/.test(found) ? '*' : found));
}

/** Whether two values' texts differ only in ids, times, float rounding or the order of keys. */
export function isSameValue(before: string, after: string): boolean {
  const [old, changed] = [before, after].map((text) => {
    const rounded = withoutVarying(text).replaceAll(FLOAT, (it) =>
      String(Number(Number(it).toPrecision(10))),
    );
    return rounded.replaceAll(/\{([^{}]*)\}/g, (_, members: string) =>
      members.split(/, ?/).sort().join(),
    );
  });
  return old === changed;
}

export function compareBodies(before: Body, after: Body): BodyDifference[] {
  if (before.json !== undefined && after.json !== undefined)
    return compareJson(before.json, after.json, []);
  return before.text !== undefined && after.text !== undefined
    ? compareText(before.text, after.text)
    : [];
}

function compareJson(
  before: Json | undefined,
  after: Json | undefined,
  path: JsonPath,
): BodyDifference[] {
  const place = path.map((key) => (typeof key === 'number' ? '*' : key)).join('.');
  const name = path.join('.') || 'the body';
  if (isJsonObject(before) && isJsonObject(after)) {
    const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
    const member = (object: typeof before, key: string) =>
      Object.hasOwn(object, key) ? object[key] : undefined;
    return [...keys].flatMap((key) =>
      compareJson(member(before, key), member(after, key), [...path, key]),
    );
  }
  if (Array.isArray(before) && Array.isArray(after)) {
    if (before.length === after.length)
      return before.flatMap((it, at) => compareJson(it, after[at], [...path, at]));
    const [old = '', changed = ''] = [before, after].map(({ length }) => `${length} in ${name}`);
    return [
      {
        place,
        before: old,
        after: changed,
        expectation: { kind: 'length', path, length: before.length },
      },
    ];
  }
  const [old = '', changed = ''] = [before, after].map((value) =>
    value === undefined ? `no ${name}` : `${name}: ${JSON.stringify(value)}`,
  );
  if (isSameValue(old, changed)) return [];
  return [
    { place, before: old, after: changed, expectation: { kind: 'json', path, value: before } },
  ];
}

function compareText(before: string, after: string): BodyDifference[] {
  const [old = [], changed = []] = [before, after].map((text) =>
    splitLines(text).flatMap((line) => line.trim() || []),
  );
  const onlyIn = (lines: readonly string[], others: readonly string[], otherText: string) => {
    const known = new Set(others.map(withoutVarying));
    const own = lines.filter((line) => !known.has(withoutVarying(line)));
    // A test can only look for the part of a line that is the same in every run.
    const stable = own.map((line) =>
      withoutVarying(line)
        .split('*')
        .find((part) => !otherText.includes(part)),
    );
    return stable.flatMap((part) => part?.slice(0, MAX_LINE_LENGTH) ?? []);
  };
  const [lost, added] = [onlyIn(old, changed, after), onlyIn(changed, old, before)];
  const differenceFor = (text: string, isPresent: boolean): BodyDifference => ({
    place: text.slice(0, LINE_START_LENGTH).replaceAll(/\d+|(?<=>).*/g, ''),
    before: isPresent ? `with ${text}` : `without ${text}`,
    after: isPresent ? `with ${added[0] ?? 'no such text'}` : `with ${text}`,
    expectation: { kind: 'text', text, isPresent },
  });
  return [
    ...lost.map((it) => differenceFor(it, true)),
    ...added.map((it) => differenceFor(it, false)),
  ];
}
