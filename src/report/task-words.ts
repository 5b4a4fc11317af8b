import type { Build, Plan } from '../core/records/build.js';
import { failedStage, type Rehearsal } from '../core/records/rehearsal.js';
import type { Script, ScriptRun } from '../core/records/script.js';
import { count } from '../core/text/words.js';
import { formatDuration } from './stages.js';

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
  if (outcome === 'repaired') return `It runs after ${count(repairs.length, 'repair')}`;
  return outcome === 'passed' ? 'It runs' : 'It fails';
}

export function rehearsalHeadline(rehearsal: Rehearsal): string {
  const subject =
    rehearsal.project === '.' ? 'The rehearsal' : `The rehearsal of ${rehearsal.project}`;
  const failure = failedStage(rehearsal);
  return failure ? `${subject} failed at ${failure.name}` : `${subject} passed`;
}
