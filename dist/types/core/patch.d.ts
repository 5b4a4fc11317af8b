import { type FileState, type SourceFile } from './source.js';
export interface FilePatch {
    /** Absent for a new file. */
    readonly before?: SourceFile;
    readonly after: SourceFile;
}
/** A patch edits and adds text files. It never removes one. */
export type Patch = readonly FilePatch[];
declare const passedTheGate: unique symbol;
/** One commit that the gate verified, on top of those before it. Only the gate can make one. */
export interface VerifiedCommit {
    readonly [passedTheGate]: true;
    /** Absent for a commit that only adds passing tests. */
    readonly findingId?: string;
    readonly message: string;
    readonly patch: Patch;
}
export declare function patchWrites(patch: Patch): {
    path: string;
    state: FileState;
}[];
export {};
