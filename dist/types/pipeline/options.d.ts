import type { ConfigOverrides } from '../config/schema.js';
import type { Environment } from '../core/ports/environment.js';
import type { LogSink } from '../core/ports/log.js';
import type { PullRequest } from '../core/records/pull-request.js';
export interface CommonOptions {
    /** The environment variables, such as keys and `PATH`. By default the process's own. */
    readonly env?: Environment;
    /** The GitHub token. By default `GITHUB_TOKEN`. */
    readonly token?: string;
    /** Receives progress and warnings. */
    readonly onEvent?: LogSink;
    /** Stops the work and cleans up. The call then rejects with the signal's reason. */
    readonly signal?: AbortSignal;
}
/** Give at most one of `paths`, `base` and `pullRequest`. `base` defaults to the default branch. */
export interface RunOptions extends CommonOptions {
    /** The repository, by default this folder. A pull request is cloned unless it has the commits. */
    readonly repoPath?: string;
    /** Files and folders to check in full. */
    readonly paths?: readonly string[];
    /** Checks the work tree against its merge base with this ref. */
    readonly base?: string;
    /** A URL, or an address on `GITHUB_SERVER_URL`. A whole `PullRequest` is not looked up again. */
    readonly pullRequest?: string | {
        readonly owner: string;
        readonly repo: string;
        readonly number: number;
    } | PullRequest;
    /** Settings with the keys of `.codecraft.yml`, which override that file. */
    readonly settings?: ConfigOverrides;
    /** A settings file on disk, in place of the repository's. */
    readonly configFile?: string;
    /** Paths or globs of other tools' SARIF files. Relative ones start at the current folder. */
    readonly sarif?: readonly string[];
    /** The part of the work to do, such as `2/4`. `merge` joins the parts' reports. */
    readonly shard?: string;
    /** Writes verified fixes and kept tests to the work tree. */
    readonly write?: boolean;
    /** False runs the project's code unconfined. Only for code that you trust. */
    readonly sandbox?: boolean;
    /** The folder for CodeCraft's own copies of Ruff, uv and pytest. */
    readonly cacheDir?: string;
}
/** With neither `base` nor `pullRequest`, the subject is the one that the reports name. */
export type MergeOptions = Omit<RunOptions, 'paths' | 'sarif' | 'shard'>;
export interface PublishOptions extends CommonOptions {
    /** Pushes with this token, so that CI runs on the new commit. */
    readonly pushToken?: string;
    /** A page for the summary and the check to link to. */
    readonly runUrl?: string;
}
