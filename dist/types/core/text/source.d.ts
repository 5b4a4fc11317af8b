export type FileMode = '100644' | '100755' | '120000';
/** A file as git stores it. A link's bytes are its target. */
export interface FileState {
    readonly bytes: Uint8Array;
    readonly mode: FileMode;
}
/** A text file, decoded so that encoding it again gives back every byte. */
export interface SourceFile {
    readonly path: string;
    /** Has no byte-order mark. Line endings are the file's own, unless `endsLinesWithCr`. */
    readonly text: string;
    /** `utf8`, `utf16le`, `utf16be`, `latin1`, or the name in the file's coding comment. */
    readonly encoding: string;
    readonly hasBom: boolean;
    /** Every line ends in a lone CR, which `text` shows as LF. */
    readonly endsLinesWithCr?: true;
    readonly mode: FileMode;
}
/** Git treats a file as binary if it has a NUL within this many bytes of its start. */
export declare const SNIFFED_LENGTH = 8000;
/** Returns undefined for a binary file or a link. */
export declare function decodeSource(path: string, { bytes, mode }: FileState): SourceFile | undefined;
export declare function encodeSource(file: SourceFile): FileState;
/** False when writing `text` into the file would lose or alter a character. */
export declare function canEncode({ encoding }: SourceFile, text: string): boolean;
/** Whether git's diff shows the lines of `text`. It cannot for UTF-16 or lone CR endings. */
export declare function hasGitLines({ text, encoding, endsLinesWithCr }: SourceFile): boolean;
export declare function newSource(path: string, text: string): SourceFile;
