/** The saved state of one path. For a link, the blob holds its target. */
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
    /** Folders that were saved whole, so an unlisted file in one did not exist. `''` is the root. */
    readonly folders: readonly string[];
}
/** How one path differs between two checkpoints, or a checkpoint and the work tree. */
export interface FileDifference {
    readonly path: string;
    readonly change: 'added' | 'removed' | 'modified';
    /** The permission bits in octal, if they differ. */
    readonly modes?: readonly [before: string, after: string];
    /** A unified diff. Absent for a binary file. */
    readonly diff?: string;
}
export interface Differences {
    readonly from: number;
    /** Absent when the comparison is with the work tree. */
    readonly to?: number;
    readonly files: readonly FileDifference[];
}
export interface Saving {
    readonly checkpoint: Checkpoint;
    /** False if the latest checkpoint already had the same content, and was returned instead. */
    readonly isNew: boolean;
}
export interface Restoration {
    readonly id: number;
    readonly restored: readonly string[];
    /** The files that were deleted because they did not exist at the checkpoint. */
    readonly removed: readonly string[];
    /** The id of the checkpoint that holds the replaced files. Absent if nothing differed. */
    readonly undo?: number;
}
export declare function isSameFile(a: SavedFile | undefined, b: SavedFile | undefined): boolean;
