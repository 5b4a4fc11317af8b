import type { ConfigOverrides } from '../config/schema.js';
import type { Environment } from '../core/environment.js';
import type { IssueAddress } from '../core/issue.js';
import type { LogSink } from '../core/log.js';
import type { PullRequest } from '../core/pull-request.js';
import type { ScriptLimits } from '../core/script.js';
export interface CommonOptions {
    /** Keys, endpoints and `PATH`. By default the process's own. */
    readonly env?: Environment;
    /** For GitHub. By default `GITHUB_TOKEN`. */
    readonly token?: string;
    /** Receives progress and warnings. */
    readonly onEvent?: LogSink;
    /** Stops the work and cleans up. The call then rejects with the signal's reason. */
    readonly signal?: AbortSignal;
}
/** Give at most one of `paths`, `base` and `pullRequest`. With none, `base` is the default branch. */
export interface RunOptions extends CommonOptions {
    /** By default the current folder. A pull request is cloned unless this has its commits. */
    readonly repoPath?: string;
    /** Files and folders, whole. */
    readonly paths?: readonly string[];
    /** The work tree against its merge base with this ref. */
    readonly base?: string;
    /** A URL, or an address on `GITHUB_SERVER_URL`. A whole `PullRequest` is not looked up again. */
    readonly pullRequest?: string | {
        readonly owner: string;
        readonly repo: string;
        readonly number: number;
    } | PullRequest;
    /** The keys of `.codecraft.yml`. They win over the file. */
    readonly settings?: ConfigOverrides;
    /** A settings file on disk, in place of the repository's. */
    readonly configFile?: string;
    /** Paths or globs of other tools' SARIF files. Relative ones start at the current folder. */
    readonly sarif?: readonly string[];
    /** Such as `2/4`: does that part of the work. `merge` joins the parts' reports. */
    readonly shard?: string;
    /** Writes verified fixes and kept tests to the work tree. */
    readonly write?: boolean;
    /** False runs the project's code unconfined. Only for code that you trust. */
    readonly sandbox?: boolean;
    /** Where our own Ruff, uv and pytest are kept. */
    readonly cacheDir?: string;
}
/** With neither `base` nor `pullRequest`, the subject is the one that the reports name. */
export type MergeOptions = Omit<RunOptions, 'paths' | 'sarif' | 'shard'>;
type SubjectOption = 'repoPath' | 'paths' | 'base' | 'pullRequest' | 'shard' | 'write' | 'sandbox';
/** Give `path` or `language`. With both, `path` decides. */
export interface CodeOptions extends Omit<RunOptions, SubjectOption> {
    /** The relative path that findings show. It tells the language, and a test from other code. */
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
    /** Repairs this work tree. By default a URL's repository is cloned, and a text is of this folder. */
    readonly repoPath?: string;
    /** The branch to clone. By default the default branch. */
    readonly base?: string;
    /** The MCP servers whose named tools the explorer may use: a JSON file, or that JSON itself. */
    readonly mcpConfig?: string;
}
export interface PublishOptions extends CommonOptions {
    /** Pushes with this token, so that CI runs on the new commit. */
    readonly pushToken?: string;
    /** A page for the summary and the check to link to. */
    readonly runUrl?: string;
}
export interface CheckpointOptions extends Pick<CommonOptions, 'env'> {
    /** A folder of the work tree, where relative paths start. By default the current one. */
    readonly repoPath?: string;
    /** Only these files and folders. */
    readonly paths?: readonly string[];
}
type MachineOptions = Pick<RunOptions, keyof CommonOptions | 'settings' | 'configFile' | 'sandbox' | 'cacheDir'>;
export interface ScriptOptions extends MachineOptions {
    /** Where the script starts, and its path does. By default the current folder. */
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
/** With `folder`, a new project. Otherwise a feature of a work tree or of a repository on GitHub. */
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
export {};
