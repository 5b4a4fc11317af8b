// Makes variants of a call by editing its data, in the call itself or in its set-up.

import { createRandom, type Random } from '../../../core/random.js';
import type { Json } from '../../../core/records/observations.js';
import { codeIn, isJsonObject, soleCodeOf } from '../../../core/records/request-values.js';
import type { VariantWriter } from '../../../core/records/variants.js';
import { containsLine } from '../../../core/text/lines.js';
import type { AffectedCode } from '../affected-code.js';
import { CONFIGURES_TEST } from '../plan/statement-edits.js';
import { codeOf, type PlannedVariant } from '../plan/variant.js';
import { type Place, placesIn, typeOf, withValueAt } from './known-values.js';
import { insertCall, replaceAt, type Target, withEarlierCall } from './rewrite-step.js';
import { editText } from './text-edits.js';
import {
  type Alternative,
  alternativesAt,
  hasKnownTypes,
  TAG,
  type ValueSources,
} from './value-edits.js';

/** A variant gets one edit, or some more with these weights. */
const EDIT_COUNTS = [5, 3, 1.5, 0.5].map((weight, at) => ({ weight, count: at + 1 }));
const PLAIN_SHARE = 0.35;
const MIN_PLAIN_WEIGHT = 2;
/** A call with little data has few variants, and then most tries repeat one. */
const TRIES_PER_VARIANT = 2;
const LAST_RANK = 10;
/** One in this many edits of a statement repeats it, or puts another test's before it. */
const STATEMENT_ODDS = 6;
const REPEAT_ODDS = 12;
const RECEIVED_FACTOR = 4;

export interface CallSources extends ValueSources {
  readonly writer: VariantWriter;
  readonly affected: AffectedCode;
  /** The seeds, by `setUpOf`. */
  readonly callsBySetUp: ReadonlyMap<string, readonly PlannedVariant[]>;
}

/** The same for calls that could follow each other in one test. */
export function setUpOf({ test, steps }: PlannedVariant): string {
  const setUp = steps.slice(0, -1).map(({ text }) => text);
  return JSON.stringify([test.file.path, test.surroundings, setUp]);
}

/** Up to `count` variants, ranked so that the parents take turns. `round` varies the random ones. */
export function editCall(
  parent: PlannedVariant,
  sources: CallSources,
  count: number,
  round: number,
): PlannedVariant[] {
  const random = createRandom(`${round} ${codeOf(parent)}`);
  const siblings = sources.callsBySetUp.get(setUpOf(parent)) ?? [];
  const targets = listTargets(parent, sources);
  const plain = targets
    .flatMap((target) => alternativesAt(target.place, sources).map((other) => ({ target, other })))
    .filter(({ other }) => round === 0 && other.weight >= MIN_PLAIN_WEIGHT)
    .sort((a, b) => b.target.weight - a.target.weight)
    .slice(0, PLAIN_SHARE * count)
    .map(({ target, other }) => replaceChecked(parent, target, other, sources));

  const variants = new Map([parent, ...plain].map((it) => [codeOf(it), it]));
  for (let tries = TRIES_PER_VARIANT * count; tries > 0 && variants.size <= count; tries -= 1) {
    let variant = parent;
    for (let left = random.pickWeighted(EDIT_COUNTS)?.count ?? 1; left > 0; left -= 1) {
      variant = editAtRandom(
        variant,
        variant === parent ? targets : listTargets(variant, sources),
        sources,
        random,
      );
    }
    if (random.below(REPEAT_ODDS) === 0)
      variant = withEarlierCall(
        random.pick([parent, random.pick(siblings)]) ?? parent,
        variant,
        random,
      );
    if (!variants.has(codeOf(variant))) variants.set(codeOf(variant), variant);
  }
  return [...variants.values()]
    .slice(1)
    .map((it, at) => ({ ...it, rank: 1 + (LAST_RANK * at) / count }));
}

function editAtRandom(
  variant: PlannedVariant,
  targets: readonly Target[],
  sources: CallSources,
  random: Random,
) {
  const target = random.pickWeighted(targets);
  if (!target) return variant;
  const { name, startsStatement } = target.part;
  if (startsStatement && random.below(STATEMENT_ODDS) === 0) {
    const added = random.pick([target.part, random.pick(sources.known.statementsLike(name))]);
    return insertCall(variant, target, added ?? target.part, sources.writer);
  }
  const other = chooseAlternative(target.place, sources, random);
  return other ? replaceChecked(variant, target, other, sources) : variant;
}

