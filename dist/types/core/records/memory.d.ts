/** Who added a memory entry, where and when. Only users with write access can add one. */
interface Provenance {
    readonly id: string;
    readonly by: string;
    /** The pull request's number. */
    readonly pull: number;
    /** The date, such as `2026-01-31`. */
    readonly on: string;
}
/** Enough of a finding to recognise it again and to describe it to a model. */
export interface FindingNote {
    readonly findingId: string;
    readonly path: string;
    readonly rule: string;
    readonly title: string;
}
interface RememberedRule extends Provenance {
    readonly kind: 'rule';
    readonly text: string;
}
export interface Dismissal extends Provenance, FindingNote {
    readonly kind: 'dismissal';
    readonly reason?: string;
}
/** One of our fix commits that was merged. */
interface AcceptedFix extends Provenance, FindingNote {
    readonly kind: 'fix';
    readonly diff: string;
}
export type MemoryEntry = RememberedRule | Dismissal | AcceptedFix;
/** What a repository keeps from one pull request to the next, oldest first. */
export type Memory = readonly MemoryEntry[];
export declare function entriesOfKind<Kind extends MemoryEntry['kind']>(memory: Memory, kind: Kind): Extract<MemoryEntry, {
    kind: Kind;
}>[];
export {};
