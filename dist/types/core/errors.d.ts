export interface ErrorDetails {
    readonly code: string;
    /** `usage` errors are fixed by changing a flag, an input or a file. Others are `failure`. */
    readonly kind?: 'usage' | 'failure';
    readonly message: string;
    readonly remedy: string;
    readonly cause?: unknown;
}
/** An error that a user can act on. It is shown as its message and remedy, with no stack trace. */
export declare class CodeCraftError extends Error {
    readonly name: string;
    readonly code: string;
    readonly kind: 'usage' | 'failure';
    readonly remedy: string;
    constructor({ code, kind, message, remedy, cause }: ErrorDetails);
}
export declare function usageError(details: Omit<ErrorDetails, 'kind'>): CodeCraftError;
export declare const DISK_FULL_REMEDY = "The disk is full. Make room, or set TMPDIR to another, and run again.";
export declare function isDiskFull(message: string): boolean;
/** The message for a user, with its remedy if there is one, for anything that was thrown. */
export declare function explain(error: unknown): string;
