import { isTestFile } from '../../../core/paths/file-roles.js';
import { HANGS } from '../../../core/records/comparison.js';
import type { ObservedOutcome } from '../../../core/records/observations.js';
import type { PlannedVariant } from '../plan/variant.js';
import type { VariantResult } from '../variant-result.js';
import { isSameValue } from './body-differences.js';
import { describeError, type VariantVerdict } from './judge-request.js';
import { judgeSnapshots } from './judge-snapshots.js';

/** All share one cause, since a test of the change may show the new rule in any form. */
const ACCEPTED = 'accepted';

/** A side that reports only its last step has got past those before. */
const PASSED: ObservedOutcome = {
  location: undefined,
  queries: { count: 0, writes: 0, digest: '', library: undefined },
  milliseconds: 0,
};

/** The first step at which the sides of a variant without a request differ. */
export function judgeSteps(
  { variant, base, head }: VariantResult,
  varying: ReadonlySet<string> = new Set(),
): VariantVerdict | undefined {
  for (const step of variant.steps.keys()) {
    const [old, changed] = [base, head].map(
      (side) => side.get(step) ?? ([...side.keys()].some((it) => it > step) ? PASSED : undefined),
    );
    if (!old || !changed || old.hangs) continue;
    const verdict = judgeStep(variant, step, [old, changed], varying);
    if (verdict) return /Mock/.test(verdict.before + verdict.after) ? undefined : verdict;
  }
  return undefined;
}

function judgeStep(
  variant: PlannedVariant,
  step: number,
  [old, changed]: readonly [ObservedOutcome, ObservedOutcome],
  varying: ReadonlySet<string>,
): VariantVerdict | undefined {
  const isPromise = (old.snapshot ?? changed.snapshot ?? variant.recorded?.snapshot)?.isPromise;
  const code = variant.steps[step]?.text ?? '';
  if (changed.hangs) {
    const expectation = { kind: 'ends', step, isPromise } as const;
    return old.error
      ? undefined
      : {
          kind: 'hang',
          pins: 'base',
          before: describeStep(old),
          after: HANGS,
          cause: '',
          expectation,
        };
  }
  if (old.error || changed.error) {
    const verdict = judgeErrors(variant, step, [old, changed]);
    return (
      verdict && {
        ...verdict,
        expectation: { ...verdict.expectation, ...(isPromise && { isPromise }) },
      }
    );
  }
  if (!old.snapshot) return judgeValues(old, changed, step, code);
  const verdict = judgeSnapshots(variant, [old, changed], varying);
  const check = verdict && checkPassedBy(verdict, [old, changed], code);
  return verdict && { ...verdict, pins: 'base', ...(check && { check, cause: ACCEPTED }) };
}

/** Names what refused the call on the base, if the head accepts it. */
function checkPassedBy(
  { before, after }: Pick<VariantVerdict, 'before' | 'after'>,
  [old, changed]: readonly [ObservedOutcome, ObservedOutcome],
  code: string,
): string | undefined {
  if ((old.status === 401 || old.status === 403) && (changed.status ?? 0) < 300) return 'authorize';
  return before === 'false' && after === 'true' ? code.replace(/\(.*/s, '') : undefined;
}

/** Whether the variant cannot run on the base, as when it calls a function that is new. */
export function isBrokenOnBase({ variant, base, head }: VariantResult): boolean {
  return [...base].some(([step, old]) => isOwnError(old, variant) && !head.get(step)?.error);
}

/** An error that only the test's own code raises shows no more than that an edit broke the test. */
function isOwnError({ error }: ObservedOutcome, { recorded }: PlannedVariant): boolean {
  if (!error) return false;
  // A JavaScript stack may lack the test's frame, or the project's if a library has cut it.
  if (recorded) return !error.isDeliberate && error.frames.every(({ path }) => isTestFile(path));
  return error.frames.length < 2;
}

function judgeErrors(
  variant: PlannedVariant,
  step: number,
  [old, changed]: readonly [ObservedOutcome, ObservedOutcome],
): VariantVerdict | undefined {
  const [oldClass, newClass] = [old, changed].map(({ error }) => error?.classes[0]);
  const { error } = changed;
  const settles = error?.isUnhandled;
  if ([old, changed].some((it) => isOwnError(it, variant)) || old.error?.isUnhandled)
    return undefined;
  if (oldClass === newClass && !settles) return undefined;
  const verdict = {
    before: describeStep(old),
    after: describeStep(changed),
    pins: 'base',
    cause: `${oldClass} ${newClass} ${JSON.stringify(error?.frames.findLast(({ path }) => !isTestFile(path)))}`,
  } as const;
  if (settles) {
    const ending = oldClass
      ? ({ kind: 'raises', error: oldClass } as const)
      : ({ kind: 'returns' } as const);
    return { ...verdict, kind: 'crash', error, expectation: { ...ending, step, settles } };
  }
  if (oldClass) {
    const expectation = { kind: 'raises', step, error: oldClass } as const;
    const check = old.error?.isDeliberate && !newClass ? oldClass : undefined;
    return { ...verdict, kind: 'outcome', expectation, ...(check && { check, cause: ACCEPTED }) };
  }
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
  code: string,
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

function describeStep({ error, json, text, snapshot, status }: ObservedOutcome): string {
  if (error) return describeError(error);
  if (snapshot) return snapshot.source ?? (status ? `status: ${status}` : 'returns');
  return json === undefined ? (text ?? 'returns') : JSON.stringify(json);
}
