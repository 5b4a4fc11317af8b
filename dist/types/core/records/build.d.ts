import type { DraftPullRequest } from './repair.js';
export interface Plan {
    /** A new project, or a feature of an existing one. */
    readonly kind: 'project' | 'feature';
    readonly title: string;
    readonly summary: string;
    /** A feature's test file is not listed, since the project's test runner chooses its path. */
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
/** The result of `plan` or `build`. The code itself is the report's only fix. */
export interface Build {
    /** `unverified`: the code is not known to be wrong, but the gate could not verify it. */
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
