import type { LineRange } from './lines.js';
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
    /** A build that fails. It is the evidence then, and `test` is only what is run to repeat it. */
    readonly command?: string;
    /** How the test failed. */
    readonly output: string;
    /** Other existing tests that fail at the same place. */
    readonly alsoFailing?: readonly string[];
}
/** A deterministic rule matched. */
export interface ScannedEvidence {
    readonly kind: 'scanned';
    readonly scanner: string;
    /** The rule's documentation. */
    readonly url?: string;
    /** Another tool found it, so no scan of ours can show that a fix cleared it. */
    readonly imported?: true;
}
/** A model's claim that quotes real code and survived the judge. */
export interface ReviewedEvidence {
    readonly kind: 'reviewed';
    readonly quote: string;
    /** The input or event that makes the code fail, and what happens then. */
    readonly failure: string;
}
export type Evidence = ProvenEvidence | ScannedEvidence | ReviewedEvidence;
/** Whole lines of the head to replace. It has been applied in memory, and the file still parses. */
export interface Suggestion extends LineRange {
    /** The new lines, joined by `\n`, with no final newline. `null` removes the lines. */
    readonly replacement: string | null;
}
export interface Excerpt {
    readonly firstLine: number;
    readonly lines: readonly string[];
}
/** What a scanner, a reviewer or a test run knows of a finding. */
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
    /** Set when the path and lines are those of this earlier commit. The head does not have them. */
    readonly commit?: string;
    /** Set when the lines are those of this cell of a notebook, counted from 1. */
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
    /** On a pull request, a digest of the code around it, by which the next run finds it again. */
    readonly scope?: string;
}
export declare function isAtLeast(severity: Severity, floor: Severity): boolean;
export declare function worstFirst(a: Finding, b: Finding): number;
export declare function countBySeverity(findings: readonly Finding[]): Record<Severity, number>;
export declare function milder(a: Severity, b: Severity): Severity;
/** Whether its lines are those of the head's file, where a comment or a patch can go. */
export declare function isOnHeadLines({ commit, cell }: FindingDraft): boolean;
export declare function isSecret({ rule }: FindingDraft): boolean;
/** The title of the finding which says that the scanners could not read a file. */
export declare const SYNTAX_ERROR_TITLE = "Syntax error";
