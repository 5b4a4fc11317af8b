import type { CommandResult } from '../ports/sandbox.js';
export interface ScriptLimits {
    readonly seconds: number;
    readonly memoryMiB: number;
    readonly outputKiB: number;
}
export declare const DEFAULT_SCRIPT_LIMITS: ScriptLimits;
/** `exit`: an error code or a signal, with no exception. The last three kinds are limits. */
export declare const SCRIPT_FAILURE_KINDS: readonly ['syntax', 'indentation', 'name', 'attribute', 'import', 'exception', 'exit', 'time', 'memory', 'output'];
export interface ScriptFailure {
    readonly kind: (typeof SCRIPT_FAILURE_KINDS)[number];
    /** One line, such as `NameError: name 'jsn' is not defined`. */
    readonly message: string;
    /** The innermost place in the user's own files. */
    readonly path?: string;
    readonly line?: number;
}
export interface ScriptRun extends CommandResult {
    /** Absent if it exited with 0. */
    readonly failure?: ScriptFailure;
}
export interface ScriptRepair {
    readonly by: 'rule' | 'model';
    readonly description: string;
    /** The script's run with this repair and those before it. */
    readonly run: ScriptRun;
}
/** How a script ran and, under `debug`, what was done about it. */
export interface Script {
    readonly path: string;
    readonly limits: ScriptLimits;
    /** `repaired`: the gate has verified the repairs, which are the report's one fix. */
    readonly outcome: 'passed' | 'repaired' | 'failed';
    /** The script's run before any repair. */
    readonly run: ScriptRun;
    readonly repairs: readonly ScriptRepair[];
    /** Why `debug` has no verified repair. */
    readonly reason?: string;
}
