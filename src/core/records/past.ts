import { type Evidence, type Finding, SYNTAX_ERROR_TITLE } from './finding.js';
import type { Dismissal, FindingNote, Memory } from './memory.js';
import type { Fix, Report, Stage } from './report.js';

/** A finding that no pushed fix has mended, with the remedy that was offered for it. */
export interface OpenFinding {
  readonly finding: Finding;
  readonly fix?: Fix;
}

export interface PushedFix extends FindingNote {
  readonly diff: string;
  /** False once it has been reverted, or has left the branch. */
  readonly isKept: boolean;
}

/** What one run on a pull request leaves for the next, in the summary comment. */
export interface PullState {
  readonly commit: string;
  /** A digest of the release, the settings, the base branch's name and the remembered rules. */
  readonly policy: string;
  /** Files that the models must read again even if they do not change. Null for all of them. */
  readonly unread: readonly string[] | null;
  /** Whether a run on this commit has gone beyond reading it. */
  readonly isRun: boolean;
  readonly open: readonly OpenFinding[];
  /** The test agent had no chance to settle the reviewers' claims among them. */
  readonly hasUntested: boolean;
  readonly pushed: readonly PushedFix[];
  /** The commits on which fixes were pushed. */
  readonly fixedCommits: readonly string[];
  /** Findings whose threads have been dealt with. A person may reopen one, and it stays open. */
  readonly settled: readonly string[];
  /** Those that the repository's memory could not take. */
  readonly dismissed: readonly Dismissal[];
}

/** Our own commits among a pull request's, whoever pushed them. */
export interface OwnCommits {
  readonly includeHead: boolean;
  readonly findingIds: readonly string[];
  /** How many unbroken runs they make. */
  readonly rounds: number;
}

/** All that happened before this run on a pull request. */
export interface Past {
  /** Absent on the first run. */
  readonly state?: PullState;
  /** False if GitHub failed to give the state or the memory. */
  readonly isKnown: boolean;
  /** The paths that changed since the state's commit. Absent if the branch no longer has that. */
  readonly changedSince?: readonly string[];
  readonly ownCommits: OwnCommits;
  /** False when an old job is run again. */
  readonly isOnLatestCommit: boolean;
  readonly memory: Memory;
  /** Dismissals that are not stored anywhere yet. */
  readonly dismissed: readonly Dismissal[];
  /** A writer asked for this run, in a comment or with `--write`. */
  readonly isRequested: boolean;
  /** A comment started it, as `ignore` does too. */
  readonly isCommanded: boolean;
}

const STAGES = {
  scanned: ['scan'],
  reviewed: ['review', 'judge'],
  proven: ['install', 'suite', 'compare', 'prove'],
} as const satisfies Record<Evidence['kind'], readonly Stage[]>;

export function isCured({ dropped }: Report, findingId: string): boolean {
  return dropped.some((entry) => entry.isCured && entry.finding.id === findingId);
}

/** Whether this run would have seen such a finding. A check that did not run proves nothing. */
export function hasLookedFor(report: Report, kind: Evidence['kind'], path: string): boolean {
  const stages: readonly Stage[] = STAGES[kind];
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
  // What the change no longer touches can hold no fault of its making.
  if (kind === 'proven') return report.tests.ran || (!isInChange && report.command !== 'review');
  if (report.command === 'test') return false;
  return kind === 'scanned' || !isInChange || report.progress?.hasReviewers === true;
}
