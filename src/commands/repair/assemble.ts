import type { Finding } from '../../core/records/finding.js';
import type { Ranking, Repair } from '../../core/records/repair.js';
import type { Fix, Report, Skipped } from '../../core/records/report.js';
import { redactAll } from '../../core/secrets/redact.js';
import { count } from '../../core/text/words.js';
import { NO_FIXES } from '../../fix/fixes.js';
import { unifiedDiff } from '../../gate/diff.js';
import { assembleReport, statusOf } from '../../pipeline/assemble.js';
import { NOT_INSPECTED } from '../../pipeline/inspection.js';
import type { Job } from '../../pipeline/job.js';
import { NOT_TESTED, type Testing } from '../../pipeline/testing.js';
import type { Coding, Try } from './coder.js';
import type { Exploration } from './explorer.js';
import type { Showing } from './reproducer.js';

const NO_MODEL =
  'There is no model, so nothing was reproduced or patched. Set GEMINI_API_KEY, GROQ_API_KEY or OPENAI_API_KEY for that.';
const NO_CODE =
  'The repository has no Python, JavaScript, TypeScript, Go or Java outside its tests.';

export interface Mending {
  readonly testing: Testing;
  readonly finding: Finding;
  readonly showing: Showing;
  readonly coding?: Coding;
}

/** As far as the repair got. */
export interface Progress {
  readonly ranking: Ranking;
  /** The files that the planner had no room for. */
  readonly unread: number;
  readonly exploration?: Exploration;
  readonly mending?: Mending;
}

export async function assembleRepair(job: Job, progress: Progress): Promise<Report> {
  const { mending } = progress;
  const tries = mending?.coding?.tries ?? [];
  const chosen = bestTry(progress);
  const dropped =
    mending?.showing.kind === 'contradicted'
      ? [{ finding: mending.finding, reason: mending.showing.reason }]
      : [];
  const findings = mending && dropped.length === 0 ? [mending.finding] : [];
  const fixes = mending && chosen ? [fixOf(chosen, mending.finding)] : [];

  const report = await assembleReport(job, {
    inspection: NOT_INSPECTED,
    testing: mending?.testing ?? NOT_TESTED,
    proving: { findings, dropped, skipped: gapsIn(progress), tests: [] },
    fixing: { ...NO_FIXES, fixes, commits: chosen?.verified?.commits ?? [] },
  });
  const repair: Repair = {
    ...outcomeOf(job, progress, chosen),
    ...progress.ranking,
    diagnoses: progress.exploration?.diagnoses ?? [],
    attempts: tries.map(({ attempt }) => attempt),
    chosen: chosen && tries.indexOf(chosen) + 1,
    score: chosen?.attempt.score?.total ?? null,
  };
  // A passing suite says nothing of the issue, so a repair is never `clean` and has no such score.
  const status = statusOf(findings, report.skipped, false);
  return { ...report, status, score: null, repair: redactAll(repair, job.redactor) };
}

/** A verified try ends the loop. Otherwise the best that is not known to be wrong. */
export function bestTry({ mending }: Progress): Try | undefined {
  const tries = mending?.coding?.tries ?? [];
  const merit = ({ attempt, verified }: Try): number =>
    (verified ? 2 : 0) + (attempt.rootCause?.isTreated === false ? -1 : 0) + scoreOf(attempt);
  const standing = tries.filter(({ attempt }) => attempt.verdict !== 'rejected');
  return standing.toSorted((a, b) => merit(a) - merit(b)).at(-1);
}

function scoreOf({ score }: Try['attempt']): number {
  return score?.total ?? 0;
}

function fixOf({ attempt, verified }: Try, { id: findingId }: Finding): Fix {
  if (!verified)
    return { findingId, status: 'suggested', reason: attempt.reason, diff: attempt.diff };
  const diff = unifiedDiff(verified.commits.flatMap(({ patch }) => patch));
  return { findingId, status: 'verified', diff, verification: verified.verification };
}

function outcomeOf(
  { session, config }: Job,
  progress: Progress,
  chosen: Try | undefined,
): Pick<Repair, 'outcome' | 'reason'> {
  if (chosen?.verified) return { outcome: 'verified' };
  if (chosen) return { outcome: 'unverified', reason: chosen.attempt.reason };
  if (!session) return { outcome: 'located', reason: NO_MODEL };
  if (config.fix === 'off') return { outcome: 'located', reason: 'The `fix` setting is `off`.' };
  return { outcome: 'failed', reason: whyFailed(progress) };
}

function whyFailed({ exploration, mending }: Progress): string {
  if (!exploration) return NO_CODE;
  if (!mending) return exploration.modelFailure ?? 'The explorer could not name the broken code.';
  const { showing, coding } = mending;
  if (!coding) return 'reason' in showing ? showing.reason : '';

  const { tries, refusal, modelFailures } = coding;
  const rejected = `${count(tries.length, 'patch was', 'patches were')} tried and rejected.`;
  return [
    tries.length > 0 && rejected,
    refusal !== undefined && `The coder saw no sound fix. ${refusal}`.trim(),
    modelFailures.at(-1),
  ]
    .filter(Boolean)
    .join(' ');
}

function gapsIn({ unread, exploration, mending }: Progress): Skipped[] {
  const gaps = [
    ['plan', unread > 0 && `${count(unread, 'file')} did not fit the planner. Set \`ignore\`.`],
    ['explore', exploration?.modelFailure],
    ['prove', mending?.showing.kind === 'stopped' && mending.showing.reason],
    ['fix', mending?.coding?.modelFailures.at(-1)],
  ] as const;
  return gaps.flatMap(([stage, reason]) => (reason ? { stage, reason, incomplete: true } : []));
}
