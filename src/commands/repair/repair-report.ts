import { MODEL_KEY_NAMES } from '../../core/ports/model.js';
import type { Finding } from '../../core/records/finding.js';
import type { PlaceRanking, Repair } from '../../core/records/repair.js';
import type { Fix, Report, Skipped } from '../../core/records/report.js';
import { count } from '../../core/text/format.js';
import { toFix } from '../../fix/fix-report.js';
import { unifiedDiff } from '../../gate/diff.js';
import type { Job } from '../../pipeline/job.js';
import { assembleReport, reportStatus } from '../../pipeline/report/assemble-report.js';
import type { TestResults } from '../../pipeline/testing/test-projects.js';
import type { Exploration } from './diagnose-issue.js';
import type { CheckedAttempt, IssuePatches } from './patch-issue.js';
import type { IssueReproduction } from './reproduce-issue.js';

const NO_MODEL = `There is no model, so nothing was reproduced or patched. Set ${MODEL_KEY_NAMES} for that.`;
const NO_CODE =
  'The repository has no Python, JavaScript, TypeScript, Go or Java outside its tests.';

export interface FixStages {
  readonly testResults: TestResults;
  readonly finding: Finding;
  readonly reproduction: IssueReproduction;
  readonly patches?: IssuePatches;
}

/** The results of the stages that the repair reached. */
export interface RepairProgress {
  readonly ranking: PlaceRanking;
  /** How many files did not fit in the code index. */
  readonly unreadFileCount: number;
  readonly exploration?: Exploration;
  readonly stages?: FixStages;
}

export async function createRepairReport(job: Job, progress: RepairProgress): Promise<Report> {
  const { stages } = progress;
  const attempts = stages?.patches?.attempts ?? [];
  const chosen = bestAttempt(progress);
  const dropped =
    stages?.reproduction.kind === 'contradicted'
      ? [{ finding: stages.finding, reason: stages.reproduction.reason }]
      : [];
  const findings = stages && dropped.length === 0 ? [stages.finding] : [];
  const fixes = stages && chosen ? [fixOf(chosen, stages.finding)] : [];

  const repair: Repair = {
    ...outcomeOf(job, progress, chosen),
    ...progress.ranking,
    diagnoses: progress.exploration?.diagnoses ?? [],
    attempts: attempts.map(({ attempt }) => attempt),
    chosen: chosen && attempts.indexOf(chosen) + 1,
    score: chosen?.attempt.score?.total ?? null,
  };
  const report = await assembleReport(job, {
    testResults: stages?.testResults,
    proofs: { findings, dropped, skipped: skippedStages(progress) },
    fixResults: { fixes, commits: chosen?.verified?.commits ?? [] },
    parts: { repair },
  });
  // A passing suite says nothing of the issue, so a repair is never `clean` and has no score.
  const status = reportStatus(findings, report.skipped, false);
  return { ...report, status, score: null };
}

/** Returns the verified attempt if there is one, else the best attempt that was not rejected. */
export function bestAttempt({ stages }: RepairProgress): CheckedAttempt | undefined {
  const attempts = stages?.patches?.attempts ?? [];
  const rank = ({ attempt, verified }: CheckedAttempt): number =>
    (verified ? 2 : 0) +
    (attempt.rootCause?.isTreated === false ? -1 : 0) +
    (attempt.score?.total ?? 0);
  const notRejected = attempts.filter(({ attempt }) => attempt.verdict !== 'rejected');
  return notRejected.toSorted((a, b) => rank(a) - rank(b)).at(-1);
}

function fixOf({ attempt, verified }: CheckedAttempt, { id: findingId }: Finding): Fix {
  if (!verified)
    return { findingId, status: 'suggested', reason: attempt.reason, diff: attempt.diff };
  return toFix(findingId, unifiedDiff(verified.commits.flatMap(({ patch }) => patch)), verified);
}

function outcomeOf(
  { session, config }: Job,
  progress: RepairProgress,
  chosen: CheckedAttempt | undefined,
): Pick<Repair, 'outcome' | 'reason'> {
  if (chosen?.verified) return { outcome: 'verified' };
  if (chosen) return { outcome: 'unverified', reason: chosen.attempt.reason };
  if (!session) return { outcome: 'located', reason: NO_MODEL };
  if (config.fix === 'off') return { outcome: 'located', reason: 'The `fix` setting is `off`.' };
  return { outcome: 'failed', reason: explainFailure(progress) };
}

function explainFailure({ exploration, stages }: RepairProgress): string {
  if (!exploration) return NO_CODE;
  if (!stages) return exploration.modelFailure ?? 'The explorer could not name the broken code.';
  const { reproduction, patches } = stages;
  if (!patches) return 'reason' in reproduction ? reproduction.reason : '';

  const { attempts, declineReason, modelFailures } = patches;
  const rejected = `${count(attempts.length, 'patch was', 'patches were')} tried and rejected.`;
  return [
    attempts.length > 0 && rejected,
    declineReason !== undefined && `The coder saw no sound fix. ${declineReason}`.trim(),
    modelFailures.at(-1),
  ]
    .filter(Boolean)
    .join(' ');
}

function skippedStages({ unreadFileCount, exploration, stages }: RepairProgress): Skipped[] {
  const gaps = [
    [
      'plan',
      unreadFileCount > 0 &&
        `${count(unreadFileCount, 'file')} did not fit the planner. Set \`ignore\`.`,
    ],
    ['explore', exploration?.modelFailure],
    ['prove', stages?.reproduction.kind === 'stopped' && stages.reproduction.reason],
    ['fix', stages?.patches?.modelFailures.at(-1)],
  ] as const;
  return gaps.flatMap(([stage, reason]) => (reason ? { stage, reason, incomplete: true } : []));
}
