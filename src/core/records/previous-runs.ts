import { type Evidence, type Finding, SYNTAX_ERROR_TITLE } from './finding.js';
import type { Dismissal, FindingNote, Memory } from './memory.js';
import type { ChangeDescription } from './overview.js';
import type { Fix, Report, Stage } from './report.js';

/** A finding that no pushed commit has fixed, with the fix that was suggested for it. */
export interface OpenFinding {
  readonly finding: Finding;
  readonly fix?: Fix;
}

export interface PushedFix extends FindingNote {
  readonly diff: string;
  /** False once the fix has been reverted or is no longer on the branch. */
  readonly isKept: boolean;
}

/** The state that one run on a pull request stores in the summary comment for the next run. */
export interface PullRequestState {
  readonly commit: string;
  /** A digest of the release, the settings, the base branch's name and the remembered rules. */
  readonly policy: string;
  /** Files that the models must read again even if they do not change. Null for all of them. */
  readonly unread: readonly string[] | null;
  /** Whether a run on this commit went beyond a read-only review. */
  readonly isRun: boolean;
  readonly open: readonly OpenFinding[];
  /** The test agent had no chance to prove or refute the reviewers' claims in `open`. */
  readonly hasUntested: boolean;
  readonly pushed: readonly PushedFix[];
  /** The commits on which fixes were pushed. */
  readonly fixedCommits: readonly string[];
  /** Ids of findings whose threads were handled. If a person reopens one, it stays open. */
  readonly settled: readonly string[];
  /** Dismissals that could not be saved in the repository's memory. */
  readonly dismissed: readonly Dismissal[];
  /** Kept for a run in which no model has anything new to read. */
  readonly description?: ChangeDescription;
}

/** CodeCraft's commits in a pull request, whoever pushed them. */
export interface OwnCommits {
  readonly includeHead: boolean;
  readonly findingIds: readonly string[];
  /** The number of groups of consecutive CodeCraft commits. */
  readonly rounds: number;
}

/** What is known about the earlier runs on a pull request, and how this run was started. */
export interface PreviousRuns {
  /** Absent on the first run. */
  readonly state?: PullRequestState;
  /** False if the state or the memory could not be fetched from GitHub. */
  readonly isKnown: boolean;
  /** The paths changed since the state's commit. Absent if that commit has left the branch. */
  readonly changedSince?: readonly string[];
  readonly ownCommits: OwnCommits;
  /** False when an old job is run again. */
  readonly isOnLatestCommit: boolean;
  readonly memory: Memory;
  /** Dismissals that are not stored anywhere yet. */
  readonly dismissed: readonly Dismissal[];
  /** A user with write access asked for this run, in a comment or with `--write`. */
  readonly isRequested: boolean;
  /** A command in a comment started this run. That includes `ignore`. */
  readonly isCommanded: boolean;
}

const STAGES_BY_EVIDENCE = {
  scanned: ['scan'],
  reviewed: ['review', 'judge'],
  proven: ['install', 'suite', 'compare', 'prove'],
} as const satisfies Record<Evidence['kind'], readonly Stage[]>;

export function isProvenFixed({ dropped }: Report, findingId: string): boolean {
  return dropped.some((entry) => entry.isCured && entry.finding.id === findingId);
}

/** Whether this run would have detected such a finding. A check that did not run proves nothing. */
export function wouldHaveDetected(report: Report, kind: Evidence['kind'], path: string): boolean {
  const stages: readonly Stage[] = STAGES_BY_EVIDENCE[kind];
  const hasGap = report.skipped.some(
    (gap) =>
      gap.incomplete && (gap.path ?? path) === path && (!gap.stage || stages.includes(gap.stage)),
  );
  const isInChange = report.files.some((file) => file.path === path);
  const isUnread = !isInChange && report.skipped.some((it) => it.path === path && !it.stage);
  const isUnparsed = report.findings.some(
    (it) => it.path === path && it.title === SYNTAX_ERROR_TITLE,
  );
  if (hasGap || (kind !== 'proven' && isUnread) || (kind === 'scanned' && isUnparsed)) return false;
  // A file that the change no longer touches cannot hold a bug that the change caused.
  if (kind === 'proven') return report.tests.ran || (!isInChange && report.command !== 'review');
  if (report.command === 'test') return false;
  return kind === 'scanned' || !isInChange || report.progress?.hasReviewers === true;
}
