import { basename, resolve } from 'node:path';
import { buildFeature } from '../commands/build/feature.js';
import { buildProject } from '../commands/build/project.js';
import { projectName } from '../commands/build/scaffold.js';
import { usageError } from '../core/errors.js';
import { type Issue, MOST_ISSUE_CHARACTERS, textOfIssue } from '../core/records/issue.js';
import type { Report } from '../core/records/report.js';
import { hideSecretsIn } from '../core/secrets/redact.js';
import { count } from '../core/text/words.js';
import { openNothing, openRemoteCommit } from '../git/commit.js';
import { findWorkTree } from '../git/work-tree.js';
import { serverUrlOf } from '../github/address.js';
import { checkRoom, writeProject } from '../publish/new-project.js';
import { writeToWorkTree } from '../publish/work-tree.js';
import { remoteOf } from './github.js';
import { issueFromText, openIssue, readIssue } from './issue.js';
import type { BuildOptions } from './options.js';
import { type EntryOptions, withJob, workTreeOf } from './run.js';
import { findDirectory, type OpenSubject } from './subject.js';
import { type Surroundings, surroundingsOf } from './surroundings.js';

export type BuildEntryOptions = BuildOptions & Omit<EntryOptions, keyof BuildOptions>;

/** Wires a prompt to the workflow for a new project, or to that for a feature. */
export async function planOrBuild(
  command: 'plan' | 'build',
  prompt: string,
  options: BuildEntryOptions,
): Promise<Report> {
  const surroundings = surroundingsOf(options);
  const { folder, force, write, issue, repository, repoPath } = options;
  const { env } = surroundings;
  if (folder !== undefined && (write || issue || repository || repoPath || folder === '')) {
    throw badRequest(
      'A new project needs a folder of its own.',
      'Give -o FOLDER alone, or leave it out to add a feature.',
    );
  }
  const request = await requestOf(prompt, options, surroundings);
  const isLocal = folder === undefined && !issue && !repository;
  const isInGit =
    isLocal && (await findWorkTree(await findDirectory(repoPath ?? '.'), env)).isRepository;
  const isNew = folder !== undefined || (isLocal && !isInGit && repoPath === undefined && !write);
  if (isNew && folder === undefined && command === 'build') {
    throw badRequest(
      'This folder is in no repository that could get a feature.',
      'For a new project, give -o FOLDER.',
    );
  }

  const open = () => openStartingPoint(request, isNew, options, surroundings);
  return withJob(command, { ...options, open }, async (job, subject) => {
    hideSecretsIn({ text: textOfIssue(request), path: '' }, job.redactor);
    // With no model, all that can be planned is a starter.
    if (!isNew && (job.session || command === 'build')) {
      const root = write ? workTreeOf(subject) : undefined;
      const report = await buildFeature(job, request);
      return root === undefined ? report : writeToWorkTree(report, root, env);
    }

    const destination = { folder: folder ?? 'app', force, env };
    const { report, patch } = await buildProject(job, {
      request,
      name: projectName(basename(resolve(destination.folder))),
      checkRoom: ({ files }) =>
        checkRoom(
          files.map(({ path }) => path),
          destination,
        ),
    });
    return patch ? writeProject(report, patch, destination) : report;
  });
}

/** The prompt comes first, and an issue's text is its background. */
async function requestOf(
  prompt: string,
  options: BuildEntryOptions,
  surroundings: Surroundings,
): Promise<Issue> {
  if (typeof prompt !== 'string' || prompt.length > MOST_ISSUE_CHARACTERS) {
    throw badRequest(
      `The prompt must be text of at most ${count(MOST_ISSUE_CHARACTERS, 'character')}.`,
      'Shorten it.',
    );
  }
  const issue = options.issue && (await readIssue(options.issue, surroundings, options.github));
  if (!prompt.trim()) {
    if (issue) return issue;
    throw badRequest('The prompt is empty.', 'Say what to build, such as "a command-line tool".');
  }
  if (!issue) return issueFromText(prompt);
  return {
    ...issueFromText(`${prompt}\n\nThe issue that asks for this:\n${textOfIssue(issue)}`),
    address: issue.address,
  };
}

async function openStartingPoint(
  issue: Issue,
  isNew: boolean,
  options: BuildEntryOptions,
  surroundings: Surroundings,
): Promise<OpenSubject> {
  const { env, githubToken, signal } = surroundings;
  if (isNew) return { ...(await openNothing(env)), subject: { kind: 'issue', issue } };
  if (!options.repository || issue.address) return openIssue(issue, options, surroundings);

  const repository = { ...options.repository, serverUrl: serverUrlOf(env) };
  const remote = remoteOf(repository, githubToken(), signal);
  const { branch, ...opened } = await openRemoteCommit(remote, { branch: options.base }, env);
  return {
    ...opened,
    subject: { kind: 'issue', issue, repository, branch, base: opened.change.head.commit },
  };
}

function badRequest(message: string, remedy: string): Error {
  return usageError({ code: 'bad-usage', message, remedy });
}
