import type { LineRange } from './lines.js';
/** A function, a class's own lines, or what lies outside both in a file. */
export interface CodePlace extends LineRange {
    readonly path: string;
    /** Such as `Cart.total`. Absent for a file's top level. */
    readonly function?: string;
}
export interface LikelyPlace extends CodePlace {
    /** From 0 to 1, against the likeliest. */
    readonly score: number;
    /** Whole sentences. */
    readonly reasons: readonly string[];
}
/** The planner's ranking, likeliest first. */
export interface Ranking {
    readonly files: readonly {
        readonly path: string;
        readonly score: number;
    }[];
    readonly places: readonly LikelyPlace[];
}
/** What the explorer made of one plan. */
export interface Diagnosis {
    /** The broken function first. Empty if it named none. */
    readonly places: readonly CodePlace[];
    readonly cause: string;
    /** From 0 to 1. */
    readonly confidence: number;
}
/** Each from 0 to 1. With tests there are `reproduction` and `kept`, and otherwise `semantic`. */
export interface PatchScore {
    readonly total: number;
    readonly reproduction?: number;
    readonly kept?: number;
    readonly semantic?: number;
    readonly quality: number;
}
export interface RootCause {
    readonly isTreated: boolean;
    readonly reason: string;
}
/** One of the coder's tries. */
export interface RepairAttempt {
    /** Its words for the change. */
    readonly summary: string;
    /** Without the new test. Empty if its edits could not be applied. */
    readonly diff: string;
    readonly verdict: 'verified' | 'unverified' | 'rejected';
    /** Why it is not verified. */
    readonly reason?: string;
    readonly score?: PatchScore;
    /** A model's opinion. Absent if it was not asked, or gave none. */
    readonly rootCause?: RootCause;
}
/** `located`: there is no model, so the ranking is the result. `unverified`: a patch, never pushed. */
export type RepairOutcome = 'verified' | 'unverified' | 'located' | 'failed';
export interface DraftPullRequest {
    /** `branch-only`: the branch was pushed, and `url` is the page that opens the pull request. */
    readonly status: 'opened' | 'updated' | 'branch-only';
    readonly branch: string;
    readonly url: string;
    readonly number?: number;
}
/** How the repair of an issue went. Its finding and its fix are in the report, as any other's. */
export interface Repair extends Ranking {
    readonly outcome: RepairOutcome;
    /** Why there is no verified patch. */
    readonly reason?: string;
    /** One for each plan. */
    readonly diagnoses: readonly Diagnosis[];
    readonly attempts: readonly RepairAttempt[];
    /** The attempt that is on offer, counted from 1. */
    readonly chosen?: number;
    /** That attempt's total. */
    readonly score: number | null;
    /** Set by publishing. */
    readonly pullRequest?: DraftPullRequest;
}
export declare function chosenAttempt({ attempts, chosen }: Repair): RepairAttempt | undefined;
/** Of several, the surest. Of equals, the last. */
export declare function bestDiagnosis(diagnoses: readonly Diagnosis[]): Diagnosis | undefined;
/** A tested patch is scored by all but `semantic`, and an untested one by the last two. */
export declare const WEIGHTS: {
    readonly reproduction: 0.5;
    readonly kept: 0.3;
    readonly semantic: 0.8;
    readonly quality: 0.2;
};
