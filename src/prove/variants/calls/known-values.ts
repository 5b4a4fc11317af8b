// What the project's own calls pass, which is the best guide to what is legal where no type says it.
import { groupBy } from '../../../core/group-by.js';
import type { Json } from '../../../core/records/observations.js';
import { codeIn, hasCodeKey, isJsonObject } from '../../../core/records/request-values.js';
import type { CallReader, DataPart } from '../../../core/records/variants.js';

/** A function that gets all of these under one key takes any data. */
const FREE_FORM_TYPES = ['string', 'array', 'object'];

/** A value within a `DataPart`. */
export interface Place {
  /** The same for places that hold the same kind of thing, as `parse/1/depth` does. */
  readonly slot: string;
  readonly path: readonly (string | number)[];
  readonly value: Json;
  readonly isArgumentList: boolean;
}

export interface KnownValues {
  /** With code that has a meaning only in its own test. */
  seenAt(slot: string): readonly Json[];
  /** Those that any test could pass. */
  usableAt(slot: string): readonly Json[];
  /** What any function gets under this key. */
  ofKey(key: string): readonly Json[];
  isFreeForm(slot: string): boolean;
  /** The statements that call a method of the same object, such as `res.set()` for `res.end`. */
  statementsLike(name: string): readonly DataPart[];
}

export function placesIn({ name, value, kind }: DataPart): Place[] {
  function visit(place: Place): Place[] {
    const { slot, path, value: own, isArgumentList } = place;
    const entries = typeof own === 'object' && own ? Object.entries(own) : [];
    const inner = entries
      .filter(([key]) => codeIn(key).length === 0)
      .map(([key, member]) => ({
        slot: `${slot}/${Array.isArray(own) && !isArgumentList ? '*' : key}`,
        path: [...path, Array.isArray(own) ? Number(key) : key],
        value: member,
        isArgumentList: false,
      }));
    return [place, ...inner.flatMap(visit)];
  }
  return visit({ slot: name, path: [], value, isArgumentList: kind !== 'value' });
}

export function typeOf(value: Json): string {
  if (Array.isArray(value)) return 'array';
  if (typeof value === 'string' && codeIn(value).length > 0) return 'code';
  return value === null ? 'null' : typeof value;
}

export function collectKnownValues(parts: readonly DataPart[], reader: CallReader): KnownValues {
  const places = parts.flatMap(placesIn);
  const distinct = (all: readonly Place[] = []) => [
    ...new Map(all.map(({ value }) => [JSON.stringify(value), value])).values(),
  ];
  const isUsable = (value: Json): boolean =>
    codeIn(value).every(reader.isConstant) && !hasCodeKey(value);
  const bySlot = groupBy(places, ({ slot }) => slot);
  const byKey = groupBy(places, ({ path }) => path.at(-1));
  const argumentOf = (slot: string) => slot.split('/', 2).join('/');
  const mixed = [...bySlot].filter(([slot, all]) => {
    const types = new Set(all.map(({ value }) => typeOf(value)));
    return slot !== argumentOf(slot) && FREE_FORM_TYPES.every((type) => types.has(type));
  });
  const freeForm = new Set(mixed.map(([slot]) => argumentOf(slot)));

  const receiverOf = (name: string) => name.replace(/\..*/, '');
  const statements = groupBy(
    parts.filter((it) => it.startsStatement && isUsable(it.value)),
    ({ name }) => receiverOf(name),
  );
  const cache = new Map<string, { seen: Json[]; usable: Json[] }>();
  function valuesAt(slot: string) {
    const cached = cache.get(slot);
    if (cached) return cached;
    // `qs.parse` and `parse` are most likely one function.
    const slots = [slot, slot.replace(/^[^/]*\./, '')];
    const seen = distinct(slots.flatMap((it) => bySlot.get(it) ?? []));
    const values = { seen, usable: seen.filter(isUsable) };
    cache.set(slot, values);
    return values;
  }
  return {
    seenAt: (slot) => valuesAt(slot).seen,
    usableAt: (slot) => valuesAt(slot).usable,
    statementsLike: (name) => statements.get(receiverOf(name)) ?? [],
    ofKey: (key) => distinct(byKey.get(key)).filter(isUsable),
    isFreeForm: (slot) => slot !== argumentOf(slot) && freeForm.has(argumentOf(slot)),
  };
}

export function withValueAt(whole: Json, [key, ...rest]: Place['path'], value: Json): Json {
  if (key === undefined) return value;
  if (Array.isArray(whole))
    return whole.with(Number(key), withValueAt(whole[Number(key)] ?? null, rest, value));
  return isJsonObject(whole)
    ? { ...whole, [key]: withValueAt(whole[key] ?? null, rest, value) }
    : whole;
}
