import { parseTextSettings } from '../../config/text.js';
import type { Report } from '../../core/records/report.js';
import { originOf } from '../../git/work-tree.js';
import { repositoryAt, serverUrlOf } from '../../github/address.js';
import { resolveDirectory } from '../../pipeline/setup/open-subject.js';
import { badUsage, type Flags, optionsOf } from './parse-flags.js';
import type { TerminalOptions } from './terminal/run-in-terminal.js';

export interface ScriptFlags extends Flags {
  readonly timeout?: number;
  readonly memory?: number;
  readonly maxOutput?: number;
}

export interface RehearseFlags extends Flags {
  readonly startCommand?: string;
  readonly healthPath?: string;
}

export interface BuildFlags extends Flags {
  readonly force?: boolean;
  readonly issueUrl?: string;
}

export async function scriptByFlags(
  command: 'run' | 'debug',
  { file, args }: { readonly file: string; readonly args: readonly string[] },
  flags: ScriptFlags,
  terminal: TerminalOptions,
): Promise<Report> {
  const { runOrDebug } = await import('../../commands/debug/script-command.js');
  const limits = { seconds: flags.timeout, memoryMiB: flags.memory, outputKiB: flags.maxOutput };
  return runOrDebug(command, file, { ...optionsOf([], flags), ...terminal, args, limits });
}

export async function rehearseByFlags(
  flags: RehearseFlags,
  terminal: TerminalOptions,
): Promise<Report> {
  const { runRehearsal } = await import('../../commands/rehearse/rehearse-command.js');
  const options = optionsOf([], flags);
  const typed = { 'start-command': flags.startCommand, 'health-path': flags.healthPath };
  const settings = { ...options.settings, ...parseTextSettings(typed, (key) => `--${key}`) };
  return runRehearsal({ ...options, ...terminal, settings });
}

export async function buildByFlags(
  command: 'plan' | 'build',
  prompt: string,
  flags: BuildFlags,
  terminal: TerminalOptions,
): Promise<Report> {
  const { output: folder, force, issueUrl: issue, publish, write } = flags;
  const { planOrBuild } = await import('../../commands/build/build-command.js');
  const options = { ...optionsOf([], { ...flags, publish: false }), ...terminal, folder, force };
  if (!publish) {
    const repoPath = flags.repoPath ?? (write && folder === undefined ? '.' : undefined);
    return planOrBuild(command, prompt, { ...options, repoPath, issue });
  }

  if (write || folder !== undefined) {
    throw badUsage(
      '--publish adds a feature to a repository on GitHub.',
      'Give it without --write and -o.',
    );
  }
  // A pull request can hold nothing of a work tree.
  const remote = { ...options, repoPath: undefined };
  if (issue !== undefined)
    return (await import('../../commands/issue/work-on-issue.js')).workOnIssue({
      ...remote,
      issue,
      prompt,
    });
  const repository = await originOnGitHub(flags.repoPath ?? '.', terminal);
  const report = await planOrBuild(command, prompt, { ...remote, repository });
  return (await import('../../pipeline/publish-to-github.js')).publishToGitHub(report, terminal);
}

async function originOnGitHub(folder: string, { env }: TerminalOptions) {
  const server = serverUrlOf(env);
  const repository = repositoryAt(
    (await originOf(await resolveDirectory(folder), env)) ?? '',
    server,
  );
  if (repository) return repository;
  throw badUsage(
    `This folder has no \`origin\` on ${server}.`,
    'Give --issue-url, or use --write.',
  );
}
