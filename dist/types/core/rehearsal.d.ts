export declare const REHEARSAL_STAGES: readonly ['lint', 'build', 'test', 'package', 'install', 'start'];
/** Of the finding for a change that breaks a release. */
export declare const REHEARSAL_RULE = "release/rehearsal";
export interface RehearsalStage {
    readonly name: (typeof REHEARSAL_STAGES)[number];
    /** `skipped`: there was nothing for it to do. `not-run`: an earlier stage failed. */
    readonly status: 'passed' | 'failed' | 'skipped' | 'not-run';
    readonly summary: string;
    /** Of a long one, the start and the end. */
    readonly log: string;
    readonly milliseconds: number;
}
/** One package's way from its source to a running install. */
export interface Rehearsal {
    /** Its folder, with its kind if the folder holds several projects. */
    readonly project: string;
    /** All of them, in order. */
    readonly stages: readonly RehearsalStage[];
}
export declare function failedStage({ stages }: Rehearsal): RehearsalStage | undefined;
