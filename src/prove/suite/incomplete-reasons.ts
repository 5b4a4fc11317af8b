import { groupBy } from '../../core/group-by.js';
import { isPython } from '../../core/paths/file-roles.js';
import { count, inlineCode, listSome } from '../../core/text/format.js';
import { adviseOnFailure } from '../environment/explain-failure.js';
import { failureOf, lastErrorLine } from '../test-outcomes.js';
import type { TestedProject } from '../tested-project.js';

/** Why a failure could be neither proven nor ruled out. */
export const UNCONFIRMED = {
  outOfTime: 'The time budget had no room to find out why. Raise `max-minutes`.',
  baseCannotRun:
    'The base cannot run that far, so it is not known whether this change is at fault.',
  baseNotInstalled:
    'The change alters what is installed, and the base could not be installed as it was, so it is not known whether this change is at fault.',
  flakyOnBase:
    'On the base it both passes and fails, so it is not known whether this change made it worse.',
  newlyFlaky:
    'It sometimes fails on the head, and passed twelve times on the base, so this change may have made it flaky.',
  flakySiblings:
    'Other cases of the same test are flaky or fail on the base, and there was no time for enough runs to rule out chance.',
  notRepeated: 'A second run did not give the same result, so nothing is proven.',
  tooManyCauses: 'So many tests fail in different ways that only some were investigated.',
  tooManyHangs: 'Only the first tests that hang are investigated, since each costs a timeout.',
};

/** Writes one message for each reason, naming the tests that share it. */
export function describeFailures(
  { suite }: TestedProject,
  failures: readonly (readonly [id: string, why: string])[],
): string[] {
  return [...groupBy(failures, ([, why]) => why)].map(([why, group]) => {
    const ids = group.map(([id]) => id);
    const error = inlineCode(failureOf(suite, ids[0] ?? '')?.message ?? '');
    // With no results, the id is a test of the base that only represents the suite.
    if (suite.results.length === 0) return `The suite failed with ${error}. ${why}`;
    return `${listSome(ids)} ${ids.length > 1 ? 'failed, the first' : 'failed'} with ${error}. ${why}`;
  });
}

/** Says why the suite stopped early, unless a finding already says why it did not start. */
export async function explainEarlyEnding(
  project: TestedProject,
  hasFinding: boolean,
): Promise<string | undefined> {
  const { suite } = project;
  if (suite.ending === 'finished') return undefined;
  const done = count(suite.results.length, 'test');
  if (suite.ending === 'timed-out') {
    return `The time budget ended the suite after ${done}${describeProgress(project)}. Raise \`max-minutes\`.`;
  }

  const last = suite.results.at(-1);
  if (!last && hasFinding) return undefined;
  if (last?.failure?.kind === 'crash') {
    const process = isPython(last.path) ? 'Python' : 'The test process';
    return `${process} died in ${last.id}, so any tests after it did not run.`;
  }
  const what = last ? `stopped after ${done}` : 'did not start';
  const cause = suite.failure?.message ?? lastErrorLine(suite.output);
  if (!cause) return `The suite ${what}, and printed nothing. It may have been killed.`;
  const failure = suite.failure ?? {
    kind: 'collection',
    message: cause,
    output: suite.output,
    frames: [],
  };
  const advice = await adviseOnFailure(project, failure);
  return [`The suite ${what}: ${inlineCode(cause)}.`, advice].filter(Boolean).join(' ');
}

function describeProgress({ suite, progress }: TestedProject): string {
  if (!progress) return '';
  const { related, relatedDone } = progress;
  // A file may have run in full and have no results.
  const started = Math.max(relatedDone, new Set(suite.results.map(({ path }) => path)).size);
  const files = `, in ${started} of ${count(Math.max(started, progress.files), 'file')}`;
  if (related === 0) return files;
  return `${files}. Of the files that can reach the change, ${relatedDone} of ${related} ran in full`;
}
