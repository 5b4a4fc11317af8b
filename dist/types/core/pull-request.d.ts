export interface PullRequestAddress {
    /** Such as `https://github.com`, with no final slash. */
    readonly serverUrl: string;
    readonly owner: string;
    readonly repo: string;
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
}
/** A repository that git reaches over HTTP. */
export interface Remote {
    readonly url: string;
    readonly token?: string;
}
export declare function repositoryUrl({ serverUrl, owner, repo }: PullRequestAddress): string;
