// Makes variants of a call by editing its data, in the call itself or in its set-up.
import { createRandom, type Random } from '../../../core/random.js';
import type { Json } from '../../../core/records/observations.js';
import { codeIn, isJsonObject } from '../../../core/records/request-values.js';
import type { DataPart, VariantWriter } from '../../../core/records/variants.js';
import type { AffectedCode } from '../affected-code.js';
import { CONFIGURES_TEST, showStatement } from '../plan/statement-edits.js';
import { applyEdit, type PlannedVariant } from '../plan/variant.js';
import { type Place, placesIn, withValueAt } from './known-values.js';
import { editText } from './text-edits.js';
import { type Alternative, alternativesAt, type ValueSources } from './value-edits.js';

/** A variant gets one edit, or some more with these weights. */
const EDIT_COUNTS = [5, 3, 1.5, 0.5].map((weight, at) => ({ weight, count: at + 1 }));
const PLAIN_SHARE = 0.35;
const MIN_PLAIN_WEIGHT = 2;
/** A call with little data has few variants, and then most tries repeat one. */
const TRIES_PER_VARIANT = 2;
const LAST_RANK = 10;

export interface CallSources extends ValueSources {
  readonly writer: VariantWriter;
  readonly affected: AffectedCode;
}

interface Target {
  readonly step: number;
  readonly part: DataPart;
  readonly place: Place;
  readonly weight: number;
}

/** Up to `count` variants, ranked so that the parents take turns. `round` varies the random ones. */
export function editCall(
  parent: PlannedVariant,
  sources: CallSources,
  count: number,
  round: number,
): PlannedVariant[] {
  const codeOf = ({ steps }: PlannedVariant) => steps.map(({ text }) => text).join('\n');
  const random = createRandom(`${round} ${codeOf(parent)}`);
  const targets = listTargets(parent, sources);
  const plain = targets
    .flatMap((target) => alternativesAt(target.place, sources).map((other) => ({ target, other })))
    .filter(({ other }) => round === 0 && other.weight >= MIN_PLAIN_WEIGHT)
    .sort((a, b) => b.target.weight - a.target.weight)
    .slice(0, PLAIN_SHARE * count)
    .map(({ target, other }) => replaceAt(parent, target, other, sources.writer));

  const variants = new Map([parent, ...plain].map((it) => [codeOf(it), it]));
  for (let tries = TRIES_PER_VARIANT * count; tries > 0 && variants.size <= count; tries -= 1) {
    let variant = parent;
    for (let left = random.pickWeighted(EDIT_COUNTS)?.count ?? 1; left > 0; left -= 1) {
      const target = random.pickWeighted(
        variant === parent ? targets : listTargets(variant, sources),
      );
      const other = target && chooseAlternative(target.place, sources, random);
      if (other) variant = replaceAt(variant, target, other, sources.writer);
    }
    if (!variants.has(codeOf(variant))) variants.set(codeOf(variant), variant);
  }
  return [...variants.values()]
    .slice(1)
    .map((it, at) => ({ ...it, rank: 1 + (LAST_RANK * at) / count }));
}

function listTargets({ steps }: PlannedVariant, { affected, hints }: CallSources): Target[] {
  return steps.flatMap(({ statement }, step) =>
    (statement?.data ?? []).flatMap((part) => {
      if (CONFIGURES_TEST.test(part.name)) return [];
      const distance = affected.distances.get(part.name.replace(/.*\./, '')) ?? 3;
      const weight = (part.kind === 'observed' ? 2 : 1) + 4 / (1 + distance) ** 2;
      const places = placesIn(part).filter(({ value }) => !isOnlyCode(value));
      return places.map((place) => {
        const key = place.path.at(-1);
        const isNamed = typeof key === 'string' && hints.distanceOf(key) === 0;
        const ofType = typeof place.value === 'string' ? 2 : 1;
        return {
          step,
          part,
          place,
          weight: (weight * ofType * (isNamed ? 3 : 1)) / Math.sqrt(places.length),
        };
      });
    }),
  );
}

/** Such as a callback, or the arguments of a call that takes only variables. */
function isOnlyCode(value: Json): boolean {
  if (Array.isArray(value)) return value.length > 0 && value.every(isOnlyCode);
  return typeof value === 'string' && /^\uE000(?!undefined\uE001)[^\uE001]*\uE001$/.test(value);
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
  const isText = typeof value === 'string' && value !== sources.reader.absent;
  if (isText && random.below(5) > 0) return { value: edit(value), weight: 0 };
  // In data, a key is as much an input as its value.
  const [key, ...rest] =
    isJsonObject(value) && known.isFreeForm(`${slot}/*`) ? Object.keys(value) : [];
  if (key && isJsonObject(value) && codeIn(key).length === 0 && random.below(3) === 0) {
    const entries = [[edit(key), value[key]], ...rest.map((it) => [it, value[it]])];
    return { value: Object.fromEntries(entries), weight: 0 };
  }
  return random.pickWeighted(alternativesAt(place, sources));
}

function replaceAt(
  variant: PlannedVariant,
  target: Target,
  other: Alternative,
  writer: VariantWriter,
): PlannedVariant {
  const { step: at, part, place } = target;
  const step = variant.steps[at];
  if (!step?.statement) return variant;
  const write = (value: Json, isList: boolean) =>
    isList && Array.isArray(value) ? value.map(writer.literal).join(', ') : writer.literal(value);
  const value = withValueAt(part.value, place.path, other.value);
  const written = write(value, part.kind !== 'value');
  const text = step.text.slice(0, part.start) + written + step.text.slice(part.end);
  const shift = text.length - step.text.length;
  // A part around this one, or inside it, no longer has the value that was read.
  const data = (step.statement.data ?? []).flatMap((it) => {
    if (it === part) return { ...part, value, end: part.end + shift };
    if (it.start >= part.end) return { ...it, start: it.start + shift, end: it.end + shift };
    return it.end <= part.start ? it : [];
  });
  const shown = showStatement(write(other.value, place.isArgumentList));
  const key = place.path.at(-1);
  return applyEdit(variant, {
    name: `with ${typeof key === 'string' ? `${key}: ` : ''}${shown || 'no arguments'} in ${part.name.replace(/^\./, '')}`,
    rank: variant.rank,
    steps: variant.steps.with(at, { ...step, text, statement: { ...step.statement, text, data } }),
    isUnrealistic: other.isUnrealistic,
  });
}
