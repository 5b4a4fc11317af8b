import { type FileState, type SourceFile } from '../text/source.js';
export interface FilePatch {
    /** Absent for a new file. */
    readonly before?: SourceFile;
    readonly after: SourceFile;
}
/** A patch edits and adds text files. It never removes one. */
export type Patch = readonly FilePatch[];
/**
 * One commit that the gate verified, on top of those before it. The class exists only as a type.
 * Its private members keep an object literal, a spread copy or `new` from making one.
 */
declare class VerifiedCommit {
    private constructor();
    private readonly passedTheGate;
    /** Absent for a commit that only adds passing tests. */
    readonly findingId?: string;
    readonly message: string;
    readonly patch: Patch;
}
export type { VerifiedCommit };
export declare function patchWrites(patch: Patch): {
    path: string;
    state: FileState;
}[];
