import { type Finding } from './finding.js';
import { type Delivery, type Report } from './report.js';
export declare const EXIT_CODES: {
    readonly passed: 0;
    readonly findings: 1;
    readonly usage: 2;
    readonly incomplete: 3;
};
export declare function isDelivered(delivery: Delivery | undefined): boolean;
/** A fix counts only once it has reached the branch or the work tree. */
export declare function isFixed(report: Report, finding: Finding): boolean;
/** Whether the pull request was skipped on purpose, for example because it is a draft. */
export declare function isSkippedOnPurpose({ status, skipped }: Report): boolean;
/** The unfixed findings that are at least as severe as `fail-on`. */
export declare function blockingFindings(report: Report): Finding[];
export declare function exitCode(report: Report): number;
export type Conclusion = 'success' | 'failure' | 'neutral' | 'skipped';
/** The conclusion of the GitHub check run. The Action's step fails when this is `failure`. */
export declare function conclusion(report: Report): Conclusion;
