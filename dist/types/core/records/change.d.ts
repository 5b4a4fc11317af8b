import { type LineRange } from '../text/lines.js';
import { type FileState, type SourceFile } from '../text/source.js';
import type { Patch } from './patch.js';
/** GitHub's limit. A commit's subject can be longer, and a pattern could be slow on it. */
export declare const MAX_TITLE_LENGTH = 256;
/** What `.gitattributes` says about a file. `false` overrides our own guess. */
export interface FileAttributes {
    readonly generated?: boolean;
    readonly vendored?: boolean;
}
export interface LineHistory {
    /** The id of the commit that last changed each line. */
    readonly blame: readonly string[];
    /** The latest commits that changed any of the lines, newest first. */
    readonly commits: readonly {
        readonly id: string;
        readonly date: string;
        readonly message: string;
    }[];
    /** The clone is shallow, so its oldest commit seems to have written all that is older. */
    readonly isShallow: boolean;
}
/** One commit's files. */
export interface Snapshot {
    readonly commit: string;
    /** The committer's date. For uncommitted work or a patch, that of the commit beneath, or now. */
    commitDate(): Promise<Date>;
    /** The paths of all files and links, without submodules. */
    paths(): Promise<readonly string[]>;
    /** A submodule is available if the user has it checked out. `checkOut` copies only those. */
    submodules(): Promise<readonly {
        readonly path: string;
        readonly isAvailable: boolean;
    }[]>;
    read(path: string): Promise<FileState | undefined>;
    /** Reads text files in bulk, skipping large ones. `unread` counts those past `SIZE_LIMITS`. */
    readTexts(paths: readonly string[]): Promise<{
        files: SourceFile[];
        unread: number;
    }>;
    /**
     * Yields text files of any size, large ones last, until `maxBytes` are read. Few are in memory at
     * once. The path of an available submodule stands for all of its files.
     */
    streamTexts(paths: readonly string[], maxBytes: number): AsyncIterable<SourceFile>;
    /** The paths of the text files that contain any of these whole words. */
    search(...words: [string, ...string[]]): Promise<readonly string[]>;
    /** What this commit's `.gitattributes` files say about these paths. */
    attributes(paths: readonly string[]): Promise<ReadonlyMap<string, FileAttributes>>;
    /** Undefined if git cannot trace the lines in time. */
    lineHistory(path: string, range: LineRange, maxCommits: number): Promise<LineHistory | undefined>;
    /**
     * Makes `directory` a self-contained git repository at this commit, with the submodules and LFS
     * files that the checkout has. It has history and tags only if the files seem to read them.
     */
    checkOut(directory: string): Promise<void>;
    /** Replaces a Git LFS pointer with its file, if the checkout has it. `read` gives pointers. */
    resolveLfs(state: FileState): Promise<FileState>;
    /** A hash of these files' names, modes and contents. A link brings its target, as in `only`. */
    digest(paths: readonly string[]): Promise<string>;
    /** A new snapshot with these files and nothing else, not even history. */
    only(paths: readonly string[]): Promise<Snapshot>;
    /** A new snapshot with the patch applied. It stays valid as long as this one does. */
    withPatch(patch: Patch): Promise<Snapshot>;
}
/** Consecutive changed lines, without context. An empty side has `endLine` one below `line`. */
export interface Hunk {
    readonly base: LineRange;
    readonly head: LineRange;
}
/** `oversized` is hand-written source code that is larger than `LARGE_FILE_MIB`. */
export type FileKind = 'lock' | 'generated' | 'vendored' | 'data' | 'oversized';
/** A text file that the change adds or edits. */
export interface ChangedFile {
    readonly path: string;
    readonly head: SourceFile;
    /** Absent for a new file. After a rename, its path is the old one. */
    readonly base?: SourceFile;
    readonly hunks: readonly Hunk[];
    /** Set for a file that is only scanned for secrets, and that no model may see. */
    readonly kind?: FileKind;
}
/** Writes a file or, if `state` is undefined, deletes it. */
export interface FileWrite {
    readonly path: string;
    readonly state: FileState | undefined;
}
/** The text files that one commit touched: `before` in its parents, `after` in the commit. */
export interface CommitEdits {
    readonly commit: string;
    readonly before: readonly SourceFile[];
    readonly after: readonly SourceFile[];
}
export interface CommitHistory {
    /** The change's own commits, oldest first. */
    readonly commits: readonly CommitEdits[];
    /** Says which commits are left out, and why. */
    readonly gap?: string;
}
/** Limits on how much of one change is read. Both versions of a file count towards the size. */
export declare const SIZE_LIMITS: {
    readonly files: 5000;
    readonly mebibytes: 64;
};
/** A larger file is only scanned for secrets, and is not given to parsers or models. */
export declare const LARGE_FILE_MIB = 1;
export interface Change {
    readonly head: Snapshot;
    /** The merge base. Absent when whole files are reviewed instead of a diff. */
    readonly base?: Snapshot;
    /** A pull request's base branch as it is now, which may have stricter settings than `base`. */
    readonly baseTip?: Snapshot;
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
    /** Absent when whole files are reviewed instead of a diff. */
    history?(): Promise<CommitHistory>;
    /** Every path that differs from the base, including deleted, binary and ignored files. */
    readonly touchedPaths: readonly string[];
    /** The author's description of the change. Untrusted. */
    readonly intent?: string;
    /** The issues that the description says it closes. Untrusted, and read only for a model. */
    readonly linkedIssues?: readonly string[];
    /** The pull request's title, or each commit's subject. Absent if there are uncommitted edits. */
    readonly titles?: readonly string[];
    /** The complete change, when `files` is only one shard's part of it. */
    readonly whole?: Change;
}
/** The line ranges of the head that the change added or edited. */
export declare function addedRanges(file: ChangedFile): LineRange[];
export declare function touchesChange(file: ChangedFile, range: LineRange): boolean;
/** Returns a test of whether a changed line of the head was only moved or indented. */
export declare function findMovedLines({ base, head, hunks }: ChangedFile): (line: number) => boolean;
/** The changed lines, and `context` lines on both sides of each change or removal. */
export declare function rangesWithContext(file: ChangedFile, context: number): LineRange[];
/** Whether GitHub's diff shows the file's lines, and so accepts comments on them. */
export declare function isShownInDiff({ head, base }: ChangedFile): boolean;
export declare function readSource(snapshot: Snapshot, path: string): Promise<SourceFile | undefined>;
/** Reads any file of the head as a `ChangedFile`. An unchanged file has no hunks. */
export declare function readChangedFile(change: Change, path: string): Promise<ChangedFile>;
