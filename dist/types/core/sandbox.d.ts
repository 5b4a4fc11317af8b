import { CodeCraftError } from './errors.js';
export declare const DEFAULT_DISK_GIB = 20;
/** What one command may use. Unconfined, only the limits on output apply. */
export interface Limits {
    /** Resident, in all its processes together. One process may reserve twice as much. */
    readonly memoryBytes: number;
    /** Threads count too. */
    readonly processes: number;
    /** The size of any one file. */
    readonly fileBytes: number;
    /** All of the sandbox's files together, whichever command wrote them. */
    readonly diskBytes: number;
    /** A command that prints more is ended. */
    readonly outputBytes: number;
    /** How much of the output is returned: a quarter from its start, the rest from its end. */
    readonly keptOutputBytes: number;
}
export interface SandboxCommand {
    /** The program, by absolute path or by a name on the sandbox's `PATH`, and its arguments. */
    readonly argv: readonly [string, ...string[]];
    readonly cwd: string;
    /** Added to `PATH`, `LANG`, `USER`, and a private `HOME`, `TMPDIR` and `XDG_RUNTIME_DIR`. */
    readonly env?: Readonly<Record<string, string>>;
    readonly network: 'loopback' | 'open';
    readonly timeoutMs: number;
    /** In place of the sandbox's own. */
    readonly limits?: Partial<Limits>;
    /** What it may read besides the system's folders, `workDir` and `toolsDir`. */
    readonly readable?: readonly string[];
}
export interface CommandResult {
    readonly ending: 'exited' | 'signalled' | 'timed-out' | 'out-of-memory' | 'too-much-output';
    /** Set when it exited. A program that cannot be started exits with 127. */
    readonly exitCode?: number;
    /** stdout and stderr together; of a long output, the start and the end. Untrusted. */
    readonly output: string;
    readonly milliseconds: number;
}
/** It is an error and not an ending, so that no caller can take it for a test's failure. */
export declare class DiskLimitError extends CodeCraftError {
}
/** Where a project's code runs. Commands take turns, and no process outlives its command. */
export interface Sandbox {
    /** False under `--no-sandbox`, which only scrubs the environment and limits time and output. */
    readonly confined: boolean;
    /** Commands can write here. Trust nothing in it once one has run, links least of all. */
    readonly workDir: string;
    /** Commands can read and run what we put here, and cannot change it. */
    readonly toolsDir: string;
    /** Gives commands the ownership of what we put at `path`, below `workDir`. Follows no link. */
    handOver(path: string): Promise<void>;
    /** Throws `DiskLimitError` when the disk limit is reached, and for every command after that. */
    run(command: SandboxCommand): Promise<CommandResult>;
    /** Nothing if it is missing, too large, no regular file, or reached through a link. */
    readFile(path: string, maxBytes: number): Promise<Uint8Array | undefined>;
    /** Ends whatever is running. Both folders are then deleted in the background. */
    dispose(): Promise<void>;
}
