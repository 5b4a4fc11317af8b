import type { Build } from './build.js';
import type { ChangedFunction } from './comparison.js';
import type { Finding, FindingDraft, Severity } from './finding.js';
import type { Issue } from './issue.js';
import type { LineRange } from './lines.js';
import type { Dismissal } from './memory.js';
import type { VerifiedCommit } from './patch.js';
import type { PullRequest, RepositoryAddress } from './pull-request.js';
import type { Rehearsal } from './rehearsal.js';
import type { Repair } from './repair.js';
import type { Script } from './script.js';
export declare const REPORT_VERSION = 1;
/** The most jobs in a matrix of GitHub Actions. */
export declare const MOST_SHARDS = 256;
/** Those that check a change. */
export type Command = 'review' | 'test' | 'fix' | 'analyze';
/** Those that either succeed or fail, and have no findings. */
export declare const TASKS: readonly ['run', 'debug', 'rehearse', 'plan', 'build'];
export type Workflow = Command | 'repair' | (typeof TASKS)[number];
export type Status = 'clean' | 'findings' | 'incomplete' | 'skipped';
export type Stage = 'checkout' | 'plan' | 'explore' | 'scan' | 'review' | 'judge' | 'install' | 'run' | 'suite' | 'compare' | 'prove' | 'fix' | 'build' | 'rehearse' | 'publish';
export interface Subject {
    readonly kind: 'paths' | 'branch' | 'pull-request' | 'issue';
    /** The merge base's commit or, for an issue, the commit that was repaired. */
    readonly base?: string;
    readonly pullRequest?: PullRequest;
    readonly issue?: Issue;
    /** The branch that `base` was fetched from, into which an issue's pull request goes. */
    readonly branch?: string;
    /** Where a feature that no issue asks for was cloned from. */
    readonly repository?: RepositoryAddress;
}
/** Marks the report of one part of a run. */
export interface Shard {
    /** From 1 to `total`. */
    readonly index: number;
    readonly total: number;
    /** The head's commit or, of a work tree, a digest of what it changes. */
    readonly head: string;
    /** A digest of all the settings. */
    readonly settings: string;
}
/** What the next run on a pull request needs to know of this one. */
export interface Progress {
    /** A digest of the settings and the remembered rules. */
    readonly policy: string;
    /** Whether models read whatever had changed since the last run. */
    readonly hasReviewers: boolean;
    /** Without them, the files that await them. Null for all. */
    readonly unread: readonly string[] | null;
    /** The ids of the findings that our commits on the branch say they fix. */
    readonly fixesOnBranch: readonly string[];
    /** The ids of the findings that a writer has dismissed on this pull request. */
    readonly silenced: readonly string[];
    /** The dismissals that the repository's memory could not take. */
    readonly dismissed: readonly Dismissal[];
    /** False if the earlier state or the memory could not be read. No thread is then touched. */
    readonly knowsPast: boolean;
    /** A command read this commit, and no run has tested it. The check is then neutral at best. */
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
    /** The head's lines that GitHub's diff shows, and so accepts a comment on: a range a hunk. */
    readonly diffRanges: readonly LineRange[];
}
/** What became of a verified commit. `written` is to the work tree, by `--write`. */
export interface Delivery {
    readonly status: 'pushed' | 'written' | 'superseded' | 'refused';
    readonly commit?: string;
    /** The id of the checkpoint that holds what was written over. */
    readonly checkpoint?: number;
    /** Whose checkpoint that is, if not the current folder's. */
    readonly workTree?: string;
    readonly reason?: string;
}
export interface Fix {
    readonly findingId: string;
    readonly status: 'verified' | 'suggested' | 'rejected';
    /** Why it is only suggested, or was rejected. */
    readonly reason?: string;
    /** A unified diff, with the regression test if there is one. */
    readonly diff: string;
    /** It passed its own checks, and is only suggested because a suite is not green with it. */
    readonly held?: true;
    /** The runs that verified it, in a sentence. */
    readonly verification?: string;
    readonly delivery?: Delivery;
}
/** A call on which the base and the head differ, with nothing to say that the head is wrong. */
export interface BehaviourChange {
    readonly path: string;
    /** The likeliest line of the head. */
    readonly line?: number;
    readonly function: string;
    readonly call: string;
    readonly before: string;
    readonly after: string;
    /** A test file that passes on the base and fails on the head or, if the base hangs, the reverse. */
    readonly test?: string;
}
/** How far running the base and the head side by side got. */
export interface ComparisonSummary {
    /** Distinct inputs that ran changed lines to a result, and those on which the sides agreed. */
    readonly inputs: number;
    readonly agreed: number;
    /** How many changed functions both sides have. */
    readonly functions: number;
    /** Those of them that no input ran. */
    readonly unreached: readonly ChangedFunction[];
    /** Those that inputs ran, though none ran their changed lines to a result that can be compared. */
    readonly inconclusive?: readonly ChangedFunction[];
    /** Unchanged functions that mention a changed name, and for which no input gave such a result. */
    readonly uncheckedDependents?: readonly ChangedFunction[];
}
export interface Dropped {
    readonly finding: FindingDraft & {
        readonly id?: string;
    };
    readonly reason: string;
    /** An earlier run proved it, and its test now passes. */
    readonly isCured?: boolean;
    /** For a duplicate, the id of the finding that stands for it. */
    readonly mergedInto?: string;
}
export interface Skipped {
    readonly path?: string;
    readonly stage?: Stage;
    /** Whole sentences: the cause, and the remedy if there is one. */
    readonly reason: string;
    /** It should have run and could not. False for what is left out by design, such as a binary. */
    readonly incomplete: boolean;
}
/** A comment that silences a scanner, on a line that the change added. */
export interface Suppression {
    readonly path: string;
    readonly line: number;
    readonly comment: string;
}
/** A passing test file that is stable and covers changed lines that the suite missed. */
export interface GeneratedTest {
    readonly path: string;
    readonly source: string;
    readonly covers: {
        readonly path: string;
        readonly lines: readonly number[];
    };
    readonly delivery?: Delivery;
}
/** One affected project, and its suite's run on the head. */
export interface ProjectTests {
    /** Its folder, with its kind if the folder holds several projects. */
    readonly name: string;
    /** Absent if the suite did not run. `skipped` in the report says why. */
    readonly runner?: string;
    readonly passed: number;
    readonly failed: number;
    readonly skipped: number;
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
    /** Ids of the tests that fail on the base too or, with no base, away from the named files. */
    readonly alreadyFailing: readonly string[];
    readonly flaky: readonly string[];
    /** Ids of the tests that pass on the base, and that the change skips, deselects or deletes. */
    readonly noLongerRun?: readonly string[];
    readonly generated: readonly GeneratedTest[];
    readonly projects?: readonly ProjectTests[];
}
export interface TokenUsage {
    readonly calls: number;
    readonly inputTokens: number;
    readonly outputTokens: number;
    /** Answers that came from the cache, and cost nothing. */
    readonly reused?: number;
}
export interface Usage extends TokenUsage {
    /** The models that answered, as `provider/id`. */
    readonly models: readonly string[];
    readonly byAgent: Readonly<Record<string, TokenUsage>>;
}
/**
 * Keys the commits that await publishing. A symbol stays out of JSON, so a stored or forged
 * report can never be pushed, and the files' bytes never reach a log.
 */
