import { usageError } from '../core/errors.js';
import { type Issue, type IssueAddress, MAX_ISSUE_LENGTH } from '../core/records/issue.js';
import type { RepositoryAddress } from '../core/records/pull-request.js';
import type { Subject } from '../core/records/report.js';
import { count } from '../core/text/format.js';
import { openRemoteCommit, openWorkTree } from '../git/open/commit.js';
import { parseIssueUrl } from '../github/urls.js';
import { type OpenSubject, resolveDirectory } from '../pipeline/setup/open-subject.js';
import type { RunContext } from '../pipeline/setup/run-context.js';
import type { RepairOptions } from './options.js';

/** This exceeds GitHub's limit on a body, to leave room for the title and a maintainer's hint. */
const MAX_TITLE_AND_BODY_LENGTH = 3 * MAX_ISSUE_LENGTH;

export function requireIssueAddress(url: string): IssueAddress {
  const address = parseIssueUrl(url);
  if (address) return address;
  throw badIssue(
    `${url} is not the address of an issue.`,
    'It should look like https://github.com/OWNER/REPO/issues/NUMBER.',
  );
}

/** Fetches or validates an issue. Fetching is the first request, so it also checks the token. */
export async function readIssue(
  given: RepairOptions['issue'],
  context: RunContext,
): Promise<Issue> {
  if (typeof given === 'string') {
    const address = requireIssueAddress(given);
    return (await context.connectToGitHub(address)).getIssue(address);
  }
  const { title, body = '', address } = given ?? {};
  if (typeof title !== 'string' || typeof body !== 'string' || !`${title}${body}`.trim()) {
    throw badIssue('The issue has no text.', 'Give its URL, or a title and a body.');
  }
  if (title.length + body.length > MAX_TITLE_AND_BODY_LENGTH) {
    const message = `The issue has more than ${count(MAX_TITLE_AND_BODY_LENGTH, 'character')}.`;
    throw badIssue(message, 'Cut its logs down to what shows the bug.');
  }
  return { title, body, address };
}

/** The first line is the title. */
export function parseIssueText(text: string): Issue {
  const [first = '', ...rest] = text.trim().split(/\r?\n/);
  return { title: first.replace(/^#+\s+/, '').trim(), body: rest.join('\n').trim() };
}

/** Clones the issue's repository. With `repoPath`, or an issue with no address, opens a folder. */
export async function openIssue(
  issue: Issue,
  { repoPath, base }: Pick<RepairOptions, 'repoPath' | 'base'>,
  context: RunContext,
): Promise<OpenSubject> {
  if (issue.address && repoPath === undefined) {
    return cloneBranch(issue.address, base, { issue }, context);
  }
  if (base !== undefined) {
    const message = 'A local repository is repaired in its current state, not at a base.';
    throw badIssue(message, `Check out ${base}, and leave out --base.`);
  }
  const opened = await openWorkTree(await resolveDirectory(repoPath), context.env);
  return { ...opened, subject: { kind: 'issue', issue } };
}

/** Clones a branch, by default the default branch, as the starting point for work on an issue. */
export async function cloneBranch(
  repository: RepositoryAddress,
  base: string | undefined,
  subject: Pick<Subject, 'issue' | 'repository'>,
  { env, gitRemote }: RunContext,
): Promise<OpenSubject> {
  const remote = gitRemote(repository);
  const { branch, ...opened } = await openRemoteCommit(remote, { branch: base }, env);
  const { commit } = opened.change.head;
  return { ...opened, subject: { kind: 'issue', ...subject, branch, base: commit } };
}

function badIssue(message: string, remedy: string): Error {
  return usageError({ code: 'bad-issue', message, remedy });
}
