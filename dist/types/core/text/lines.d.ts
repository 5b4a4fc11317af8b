/** Lines count from 1, and `endLine` is included. */
export interface LineRange {
    readonly line: number;
    readonly endLine: number;
}
/** A text's lines as git numbers them, without their endings. */
export declare function splitLines(text: string): string[];
export declare function overlaps(a: LineRange, b: LineRange): boolean;
export declare function contains(outer: LineRange, inner: LineRange): boolean;
export declare function containsLine(range: LineRange, line: number): boolean;
export declare function lineNumbers({ line, endLine }: LineRange): number[];
/** Adds `context` lines on both sides, and keeps the range between line 1 and `lastLine`. */
export declare function padRange({ line, endLine }: LineRange, context: number, lastLine: number): {
    line: number;
    endLine: number;
};
/** Sorts ranges, and joins those that overlap or touch. */
export declare function joinRanges(ranges: readonly LineRange[]): LineRange[];
