import { basename, resolve } from 'node:path';
import { usageError } from '../../core/errors.js';
import { type Issue, MOST_ISSUE_CHARACTERS, textOfIssue } from '../../core/records/issue.js';
import type { Report } from '../../core/records/report.js';
import { hideSecretsIn } from '../../core/secrets/redact.js';
import { count } from '../../core/text/words.js';
import { gitRemoteOf } from '../../entry/github.js';
import { type RunContext, surroundingsOf } from '../../entry/surroundings.js';
import { openNothing, openRemoteCommit } from '../../git/commit.js';
import { findWorkTree } from '../../git/work-tree.js';
import { serverUrlOf } from '../../github/address.js';
import type { BuildOptions } from '../../pipeline/options.js';
import { type JobOptions, requireWorkTree, withJob } from '../../pipeline/run-review.js';
import { type OpenSubject, resolveDirectory } from '../../pipeline/setup/open-subject.js';
import { openIssue, parseIssueText, readIssue } from '../../pipeline/setup/read-issue.js';
import { checkRoom, writeProject } from '../../publish/new-project.js';
import { writeToWorkTree } from '../../publish/work-tree.js';
import { buildFeature } from './feature.js';
import { buildProject } from './project.js';
import { projectName } from './scaffold.js';

export type BuildCommandOptions = BuildOptions & Omit<JobOptions, keyof BuildOptions>;

/** Wires a prompt to the workflow for a new project, or to that for a feature. */
export async function planOrBuild(
  command: 'plan' | 'build',
  prompt: string,
  options: BuildCommandOptions,
): Promise<Report> {
  const context = surroundingsOf(options);
  const { folder, force, write, issue, repository, repoPath } = options;
  const { env } = context;
  if (folder !== undefined && (write || issue || repository || repoPath || folder === '')) {
    throw badUsage(
      'A new project needs a folder of its own.',
      'Give -o FOLDER alone, or leave it out to add a feature.',
    );
  }
  const request = await readBuildRequest(prompt, options, context);
  const isLocal = folder === undefined && !issue && !repository;
  const isInGit =
    isLocal && (await findWorkTree(await resolveDirectory(repoPath ?? '.'), env)).isRepository;
  const isNew = folder !== undefined || (isLocal && !isInGit && repoPath === undefined && !write);
  if (isNew && folder === undefined && command === 'build') {
    throw badUsage(
      'This folder is in no repository that could get a feature.',
      'For a new project, give -o FOLDER.',
    );
  }

  const open = () => openStartingPoint(request, isNew, options, context);
  return withJob(command, { ...options, open }, async (job, subject) => {
    hideSecretsIn({ text: textOfIssue(request), path: '' }, job.redactor);
    // With no model, all that can be planned is a starter.
    if (!isNew && (job.session || command === 'build')) {
      const root = write ? requireWorkTree(subject) : undefined;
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
async function readBuildRequest(
  prompt: string,
  options: BuildCommandOptions,
  context: RunContext,
): Promise<Issue> {
  if (typeof prompt !== 'string' || prompt.length > MOST_ISSUE_CHARACTERS) {
    throw badUsage(
      `The prompt must be text of at most ${count(MOST_ISSUE_CHARACTERS, 'character')}.`,
      'Shorten it.',
    );
  }
  const issue = options.issue && (await readIssue(options.issue, context, options.github));
  if (!prompt.trim()) {
    if (issue) return issue;
    throw badUsage('The prompt is empty.', 'Say what to build, such as "a command-line tool".');
  }
  if (!issue) return parseIssueText(prompt);
  return {
    ...parseIssueText(`${prompt}\n\nThe issue that asks for this:\n${textOfIssue(issue)}`),
    address: issue.address,
  };
}

async function openStartingPoint(
  issue: Issue,
  isNew: boolean,
  options: BuildCommandOptions,
  context: RunContext,
): Promise<OpenSubject> {
  const { env, githubToken, signal } = context;
  if (isNew) return { ...(await openNothing(env)), subject: { kind: 'issue', issue } };
  if (!options.repository || issue.address) return openIssue(issue, options, context);

  const repository = { ...options.repository, serverUrl: serverUrlOf(env) };
  const remote = gitRemoteOf(repository, githubToken(), signal);
  const { branch, ...opened } = await openRemoteCommit(remote, { branch: options.base }, env);
  return {
    ...opened,
    subject: { kind: 'issue', issue, repository, branch, base: opened.change.head.commit },
  };
}

function badUsage(message: string, remedy: string): Error {
  return usageError({ code: 'bad-usage', message, remedy });
}
