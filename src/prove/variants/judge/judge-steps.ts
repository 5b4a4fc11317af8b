import type { ObservedOutcome } from '../../../core/records/observations.js';
import type { VariantResult } from '../run-variants.js';
import { withoutVarying } from './body-differences.js';
import { describeError, type VariantVerdict } from './judge-request.js';

/** The first step at which the sides of a variant without a request differ. */
export function judgeSteps({ variant, base, head }: VariantResult): VariantVerdict | undefined {
  for (const step of variant.steps.keys()) {
    const [old, changed] = [base.get(step), head.get(step)];
    if (!old || !changed) continue;
    const verdict =
      old.error || changed.error
        ? judgeErrors(old, changed, step)
        : judgeValues(old, changed, step);
    if (verdict) return /Mock/.test(verdict.before + verdict.after) ? undefined : verdict;
  }
  return undefined;
}

function judgeErrors(
  old: ObservedOutcome,
  changed: ObservedOutcome,
  step: number,
): VariantVerdict | undefined {
  const [oldClass, newClass] = [old, changed].map(({ error }) => error?.classes[0]);
  // An error with no frame but the test's only shows that an edit broke the test.
  const isOwnError = [old, changed].some(({ error }) => error && error.frames.length < 2);
  if (isOwnError || oldClass === newClass) return undefined;
  const verdict = {
    before: describeStep(old),
    after: describeStep(changed),
    pins: 'base',
    cause: `${oldClass} ${newClass}`,
  } as const;
  if (oldClass)
    return { ...verdict, kind: 'outcome', expectation: { kind: 'raises', step, error: oldClass } };
  const { error } = changed;
  return {
    ...verdict,
    kind: error?.isDeliberate ? 'outcome' : 'crash',
    error,
    expectation: { kind: 'returns', step },
  };
}

function judgeValues(
  old: ObservedOutcome,
  changed: ObservedOutcome,
  step: number,
): VariantVerdict | undefined {
  const { json: value, text, status } = old;
  const [before, after] = [describeStep(old), describeStep(changed)];
  const isComparable = status === undefined && (value !== undefined || text !== undefined);
  if (!isComparable || withoutVarying(before) === withoutVarying(after)) return undefined;
  return {
    kind: 'outcome',
    pins: 'base',
    before,
    after,
    cause: '',
    expectation: { kind: 'value', step, value, text },
  };
}

function describeStep({ error, json, text }: ObservedOutcome): string {
  if (error) return describeError(error);
  return json === undefined ? (text ?? 'returns') : JSON.stringify(json);
}
