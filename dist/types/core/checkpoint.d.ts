/** What one path held. A link's `blob` is its target. */
export type SavedFile = {
    readonly path: string;
    readonly kind: 'absent';
} | {
    readonly path: string;
    readonly kind: 'file' | 'link';
    /** The permission bits. */
    readonly mode: number;
    /** The id of its bytes in git's object store. */
    readonly blob: string;
};
/** Some files of a work tree, as they were at one moment. */
export interface Checkpoint {
    /** Counted from 1. */
    readonly id: number;
    /** In ISO 8601. */
    readonly time: string;
    readonly label: string;
    /** Sorted by path, which is relative to the work tree's root. */
    readonly files: readonly SavedFile[];
    /** Those that were saved whole, so that a file which is not listed did not exist. The root is `''`. */
    readonly folders: readonly string[];
}
/** How one path differs between two moments. */
export interface FileDifference {
    readonly path: string;
    readonly change: 'added' | 'removed' | 'modified';
    /** In octal, if the two differ. */
    readonly modes?: readonly [before: string, after: string];
    /** A unified diff. Absent for a binary file. */
    readonly diff?: string;
}
export interface Differences {
    readonly from: number;
    /** Absent for the work tree. */
    readonly to?: number;
    readonly files: readonly FileDifference[];
}
export interface Saving {
    readonly checkpoint: Checkpoint;
    /** False if the latest checkpoint holds the very same. */
    readonly isNew: boolean;
}
export interface Restoration {
    readonly id: number;
    readonly restored: readonly string[];
    /** The files that did not exist then. */
    readonly removed: readonly string[];
    /** The checkpoint of what was replaced. Absent if nothing differed. */
    readonly undo?: number;
}
export declare function areSame(a: SavedFile | undefined, b: SavedFile | undefined): boolean;
