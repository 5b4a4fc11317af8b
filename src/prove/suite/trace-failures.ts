import type { BaseRunners } from '../base-runners.js';
import { blameFailures, type FailureGroup, mergeGroups } from '../blame/blame-failures.js';
import type { BrokenTest } from '../blame/broken-test.js';
import { explainByEnvironment } from '../environment/explain-failure.js';
import { causeOf } from '../test-outcomes.js';
import type { TestedProject } from '../tested-project.js';
import { UNCONFIRMED } from './incomplete-reasons.js';
import { findSimilarFailure } from './similar-failures.js';
import { type FailureTriage, triageFailures } from './triage-failures.js';

/** Each round confirms a sample of the failures that the causes found so far do not explain. */
const MAX_ROUNDS = 4;
const RUNNER_DIFFERS = "That may be because CodeCraft's run differs from the project's own.";

export interface TracedFailures extends Omit<FailureTriage, 'broken' | 'unsampled'> {
  /** The failures that the change's code causes, by cause. */
  readonly groups: readonly FailureGroup[];
  /** The tests that pass on the base only with the base's own install. */
  readonly byInstall: readonly BrokenTest[];
  /** New tests that fail in the same way as an old failure, each with the explanation. */
  readonly likeOld: ReadonlyMap<string, string>;
}

/** Confirms the suite's failures and finds their causes, with few runs however many tests fail. */
export async function traceFailures(
  project: TestedProject,
  bases: BaseRunners,
): Promise<TracedFailures> {
  const groups: FailureGroup[] = [];
  const byInstall: BrokenTest[] = [];
  const likeOld = new Map<string, string>();
  let triage = await triageFailures(project, bases);

  for (let round = 1; ; round += 1) {
    const broken = await withoutUnproven(project, triage.broken, triage, likeOld);
    const byCode = broken.filter((test) => !test.failureInHeadInstall);
    groups.push(...(await blameFailures(project, byCode, triage.unsampled)));
    const inInstall = broken.filter((test) => test.failureInHeadInstall);
    byInstall.push(...inInstall, ...withSameCause(inInstall, triage.unsampled));

    const explained = new Set(
      [...groups.flatMap(({ tests }) => tests), ...byInstall].map(({ id }) => id),
    );
    const unexplained = triage.unsampled.filter(({ id }) => !explained.has(id));
    const unsampled = await withoutUnproven(project, unexplained, triage, likeOld);
    if (unsampled.length === 0 || round === MAX_ROUNDS) {
      for (const { id } of unsampled) triage.unconfirmed.set(id, UNCONFIRMED.tooManyCauses);
      return { ...triage, groups: mergeGroups(groups), byInstall, likeOld };
    }
    triage = await triageFailures(project, bases, { ...triage, unsampled });
  }
}

/** No revert can test a change of the install, so its other failures are known by their error. */
function withSameCause(confirmed: readonly BrokenTest[], unsampled: readonly BrokenTest[]) {
  const byCause = new Map(confirmed.map((test) => [causeOf(test.failure), test]));
  return unsampled.flatMap(({ id, failure }): BrokenTest[] => {
    const alike = byCause.get(causeOf(failure));
    return alike ? [{ ...alike, id, failure }] : [];
  });
}

/** Sets aside the tests that may pass in the project's own CI, each with the reason. */
async function withoutUnproven(
  project: TestedProject,
  tests: readonly BrokenTest[],
  { alreadyFailing, unconfirmed }: FailureTriage,
  likeOld: Map<string, string>,
): Promise<BrokenTest[]> {
  const [old, unknown] = [[...alreadyFailing.keys()], [...unconfirmed.keys()]];
  const mayDiffer = project.runner.isApproximate || project.runner.gaps?.length;
  const proven: BrokenTest[] = [];
  for (const test of tests) {
    const { id, failure, passesOnBase } = test;
    const similar = findSimilarFailure(project, test, old);
    const similarUnconfirmed = findSimilarFailure(project, test, unknown);
    const likeUnconfirmed = `That is new, but ${similarUnconfirmed} has a similar failure whose cause is not known, so nothing is proven.`;
    const likeOldFailure = `That is new, but ${similar} has a similar failure on the base, so the cause may be this machine or the installed packages.`;
    const cause =
      (await explainByEnvironment(project, failure, passesOnBase)) ??
      (similarUnconfirmed && likeUnconfirmed) ??
      (!passesOnBase && mayDiffer ? RUNNER_DIFFERS : undefined);
    if (similar) likeOld.set(id, likeOldFailure);
    else if (cause) unconfirmed.set(id, cause);
    else proven.push(test);
  }
  return proven;
}
