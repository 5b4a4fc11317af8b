import { randomBytes } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import type { Files } from '../directory.js';
import { runGit } from '../repository.js';
import { hostRepository } from './hosted-repository.js';
import { type Fault, listen } from './listener.js';
import { isSigned } from './signing.js';
import {
  ACTIONS_BOT,
  type Anchor,
  type CheckRun,
  CONTRIBUTOR,
  MAINTAINER,
  type Permissions,
  type Signing,
  type State,
  type User,
} from './state.js';

export interface GitHubOptions {
  base: Files;
  /** Committed on top of `base`. */
  head: Files;
  title?: string;
  body?: string;
  /** The head branch is in another repository, and the job's token is read-only by default. */
  fork?: boolean;
  /** The job token's. Those left out are `write`, or `read` for a fork. */
  permissions?: Partial<Permissions>;
  baseRef?: string;
  headRef?: string;
  draft?: boolean;
  labels?: readonly string[];
  /** The job token's account. */
  app?: User;
  /** Paths to commit with mode 755. */
  executable?: readonly string[];
  /** An open issue, which a stranger wrote. */
  issue?: { title: string; body: string };
  barsActionsFromOpening?: boolean;
  /** The repository's plan has no draft pull requests. */
  lacksDrafts?: boolean;
  signing?: Partial<Signing>;
}

export interface Placement {
  user?: User;
  at?: Anchor;
  replyTo?: number;
}

const OWNER = 'acme';
const REPO = 'shop';
const NUMBER = 7;
const ISSUE_NUMBER = 3;

function everything(level: 'read' | 'write'): Permissions {
  return { contents: level, 'pull-requests': level, issues: level, checks: level };
}

function madeUpToken(kind: string) {
  return `gh${kind}_${randomBytes(18).toString('hex')}`;
}

/**
 * A strict GitHub on loopback, with one private repository and one pull request. It closes when
 * the test ends, and fails the test if a request broke GitHub's published description.
 */
