import type { RepositoryAddress } from './pull-request.js';
export interface IssueAddress extends RepositoryAddress {
    readonly number: number;
}
/** A bug report. Its words are untrusted. */
export interface Issue {
    readonly title: string;
    readonly body: string;
    /** Absent for one that came from a file. */
    readonly address?: IssueAddress;
}
/** GitHub's own limit on an issue's text. */
export declare const MOST_ISSUE_CHARACTERS = 65536;
export declare function textOfIssue({ title, body }: Issue): string;
