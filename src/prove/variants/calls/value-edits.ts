// What may be passed in place of a value. It keeps the value's type, unless the project's own calls do not.
import type { Json } from '../../../core/records/observations.js';
import { codeIn, isJsonObject, type JsonObject } from '../../../core/records/request-values.js';
import type { CallReader } from '../../../core/records/variants.js';
import type { Hints } from '../plan/hints.js';
import { LARGE_NUMBER } from '../plan/other-values.js';
import type { Dictionary } from './dictionary.js';
import { type KnownValues, type Place, typeOf } from './known-values.js';

const MAX_KNOWN = 30;
const MAX_ITEMS = 130;
const MAX_NUMBERS = 12;
/** Such a key often decides which others an object must have. */
export const TAG = /^(type|kind|tag)$/;
const GUESSES: readonly Json[] = [true, false, 0, 2, '', 'abc'];

export interface ValueSources {
  readonly reader: CallReader;
  readonly known: KnownValues;
  readonly dictionary: Dictionary;
  readonly hints: Hints;
}

export interface Alternative {
  readonly value: Json;
  /** From 2 up, it is tried before any random edit. */
  readonly weight: number;
  /** Nothing but a type checker can show that it is legal. */
  readonly isUnrealistic?: boolean;
}

/** Spreads a weight over some values. */
function sharing(weight: number, values: readonly Json[], isUnrealistic = false): Alternative[] {
  return values.map((value) => ({ value, weight: weight / values.length, isUnrealistic }));
}

export function alternativesAt(place: Place, sources: ValueSources): Alternative[] {
  const { slot, value, isArgumentList } = place;
  const { known, reader } = sources;
  if (Array.isArray(value) && isArgumentList) return otherArguments(value, slot, sources);
  if (typeOf(value) === 'code' && !codeIn(value).every(reader.isConstant)) {
    return sharing(2, reader.equivalentsOf(String(value)), true);
  }
  const usable = known.usableAt(slot);
  const nothing = [null, reader.absent].map((it) => ({
    value: it,
    weight: 0.5,
    isUnrealistic:
      !usable.includes(it) &&
      !known.isFreeForm(slot) &&
      !(it === reader.absent && isArgument(place)),
  }));
  const anyData: Json[] = known.isFreeForm(slot)
    ? [[], {}, 0, false, '', [value], { a: value }, [null, value]]
    : [];
  return [
    ...ofSameType(place, sources),
    ...sharing(Math.min(4, usable.length), usable.slice(0, MAX_KNOWN * 10)),
    ...nothing,
    ...sharing(4, anyData),
  ];
}

function isArgument({ slot, path }: Place): boolean {
  return path.length === 1 && slot.endsWith(`/${path[0]}`) && typeof path[0] === 'number';
}

/** Whether one of the project's calls has arguments of these types. One function may take several lists. */
export function hasKnownTypes(
  name: string,
  list: readonly Json[],
  { known, reader }: ValueSources,
): boolean {
  const typesOf = (values: readonly Json[]) =>
    values
      .map((it) => (it === reader.absent ? '' : typeOf(it)))
      .join()
      .replace(/,+$/, '');
  return known.seenAt(name).some((it) => Array.isArray(it) && typesOf(it) === typesOf(list));
}

function ofSameType({ slot, value }: Place, sources: ValueSources): Alternative[] {
  if (Array.isArray(value)) return otherLists(value, slot, sources);
  if (isJsonObject(value)) return otherObjects(value, slot, sources);
  if (typeof value === 'boolean') return [{ value: !value, weight: 3 }];
  if (typeOf(value) === 'string') {
    const equivalents = sources.reader.equivalentsOf(String(value));
    return [...sharing(4, ['', `${value}é`]), ...sharing(2, equivalents, true)];
  }
  if (typeof value !== 'number') return [];
  const limits = sources.dictionary.numbers.slice(0, MAX_NUMBERS);
  return [
    ...sharing(4, [0, -value]),
    ...sharing(6, [
      1,
      -1,
      value + 1,
      value - 1,
      value + 0.5,
      value / 2,
      value * 1.5,
      value * 10,
      LARGE_NUMBER,
    ]),
    ...sharing(Math.min(5, limits.length), [...limits, ...limits.map((it) => it * value)]),
  ];
}

