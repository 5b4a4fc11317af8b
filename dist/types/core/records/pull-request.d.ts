export interface RepositoryAddress {
    /** Such as `https://github.com`, with no final slash. */
    readonly serverUrl: string;
    readonly owner: string;
    readonly repo: string;
}
export interface PullRequestAddress extends RepositoryAddress {
    readonly number: number;
}
export interface PullRequest extends PullRequestAddress {
    readonly title: string;
    readonly body: string;
    readonly baseRef: string;
    /** The base branch's commit when the pull request was last updated. */
    readonly baseSha?: string;
    readonly headRef: string;
    readonly headSha: string;
    /** The head branch lives in another repository, so nothing is ever pushed to it. */
    readonly isFork: boolean;
    /** The head is a merge queue's commit, with `baseSha` as its parent. It only gets a check run. */
    readonly isQueued?: boolean;
    readonly isDraft?: boolean;
    readonly isClosed?: boolean;
    readonly labels?: readonly string[];
}
/** A repository that git reaches over HTTP. */
export interface Remote {
    readonly url: string;
    readonly token?: string;
    /** Aborts a transfer that hangs. */
    readonly signal?: AbortSignal;
}
export declare function repositoryUrl({ serverUrl, owner, repo }: RepositoryAddress): string;
