import { type LineRange } from './lines.js';
import type { Patch } from './patch.js';
import { type FileState, type SourceFile } from './source.js';
/** One commit's files. */
export interface Snapshot {
    readonly commit: string;
    /** Every file and link, but no submodule. */
    paths(): Promise<readonly string[]>;
    /** `checkOut` copies those that are available, which the user has checked out. */
    submodules(): Promise<readonly {
        readonly path: string;
        readonly isAvailable: boolean;
    }[]>;
    read(path: string): Promise<FileState | undefined>;
    /** Reads many text files at once, but no large one. `unread` counts those past `SIZE_LIMITS`. */
    readTexts(paths: readonly string[]): Promise<{
        files: SourceFile[];
        unread: number;
    }>;
    /**
     * Text files of any size, large ones last, until `mostBytes` are read. Few are in memory at once.
     * The path of an available submodule stands for all of its files.
     */
    streamTexts(paths: readonly string[], mostBytes: number): AsyncIterable<SourceFile>;
    /** The text files in which this word occurs. */
    search(word: string): Promise<readonly string[]>;
    /**
     * Makes `directory` a self-contained git repository with one commit of these files, tagged
     * with the nearest release, for builds that take their version from git.
     */
    checkOut(directory: string): Promise<void>;
    /** A commit of these files with the patch on top. It lasts as long as this one. */
    withPatch(patch: Patch): Promise<Snapshot>;
}
/** A run of changed lines, with no context. A side with no lines has `endLine` one below `line`. */
export interface Hunk {
    readonly base: LineRange;
    readonly head: LineRange;
}
/** `oversized` is source code that people wrote, and that is over `LARGE_FILE_MIB`. */
export type FileKind = 'lock' | 'generated' | 'vendored' | 'data' | 'oversized';
/** A text file that the change adds or edits. */
export interface ChangedFile {
    readonly path: string;
    readonly head: SourceFile;
    /** Absent for a new file. After a rename, its path is the old one. */
    readonly base?: SourceFile;
    readonly hunks: readonly Hunk[];
    /** Set when nobody wrote it by hand, or it is too large. It is scanned only for secrets, and no model may see it. */
    readonly kind?: FileKind;
}
/** Sets a file, or with no state removes it. */
export interface FileWrite {
    readonly path: string;
    readonly state: FileState | undefined;
}
/** The text files that one commit touched, as its parents had them and as it left them. */
export interface CommitEdits {
    readonly commit: string;
    readonly before: readonly SourceFile[];
    readonly after: readonly SourceFile[];
}
export interface History {
    /** The change's own commits, oldest first. */
    readonly commits: readonly CommitEdits[];
    /** Says which commits are left out, and why. */
    readonly gap?: string;
}
/** The most that is read of one change. Both versions of a file count towards the size. */
export declare const SIZE_LIMITS: {
    readonly files: 5000;
    readonly mebibytes: 64;
};
/** A larger file is searched for secrets, and is too much for parsers and models. */
export declare const LARGE_FILE_MIB = 1;
export interface Change {
    readonly head: Snapshot;
    /** The merge base. Absent when whole files are the subject. */
    readonly base?: Snapshot;
    /** A pull request's base branch as it is now, which may have stricter settings than `base`. */
    readonly baseTip?: Snapshot;
    /** The files to review. */
    readonly files: readonly ChangedFile[];
    /** Files that the change touches and that cannot or need not be reviewed. */
    readonly unreviewed: readonly {
        readonly path: string;
        readonly reason: string;
    }[];
    /** Files that were not read, because the change is over `SIZE_LIMITS`. */
    readonly cutPaths?: readonly string[];
    /** The text files that the change deletes, whose code may have moved. */
    readonly deleted?: readonly SourceFile[];
    /** Absent when whole files are the subject. */
    history?(): Promise<History>;
    /** Every path that differs from the base: the deleted, binary and ignored too. */
    readonly touchedPaths: readonly string[];
    /** The author's own words, which are untrusted. */
    readonly intent?: string;
    /** The pull request's title, or each commit's subject. Absent if some edits are not committed. */
    readonly titles?: readonly string[];
    /** Set when `files` is only one shard's part of the change. */
    readonly whole?: Change;
}
/** The lines of the head that the change wrote. */
export declare function addedRanges(file: ChangedFile): LineRange[];
export declare function touchesChange(file: ChangedFile, range: LineRange): boolean;
/** The changed lines, and `context` lines on both sides of each change or removal. */
export declare function rangesWithContext(file: ChangedFile, context: number): LineRange[];
/** Whether GitHub's diff shows the file's lines, and so accepts comments on them. */
export declare function isShownInDiff({ head, base }: ChangedFile): boolean;
export declare function readSource(snapshot: Snapshot, path: string): Promise<SourceFile | undefined>;
/** Any file of the head. One that the change left alone has no hunks. */
export declare function readChangedFile(change: Change, path: string): Promise<ChangedFile>;
