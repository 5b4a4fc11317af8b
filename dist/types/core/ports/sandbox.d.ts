import { CodeCraftError } from '../errors.js';
export declare const DEFAULT_DISK_GIB = 20;
export declare const SERVICES_REMEDY = "Set `services` to the servers and versions that the tests need, or to `[]` for none.";
/** Resource limits for one command. Without confinement, only the output limits apply. */
export interface SandboxLimits {
    /** Resident memory of all its processes together. One process may reserve twice as much. */
    readonly memoryBytes: number;
    /** The number of processes and threads. */
    readonly processes: number;
    /** The size of any one file. */
    readonly fileBytes: number;
    /** The size of all of the sandbox's files together, whichever command wrote them. */
    readonly diskBytes: number;
    /** A command that prints more than this is killed. */
    readonly outputBytes: number;
    /** How much of the output is returned: a quarter from its start, the rest from its end. */
    readonly keptOutputBytes: number;
}
/** A server, such as a database, that runs beside one command. It can reach only loopback. */
export interface SandboxServer {
    /** Such as `PostgreSQL 16.4`. */
    readonly name: string;
    readonly argv: readonly [string, ...string[]];
    readonly cwd: string;
    /** It gets none of the command's own variables. */
    readonly env?: Readonly<Record<string, string>>;
    /** Without confinement no port is private, so this one must be free. */
    readonly port: number;
    /** What it prints once it accepts connections, in any letter case. */
    readonly readyText: string;
    readonly stopSignal: 'SIGINT' | 'SIGTERM' | 'SIGKILL';
}
export interface SandboxCommand {
    /** The program, by absolute path or by a name on the sandbox's `PATH`, and its arguments. */
    readonly argv: readonly [string, ...string[]];
    readonly cwd: string;
    /** Added to `PATH`, `LANG`, `USER`, and a private `HOME`, `TMPDIR` and `XDG_RUNTIME_DIR`. */
    readonly env?: Readonly<Record<string, string>>;
    readonly network: 'loopback' | 'open';
    /** It may leave them in a file, so no later command of this sandbox gets the network. */
    readonly hasSecrets?: boolean;
    readonly timeoutMs: number;
    /** Overrides the sandbox's default limits. */
    readonly limits?: Partial<SandboxLimits>;
    /** Paths that the command may read besides the system's folders, `workDir` and `toolsDir`. */
    readonly readable?: readonly string[];
    /** Loopback ports on which it cannot reach a server that the machine has when it starts. */
    readonly privatePorts?: readonly number[];
    /** They are ready before the command and its time limit start, and are stopped after it. */
    readonly servers?: readonly SandboxServer[];
}
export interface CommandResult {
    readonly ending: 'exited' | 'signalled' | 'timed-out' | 'out-of-memory' | 'too-much-output';
    /** Set when `ending` is `exited`. A program that cannot be started exits with 127. */
    readonly exitCode?: number;
    /** stdout and stderr together, with the middle cut out if it is long. Untrusted. */
    readonly output: string;
    readonly milliseconds: number;
}
/** Thrown, not returned as an `ending`, so that no caller mistakes it for a failing test. */
export declare class AbortedRunError extends CodeCraftError {
}
export declare class DiskLimitError extends AbortedRunError {
}
/** Runs a project's code, one command at a time. No process outlives its command. */
export interface Sandbox {
    /** False under `--no-sandbox`, which only scrubs the environment and limits time and output. */
    readonly confined: boolean;
    /** Writable by commands. Once one has run, nothing in it can be trusted, especially links. */
    readonly workDir: string;
    /** A folder for our own files, which commands can read and run but not change. */
    readonly toolsDir: string;
    /** Makes the sandbox's user the owner of `path`, below `workDir`, without following links. */
    handOver(path: string): Promise<void>;
    /**
     * Throws `AbortedRunError` if a server fails. Throws `DiskLimitError` when the disk limit is
     * reached, and for every command after that.
     */
    run(command: SandboxCommand): Promise<CommandResult>;
    /** Undefined if the file is missing, too large, not a regular file, or behind a link. */
    readFile(path: string, maxBytes: number): Promise<Uint8Array | undefined>;
    /** An empty sandbox with the same settings, which is disposed with this one at the latest. */
    openAnother(): Promise<Sandbox>;
    /**
     * How many confined commands without the network, here or in those others, have listened on a fixed
     * port. Two such commands cannot run at once, since all sandboxes share the loopback interface.
     */
    countFixedAddressCommands(): number;
    /** Kills whatever is running, then deletes both folders in the background. */
    dispose(): Promise<void>;
}
