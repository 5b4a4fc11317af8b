export type FileMode = '100644' | '100755' | '120000';
/** A file as git stores it. A link's bytes are its target. */
export interface FileState {
    readonly bytes: Uint8Array;
    readonly mode: FileMode;
}
/** A text file, decoded so that encoding it again gives back every byte. */
export interface SourceFile {
    readonly path: string;
    /** With its own line endings, unless `endsLinesWithCr`, and without a byte-order mark. */
    readonly text: string;
    /** `utf8`, `latin1`, `utf16le` and the like, or the name that the file declares. */
    readonly encoding: string;
    readonly hasBom: boolean;
    /** Every line ends in a lone CR, which `text` shows as LF. */
    readonly endsLinesWithCr?: true;
    readonly mode: FileMode;
}
/** Git calls a file binary if it has a NUL this near its start. */
export declare const SNIFFED_LENGTH = 8000;
/** Nothing for a binary file or a link. */
export declare function decodeSource(path: string, { bytes, mode }: FileState): SourceFile | undefined;
export declare function encodeSource(file: SourceFile): FileState;
/** False when writing `text` into the file would lose or alter a character. */
export declare function canEncode({ encoding }: SourceFile, text: string): boolean;
/** Whether git's diff shows the lines of `text`. To git, UTF-16 is binary and CR ends no line. */
export declare function hasGitLines({ text, encoding, endsLinesWithCr }: SourceFile): boolean;
export declare function newSource(path: string, text: string): SourceFile;