export declare const VERIFIED_COMMITS: unique symbol;
export interface Report {
    readonly version: typeof REPORT_VERSION;
    readonly command: Workflow;
    readonly status: Status;
    /** From 0 to 100; null when nothing was checked, or the tests should have run and none did. */
    readonly score: number | null;
    readonly subject: Subject;
    readonly shard?: Shard;
    /** Set for a pull request. */
    readonly progress?: Progress;
    readonly policy: ReportPolicy;
    readonly files: readonly ReviewedFile[];
    /** What stands, worst first. */
    readonly findings: readonly Finding[];
    readonly behaviourChanges: readonly BehaviourChange[];
    /** Absent when the base and the head were not compared. */
    readonly comparison?: ComparisonSummary;
    readonly fixes: readonly Fix[];
    /** Set by `repair`. */
    readonly repair?: Repair;
    /** Set by `run` and `debug`. */
    readonly script?: Script;
    /** Set by `plan` and `build`. */
    readonly build?: Build;
    /** One for each package that was rehearsed. */
    readonly rehearsals?: readonly Rehearsal[];
    readonly dropped: readonly Dropped[];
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
    /** In order. The suite passed on the tree that all of them make, so they go out together. */
    readonly [VERIFIED_COMMITS]?: readonly VerifiedCommit[];
}
export declare function totalLines(files: readonly ReviewedFile[]): number;
/** Whether some test should have given a verdict, and did not. */
export declare function isTestGap({ stage, incomplete }: Skipped): boolean;
/** Why each thing that should have run could not. */
export declare function gapsOf({ skipped }: Report): string[];
