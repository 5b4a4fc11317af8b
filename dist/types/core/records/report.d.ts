import type { LineRange } from '../text/lines.js';
import type { ApiChange } from './api-change.js';
import type { Build } from './build.js';
import type { ChangedFunction } from './comparison.js';
import type { Finding, FindingDraft, Severity } from './finding.js';
import type { Issue } from './issue.js';
import type { Dismissal } from './memory.js';
import type { Overview } from './overview.js';
import type { VerifiedCommit } from './patch.js';
import type { PullRequest, RepositoryAddress } from './pull-request.js';
import type { Rehearsal } from './rehearsal.js';
import type { Repair } from './repair.js';
import type { Script } from './script.js';
import type { ChangedLineCounts, MutantCounts, ProjectTests } from './test-counts.js';
import type { Usage } from './usage.js';
export declare const REPORT_VERSION = 1;
/** GitHub Actions' limit on the number of jobs in a matrix. */
export declare const MAX_SHARDS = 256;
/** The commands that check a change. */
export type Command = 'review' | 'test' | 'fix' | 'analyze';
/** The commands that either succeed or fail, and have no findings. */
export declare const TASK_COMMANDS: readonly ['run', 'debug', 'rehearse', 'plan', 'build'];
export type ReportCommand = Command | 'repair' | (typeof TASK_COMMANDS)[number];
export type Status = 'clean' | 'findings' | 'incomplete' | 'skipped';
export type Stage = 'checkout' | 'plan' | 'explore' | 'scan' | 'review' | 'judge' | 'install' | 'run' | 'suite' | 'triage' | 'check' | 'compare' | 'mutate' | 'prove' | 'fix' | 'build' | 'rehearse' | 'publish';
export interface Subject {
    readonly kind: 'paths' | 'branch' | 'pull-request' | 'issue';
    /** The merge base's commit or, for an issue, the commit that was repaired. */
    readonly base?: string;
    readonly pullRequest?: PullRequest;
    readonly issue?: Issue;
    /** The branch that `base` was fetched from, into which an issue's pull request goes. */
    readonly branch?: string;
    /** The repository that was cloned for a feature that has no issue. */
    readonly repository?: RepositoryAddress;
}
/** Identifies which part of a sharded run a report covers. */
export interface Shard {
    /** From 1 to `total`. */
    readonly index: number;
    readonly total: number;
    /** The head commit or, for a work tree, a digest of its changes. */
    readonly head: string;
    /** A digest of all the settings. */
    readonly settings: string;
}
/** What the next run on a pull request needs to know about this one. */
export interface ReviewProgress {
    /** A digest of the settings and the remembered rules. */
    readonly policy: string;
    /** Whether model reviewers read everything that changed since the last run. */
    readonly hasReviewers: boolean;
    /** If no reviewers ran, the files that they have yet to read. Null means all files. */
    readonly unread: readonly string[] | null;
    /** The ids of the findings that our commits on the branch say they fix. */
    readonly fixesOnBranch: readonly string[];
    /** The ids of the findings that a writer has dismissed on this pull request. */
    readonly silenced: readonly string[];
    /** The dismissals that could not be saved in the repository's memory. */
    readonly dismissed: readonly Dismissal[];
    /** False if the earlier state or the memory could not be read. Threads are then left alone. */
    readonly knowsPast: boolean;
    /** A command reviewed this commit, but no run has tested it. The check is at best neutral. */
    readonly awaitsTests: boolean;
}
/** The settings that decide the verdict and what is posted. */
export interface ReportPolicy {
    readonly failOn: Severity | 'none';
    readonly failOnReviewed: boolean;
    readonly failOnIncomplete: boolean;
    readonly maxComments: number;
    readonly commentSeverity: Severity;
    readonly fix: 'push' | 'suggest' | 'off';
}
export interface ReviewedFile {
    readonly path: string;
    readonly linesReviewed: number;
    /** The head lines that GitHub's diff shows, and so accepts comments on. One range per hunk. */
    readonly diffRanges: readonly LineRange[];
}
/** The result of pushing a verified commit, or of writing it to the work tree with `--write`. */
export interface Delivery {
    readonly status: 'pushed' | 'written' | 'superseded' | 'refused';
    readonly commit?: string;
    /** The id of the checkpoint that holds the overwritten files. */
    readonly checkpoint?: number;
    /** The work tree that the checkpoint belongs to, if that is not the current folder. */
    readonly workTree?: string;
    readonly reason?: string;
}
export interface Fix {
    readonly findingId: string;
    readonly status: 'verified' | 'suggested' | 'rejected';
    /** Why the fix is only suggested, or was rejected. */
    readonly reason?: string;
    /** A unified diff, with the regression test if there is one. */
    readonly diff: string;
    /** The fix passed its own checks, but is only suggested because a test suite fails with it. */
    readonly held?: true;
    /** One sentence that describes the test runs which verified the fix. */
    readonly verification?: string;
    readonly delivery?: Delivery;
}
/** A call whose result differs between base and head, with no evidence that the head is wrong. */
export interface BehaviourChange {
    readonly path: string;
    /** The line of the head that most likely causes the difference. */
    readonly line?: number;
    readonly function: string;
    readonly call: string;
    readonly before: string;
    readonly after: string;
    /** A test file that passes on the base and fails on the head or, if the base hangs, the reverse. */
    readonly test?: string;
}
/** How much of the change the comparison of base and head covered. */
export interface ComparisonSummary {
    /** Distinct inputs that ran changed lines and gave a result. Both sides agreed on `agreed`. */
    readonly inputs: number;
    readonly agreed: number;
    /** The number of changed functions that exist in both base and head. */
    readonly functions: number;
    /** The changed functions whose changed lines gave a result to compare. */
    readonly compared?: readonly ChangedFunction[];
    /** The changed functions that no input ran. */
    readonly unreached: readonly ChangedFunction[];
    /** Functions that inputs ran, but never through the changed lines to a comparable result. */
    readonly inconclusive?: readonly ChangedFunction[];
    /** Unchanged functions that use a changed name, for which no input gave a comparable result. */
    readonly uncheckedDependents?: readonly ChangedFunction[];
}
export interface DroppedFinding {
    readonly finding: FindingDraft & {
        readonly id?: string;
    };
    readonly reason: string;
    /** An earlier run proved the finding, and its test now passes. */
    readonly isCured?: boolean;
    /** For a duplicate, the id of the finding that it was merged into. */
    readonly mergedInto?: string;
}
export interface Skipped {
    readonly path?: string;
    readonly stage?: Stage;
    /** Whole sentences: the cause, and the remedy if there is one. */
    readonly reason: string;
    /** True if it should have run and could not. False if skipped by design, as a binary is. */
    readonly incomplete: boolean;
}
/** A comment that silences a scanner, on a line that the change added. */
export interface Suppression {
    readonly path: string;
    readonly line: number;
    readonly comment: string;
}
/** A passing test file that is stable and checks changed lines that the suite does not. */
export interface GeneratedTest {
    readonly path: string;
    readonly source: string;
    readonly covers: {
        readonly path: string;
        readonly lines: readonly number[];
    };
    readonly delivery?: Delivery;
}
export interface TestSummary {
    /** Whether any project's suite ran on the head. The counts are the totals of those runs. */
    readonly ran: boolean;
    readonly sandboxed: boolean;
    /** Such as `pytest 9.2.0 on Python 3.13.5`. */
    readonly runner?: string;
    readonly passed: number;
    readonly failed: number;
    readonly skipped: number;
    /** Ids of tests that also fail on the base or, with no base, fail outside the named files. */
    readonly alreadyFailing: readonly string[];
    readonly flaky: readonly string[];
    /** Ids of the tests that pass on the base, and that the change skips, deselects or deletes. */
    readonly noLongerRun?: readonly string[];
    readonly changedLines?: ChangedLineCounts;
    readonly mutants?: MutantCounts;
    readonly generated: readonly GeneratedTest[];
    readonly projects?: readonly ProjectTests[];
}
/**
 * The key of the commits that await publishing. A symbol is left out of JSON, so a stored or forged
 * report can never be pushed, and the files' bytes never reach a log.
 */
