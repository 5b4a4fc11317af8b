/** `usage`: the caller can mend it by changing a flag, an input or a file. `failure`: anything else. */
export type ErrorKind = 'usage' | 'failure';
export interface ErrorDetails {
    readonly code: string;
    readonly kind?: ErrorKind;
    readonly message: string;
    readonly remedy: string;
    readonly cause?: unknown;
}
/** An error that a user can act on. It is shown as its message and remedy, with no stack trace. */
export declare class CodeCraftError extends Error {
    readonly name: string;
    readonly code: string;
    readonly kind: ErrorKind;
    readonly remedy: string;
    constructor({ code, kind, message, remedy, cause }: ErrorDetails);
}
export declare function usageError(details: Omit<ErrorDetails, 'kind'>): CodeCraftError;
export declare const MAKE_ROOM = "The disk is full. Make room, or set TMPDIR to another, and run again.";
export declare function isDiskFull(message: string): boolean;
/** What to tell a user about anything that was thrown. */
export declare function explain(error: unknown): string;
