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
/** A draft, say, which was left alone on purpose. */
export declare function isPassedOver({ status, skipped }: Report): boolean;
/** The unfixed findings that reach `fail-on`. */
export declare function blockingFindings(report: Report): Finding[];
export declare function exitCode(report: Report): number;
export type Conclusion = 'success' | 'failure' | 'neutral' | 'skipped';
/** The check's conclusion. The Action's step fails with it. */
export declare function conclusion(report: Report): Conclusion;
