import type { IssueAddress } from '../core/records/issue.js';
import type { ScriptLimits } from '../core/records/script.js';
import type { CommonOptions, RunOptions } from '../pipeline/options.js';
type SubjectOption = 'repoPath' | 'paths' | 'base' | 'pullRequest' | 'shard' | 'write' | 'sandbox';
/** Give `path` or `language`. With both, `path` decides. */
export interface CodeOptions extends Omit<RunOptions, SubjectOption> {
    /** The relative path that findings show. It decides the language, and whether this is a test. */
    readonly path?: string;
    /** A name such as `python`, or an extension such as `py`. */
    readonly language?: string;
}
export interface RepairOptions extends Omit<RunOptions, 'repoPath' | 'paths' | 'base' | 'pullRequest' | 'sarif' | 'shard'> {
    /** An issue's URL, or its text. */
    readonly issue: string | {
        readonly title: string;
        readonly body?: string;
        readonly address?: IssueAddress;
    };
    /** The work tree to repair. By default a clone for a URL, and the current folder for a text. */
    readonly repoPath?: string;
    /** The branch to clone. By default the default branch. */
    readonly base?: string;
    /** The MCP servers whose named tools the explorer may use: a JSON file, or that JSON itself. */
    readonly mcpConfig?: string;
}
export interface CheckpointOptions extends Pick<CommonOptions, 'env'> {
    /** A folder of the work tree, where relative paths start. By default the current one. */
    readonly repoPath?: string;
    /** Only these files and folders. */
    readonly paths?: readonly string[];
}
type MachineOptions = Pick<RunOptions, keyof CommonOptions | 'settings' | 'configFile' | 'sandbox' | 'cacheDir'>;
export interface ScriptOptions extends MachineOptions {
    /** The script's working folder, which its path is relative to. By default the current one. */
    readonly repoPath?: string;
    readonly args?: readonly string[];
    /** By default 30 seconds, 1,024 MiB and 1,024 KiB. */
    readonly limits?: Partial<ScriptLimits>;
    /** For `debug`: writes verified repairs, after a checkpoint. */
    readonly write?: boolean;
}
export interface RehearseOptions extends MachineOptions {
    /** The package's folder. By default the current one. */
    readonly repoPath?: string;
}
/** With `folder`, builds a new project. Otherwise adds a feature to a local or GitHub repository. */
export interface BuildOptions extends MachineOptions {
    /** Where to write a new project. */
    readonly folder?: string;
    /** Replaces files in `folder`, after a checkpoint. */
    readonly force?: boolean;
    /** The work tree to add a feature to. By default the current folder. */
    readonly repoPath?: string;
    /** Writes a verified feature to that work tree, after a checkpoint. */
    readonly write?: boolean;
    /** An issue that asks for the feature, as for `repair`. Its repository is cloned. */
    readonly issue?: RepairOptions['issue'];
    /** A repository on `GITHUB_SERVER_URL` to clone, so that the report can be published. */
    readonly repository?: {
        readonly owner: string;
        readonly repo: string;
    };
    /** The branch to clone. By default the default branch. */
    readonly base?: string;
}
/** The error for options or flags that are missing, or that cannot be combined. */
export declare function badUsage(message: string, remedy: string): Error;
export {};