export async function startGitHub(options: GitHubOptions) {
  const { fork = false, baseRef = 'main', headRef = 'feature', executable = [] } = options;
  const refs = { baseRef, headRef, number: NUMBER };
  const repository = await hostRepository({ ...options, ...refs, fork, executable });
  const { tips, baseBranch, headBranch } = repository;
  const token = madeUpToken('s');
  const personalToken = madeUpToken('p');
  const permissions = { ...everything(fork ? 'read' : 'write'), ...options.permissions };
  const edits = { baseRef, labels: options.labels ?? [] };
  let lastId = 1000;

  const state: State = {
    owner: OWNER,
    repo: REPO,
    number: NUMBER,
    repository,
    callers: new Map([
      [token, { user: options.app ?? ACTIONS_BOT, permissions }],
      [personalToken, { user: MAINTAINER, permissions: everything('write') }],
    ]),
    pullRequest,
    issue: options.issue && {
      ...options.issue,
      number: ISSUE_NUMBER,
      state: 'open',
      user: CONTRIBUTOR,
    },
    drafts: [],
    barsActionsFromOpening: options.barsActionsFromOpening ?? false,
    lacksDrafts: options.lacksDrafts ?? false,
    nextId: () => ++lastId,
    issueComments: [],
    inlineComments: [],
    reviews: [],
    checkRuns: [],
    reactions: [],
    resolvedBy: new Map(),
    violations: [],
    signing: { rules: [], hasKey: true, maxBytes: 40_000_000, ...options.signing },
  };
  const { url, requests, faults } = await listen(state);
  const repositoryUrl = `${url}/${OWNER}/${REPO}`;

  function describeRepository(owner: string) {
    return {
      id: owner === OWNER ? 100 : 101,
      name: REPO,
      full_name: `${owner}/${REPO}`,
      owner: { login: owner },
      html_url: `${url}/${owner}/${REPO}`,
      clone_url: `${url}/${owner}/${REPO}.git`,
      default_branch: baseRef,
    };
  }

  function pullRequest() {
    const headOwner = fork ? CONTRIBUTOR.login : OWNER;
    return {
      number: NUMBER,
      state: 'open',
      draft: options.draft ?? false,
      title: options.title ?? 'Change things',
      body: options.body ?? null,
      html_url: `${repositoryUrl}/pull/${NUMBER}`,
      user: CONTRIBUTOR,
      labels: edits.labels.map((name) => ({ name })),
      base: { ref: edits.baseRef, sha: tips.base, repo: describeRepository(OWNER) },
      head: { ref: headRef, sha: tips.head, repo: describeRepository(headOwner) },
    };
  }

  async function git(...args: string[]) {
    const output = await repository.git(...args);
    await repository.refresh();
    return output;
  }

  async function commit(branch: string, parent: string, files: Files, message = 'Change more') {
    const sha = await repository.commit(branch, parent, files, message);
    await repository.refresh();
    return sha;
  }

  async function checkOut(directory: string) {
    const mergeRef = `refs/remotes/pull/${NUMBER}/merge`;
    const header = `AUTHORIZATION: basic ${btoa(`x-access-token:${token}`)}`;
    // Read from the disk, so that `requests` and the faults see only the code under test.
    const source = `file://${repository.path}`;
    await mkdir(directory, { recursive: true });
    for (const args of [
      ['init', '--quiet'],
      ['remote', 'add', 'origin', repositoryUrl],
      ['config', 'gc.auto', '0'],
      ['config', `http.${url}/.extraheader`, header],
      [
        'fetch',
        '--quiet',
        '--no-tags',
        '--depth=1',
        source,
        `+refs/pull/${NUMBER}/merge:${mergeRef}`,
      ],
      ['checkout', '--quiet', '--force', mergeRef],
    ]) {
      await runGit(directory, ...args);
    }
  }

  return {
    url,
    apiUrl: `${url}/api/v3`,
    /** The job's token. */
    token,
    /** A maintainer's token. It may do everything but write a check run. */
    personalToken,
    owner: OWNER,
    repo: REPO,
    number: NUMBER,
    repositoryUrl,
    pullRequestUrl: `${repositoryUrl}/pull/${NUMBER}`,
    issueUrl: `${repositoryUrl}/issues/${ISSUE_NUMBER}`,
    requests,
    /** The payload of an `issues` event. By default a maintainer has added our label. */
    issueEvent: (fields = {}) => ({
      action: 'labeled',
      issue: state.issue,
      label: { name: 'codecraft' },
      repository: describeRepository(OWNER),
      sender: MAINTAINER,
      ...fields,
    }),
    drafts: () => structuredClone(state.drafts),
    /** As if nothing had been published on the issue. */
    async forgetRepair(branch: string) {
      state.drafts.splice(0);
      state.issueComments.splice(0);
      await git('update-ref', '-d', `refs/heads/${branch}`);
    },
    /** As a person does. */
    commitTo: (branch: string, files: Files) =>
      commit(`refs/heads/${branch}`, `refs/heads/${branch}^0`, files),
    /** The payload of a `pull_request` event, for the branches as they are now. */
    event: (action = 'opened') => ({
      action,
      number: NUMBER,
      pull_request: pullRequest(),
      repository: describeRepository(OWNER),
      sender: CONTRIBUTOR,
    }),
    /** Leaves in `directory` what actions/checkout does: the merge commit at depth 1, and a token. */
    checkOut,
    inlineComments: () => structuredClone(state.inlineComments),
    issueComments: () => structuredClone(state.issueComments),
    reviews: () => structuredClone(state.reviews),
    checkRuns: () => structuredClone(state.checkRuns),
    /** The check run that GitHub itself makes for a job. */
    addJob: (run: Omit<CheckRun, 'id'>) => state.checkRuns.push({ ...run, id: state.nextId() }),
    /** As a person does. The diff that comments must lie in stays that of the first base. */
    editPullRequest: (changes: Partial<typeof edits>) => Object.assign(edits, changes),
    reactions: () => structuredClone(state.reactions),
    /** Who resolved the thread that this comment opens. */
    resolverOf: (commentId: number) => state.resolvedBy.get(commentId)?.login,
    /** As a person does. With no user, it is reopened. */
    resolveThread(commentId: number, user?: User) {
      if (user) state.resolvedBy.set(commentId, user);
      else state.resolvedBy.delete(commentId);
    },
    headSha: () => tips.head,
    baseSha: () => tips.base,
    mergeSha: () => tips.merge,
    /** Runs git in the server's bare repository. */
    git,
    commitToHead: (files: Files, message?: string) => commit(headBranch, tips.head, files, message),
    commitToBase: (files: Files, message?: string) => commit(baseBranch, tips.base, files, message),
    resetHead: (revision: string) => git('update-ref', headBranch, revision),
    deleteHead: () => git('update-ref', '-d', headBranch),
    /** The rules on signatures and the server's way of signing, which a test may change. */
    signing: state.signing,
    isSigned: (revision: string) => isSigned(state, revision),
    /** Declines every push from now on, as a branch protection rule does. */
    refusePushes(reason = 'GH006: Protected branch update failed.') {
      state.pushRefusal = reason;
    },
    /** Someone else's comment: on a line, in a thread, or otherwise in the conversation. */
    addComment(body: string, { user = CONTRIBUTOR, at, replyTo }: Placement = {}) {
      const opening = state.inlineComments.find(({ id }) => id === replyTo);
      const place = opening ? { ...opening, in_reply_to_id: replyTo } : at;
      const comment = { id: state.nextId(), user, body };
      if (place) state.inlineComments.push({ ...place, ...comment, commit_id: tips.head });
      else state.issueComments.push(comment);
      return structuredClone((place ? state.inlineComments : state.issueComments).at(-1));
    },
    injectFault(fault: Fault) {
      const live = { ...fault };
      faults.push(live);
      return live;
    },
    clearFaults: () => faults.splice(0),
    /** Hands over the violations so far, which then do not fail the test. */
    takeViolations: () => state.violations.splice(0),
  };
}

export type LoopbackGitHub = Awaited<ReturnType<typeof startGitHub>>;
