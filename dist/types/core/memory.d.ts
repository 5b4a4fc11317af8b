/** Who had it remembered, where and when. Only people who may write to the repository can. */
interface Provenance {
    readonly id: string;
    readonly by: string;
    /** The pull request's number. */
    readonly pull: number;
    /** The day, as `2026-01-31`. */
    readonly on: string;
}
/** Enough of a finding to know it again, and to tell a model of it. */
export interface FindingNote {
    readonly findingId: string;
    readonly path: string;
    readonly rule: string;
    readonly title: string;
}
export interface RememberedRule extends Provenance {
    readonly kind: 'rule';
    readonly text: string;
}
export interface Dismissal extends Provenance, FindingNote {
    readonly kind: 'dismissal';
    readonly reason?: string;
}
/** One of our commits that was merged. */
export interface AcceptedFix extends Provenance, FindingNote {
    readonly kind: 'fix';
    readonly diff: string;
}
export type MemoryEntry = RememberedRule | Dismissal | AcceptedFix;
/** What a repository keeps from one pull request to the next, oldest first. */
export type Memory = readonly MemoryEntry[];
export declare function entriesOf<Kind extends MemoryEntry['kind']>(memory: Memory, kind: Kind): Extract<MemoryEntry, {
    kind: Kind;
}>[];
export {};
