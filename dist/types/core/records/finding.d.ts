import type { LineRange } from '../text/lines.js';
/** Worst first. */
export declare const SEVERITIES: readonly ['critical', 'high', 'medium', 'low', 'info'];
export type Severity = (typeof SEVERITIES)[number];
export declare const CATEGORIES: readonly ['logic', 'security', 'quality', 'performance', 'documentation'];
export type Category = (typeof CATEGORIES)[number];
/** A test that was run, and fails because of the change. */
export interface ProvenEvidence {
    readonly kind: 'proven';
    /** The id of an existing test or, with `testPath`, the source of a generated test file. */
    readonly test: string;
    /** Where to save a generated test. */
    readonly testPath?: string;
    /** The command of a build or a check that fails. If set, it is the evidence, and `test` only repeats it. */
    readonly command?: string;
    /** How the test failed. */
    readonly output: string;
    /** Other existing tests that fail at the same place. */
    readonly alsoFailing?: readonly string[];
}
export interface Caller {
    readonly path: string;
    readonly line: number;
    readonly name: string;
}
/** A deterministic rule matched. */
interface ScannedEvidence {
    readonly kind: 'scanned';
    readonly scanner: string;
    /** The rule's documentation. */
    readonly url?: string;
    /** Imported from another tool, so our own scan cannot confirm that a fix removed it. */
    readonly imported?: true;
    /** The code that still uses a name which the finding's lines removed or changed. */
    readonly callers?: readonly Caller[];
}
/** A model's claim that quotes real code and that the judge accepted. */
interface ReviewedEvidence {
    readonly kind: 'reviewed';
    readonly quote: string;
    /** The input or event that makes the code fail, and what happens then. */
    readonly failure: string;
}
export type Evidence = ProvenEvidence | ScannedEvidence | ReviewedEvidence;
/** A replacement for whole lines of the head. The file was checked to still parse with it. */
export interface Suggestion extends LineRange {
    /** The new lines, joined by `\n`, with no final newline. `null` removes the lines. */
    readonly replacement: string | null;
}
interface Excerpt {
    readonly firstLine: number;
    readonly lines: readonly string[];
}
/** A finding as a scanner, reviewer or test run reports it, before it gets an id and a score. */
export interface FindingDraft extends LineRange {
    /** Relative to the repository's root, with forward slashes. */
    readonly path: string;
    readonly severity: Severity;
    readonly category: Category;
    readonly rule: string;
    readonly title: string;
    /** What goes wrong, in a sentence or two. */
    readonly message: string;
    readonly evidence: Evidence;
    readonly suggestion?: Suggestion;
    /** Set when the path and lines refer to this earlier commit, and are gone from the head. */
    readonly commit?: string;
    /** Set when the lines refer to this cell of a notebook, counted from 1. */
    readonly cell?: number;
}
export interface Finding extends FindingDraft {
    /** Stable across rewording, moved lines, renames and commits. */
    readonly id: string;
    /** From 0 to 10. */
    readonly score: number;
    /** The enclosing function or class, such as `Cart.total`. */
    readonly definition?: string;
    readonly excerpt?: Excerpt;
    /** On a pull request, a digest of the surrounding code, which the next run matches it by. */
    readonly scope?: string;
}
export declare function isAtLeast(severity: Severity, minimum: Severity): boolean;
export declare function worstFirst(a: Finding, b: Finding): number;
export declare function countBySeverity(findings: readonly Finding[]): Record<Severity, number>;
export declare function lowerSeverity(a: Severity, b: Severity): Severity;
/** Whether the finding's lines are in the head's file, so that a comment or patch can go there. */
export declare function isOnHeadLines({ commit, cell }: FindingDraft): boolean;
export declare function isSecret({ rule }: Pick<FindingDraft, 'rule'>): boolean;
/** The title of a finding that reports a file which the scanners could not parse. */
export declare const SYNTAX_ERROR_TITLE = "Syntax error";
export {};
