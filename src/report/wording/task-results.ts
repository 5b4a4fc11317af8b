import type { Build, Plan } from '../../core/records/build.js';
import { failedStage, type Rehearsal } from '../../core/records/rehearsal.js';
import { PATCH_SCORE_WEIGHTS, type PatchScore, type Repair } from '../../core/records/repair.js';
import type { Script, ScriptRun } from '../../core/records/script.js';
import { count } from '../../core/text/format.js';
import { formatDuration } from './time-and-tokens.js';

export const REPAIR_HEADLINES = {
  verified: 'Verified fix',
  unverified: 'Unverified patch',
  located: 'Likely locations',
  failed: 'No fix',
} satisfies Record<Repair['outcome'], string>;

export const NO_LIKELY_PLACES = 'Nothing in the code matches the words of the issue.';

/** Such as `0.98 = 0.5 × 1.00 reproduction + 0.3 × 1.00 tests still passing + 0.2 × 0.88 quality`. */
export function describeScore(score: PatchScore): string {
  const { total, reproduction, kept, semantic, quality } = score;
  const terms = [
    [PATCH_SCORE_WEIGHTS.reproduction, reproduction, 'reproduction'],
    [PATCH_SCORE_WEIGHTS.kept, kept, 'tests still passing'],
    [PATCH_SCORE_WEIGHTS.semantic, semantic, "a model's opinion"],
    [PATCH_SCORE_WEIGHTS.quality, quality, 'quality'],
  ] as const;
  const sum = terms.flatMap(([weight, share, name]) =>
    share === undefined ? [] : `${weight} × ${share.toFixed(2)} ${name}`,
  );
  return `${total.toFixed(2)} = ${sum.join(' + ')}`;
}

export function causeHeading({ outcome }: Repair): string {
  return outcome === 'verified' ? 'Cause' : 'Suspected cause';
}

/** The attempts that were not chosen, each with its number and a label: `rejected, score 0.40`. */
export function unchosenAttempts({ attempts, chosen }: Repair) {
  return attempts
    .map(({ verdict, score, reason, diff }, index) => {
      const label = score ? `${verdict}, score ${score.total.toFixed(2)}` : verdict;
      return { number: index + 1, label, reason, diff };
    })
    .filter(({ number }) => number !== chosen);
}

export const BUILD_HEADLINES = {
  planned: 'Plan',
  verified: 'Built and verified',
  unverified: 'Built, but not verified',
  failed: 'Not built',
} satisfies Record<Build['outcome'], string>;

export function starterNotice({ starter }: Plan): string | undefined {
  return (
    starter &&
    `There is no model, so this is the ready-made ${starter} starter. It was not written for your prompt.`
  );
}

export function describeRun({ failure, milliseconds }: ScriptRun): string {
  if (!failure) return `It exited with 0 after ${formatDuration(milliseconds)}.`;
  return failure.path ? `${failure.message} (${failure.path}:${failure.line})` : failure.message;
}

export function scriptHeadline({ outcome, repairs }: Script): string {
  if (outcome === 'repaired') return `The script runs after ${count(repairs.length, 'repair')}`;
  return outcome === 'passed' ? 'The script runs' : 'The script fails';
}

export function rehearsalHeadline(rehearsal: Rehearsal): string {
  const subject =
    rehearsal.project === '.' ? 'The rehearsal' : `The rehearsal of ${rehearsal.project}`;
  const failure = failedStage(rehearsal);
  return failure ? `${subject} failed at ${failure.name}` : `${subject} passed`;
}
