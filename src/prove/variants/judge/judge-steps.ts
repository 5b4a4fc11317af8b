import type { ObservedOutcome } from '../../../core/records/observations.js';
import type { VariantResult } from '../run-variants.js';
import { isSameValue } from './body-differences.js';
import { describeError, type VariantVerdict } from './judge-request.js';

/** All share one cause, since a test of the change may show the new rule in any form. */
const ACCEPTED = 'accepted';

/** The first step at which the sides of a variant without a request differ. */
export function judgeSteps({ variant, base, head }: VariantResult): VariantVerdict | undefined {
  for (const step of variant.steps.keys()) {
    const [old, changed] = [base.get(step), head.get(step)];
    if (!old || !changed) continue;
    const verdict =
      old.error || changed.error
        ? judgeErrors(old, changed, step)
        : judgeValues(old, changed, step, variant.steps[step]?.text);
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
    cause: `${oldClass} ${newClass} ${JSON.stringify(changed.error?.frames.at(-1))}`,
  } as const;
  if (oldClass) {
    const expectation = { kind: 'raises', step, error: oldClass } as const;
    const check = old.error?.isDeliberate && !newClass ? oldClass : undefined;
    return { ...verdict, kind: 'outcome', expectation, ...(check && { check, cause: ACCEPTED }) };
  }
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
  code = '',
): VariantVerdict | undefined {
  const { json: value, text, status } = old;
  const [before, after] = [describeStep(old), describeStep(changed)];
  const callee = code.replace(/\(.*/s, '');
  const isComparable = status === undefined && (value !== undefined || text !== undefined);
  if (!isComparable || isSameValue(before, after)) return undefined;
  return {
    kind: 'outcome',
    pins: 'base',
    before,
    after,
    cause: callee,
    expectation: { kind: 'value', step, value, text },
    ...(value === false && changed.json === true && { check: callee, cause: ACCEPTED }),
  };
}

function describeStep({ error, json, text }: ObservedOutcome): string {
  if (error) return describeError(error);
  return json === undefined ? (text ?? 'returns') : JSON.stringify(json);
}
