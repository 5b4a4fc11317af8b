import type { DraftPullRequest } from './repair.js';
export interface Plan {
    /** A new project, or a feature of an existing one. */
    readonly kind: 'project' | 'feature';
    readonly title: string;
    readonly summary: string;
    /** A feature's test file is not among them: the project's runner chooses its place. */
    readonly files: readonly {
        readonly path: string;
        readonly purpose: string;
    }[];
    /** Set when the files are a ready-made starter's, and were not written for the prompt. */
    readonly starter?: string;
}
export interface BuildAttempt {
    readonly summary: string;
    /** Why it is not verified. */
    readonly reason?: string;
}
/** How a prompt became code. The code itself is the report's one fix. */
export interface Build {
    /** `unverified`: its tests pass, and do not show enough. */
    readonly outcome: 'planned' | 'verified' | 'unverified' | 'failed';
    readonly reason?: string;
    /** Absent if no plan could be made. */
    readonly plan?: Plan;
    readonly attempts: readonly BuildAttempt[];
    /** Where a new project was written. */
    readonly folder?: string;
    /** Set by publishing. */
    readonly pullRequest?: DraftPullRequest;
}
