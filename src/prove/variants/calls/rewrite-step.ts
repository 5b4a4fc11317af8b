// Writes an edit into a variant's code, and keeps track of where its data then is.
import type { Random } from '../../../core/random.js';
import type { Json } from '../../../core/records/observations.js';
import type { DataPart, VariantWriter } from '../../../core/records/variants.js';
import { showStatement } from '../plan/statement-edits.js';
import { applyEdit, type PlannedVariant } from '../plan/variant.js';
import { type Place, withValueAt } from './known-values.js';
import type { Alternative } from './value-edits.js';

/** A value that an edit may replace. */
export interface Target {
  readonly step: number;
  readonly part: DataPart;
  readonly place: Place;
  readonly weight: number;
}

interface Rewrite {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** The data in `text`, by its offsets in the step. */
  readonly part: DataPart;
}

function write(value: Json, isArgumentList: boolean, { literal }: VariantWriter): string {
  return isArgumentList && Array.isArray(value) ? value.map(literal).join(', ') : literal(value);
}

export function replaceAt(
  variant: PlannedVariant,
  { step, part, place }: Target,
  other: Alternative,
  writer: VariantWriter,
) {
  const value = withValueAt(part.value, place.path, other.value);
  const text = write(value, part.kind !== 'value', writer);
  const shown = showStatement(write(other.value, place.isArgumentList, writer)) || 'no arguments';
  const key = place.path.at(-1);
  return applyEdit(variant, {
    name: `with ${typeof key === 'string' ? `${key}: ` : ''}${shown} in ${part.name.replace(/^\./, '')}`,
    rank: variant.rank,
    steps: rewrite(variant, step, {
      ...part,
      text,
      part: { ...part, value, end: part.start + text.length },
    }),
    isUnrealistic: other.isUnrealistic,
  });
}

/** Puts a call before the statement that starts with the target's. */
export function insertCall(
  variant: PlannedVariant,
  { step, part }: Target,
  added: DataPart,
  writer: VariantWriter,
) {
  const at = part.start - `${part.name}(`.length;
  const list = write(added.value, true, writer);
  const start = at + `${added.name}(`.length;
  const call = `${added.name}(${list})`;
  return applyEdit(variant, {
    name: `with ${showStatement(call)} before ${part.name}`,
    rank: variant.rank,
    steps: rewrite(variant, step, {
      start: at,
      end: at,
      text: `${call}; `,
      part: { ...added, start, end: start + list.length },
    }),
  });
}

/** Makes two calls after the variant's set-up: its own, and that of `other`, which has the same set-up. */
export function withEarlierCall(
  other: PlannedVariant,
  variant: PlannedVariant,
  random: Random,
): PlannedVariant {
  const [own, edited] = [other.steps.at(-1), variant.steps.at(-1)];
  if (!own || !edited || variant.repeatsCall) return variant;
  const orders = [
    { repeatsCall: 'the same', first: edited, last: edited },
    { repeatsCall: 'the edited first', first: edited, last: own },
    { repeatsCall: 'the edited last', first: own, last: edited },
  ] as const;
  const { repeatsCall, first, last } = random.pick(orders) ?? orders[0];
  const steps = [...variant.steps.slice(0, -1), { text: `${first.text};` }, last];
  return {
    ...variant,
    steps,
    repeatsCall,
    edits: [...variant.edits, `after ${showStatement(first.text)}`],
  };
}

function rewrite(
  { steps }: PlannedVariant,
  at: number,
  { start, end, text: written, part }: Rewrite,
) {
  const step = steps[at];
  if (!step?.statement) return steps;
  const text = step.text.slice(0, start) + written + step.text.slice(end);
  const shift = text.length - step.text.length;
  // A part around the edit, or inside it, no longer has the value that was read.
  const others = (step.statement.data ?? []).flatMap((it) => {
    if (it.start > end) return { ...it, start: it.start + shift, end: it.end + shift };
    return it.end < start ? it : [];
  });
  return steps.with(at, {
    ...step,
    text,
    statement: { ...step.statement, text, data: [part, ...others] },
  });
}
