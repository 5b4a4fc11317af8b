export type FileMode = '100644' | '100755' | '120000';
/** A file as git stores it. A link's bytes are its target. */
export interface FileState {
    readonly bytes: Uint8Array;
    readonly mode: FileMode;
}
/** A text file, decoded so that encoding it again gives back every byte. */
export interface SourceFile {
    readonly path: string;
    /** With its own line endings, and without a byte-order mark. */
    readonly text: string;
    readonly encoding: 'utf8' | 'latin1';
    readonly hasBom: boolean;
    readonly mode: FileMode;
}
/** Nothing for a binary file or a link. */
export declare function decodeSource(path: string, { bytes, mode }: FileState): SourceFile | undefined;
export declare function encodeSource({ text, encoding, hasBom, mode }: SourceFile): FileState;
export declare function newSource(path: string, text: string): SourceFile;
