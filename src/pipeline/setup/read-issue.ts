import { usageError } from '../../core/errors.js';
import { type Issue, type IssueAddress, MOST_ISSUE_CHARACTERS } from '../../core/records/issue.js';
import { count } from '../../core/text/words.js';
import { connectToGitHub, gitRemoteOf } from '../../entry/github.js';
import type { RunContext } from '../../entry/surroundings.js';
import { openRemoteCommit, openWorkTree } from '../../git/commit.js';
import { parseIssueUrl } from '../../github/address.js';
import type { GitHub } from '../../github/client.js';
import type { RepairOptions } from '../options.js';
import { type OpenSubject, resolveDirectory } from './open-subject.js';

/** Beyond GitHub's limit there is room for a title and a writer's hint. */
const MAX_TITLE_AND_BODY_LENGTH = 3 * MOST_ISSUE_CHARACTERS;

export function requireIssueAddress(url: string): IssueAddress {
  const address = parseIssueUrl(url);
  if (address) return address;
  throw badIssue(
    `${url} is not the address of an issue.`,
    'It should look like https://github.com/OWNER/REPO/issues/NUMBER.',
  );
}

/** For a URL this is the first request, and so also the check of the token. */
export async function readIssue(
  given: RepairOptions['issue'],
  context: RunContext,
  github?: GitHub,
): Promise<Issue> {
  if (typeof given === 'string') {
    const address = requireIssueAddress(given);
    return (github ?? (await connectToGitHub(address, context))).getIssue(address);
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

/** The issue's own repository, unless the caller names a folder or the issue has no home. */
export async function openIssue(
  issue: Issue,
  { repoPath, base }: Pick<RepairOptions, 'repoPath' | 'base'>,
  { env, githubToken, signal }: RunContext,
): Promise<OpenSubject> {
  if (issue.address && repoPath === undefined) {
    const remote = gitRemoteOf(issue.address, githubToken(), signal);
    const { branch, ...opened } = await openRemoteCommit(remote, { branch: base }, env);
    return {
      ...opened,
      subject: { kind: 'issue', issue, branch, base: opened.change.head.commit },
    };
  }
  if (base !== undefined) {
    const message = 'A local repository is repaired as it stands, and not at a base.';
    throw badIssue(message, `Check out ${base}, and leave out --base.`);
  }
  const opened = await openWorkTree(await resolveDirectory(repoPath ?? '.'), env);
  return { ...opened, subject: { kind: 'issue', issue } };
}

function badIssue(message: string, remedy: string): Error {
  return usageError({ code: 'bad-issue', message, remedy });
}
