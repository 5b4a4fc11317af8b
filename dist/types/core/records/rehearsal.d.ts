export declare const REHEARSAL_STAGES: readonly ['lint', 'build', 'test', 'package', 'install', 'start'];
/** The rule id of the finding for a change that breaks a release. */
export declare const REHEARSAL_RULE = "release/rehearsal";
export interface RehearsalStage {
    readonly name: (typeof REHEARSAL_STAGES)[number];
    /** `skipped`: there was nothing for it to do. `not-run`: an earlier stage failed. */
    readonly status: 'passed' | 'failed' | 'skipped' | 'not-run';
    readonly summary: string;
    /** A long log is cut to its start and its end. */
    readonly log: string;
    readonly milliseconds: number;
}
/** The result of taking one package from its source to a running install. */
export interface Rehearsal {
    /** Its folder, with its kind if the folder holds several projects. */
    readonly project: string;
    /** Every stage in order, including those that did not run. */
    readonly stages: readonly RehearsalStage[];
}
export declare function failedStage({ stages }: Rehearsal): RehearsalStage | undefined;
