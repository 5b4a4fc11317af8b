import type { LineRange } from '../text/lines.js';
/** A function, a class's own lines, or what lies outside both in a file. */
export interface CodePlace extends LineRange {
    readonly path: string;
    /** Such as `Cart.total`. Absent for a file's top level. */
    readonly function?: string;
}
interface LikelyPlace extends CodePlace {
    /** From 0 to 1, relative to the likeliest place. */
    readonly score: number;
    /** Whole sentences. */
    readonly reasons: readonly string[];
}
/** The planner's ranking, likeliest first. */
export interface PlaceRanking {
    readonly files: readonly {
        readonly path: string;
        readonly score: number;
    }[];
    readonly places: readonly LikelyPlace[];
}
/** The explorer's answer for one ranking of places. */
export interface Diagnosis {
    /** The broken function first. Empty if it named none. */
    readonly places: readonly CodePlace[];
    readonly cause: string;
    /** From 0 to 1. */
    readonly confidence: number;
}
/** Scores from 0 to 1. A tested patch has `reproduction` and `kept`, any other `semantic`. */
export interface PatchScore {
    readonly total: number;
    readonly reproduction?: number;
    readonly kept?: number;
    readonly semantic?: number;
    readonly quality: number;
}
interface RootCause {
    readonly isTreated: boolean;
    readonly reason: string;
}
/** One patch that the model wrote for an issue. */
export interface RepairAttempt {
    /** The model's description of the patch. */
    readonly summary: string;
    /** The diff without the new test. Empty if the edits could not be applied. */
    readonly diff: string;
    readonly verdict: 'verified' | 'unverified' | 'rejected';
    /** Why it is not verified. */
    readonly reason?: string;
    readonly score?: PatchScore;
    /** A model's opinion. Absent if it was not asked, or gave none. */
    readonly rootCause?: RootCause;
}
/** `located`: with no model, the ranking is the result. `unverified`: a patch that is not pushed. */
type RepairOutcome = 'verified' | 'unverified' | 'located' | 'failed';
export interface DraftPullRequest {
    /** `branch-only`: the branch was pushed, and `url` is the page that opens the pull request. */
    readonly status: 'opened' | 'updated' | 'branch-only';
    readonly branch: string;
    readonly url: string;
    readonly number?: number;
    /** False if the repository cannot have drafts, or a person has marked it ready. */
    readonly isDraft?: boolean;
}
/** How the repair of an issue went. Its finding and its fix are in the report, as any other's. */
export interface Repair extends PlaceRanking {
    readonly outcome: RepairOutcome;
    /** Why there is no verified patch. */
    readonly reason?: string;
    /** One diagnosis for each ranking that the explorer was given. */
    readonly diagnoses: readonly Diagnosis[];
    readonly attempts: readonly RepairAttempt[];
    /** The number of the attempt that is offered, counted from 1. */
    readonly chosen?: number;
    /** The chosen attempt's total score. */
    readonly score: number | null;
    /** Set by publishing. */
    readonly pullRequest?: DraftPullRequest;
}
export declare function chosenAttempt({ attempts, chosen }: Repair): RepairAttempt | undefined;
/** The most confident diagnosis that names a place. The last one wins a tie. */
export declare function bestDiagnosis(diagnoses: readonly Diagnosis[]): Diagnosis | undefined;
/** The weight of each part of a `PatchScore` in its total. */
export declare const PATCH_SCORE_WEIGHTS: {
    readonly reproduction: 0.5;
    readonly kept: 0.3;
    readonly semantic: 0.8;
    readonly quality: 0.2;
};
export {};