export declare const VERIFIED_COMMITS: unique symbol;
export interface Report {
    readonly version: typeof REPORT_VERSION;
    readonly command: ReportCommand;
    readonly status: Status;
    /** From 0 to 100; null when nothing was checked, or the tests should have run and none did. */
    readonly score: number | null;
    readonly subject: Subject;
    readonly shard?: Shard;
    /** Set for a pull request. */
    readonly progress?: ReviewProgress;
    readonly policy: ReportPolicy;
    readonly files: readonly ReviewedFile[];
    /** Absent when whole files are reviewed. */
    readonly overview?: Overview;
    /** The findings that were not dropped, worst first. */
    readonly findings: readonly Finding[];
    readonly behaviourChanges: readonly BehaviourChange[];
    /** Absent when the base and the head were not compared. */
    readonly comparison?: ComparisonSummary;
    /** The other tools that ran to their end, such as `oxlint`, `tsc` or `Django migrations`. */
    readonly checks?: readonly string[];
    readonly apiChanges?: readonly ApiChange[];
    readonly fixes: readonly Fix[];
    /** Set by `repair`. */
    readonly repair?: Repair;
    /** Set by `run` and `debug`. */
    readonly script?: Script;
    /** Set by `plan` and `build`. */
    readonly build?: Build;
    /** One for each package that was rehearsed. */
    readonly rehearsals?: readonly Rehearsal[];
    readonly dropped: readonly DroppedFinding[];
    readonly skipped: readonly Skipped[];
    readonly suppressions: readonly Suppression[];
    readonly tests: TestSummary;
    readonly usage: Usage;
    /** Milliseconds. Stages overlap, so they may add up to more than the total. */
    readonly timings: Readonly<Partial<Record<Stage, number>>> & {
        readonly total: number;
    };
    /** Set by publishing. `commit` is the last one pushed. */
    readonly published?: {
        readonly review: boolean;
        readonly commit?: string;
    };
    /** In commit order. The suite passed with all of them applied, so they are pushed together. */
    readonly [VERIFIED_COMMITS]?: readonly VerifiedCommit[];
}
export declare function totalLines(files: readonly ReviewedFile[]): number;
/** Whether this entry means that tests should have run and did not. */
export declare function isMissingTestRun({ stage, incomplete }: Skipped): boolean;
/** The reason for each stage or file that should have been checked and could not be. */
export declare function incompleteReasons({ skipped }: Report): string[];
