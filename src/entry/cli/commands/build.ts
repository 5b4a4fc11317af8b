import type { Command as Program } from 'commander';
import { badUsage } from '../../../commands/options.js';
import type { Report } from '../../../core/records/report.js';
import type { JobOptions } from '../../../pipeline/setup/job-options.js';
import type { CliFlags, CommandRunner } from '../command-runner.js';
import { withModelFlags, withSettingFlags, withTaskFlags } from '../shared-flags.js';

interface BuildFlags extends CliFlags {
  readonly force?: boolean;
  readonly issueUrl?: string;
}

/** Adds `plan` and `build`. */
export function addBuildCommands(program: Program, run: CommandRunner): void {
  function addCommand(name: 'plan' | 'build', description: string): Program {
    return program
      .command(name)
      .description(description)
      .argument('[prompt...]', 'what to build')
      .optionsGroup('Where:')
      .option('-o, --output <folder>', 'a new project, in this folder')
      .option('--repo-path <folder>', 'or a feature of this work tree (default: this folder)')
      .option('--issue-url <url>', "or a feature of this issue's repository, which is cloned")
      .option('--base <branch>', 'the branch to clone (default: the default branch)')
      .action((words: string[], flags: BuildFlags) =>
        // Here -o names the new project's folder, and not a file for the report.
        run.report(name, { ...flags, output: undefined }, (options) =>
          runBuild(name, words.join(' '), flags, options),
        ),
      );
  }

  const plan = addCommand('plan', 'list the files that `build` would write for a prompt');
  const build = addCommand('build', 'turn a prompt into a tested project, or a feature of this one')
    .option('--force', "replace files in a new project's folder, after a checkpoint")
    .option('--write', 'write a verified feature to the work tree, after a checkpoint')
    .option('--publish', 'open a draft pull request for a verified feature, from a fresh clone');
  withSettingFlags(build).option(
    '--allow-failing-tests',
    'verify a feature although tests that failed before still fail',
  );
  for (const command of [plan, build]) withTaskFlags(withModelFlags(command));
}

async function runBuild(
  command: 'plan' | 'build',
  prompt: string,
  { output: folder, force, issueUrl: issue, publish, write }: BuildFlags,
  options: JobOptions,
): Promise<Report> {
  const { planOrBuild, findOriginRepository } = await import(
    '../../../commands/build/build-command.js'
  );
  if (!publish) {
    const repoPath = options.repoPath ?? (write && folder === undefined ? '.' : undefined);
    return planOrBuild(command, prompt, { ...options, folder, force, repoPath, issue });
  }

  if (write || folder !== undefined) {
    throw badUsage(
      '--publish adds a feature to a repository on GitHub.',
      'Give it without --write and -o.',
    );
  }
  // A fresh clone is used, so that nothing from a local work tree reaches the pull request.
  const inClone = { ...options, force, repoPath: undefined };
  if (issue !== undefined) {
    const { workOnIssue } = await import('../../../commands/issue/work-on-issue.js');
    return workOnIssue({ ...inClone, issue, prompt });
  }
  const repository = await findOriginRepository(options.repoPath, options.env);
  const report = await planOrBuild(command, prompt, { ...inClone, repository });
  return (await import('../../../pipeline/publish-to-github.js')).publishToGitHub(report, options);
}
