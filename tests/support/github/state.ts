import type { HostedRepository } from './hosted-repository.js';

export type Permission = 'contents' | 'pull-requests' | 'issues' | 'checks';
export type Permissions = Record<Permission, 'write' | 'read' | 'none'>;

export interface User {
  id: number;
  login: string;
  type: 'Bot' | 'User';
}

export const ACTIONS_BOT: User = { id: 41898282, login: 'github-actions[bot]', type: 'Bot' };
export const MAINTAINER: User = { id: 1, login: 'maintainer', type: 'User' };
export const CONTRIBUTOR: User = { id: 2, login: 'contributor', type: 'User' };
export const OTHER_APP: User = { id: 3, login: 'other-app[bot]', type: 'Bot' };

/** Whoever a token stands for. */
export interface Caller {
  user: User;
  permissions: Permissions;
}

export interface IssueComment {
  id: number;
  user: User;
  body: string;
}

export interface Anchor {
  path: string;
  line: number;
  side?: string;
  start_line?: number;
  start_side?: string;
}

export interface InlineComment extends IssueComment, Anchor {
  commit_id: string;
  pull_request_review_id?: number;
  in_reply_to_id?: number;
}

interface Review extends IssueComment {
  commit_id: string;
  state: string;
}

export interface CheckRun {
  id: number;
  name: string;
  head_sha: string;
  status: string;
  conclusion?: string;
  external_id?: string;
  details_url?: string;
  output?: { title: string; summary: string };
  annotations?: { title: string | null; message: string }[];
}

interface Issue {
  number: number;
  title: string;
  body: string | null;
  state: string;
  user: User;
}

/** A pull request that the code under test opened. */
export interface Draft {
  number: number;
  user: User;
  title: string;
  body: string;
  head: string;
  base: string;
  draft?: boolean;
}

export interface SignatureRule {
  /** A branch's name, or `*` for all. */
  branch: string;
  /** `hidden` is enforced on a push, and no API shows it. */
  by: 'ruleset' | 'protection' | 'hidden';
}

export interface Signing {
  rules: SignatureRule[];
  /** An Enterprise Server may have no key to sign with. */
  hasKey: boolean;
  /** Of one commit's files together. */
  maxBytes: number;
  /** Runs after each commit that the API makes. */
  afterCommit?: () => Promise<unknown>;
}

export interface State {
  owner: string;
  repo: string;
  number: number;
  repository: HostedRepository;
  callers: Map<string, Caller>;
  pullRequest(): object;
  /** With one, the comments are the issue's and not the pull request's. */
  issue?: Issue;
  drafts: Draft[];
  /** The repository's setting that lets Actions open pull requests is off. */
  barsActionsFromOpening: boolean;
  lacksDrafts: boolean;
  nextId(): number;
  issueComments: IssueComment[];
  inlineComments: InlineComment[];
  reviews: Review[];
  checkRuns: CheckRun[];
  reactions: { commentId: number; user: User; content: string }[];
  /** By the id of its first comment, who resolved a thread. */
  resolvedBy: Map<number, User>;
  /** Requests that no correct client makes. Any that are left fail the test. */
  violations: string[];
  pushRefusal?: string;
  signing: Signing;
}

export interface Incoming {
  method: string;
  url: URL;
  headers: Record<string, string | string[] | undefined>;
  body: Buffer;
}

export interface Reply {
  status: number;
  headers?: Record<string, string>;
  /** Bytes are sent as they are, and anything else as JSON. */
  body?: unknown;
}

export function failure(status: number, message: string, errors?: unknown[]): Reply {
  return { status, body: { message, errors, status: String(status) } };
}

/** A GraphQL error that a correct client can get. */
export class QueryError extends Error {
  readonly type: string;

  constructor(type: string, message: string) {
    super(message);
    this.type = type;
  }
}

export function forbidden() {
  return new QueryError('FORBIDDEN', 'Resource not accessible by integration');
}
