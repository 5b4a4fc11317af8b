import type { Environment } from '../../core/ports/environment.js';
import { type Issue, MAX_ISSUE_LENGTH, textOfIssue } from '../../core/records/issue.js';
import type { Report } from '../../core/records/report.js';
import { count } from '../../core/text/format.js';
import { openEmptyCommit } from '../../git/open/commit.js';
import { findWorkTree, originUrl } from '../../git/work-tree.js';
import { parseRemoteUrl, serverUrlOf } from '../../github/urls.js';
import { withJob } from '../../pipeline/setup/create-job.js';
import type { JobOptions } from '../../pipeline/setup/job-options.js';
import { type OpenSubject, resolveDirectory } from '../../pipeline/setup/open-subject.js';
import { createRunContext, type RunContext } from '../../pipeline/setup/run-context.js';
import { writeFixesIfAsked } from '../../pipeline/write-fixes.js';
import { type BuildOptions, badUsage } from '../options.js';
import { cloneBranch, openIssue, parseIssueText, readIssue } from '../read-issue.js';
import { buildFeature } from './build-feature.js';
import { buildProject } from './build-project.js';

type BuildCommandOptions = BuildOptions & JobOptions;

/** Plans or builds a new project, or a feature of an existing one, from a prompt. */
export async function planOrBuild(
  command: 'plan' | 'build',
  prompt: string,
  options: BuildCommandOptions,
): Promise<Report> {
  const context = createRunContext(options);
  const { folder, force, write, issue, repository, repoPath, env } = options;
  if (folder !== undefined && (write || issue || repository || repoPath || folder === '')) {
    throw badUsage(
      'A new project needs a folder of its own.',
      'Give -o FOLDER alone, or leave it out to add a feature.',
    );
  }
  const request = await readBuildRequest(prompt, options, context);
  const isLocal = folder === undefined && !issue && !repository;
  const isInGit =
    isLocal && (await findWorkTree(await resolveDirectory(repoPath), env)).isRepository;
  const isNew = folder !== undefined || (isLocal && !isInGit && repoPath === undefined && !write);
  if (isNew && folder === undefined && command === 'build') {
    throw badUsage(
      'This folder is not in a repository, so there is no project to add a feature to.',
      'For a new project, give -o FOLDER.',
    );
  }

  const open = () => openStartingPoint(request, isNew, options, context);
  return withJob(command, { ...options, open }, async (job, subject) => {
    // Without a model, `plan` can only describe a starter project.
    if (!isNew && (job.session || command === 'build')) {
      return writeFixesIfAsked(subject, options, () => buildFeature(job, request));
    }
    return buildProject(job, request, { folder: folder ?? 'app', force, env });
  });
}

/** Combines the prompt and the issue into one request, with the issue's text as background. */
async function readBuildRequest(
  prompt: string,
  options: BuildCommandOptions,
  context: RunContext,
): Promise<Issue> {
  if (typeof prompt !== 'string' || prompt.length > MAX_ISSUE_LENGTH) {
    throw badUsage(
      `The prompt must be text of at most ${count(MAX_ISSUE_LENGTH, 'character')}.`,
      'Shorten it.',
    );
  }
  const issue = options.issue && (await readIssue(options.issue, context));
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
  const { env } = context;
  if (isNew) return { ...(await openEmptyCommit(env)), subject: { kind: 'issue', issue } };
  if (!options.repository || issue.address) return openIssue(issue, options, context);

  const repository = { ...options.repository, serverUrl: serverUrlOf(env) };
  return cloneBranch(repository, options.base, { issue, repository }, context);
}

/** Returns the GitHub repository that a clone's `origin` points at. */
export async function findOriginRepository(folder: string | undefined, env: Environment) {
  const server = serverUrlOf(env);
  const origin = await originUrl(await resolveDirectory(folder), env);
  const repository = parseRemoteUrl(origin ?? '', server);
  if (repository) return repository;
  throw badUsage(
    `This folder has no \`origin\` on ${server}.`,
    'Give --issue-url, or use --write.',
  );
}