function replaceChecked(
  variant: PlannedVariant,
  target: Target,
  other: Alternative,
  sources: CallSources,
) {
  const { part, place } = target;
  const list = part.kind !== 'value' && withValueAt(part.value, place.path, other.value);
  const keepsTypes =
    place.path.length > (list ? 1 : 0) ||
    (!place.isArgumentList && typeOf(place.value) === typeOf(other.value));
  // Variables of one name may hold other things in other tests.
  const isOdd = !keepsTypes && !(Array.isArray(list) && hasKnownTypes(part.name, list, sources));
  return replaceAt(
    variant,
    target,
    {
      ...other,
      isUnrealistic: other.isUnrealistic || isOdd || TAG.test(String(place.path.at(-1))),
    },
    sources.writer,
  );
}

function listTargets(
  { steps, recorded }: PlannedVariant,
  { affected, hints, reader }: CallSources,
): Target[] {
  const isReceived = createReceivedCheck(recorded, affected);
  return steps.flatMap(({ statement }, step) =>
    (statement?.data ?? []).flatMap((part) => {
      if (CONFIGURES_TEST.test(part.name)) return [];
      const distance = affected.distances.get(part.name.replace(/.*\./, '')) ?? 3;
      const usual = (part.kind === 'observed' ? 2 : 1) + 4 / (1 + distance) ** 2;
      const places = placesIn(part).filter(
        ({ value }) => !isCode(value) || reader.equivalentsOf(String(value)).length > 0,
      );
      const weight = usual * (places.some(({ value }) => isReceived(value)) ? RECEIVED_FACTOR : 1);
      return places.map((place) => ({
        step,
        part,
        place,
        weight:
          (weight * weightOf(place, hints) * (isReceived(place.value) ? 2 : 1)) /
          Math.sqrt(places.length),
      }));
    }),
  );
}

/** Whether a changed function was given this value when the seed ran. Most of a set-up never gets there. */
function createReceivedCheck(recorded: PlannedVariant['recorded'], { lines }: AffectedCode) {
  const isChanged = (path: string, line: number) =>
    lines.some(({ file, body }) => file.path === path && body && containsLine(body, line));
  const values = new Set(
    recorded?.received?.flatMap((it) => (isChanged(it.path, it.line) ? it.values : [])),
  );
  return (value: Json): boolean =>
    typeof value !== 'object' && value !== '/' && values.has(String(value));
}

function weightOf({ path, value, isArgumentList }: Place, hints: CallSources['hints']): number {
  // A call that takes only callbacks and variables seldom takes more.
  if (isArgumentList && Array.isArray(value) && value.length > 0 && value.every(isCode)) return 0.2;
  const key = path.at(-1);
  const isNamed = typeof key === 'string' && hints.distanceOf(key) === 0;
  if (isCode(value)) return isNamed ? 2 : 0.1;
  return (typeof value === 'string' ? 2 : 1) * (isNamed ? 3 : 1);
}

function isCode(value: Json): boolean {
  const code = soleCodeOf(value);
  return code !== undefined && code !== 'undefined';
}

function chooseAlternative(
  place: Place,
  sources: CallSources,
  random: Random,
): Alternative | undefined {
  const { slot, value } = place;
  const { known, dictionary } = sources;
  const others = known
    .usableAt(slot)
    .filter((it): it is string => typeof it === 'string' && codeIn(it).length === 0);
  const edit = (text: string) => editText(text, { random, dictionary, others });
  const isText = typeof value === 'string' && value !== sources.reader.absent && !isCode(value);
  if (isText && random.below(4) > 0) return { value: edit(value), weight: 0 };
  // In data, a key is as much an input as its value.
  const [key, ...rest] =
    isJsonObject(value) && known.isFreeForm(`${slot}/*`) ? Object.keys(value) : [];
  if (key && isJsonObject(value) && codeIn(key).length === 0 && random.below(3) === 0) {
    const entries = [[edit(key), value[key]], ...rest.map((it) => [it, value[it]])];
    return { value: Object.fromEntries(entries), weight: 0 };
  }
  return random.pickWeighted(alternativesAt(place, sources));
}
