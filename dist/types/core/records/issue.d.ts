import type { RepositoryAddress } from './pull-request.js';
export interface IssueAddress extends RepositoryAddress {
    readonly number: number;
}
/** A bug report. Its text is untrusted. */
export interface Issue {
    readonly title: string;
    readonly body: string;
    /** Absent if the issue was read from a file. */
    readonly address?: IssueAddress;
}
/** GitHub's own limit on an issue's text. */
export declare const MAX_ISSUE_LENGTH = 65536;
export declare function textOfIssue({ title, body }: Issue): string;