function otherArguments(list: readonly Json[], slot: string, sources: ValueSources): Alternative[] {
  const { known, reader } = sources;
  const last = list.at(-1) ?? null;
  const canDrop = list.length > 0 && (typeOf(last) !== 'code' || last === reader.absent);
  const isNeeded = known.seenAt(slot).every((it) => Array.isArray(it) && it.length >= list.length);
  const added = [0, 1, 2].flatMap((gap) => {
    const usable = known.usableAt(`${slot}/${list.length + gap}`).slice(0, MAX_KNOWN);
    const gaps = Array.from({ length: gap }, () => reader.absent);
    return sharing(
      Math.min(3, usable.length),
      usable.map((it) => [...list, ...gaps, it]),
    );
  });
  const takesOptions = known.usableAt(`${slot}/${list.length}`).some(isJsonObject);
  const options = takesOptions ? withOtherKeys({}, `${slot}/${list.length}`, sources) : [];
  const [first = null, second = null] = list;
  const canSwap = typeOf(first) === typeOf(second) && /string|number|array/.test(typeOf(first));
  return [
    ...(canDrop ? [{ value: list.slice(0, -1), weight: isNeeded ? 0.5 : 3 }] : []),
    ...added,
    ...options.map((it) => ({
      ...it,
      value: [...list, it.value],
      isUnrealistic: it.isUnrealistic || hasRequiredKey(`${slot}/${list.length}`, known),
    })),
    ...sharing(2, canSwap ? [list.with(0, second).with(1, first), list.with(1, first)] : []),
  ];
}

function hasRequiredKey(slot: string, known: KnownValues): boolean {
  const [first = {}, ...others] = known.seenAt(slot).filter(isJsonObject);
  return Object.keys(first).some((key) => others.every((it) => key in it));
}

function otherLists(
  list: readonly Json[],
  slot: string,
  { known, dictionary }: ValueSources,
): Alternative[] {
  const items = known.usableAt(`${slot}/*`).slice(0, MAX_KNOWN);
  const [first = items[0]] = list;
  if (first === undefined) return [];
  const lengths = dictionary.numbers.filter(
    (it) => Number.isInteger(it) && it > 2 && it < MAX_ITEMS,
  );
  const long = [11, ...lengths.slice(0, 6)].map((length) =>
    Array.from({ length }, (_, at) => list[at % list.length] ?? first),
  );
  return [
    ...sharing(6, [[], [first], [...list, first]]),
    ...sharing(2, [list.toReversed()]),
    ...sharing(
      2,
      list.map((_, at) => list.toSpliced(at, 1)),
    ),
    ...sharing(
      3,
      items.flatMap((item) => [
        [...list, item],
        [item, ...list],
      ]),
    ),
    ...sharing(1, long),
  ];
}

function otherObjects(object: JsonObject, slot: string, sources: ValueSources): Alternative[] {
  const { known } = sources;
  const tags = Object.keys(object).filter((key) => TAG.test(key));
  const others = known
    .seenAt(slot)
    .filter(isJsonObject)
    .filter((it) => tags.every((key) => it[key] === object[key]));
  const isNeeded = (key: string) => others.every((it) => key in it);
  const keys = Object.keys(object);
  const without = keys.map((key) => {
    const { [key]: _removed, ...value } = object;
    return { value, weight: Math.min(2, 6 / keys.length), isUnrealistic: isNeeded(key) };
  });
  const empty = { value: {}, weight: 2, isUnrealistic: keys.some(isNeeded) };
  return [...without, empty, ...withOtherKeys(object, slot, sources)];
}

/** Adds a key that other calls pass, or that the changed code reads. */
function withOtherKeys(object: JsonObject, slot: string, sources: ValueSources): Alternative[] {
  const { known, dictionary, hints } = sources;
  const passed = known.usableAt(slot).filter(isJsonObject).flatMap(Object.keys);
  const keys = [...new Set([...dictionary.optionNames, ...passed])].filter(
    (key) => !(key in object),
  );
  return keys.slice(0, MAX_KNOWN).flatMap((key) => {
    const [here, elsewhere] = [known.usableAt(`${slot}/${key}`), known.ofKey(key)];
    const values = [here, elsewhere].find(({ length }) => length > 0) ?? GUESSES;
    // A default is often given in a way that mistakes these for a missing value.
    const plainest = [true, false, 0, ''].filter((it) =>
      values.some((other) => typeOf(other) === typeOf(it)),
    );
    const all = [...new Set([...plainest, ...values.slice(0, 4)])].map((it) => ({
      ...object,
      [key]: it,
    }));
    const weight = [2 * all.length, 1.5, 0.4][hints.distanceOf(key)] ?? 0;
    return sharing(values === GUESSES ? weight / 4 : weight, all, values === GUESSES);
  });
}
